"""ReviewGame."""

import pytest


@pytest.fixture(scope="module")
def match(api):
    """The tokens, and the host's view at each turn of a match of several deals."""
    tokens, replies = api.playthrough({"seed": "review", "rules": {"targetScore": 400}}, 1, "it")
    return tokens, [reply["game"] for reply in replies]


def test_each_decision_equals_the_hint_at_its_turn(api, match):
    tokens, games = match
    asked = {"token": tokens["seat1"], "locale": "it"}
    review = api("ReviewGame", state=games[-1]["state"], deal=2, **asked)
    record = api("ExportGame", state=games[-1]["state"], token=tokens["host"])["record"]
    choices = [
        game
        for game in games
        if (game["table"]["deal"], game["table"]["toAct"]) == (2, 1) and game["legalActions"][1:]
    ]
    assert (review["seat"], review["deal"]) == (1, 2)
    for decision, game in zip(review["decisions"], choices, strict=True):
        hint, turn = api("SuggestAction", state=game["state"], **asked), game["table"]["turn"]
        best, action = hint["suggestions"][0], record["actions"][turn]["action"]
        played = next(each for each in hint["suggestions"] if each["action"] == action)
        labels = {each["action"]: each["label"] for each in game["legalActions"]}
        assert decision == {
            "turn": turn,
            "trick": game["table"]["trick"],
            "played": action,
            "best": best["action"],
            "loss": best["expectedMargin"] - played["expectedMargin"],
            "exact": hint["exact"],
            "reasons": best["reasons"],
            "playedReasons": played["reasons"],
            "playedLabel": labels[action],
            "bestLabel": labels[best["action"]],
        }
        assert decision["loss"] >= 0 and decision["reasons"][0]["text"]
    assert review["totalLoss"] == sum(each["loss"] for each in review["decisions"]) > 0


def test_the_deal_is_the_latest_in_which_the_seat_has_played(api, match):
    tokens, games = match
    turn = next(game["table"]["turn"] for game in games if game["table"]["deal"] == 2)
    leader = games[turn]["table"]["toAct"]

    def reviewed(state, seat, **more):
        review = api("ReviewGame", state=state, token=tokens["host"], seat=seat, **more)
        return review["deal"], [each["turn"] for each in review["decisions"]]

    led = games[turn + 1]["state"]
    assert reviewed(led, leader) == (2, [turn])
    assert reviewed(led, 3 - leader, deal=2) == (2, [])
    resigned = api("ApplyAction", state=led, token=tokens[f"seat{3 - leader}"], action="resign")
    deal, turns = reviewed(resigned["game"]["state"], 3 - leader)
    assert deal == 1 and len(turns) >= 12 and max(turns) < turn
    assert reviewed(games[0]["state"], 1) == (1, [])


@pytest.mark.parametrize(
    ("who", "more", "reason"),
    [
        (None, {"seat": 1}, "TOKEN_INSUFFICIENT"),
        ("seat1", {"seat": 2}, "TOKEN_INSUFFICIENT"),
        ("host", {}, "BAD_REQUEST"),
        ("host", {"seat": 3}, "BAD_REQUEST"),
        ("seat1", {"deal": -1}, "BAD_REQUEST"),
        ("seat1", {"deal": 50}, "BAD_REQUEST"),
    ],
)
def test_a_seat_reviews_only_itself_even_after_the_game(api, match, who, more, reason):
    tokens, games = match
    asked = {"state": games[-1]["state"], "token": tokens.get(who)}
    assert api.reason("ReviewGame", **asked, **more) == reason
