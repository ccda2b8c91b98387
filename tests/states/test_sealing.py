import random
import re
import string

import pytest

from pinnacolo.api.errors import Refusal
from pinnacolo.states.keys import FORMATS, Keyring, fingerprint, new_key

OLD, NEW = new_key(), new_key()
NEXT = max(FORMATS) + 1
KEYS = Keyring([OLD])
URL_SAFE = string.ascii_letters + string.digits + "-_"


def reason(state, keys=KEYS):
    with pytest.raises(Refusal) as caught:
        keys.open(state)
    return caught.value.reason


@pytest.mark.parametrize("size", range(7))
def test_what_is_sealed_opens_and_is_url_safe(size):
    state = KEYS.seal(b"\1" * size, 1)
    assert re.fullmatch(r"[\w-]+", state, re.ASCII)
    assert KEYS.open(state) == (b"\1" * size, 1, fingerprint(OLD))


def test_the_first_key_seals_and_all_open():
    state, rotated = KEYS.seal(b"game", 1), Keyring([NEW, OLD])
    assert rotated.open(state) == (b"game", 1, fingerprint(OLD))
    assert Keyring([NEW]).open(rotated.seal(b"game", 1)) == (b"game", 1, fingerprint(NEW))
    assert reason(state, Keyring([NEW])) == "STATE_KEY_UNKNOWN"


@pytest.mark.parametrize("version", FORMATS)
def test_a_later_release_opens_every_format(version):
    later = Keyring([NEW, OLD], [*FORMATS, NEXT])
    assert later.open(KEYS.seal(b"game", version)) == (b"game", version, fingerprint(OLD))


def test_a_newer_format_asks_for_a_retry():
    assert reason(Keyring([OLD], [NEXT]).seal(b"game", NEXT)) == "STATE_TOO_NEW"


def test_the_prefix_is_authenticated():
    state, newer = (KEYS.seal(b"game", version) for version in (1, 2))
    assert reason(state[:12] + newer[12:]) == "STATE_INVALID"


@pytest.mark.parametrize("size", [30, 31, 32])
def test_any_cut_or_changed_character_is_invalid(size):
    state = KEYS.seal(bytes(size), 1)
    for at, kept in enumerate(state):
        assert reason(state[:at]) == "STATE_INVALID"
        for changed in set(URL_SAFE + "+/= \né") - {kept}:
            assert reason(state[:at] + changed + state[at + 1 :]) == "STATE_INVALID"


def test_fuzzed_states_are_invalid():
    rng = random.Random(1)
    state = KEYS.seal(bytes(300), 1)
    for _ in range(5000):
        junk = "".join(rng.choices(rng.choice([URL_SAFE, URL_SAFE + "=\0♠"]), k=rng.randint(1, 40)))
        at = rng.choice([0, 12, len(state), rng.randrange(len(state))])
        assert reason(state[:at] + junk + rng.choice(["", state[at:]])) == "STATE_INVALID"
