"""Sealing: bytes to and from an encrypted, authenticated, URL-safe string."""

import os
import re
import secrets
import zlib
from collections.abc import Sequence
from enum import StrEnum
from hashlib import sha256

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCMSIV
from pybase64 import b64decode, b64encode

from pinnacolo.game.refusals import Refusal

FORMATS = (1, 2)
_NONCE_SIZE = 12
_PREFIX_LENGTH = 12  # characters: the format version, the key's fingerprint and their checksum
_KEY = re.compile(r"[A-Za-z0-9_-]{43}")


class StateFault(StrEnum):
    STATE_INVALID = "STATE_INVALID"
    STATE_KEY_UNKNOWN = "STATE_KEY_UNKNOWN"
    STATE_TOO_NEW = "STATE_TOO_NEW"


def new_key() -> str:
    return secrets.token_urlsafe(32)


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text))


def fingerprint(key: str) -> str:
    """Names a key in states and metrics, and tells nothing of it."""
    return sha256(b"pinnacolo:key:" + _decode(key)).hexdigest()[:8]


def _encode(data: bytes) -> bytes:
    return b64encode(data, b"-_")


def _decode(text: str) -> bytes:
    return b64decode(text, b"-_", padded=False, ignorechars=b"")


def _prefix(version: int, key_name: bytes) -> bytes:
    # The checksum tells damage and junk from a newer format or another deployment's key.
    fields = bytes([version]) + key_name
    return _encode(fields + zlib.crc32(fields).to_bytes(4))


class Keyring:
    """The first key seals, and all of them open, in every format."""

    def __init__(self, keys: Sequence[str], formats: Sequence[int] = FORMATS) -> None:
        self._ciphers: dict[str, tuple[bytes, AESGCMSIV, int, str]] = {}
        self._sealers: dict[int, tuple[bytes, AESGCMSIV]] = {}
        for key in keys:
            name, cipher = fingerprint(key), AESGCMSIV(_decode(key))
            for version in formats:
                prefix = _prefix(version, bytes.fromhex(name))
                self._ciphers[prefix.decode()] = prefix, cipher, version, name
                self._sealers.setdefault(version, (prefix, cipher))

    def seal(self, plain: bytes, version: int) -> str:
        prefix, cipher = self._sealers[version]
        nonce = os.urandom(_NONCE_SIZE)
        # Whole groups of three bytes leave base64 no spare bits, so every character counts.
        padding = 3 - (len(plain) + 1) % 3
        sealed = cipher.encrypt(nonce, plain + bytes([padding]) * padding, prefix)
        return (prefix + _encode(nonce + sealed)).decode()

    def open(self, state: str) -> tuple[bytes, int, str]:
        """What was sealed, its format, and the fingerprint of the key that opened it."""
        known = self._ciphers.get(state[:_PREFIX_LENGTH])
        if known is None:
            raise _unknown_prefix(state[:_PREFIX_LENGTH])
        prefix, cipher, version, name = known
        try:
            data = _decode(state[_PREFIX_LENGTH:])
            plain = cipher.decrypt(data[:_NONCE_SIZE], data[_NONCE_SIZE:], prefix)
        except (ValueError, InvalidTag):
            raise _invalid() from None
        return plain[: -plain[-1]], version, name


def too_new() -> Refusal:
    return Refusal(
        StateFault.STATE_TOO_NEW,
        "A newer release wrote this state: retry, and an upgraded replica may answer.",
    )


def _invalid() -> Refusal:
    return Refusal(
        StateFault.STATE_INVALID,
        "The state is cut short, altered or not a state: send game.state exactly as it came.",
    )


def _unknown_prefix(text: str) -> Refusal:
    try:
        fields = _decode(text)
    except ValueError:
        return _invalid()
    if len(text) < _PREFIX_LENGTH or _prefix(fields[0], fields[1:5]) != text.encode():
        return _invalid()
    if fields[0] > max(FORMATS):
        return too_new()
    return Refusal(
        StateFault.STATE_KEY_UNKNOWN,
        f"The state was sealed with key {fields[1:5].hex()}, which this service lacks: "
        "add that key to its key file, or replay the game's record.",
    )
