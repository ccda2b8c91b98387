"""ApplyAction, BatchApplyActions, GetGame, and who may call what."""

import pytest

from pinnacolo.api.errors import STATUSES, Reason
from pinnacolo.game.refusals import Fault
from pinnacolo.states.keys import StateFault
from tests.support.api import unsealed


@pytest.fixture
def tokens(start):
    return start["tokens"] | {"none": "", "wrong": "é" * 22}


@pytest.fixture
def start(api):
    """Seat 2 leads, holding KD."""
    return api("NewGame", setup={"seed": "example"})


@pytest.fixture
def state(start):
    return start["game"]["state"]


def test_every_reason_has_a_status():
    assert set(STATUSES) == {*Reason, *Fault, *StateFault}


@pytest.mark.parametrize(
    ("who", "hands", "acts"),
    [("seat1", [1], False), ("seat2", [2], True), ("host", [1, 2], True), ("none", [], False)],
)
def test_a_token_sees_the_table_and_its_own_hands(api, start, state, tokens, who, hands, acts):
    game = api("GetGame", state=state, token=tokens[who])["game"]
    assert game["table"] == start["game"]["table"]
    assert game["hands"] == [start["game"]["hands"][seat - 1] for seat in hands]
    assert bool(game["legalActions"]) == acts


@pytest.mark.parametrize(
    ("method", "who", "request_", "reason"),
    [
        ("GetGame", "wrong", {}, "TOKEN_INVALID"),
        ("GetGame", "seat1", {"atTurn": 0}, "TOKEN_INSUFFICIENT"),
        ("GetGame", "host", {"atTurn": 1}, "BAD_REQUEST"),
        ("GetGame", "host", {"atTurn": -1}, "BAD_REQUEST"),
        ("GetGame", "none", {"sinceTurn": 1}, "BAD_REQUEST"),
        ("GetGame", "none", {"sinceTurn": -2}, "BAD_REQUEST"),
        ("ExportGame", "seat1", {}, "TOKEN_INSUFFICIENT"),
        ("ExportGame", "none", {}, "TOKEN_INSUFFICIENT"),
        ("ApplyAction", "none", {"action": "play KD"}, "TOKEN_INSUFFICIENT"),
        ("ApplyAction", "seat1", {"action": "play KD", "seat": 2}, "TOKEN_INSUFFICIENT"),
        ("ApplyAction", "seat1", {"action": "play KD"}, "NOT_YOUR_TURN"),
        ("ApplyAction", "host", {"action": "play KD", "seat": 1}, "NOT_YOUR_TURN"),
        ("ApplyAction", "host", {"action": "resign"}, "BAD_REQUEST"),
        # Each of these has the next one's fault too: they show the order of the checks.
        ("ApplyAction", "wrong", {"seat": 3, "state": "junk"}, "BAD_REQUEST"),
        ("ApplyAction", "wrong", {"state": "junk"}, "STATE_INVALID"),
        ("ApplyAction", "wrong", {"expectedTurn": 1}, "TOKEN_INVALID"),
        ("ApplyAction", "seat1", {"expectedTurn": 1, "action": "junk"}, "STALE_TURN"),
        ("ApplyAction", "seat1", {"expectedTurn": 0, "action": "junk"}, "MALFORMED_ACTION"),
    ],
)
def test_refusals(api, state, tokens, method, who, request_, reason):
    assert api.reason(method, **{"state": state, "token": tokens[who]} | request_) == reason


def test_another_games_token_is_invalid_even_with_the_same_seed(api, state):
    other = api("NewGame", setup={"seed": "example"})["tokens"]["host"]
    assert api.reason("GetGame", state=state, token=other) == "TOKEN_INVALID"


def test_a_retry_gives_the_same_game_in_another_string(api, state, tokens):
    request = {"state": state, "token": tokens["seat2"], "action": "play KD"}
    one, two = api("ApplyAction", **request), api("ApplyAction", **request)
    assert one["game"].pop("state") != two["game"].pop("state")
    assert one == two
    assert one["events"] == [{"turn": 1, "cardPlayed": {"seat": 2, "card": "KD"}}]


def test_expected_turn_zero_stops_a_double_click(api, state, tokens):
    request = {"token": tokens["host"], "action": "play KD", "expectedTurn": 0}
    state = api("ApplyAction", state=state, **request)["game"]["state"]
    assert api.reason("ApplyAction", state=state, **request) == "STALE_TURN"


