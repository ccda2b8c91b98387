"""What the first release's table left in browsers and in files.

That table and its service made all of `released`: the key file, a saved file, and the storage of a
browser at three moments of a game against the easy bot.
"""

import json
from pathlib import Path

import pytest

from tests.support.server import Server

RELEASED = Path(__file__).with_name("released")
BROWSERS = json.loads((RELEASED / "browsers.json").read_text())


@pytest.fixture(scope="module")
def upgraded():
    with Server(key_file=RELEASED / "keys") as server:
        yield server


@pytest.mark.parametrize("moment", BROWSERS)
def test_a_stored_game_resumes(visit, upgraded, moment):
    storage = BROWSERS[moment]
    stored = json.loads(storage["pinnacolo.game"])
    request = {"state": stored["state"], "token": stored["tokens"]["host"]}
    actions = upgraded.post("export", request)[1]["record"]["actions"]

    me = visit(at=upgraded, storage=storage)
    assert me.offered() and me.check()["players"][1]["bot"] == "BOT_LEVEL_EASY"
    assert me.save()["record"]["actions"][: len(actions)] == actions
    assert me.choose(None).reload().press("Undo").press("Undo").check()["turn"] < len(actions)
    me.check_spare()


def test_a_saved_file_loads_against_the_level_last_chosen(visit, upgraded):
    me = visit(at=upgraded, storage=BROWSERS["before a lone pass"])
    file = (RELEASED / "saved.json").read_bytes()
    assert me.load(file).check()["players"][1]["bot"] == "BOT_LEVEL_EASY"
    assert me.save()["record"] == json.loads(file)
