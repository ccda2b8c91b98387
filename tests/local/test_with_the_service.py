"""A local game and a real server agree, turn by turn."""

import json

import pytest

from pinnacolo.api.json_writer import write_json
from pinnacolo.local import Game
from tests.local.playing import HOUSE_RULES, finished, games
from tests.support.server import Server


@pytest.fixture(scope="module")
def call():
    with Server("--workers=1") as server:

        def post(verb, **body):
            status, reply = server.post(verb, body)
            assert status == 200, reply
            return reply

        yield post


def as_json(message):
    return json.loads(write_json(message))


def assert_same_view(view, shown):
    assert as_json(view.table) == shown["table"] | {"gameId": "", "seedCommitment": ""}
    assert [list(view.hand)] == [hand["cards"] for hand in shown["hands"]]
    assert list(view.legal_actions) == [each["action"] for each in shown["legalActions"]]


def test_a_match_on_the_service_replays_here(call):
    reply = call("new", setup={"rules": HOUSE_RULES, "seed": "both"})
    tokens = reply["tokens"]
    for game in games(Game(HOUSE_RULES, seed="both")):
        if game.turn:
            action = game.record()["actions"][-1]["action"]
            reply = call("apply", state=reply["game"]["state"], token=tokens["host"], action=action)
        assert list(map(as_json, game.events)) == reply["events"]
        assert list(map(as_json, game.score_deltas)) == reply["scoreDeltas"]
        assert list(game.legal_actions) == [one["action"] for one in reply["game"]["legalActions"]]
        seat, state = 1 + game.turn % 2, reply["game"]["state"]
        assert_same_view(
            game.view(seat), call("get", state=state, token=tokens[f"seat{seat}"])["game"]
        )
    assert as_json(game.result) == reply["game"]["table"]["result"]
    assert Game.replay(call("export", state=state, token=tokens["host"])["record"]) == game


def test_a_game_that_the_service_shuffled_replays_here(call):
    started = call("new")
    state, tokens = started["game"]["state"], started["tokens"]
    exported = call("export", state=state, token=tokens["host"])
    game = Game.replay(exported["record"])
    assert {"record": game.record(), "position": game.position()} == exported
    assert_same_view(game.view(1), call("get", state=state, token=tokens["seat1"])["game"])


@pytest.mark.parametrize(
    "game",
    [
        finished(Game(HOUSE_RULES, seed=1)),
        finished(Game(position=list(games(Game(seed=2)))[25].position())),
        Game(seed=3, dealer=1).apply("resign", seat=1),
    ],
    ids=["a match", "from a position", "resigned"],
)
def test_a_record_from_here_replays_on_the_service(call, game):
    reply = call("replay", record=game.record())
    assert reply["game"]["table"] | {"gameId": ""} == as_json(game.view(1).table)
    exported = call("export", state=reply["game"]["state"], token=reply["tokens"]["host"])
    assert exported["record"] == game.record()


def test_a_bot_plays_here_as_it_does_there(call):
    levels = [(name, {"level": name}) for name in ("random", "easy", "normal", "expert")]
    strengths = [(number, {"strength": number}) for number in (1, 30, "60")]
    for game in list(games(Game(seed=7)))[:-1:12]:
        started = call("replay", record=game.record())
        asked = {"state": started["game"]["state"], "token": started["tokens"]["host"]}
        for bot, fields in levels + strengths:
            reply = call("playBot", **asked, **fields, maxActions=1)
            assert reply["events"] == list(map(as_json, game.apply(game.ask_bot(bot)).events))
