"""What a later release may add to a state."""

import dataclasses

import pytest

from pinnacolo.game.rules import PRESETS


@pytest.mark.parametrize("preset", ["pinnacolo", "classic"])
def test_a_game_that_format_1_can_hold_is_written_in_it(api, preset):
    state = api("NewGame", setup={"rules": {"preset": preset}})["game"]["state"]
    assert api.keys.open(state)[1] == 1


def test_a_new_preset_needs_no_change_to_the_codec(api, monkeypatch):
    house = dataclasses.replace(PRESETS["pinnacolo"], preset="house", ace_value=11)
    with monkeypatch.context() as patch:
        patch.setitem(PRESETS, "house", house)
        state = api.playthrough({"rules": {"preset": "house"}})[1][30]["game"]["state"]
    rules = api("GetGame", state=state, sinceTurn=-1)["game"]["table"]["rules"]
    assert (api.keys.open(state)[1], rules["preset"], rules["aceValue"]) == (2, "house", 11)


def test_an_unknown_field_asks_for_a_retry(api):
    plain = api.keys.open(api("NewGame")["game"]["state"])[0]
    assert api("GetGame", state=api.keys.seal(b"\0" + plain, 2))["game"]
    assert api.reason("GetGame", state=api.keys.seal(b"\xf0\1x\0" + plain, 2)) == "STATE_TOO_NEW"
