"""autoPlay gives what the calls would have given one by one."""

import random
from statistics import mean

import pytest

from pinnacolo.bots import Level, choose
from pinnacolo.game.views import view_of
from tests.support.api import options_of, unsealed
from tests.support.games import EVERY_RULES

BOT = [{"seat": 2}]


def by_hand(api, reply, token, bot_seat):
    """The reply that the single calls add up to."""
    game, events, deltas = reply["game"], list(reply["events"]), list(reply["scoreDeltas"])
    while True:
        asked = {"state": game["state"], "token": token}
        if game["table"]["toAct"] == bot_seat:
            reply = api("PlayBot", **asked)
        elif [each["action"] for each in game["legalActions"]] == ["pass"]:
            reply = api("ApplyAction", **asked, action="pass")
        else:
            return unsealed(game), events, deltas
        game = reply["game"]
        events += reply["events"]
        deltas += reply["scoreDeltas"]


def whole(reply):
    return unsealed(reply["game"]), reply["events"], reply["scoreDeltas"]


def check_a_game(api, setup, bot, rng):
    host_sees = api("NewGame", setup=setup, bots=[bot])
    reply = api("NewGame", setup=setup, bots=[bot], autoPlay=True)
    assert whole(reply) == by_hand(api, host_sees, host_sees["tokens"]["host"], bot["seat"])
    token = reply["tokens"][rng.choice(["host", f"seat{3 - bot['seat']}"])]
    while actions := reply["game"]["legalActions"]:
        move = {"state": reply["game"]["state"], "token": token}
        move["action"] = rng.choice(actions)["action"]
        reply = api("ApplyAction", **move, autoPlay=True)
        assert whole(reply) == by_hand(api, api("ApplyAction", **move), token, bot["seat"])
    assert reply["game"]["table"]["phase"] == "PHASE_OVER"


@pytest.mark.parametrize("index", range(0, len(EVERY_RULES), 13))
def test_it_equals_the_calls_made_one_by_one(api, index):
    rng = random.Random(index)
    rules = options_of(EVERY_RULES[index]) | {"targetScore": rng.choice([0, 0, 400])}
    bot = rng.choice([{"level": rng.randint(1, 3)}, {"strength": rng.randint(1, 80)}])
    check_a_game(api, {"rules": rules, "seed": str(index)}, bot | {"seat": 1 + index % 2}, rng)


def test_it_equals_them_against_the_expert(api):
    check_a_game(api, {"seed": "expert"}, {"seat": 2, "level": "EXPERT"}, random.Random(1))


def test_it_plays_on_from_the_end_of_a_record(api):
    tokens, replies = api.playthrough({"seed": "record"})
    for reply in replies[::3]:
        record = api("ExportGame", state=reply["game"]["state"], token=tokens["host"])["record"]
        plain = api("ReplayGame", record=record, bots=BOT)
        due = by_hand(api, plain, plain["tokens"]["host"], 2)
        assert whole(api("ReplayGame", record=record, bots=BOT, autoPlay=True)) == due


def test_a_persons_deal_takes_at_most_30_calls_on_average(api):
    counts = []
    for seed in range(30):
        reply, calls = api("NewGame", setup={"seed": str(seed)}, bots=BOT, autoPlay=True), 1
        token = reply["tokens"]["seat1"]
        while reply["game"]["legalActions"]:
            # A good player, who takes tricks and keeps declarations, makes the most calls.
            asked = {"state": reply["game"]["state"], "token": token}
            action = str(choose(view_of(api.opened(asked["state"]).game), Level.NORMAL))
            reply, calls = api("ApplyAction", **asked, action=action, autoPlay=True), calls + 1
        counts.append(calls)
    assert 25 <= mean(counts) <= 30


def test_between_two_people_it_does_nothing(api):
    tokens, replies = api.playthrough({"seed": "people"})
    bare_passes = 0
    for game in (reply["game"] for reply in replies[:-1]):
        move = {"state": game["state"], "token": tokens["host"]}
        move["action"] = game["legalActions"][0]["action"]
        reply = api("ApplyAction", **move, autoPlay=True)
        assert whole(reply) == whole(api("ApplyAction", **move))
        bare_passes += [each["action"] for each in reply["game"]["legalActions"]] == ["pass"]
    assert bare_passes


def test_the_bots_own_token_cannot_pass_for_the_person(api):
    tokens, replies = api.playthrough({"seed": "tokens"}, bots=BOT)
    stopped = 0
    for game in (r["game"] for r in replies if r["game"]["table"]["toAct"] == 2):
        move = {"state": game["state"], "action": game["legalActions"][0]["action"]}
        as_bot, as_host = (
            api("ApplyAction", **move, token=tokens[who], autoPlay=True)
            for who in ("seat2", "host")
        )
        assert {"seat": 1} not in [event.get("passed") for event in as_bot["events"]]
        stopped += as_bot["events"] != as_host["events"]
    assert stopped


def test_two_bots_and_a_batch_refuse_it(api):
    bots = [{"seat": 1}, {"seat": 2}]
    record = {"setup": {"seed": "example"}}
    assert api.reason("NewGame", bots=bots, autoPlay=True) == "BAD_REQUEST"
    assert api.reason("ReplayGame", record=record, bots=bots, autoPlay=True) == "BAD_REQUEST"

    def move(bots):
        reply = api("NewGame", **record, bots=bots)
        return {"state": reply["game"]["state"], "token": reply["tokens"]["host"]} | {
            "action": "play KD"
        }

    assert api.reason("ApplyAction", **move(bots), autoPlay=True) == "BAD_REQUEST"
    requests = [move(BOT) | {"autoPlay": True}, move(BOT)]
    refused, applied = api("BatchApplyActions", requests=requests)["results"]
    assert refused["error"]["reason"] == "BAD_REQUEST"
    assert applied["response"]["game"]["table"]["turn"] == 1
