"""PlayBot and SuggestAction."""

import random

import pytest

from pinnacolo.bots import choose_by_strength
from pinnacolo.game.views import view_of
from tests.support.api import unsealed
from tests.support.secrecy import reshuffled

LEVELS = ["BOT_LEVEL_RANDOM", "BOT_LEVEL_EASY", "BOT_LEVEL_NORMAL", "BOT_LEVEL_EXPERT"]


@pytest.fixture
def start(api):
    """A bot in seat 2 leads."""
    return api("NewGame", setup={"seed": "example"}, bots=[{"seat": 2}])


def test_a_bot_is_normal_by_default_and_does_not_move_unasked(start):
    table = start["game"]["table"]
    assert [player["bot"] for player in table["players"]] == ["BOT_LEVEL_UNSPECIFIED", LEVELS[2]]
    assert (table["turn"], table["toAct"]) == (0, 2)


@pytest.mark.parametrize(
    "bots",
    [
        *([{"seat": 0}], [{"seat": 3}], [{"seat": 1}, {"seat": 1}], [{"seat": 1, "level": 9}]),
        *([{"seat": 1, "strength": strength}] for strength in (-1, 101, 256)),
        [{"seat": 1, "level": LEVELS[2], "strength": 50}],
    ],
)
def test_bad_bots_are_refused(api, bots):
    assert api.reason("NewGame", bots=bots) == "BAD_REQUEST"


def test_a_player_has_the_bot_move_and_sees_only_their_own_hand(api, start):
    token = start["tokens"]["seat1"]
    game = api("PlayBot", state=start["game"]["state"], token=token)["game"]
    assert (game["table"]["toAct"], [hand["seat"] for hand in game["hands"]]) == (1, [1])
    assert api.reason("PlayBot", state=game["state"], token=token) == "NOT_A_BOT"


@pytest.mark.parametrize(
    ("method", "who", "level"),
    [
        ("PlayBot", None, None),
        ("PlayBot", "seat1", LEVELS[1]),
        ("SuggestAction", None, None),
        ("SuggestAction", "seat1", None),
    ],
)
def test_a_seat_cannot_stand_in_nor_get_the_others_hints(api, start, method, who, level):
    request = {"state": start["game"]["state"], "token": start["tokens"].get(who), "level": level}
    assert api.reason(method, **request) == "TOKEN_INSUFFICIENT"


def test_a_bot_plays_until_the_turn_passes_or_the_deal_ends(api):
    reply = api("NewGame", setup={"seed": "bots", "rules": {"preset": "classic"}})
    host, longest = reply["tokens"]["host"], 0
    while (before := reply["game"]["table"])["toAct"]:
        reply = api("PlayBot", state=reply["game"]["state"], token=host, level=LEVELS[2])
        table, events = reply["game"]["table"], reply["events"]
        assert table["toAct"] != before["toAct"] or table["deal"] != before["deal"]
        played = [event["cardPlayed"]["seat"] for event in events if "cardPlayed" in event]
        assert set(played) <= {before["toAct"]}
        assert all(event["turn"] == table["turn"] for event in events if "dealEnded" in event)
        longest = max(longest, table["turn"] - before["turn"])
    assert longest >= 3
    for method in ("PlayBot", "SuggestAction"):
        assert api.reason(method, state=reply["game"]["state"], token=host) == "GAME_OVER"


@pytest.mark.parametrize("level", LEVELS)
def test_hints_rank_every_legal_action_from_what_the_seat_has_seen(api, level):
    rng = random.Random(1)
    tokens, replies = api.playthrough({"seed": "hints"})
    for reply in replies[:-1:5]:
        game, table = reply["game"], reply["game"]["table"]
        asked = {"token": tokens[f"seat{table['toAct']}"], "level": level}
        asked["locale"] = ["en", "it"][table["turn"] % 2]
        hint = api("SuggestAction", state=game["state"], **asked)
        ranked = [each["action"] for each in hint["suggestions"]]
        margins = [each["expectedMargin"] for each in hint["suggestions"]]
        assert sorted(ranked) == sorted(each["action"] for each in game["legalActions"])
        assert margins == sorted(margins, reverse=True)
        assert hint["exact"] == (level == LEVELS[3] and table["trick"] > 12)
        for each in hint["suggestions"]:
            assert ("winProbability" in each) == (level == LEVELS[3])
            assert 0 <= each.get("winProbability", 0) <= 1
            assert 1 <= len(each["reasons"]) <= 3
        twin = reshuffled(api, game["state"], table["toAct"], rng)
        assert api("SuggestAction", state=twin, **asked) == hint