def test_the_end_of_a_game_unlocks_nothing_for_a_seat(api, state, tokens):
    reply = api("ApplyAction", state=state, token=tokens["seat1"], action="resign")
    over = {"state": reply["game"]["state"], "token": tokens["seat1"]}
    assert reply["events"] == [
        {"turn": 1, "gameEnded": {"result": {"winner": 2, "resigned": True}}}
    ]
    assert [hand["seat"] for hand in reply["game"]["hands"]] == [1]
    assert api.reason("ExportGame", **over) == "TOKEN_INSUFFICIENT"
    assert api.reason("ApplyAction", **over, action="resign") == "GAME_OVER"
    assert (
        api.reason("ApplyAction", **over | {"token": tokens["host"]}, action="pass") == "GAME_OVER"
    )


def test_a_declaration_and_an_exchange_tell_enough_to_animate(api, state, tokens):
    position = api("ExportGame", state=state, token=tokens["host"])["position"] | {
        "trump": "H",
        "turnUp": "KH",
        "stock": ["AD"],
        "phase": "PHASE_DECLARE",
        "toAct": 1,
        "players": [
            {
                "hand": ["9H", *["9S", "9S", "9D", "9D", "9C", "9C", "TS", "TS", "TD"]],
                "melded": ["QH:f"],
            },
            {"hand": [rank + suit for rank in "AKQJ" for suit in "SDC"][1:]},
        ],
    }
    reply = api("NewGame", setup={"position": position, "rules": {"disIsFree": True}})
    host, events = reply["tokens"]["host"], []
    assert reply["game"]["legalActions"][1] == {
        "action": "exchange 9H",
        "kind": "ACTION_KIND_EXCHANGE",
        "cards": ["9H"],
        "meld": "MELD_UNSPECIFIED",
        "points": 10,
        "label": "",
    }
    for action in ("exchange 9H", "declare royal-marriage KH QH"):
        reply = api("ApplyAction", state=reply["game"]["state"], token=host, action=action)
        events += reply["events"]
    marriage = {"cards": ["KH", "QH:f"], "melded": ["KH:m", "QH:mf"], "points": 40}
    assert events == [
        {"turn": 1, "disExchanged": {"seat": 1, "taken": "KH", "points": 10}},
        {"turn": 2, "declared": {"seat": 1, "meld": "MELD_ROYAL_MARRIAGE", **marriage}},
        {"turn": 2, "cardDrawn": {"seat": 1, "card": "AD"}},
        {"turn": 2, "cardDrawn": {"seat": 2, "card": "9H"}},
    ]
    assert reply["scoreDeltas"] == [
        {"turn": 2, "deal": 1, "seat": 1, "points": 40, "reason": "SCORE_REASON_DECLARATION"}
    ]


def test_a_batch_answers_each_request_by_itself_in_order(api, state, tokens):
    good = {"state": state, "token": tokens["seat2"], "action": "play KD"}
    requests = [good, good | {"action": "pass"}, {}, good]
    results = api("BatchApplyActions", requests=requests)["results"]
    assert [result.get("error", {}).get("reason") for result in results] == [
        *(None, "WRONG_PHASE", "BAD_REQUEST", None)
    ]
    assert unsealed(results[3]["response"]["game"]) == unsealed(api("ApplyAction", **good)["game"])
    assert len(api("BatchApplyActions", requests=[good] * 100)["results"]) == 100
    assert api.reason("BatchApplyActions", requests=[good] * 101) == "BAD_REQUEST"
    assert api("BatchApplyActions") == {"results": []}


def test_since_turn_and_at_turn_give_what_the_calls_gave(api):
    tokens, replies = api.playthrough(
        {"rules": {"preset": "classic", "targetScore": 500}, "seed": "m"}
    )
    state = replies[-1]["game"]["state"]
    assert replies[-1]["game"]["table"]["deal"] > 1
    for turn in range(-1, len(replies), 5):
        caught_up = api("GetGame", state=state, sinceTurn=turn)
        for field in ("events", "scoreDeltas"):
            assert caught_up[field] == [item for r in replies[turn + 1 :] for item in r[field]]
    for turn, reply in enumerate(replies):
        then = api("GetGame", state=state, token=tokens["host"], atTurn=turn, sinceTurn=turn - 1)
        assert unsealed(then["game"]) == unsealed(reply["game"])
        assert then["events"] == reply["events"]
        assert api.keys.open(then["game"]["state"]) == api.keys.open(reply["game"]["state"])
    assert api("GetGame", state=state, token=tokens["host"], atTurn=3)["events"] == []
