"""States, records and ledgers that a release wrote, which every later one must open whole.

Never change a file in tests/golden. A new format adds a folder beside the old ones.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pinnacolo.states.keys import FORMATS
from tests.support.api import Api, Lines
from tests.support.server import Server

GOLDEN = Path(__file__).parents[1] / "golden"
GAMES = sorted(GOLDEN.glob("*/*.json"))


def includes(now, then):
    """Whether all of `then` is still there; replies may gain fields."""
    if isinstance(then, dict):
        return all(name in now and includes(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(includes, now, then))
    return now == then


@pytest.fixture(params=GAMES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def golden(request):
    key = (request.param.parent / "test-key.txt").read_text().split()[-1]
    return Api(key, ledger=Lines()), json.loads(request.param.read_text())


@pytest.mark.parametrize("version", FORMATS)
def test_every_format_has_golden_games(version):
    folder = GOLDEN / f"format-{version}"
    keys = Api((folder / "test-key.txt").read_text().split()[-1]).keys
    games = [json.loads(path.read_text()) for path in folder.glob("*.json")]
    assert {keys.open(each["state"])[1] for game in games for each in game["states"]} == {version}


def test_a_stored_state_opens_and_plays_on_to_the_same_end(golden):
    api, game = golden
    host, actions = game["tokens"]["host"], game["record"]["actions"]
    for stored in game["states"]:
        api.engine.ledger[stored["table"]["gameId"]] = b""  # as a binding game's line begins
        view = api("GetGame", state=stored["state"], token=host)["game"]
        assert includes(view | {"state": stored["state"]}, stored)
        seen = api("GetGame", state=stored["state"], token=game["tokens"]["seat2"])["game"]
        assert includes(seen["hands"], stored["hands"][1:])
        for action in actions[stored["table"]["turn"] :]:
            view = api("ApplyAction", state=view["state"], token=host, **action)["game"]
        assert includes(view["table"], game["states"][-1]["table"])
        assert includes(
            api("ExportGame", state=view["state"], token=host)["record"], game["record"]
        )


def test_a_stored_record_replays_to_the_same_end(golden):
    api, game = golden
    table, stored = api("ReplayGame", record=game["record"])["game"]["table"], game["states"][-1]
    assert includes(
        table, {name: stored["table"][name] for name in ("scoreSheet", "result", "turn")}
    )


def test_a_stored_position_starts_the_same_deal(golden):
    api, game = golden
    setup = {"rules": game["record"]["setup"]["rules"], "position": game["position"]}
    started, stored = api("NewGame", setup=setup)["game"], game["states"][1]
    assert includes(started["legalActions"], stored["legalActions"])
    assert [hand["cards"] for hand in started["hands"]] == [
        hand["cards"] for hand in stored["hands"]
    ]


@pytest.mark.parametrize("dump", sorted(GOLDEN.glob("*/ledger.sql")), ids=lambda p: p.parent.name)
def test_a_stored_ledger_takes_a_first_state_to_the_end(dump, tmp_path):
    with closing(sqlite3.connect(tmp_path / "ledger")) as database:
        database.executescript(dump.read_text())
    games = [json.loads(path.read_text()) for path in dump.parent.glob("binding*.json")]
    assert games
    with Server(f"--ledger=sqlite:{tmp_path}/ledger", key_file=dump.parent / "test-key.txt") as new:
        for game in games:
            table = new.post("get", {"state": game["states"][0]["state"]})[1]["game"]["table"]
            assert includes(table, game["states"][-1]["table"])
