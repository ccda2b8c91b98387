"""Reading sealing keys and API keys, and making the first key on a developer's machine."""

import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from pinnacolo.server.process.settings import StartError
from pinnacolo.states.keys import is_key, new_key

_MAX_SIZE = 1 << 20


def read_keys(path: Path) -> tuple[str, ...]:
    lines = _lines(path, "key file")
    for number, line in lines.items():
        if not is_key(line):
            raise StartError(
                f"line {number} of the key file {path} is not a key: "
                "make one with 'pinnacolo keygen'"
            )
    return tuple(lines.values())


def read_api_keys(path: Path) -> tuple[str, ...]:
    lines = _lines(path, "API key file")
    for number, line in lines.items():
        if not (line.isascii() and line.isprintable()) or " " in line:
            raise StartError(
                f"line {number} of the API key file {path} must be ASCII without spaces"
            )
    return tuple(lines.values())


def data_folder() -> Path:
    return user_data_path("pinnacolo")


def default_key_file() -> Path:
    path = data_folder() / "keys"
    try:
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
                print(new_key(), file=draft, flush=True)
                # A link appears whole or not at all, so two first starts agree on one key.
                with suppress(FileExistsError):
                    os.link(draft.name, path)
    except OSError as error:
        raise StartError(f"cannot make {path}: {error.strerror}; give --key-file") from None
    return path


def _lines(path: Path, what: str) -> dict[int, str]:
    """The lines that are neither blank nor comments, by number."""
    try:
        with path.open("rb") as file:
            data = file.read(_MAX_SIZE + 1)
    except OSError as error:
        raise StartError(f"cannot read the {what} {path}: {error.strerror}") from None
    if len(data) > _MAX_SIZE:
        raise StartError(f"the {what} {path} is over 1 MiB: it should hold one key a line")
    # PowerShell's `>` writes UTF-16, which the JSON module knows how to tell.
    text = data.decode(json.detect_encoding(data), errors="replace")
    stripped = enumerate(map(str.strip, text.splitlines()), start=1)
    lines = {number: line for number, line in stripped if line and not line.startswith("#")}
    if not lines:
        raise StartError(f"the {what} {path} holds no key: make one with 'pinnacolo keygen'")
    return lines