def test_the_goal_of_winning_ranks_as_the_expert_bot_chooses(api):
    """In a match that this deal may end, and at the tricks where the two goals can differ."""
    tokens, replies = api.playthrough({"seed": "goals", "rules": {"targetScore": 100}})
    rng = random.Random(1)
    for game in (reply["game"] for reply in replies if reply["game"]["table"]["trick"] in (11, 12)):
        asked = {"state": game["state"], "token": tokens["host"]}
        to_win, for_points = (api("SuggestAction", **asked, goal=goal) for goal in (2, 1))
        assert for_points == api("SuggestAction", **asked)
        assert sorted(map(str, to_win["suggestions"])) == sorted(
            map(str, for_points["suggestions"])
        )
        chosen = api("PlayBot", **asked, level=LEVELS[3], maxActions=1)
        applied = api("ApplyAction", **asked, action=to_win["suggestions"][0]["action"])
        assert chosen["events"] == applied["events"]
        twin = reshuffled(api, game["state"], game["table"]["toAct"], rng)
        assert api("SuggestAction", **asked | {"state": twin}, goal=2) == to_win
    assert api.reason("SuggestAction", **asked, goal=3) == "BAD_REQUEST"


@pytest.mark.parametrize(("strength", "level"), [(1, 0), (45, 1), (80, 2), (100, 3)])
def test_the_table_shows_a_strength_and_the_nearest_level(api, strength, level):
    state = api("NewGame", bots=[{"seat": 1, "strength": strength}])["game"]["state"]
    shown = [
        (player["bot"], player["botStrength"])
        for player in api("GetGame", state=state, sinceTurn=-1)["game"]["table"]["players"]
    ]
    assert shown == [(LEVELS[level], strength), ("BOT_LEVEL_UNSPECIFIED", 0)]


@pytest.mark.parametrize("strength", [1, 30, 70])
def test_a_bot_plays_at_its_strength_from_what_it_has_seen(api, strength):
    rng, bots = random.Random(1), [{"seat": seat, "strength": strength} for seat in (1, 2)]
    tokens, replies = api.playthrough({"seed": "dial"}, bots=bots)
    for state in (reply["game"]["state"] for reply in replies[:-1]):
        game, asked = api.opened(state).game, {"token": tokens["host"], "maxActions": 1}
        action = str(choose_by_strength(view_of(game), strength))
        due = api("ApplyAction", state=state, token=tokens["host"], action=action)["events"][0]
        twin = reshuffled(api, state, game.deal.to_act, rng)
        assert api("PlayBot", state=twin, **asked)["events"][0] == due
        assert api("PlayBot", state=state, **asked, strength=strength)["events"][0] == due


def test_a_stand_in_makes_one_decision_at_the_turn_expected(api):
    tokens, replies = api.playthrough({"seed": "clock"})
    game = next(r["game"] for r in replies if r["game"]["table"]["phase"] == "PHASE_DECLARE")
    turn = game["table"]["turn"]
    asked = {"state": game["state"], "token": tokens["host"], "strength": 50}
    reached = [
        api("PlayBot", **asked, expectedTurn=turn, maxActions=most)["game"]["table"]["turn"]
        for most in (1, 2, 9, 0)
    ]
    assert reached == [turn + 1, turn + 2, turn + 2, turn + 2]
    for change, reason in [
        ({"expectedTurn": 0}, "STALE_TURN"),
        ({"maxActions": -1}, "BAD_REQUEST"),
        ({"strength": 101}, "BAD_REQUEST"),
        ({"level": LEVELS[0]}, "BAD_REQUEST"),
        ({"token": tokens[f"seat{game['table']['toAct']}"]}, "TOKEN_INSUFFICIENT"),
    ]:
        assert api.reason("PlayBot", **asked | change) == reason


def test_an_exact_margin_is_what_two_experts_then_score(api):
    tokens, replies = api.playthrough({"seed": "ending"})
    game = next(reply["game"] for reply in replies if reply["game"]["table"]["trick"] == 13)
    seat, host = game["table"]["toAct"], tokens["host"]
    best = api("SuggestAction", state=game["state"], token=host)["suggestions"][0]
    while game["table"]["toAct"]:
        game = api("PlayBot", state=game["state"], token=host, level=LEVELS[3])["game"]
    scores = [player["score"] for player in game["table"]["players"]]
    assert best["expectedMargin"] == scores[seat - 1] - scores[2 - seat]


def test_a_bots_choice_does_not_depend_on_the_games_id(api):
    def opening():
        reply = api("NewGame", setup={"seed": "same"})
        asked = {"state": reply["game"]["state"], "token": reply["tokens"]["host"]}
        return unsealed(api("PlayBot", **asked, level=LEVELS[0])["game"])

    assert all(opening() == opening() for _ in range(5))
