"""What the handlers make of a binding game. tests/system has real ledgers and replicas."""

import dataclasses
import random
from types import SimpleNamespace

import pytest

from pinnacolo.api import setups
from pinnacolo.api.errors import Reason, Refusal
from pinnacolo.game.cards import FACES
from pinnacolo.states.keys import new_key
from tests.support.api import Api, Lines, for_a_player, unsealed
from tests.support.secrecy import reshuffled

KEY = new_key()
BOT = [{"seat": 1}]


@pytest.fixture
def lines():
    return Lines()


@pytest.fixture
def api(lines):
    return Api(KEY, ledger=lines)


def begin(api, *actions, **more):
    """A game in which seat 2 leads, with a state for each turn."""
    reply = api("NewGame", setup={"seed": "example"}, binding=True, **more)
    game = SimpleNamespace(**reply["tokens"], id=reply["game"]["table"]["gameId"])
    game.states = [reply["game"]["state"]]
    for action in actions:
        reply = api("ApplyAction", state=game.states[-1], token=game.host, action=action)
        game.states.append(reply["game"]["state"])
    return game


def same(first, second):
    return first | {"game": unsealed(first["game"])} == second | {"game": unsealed(second["game"])}


def turn_of(api, state):
    return api("GetGame", state=state)["game"]["table"]["turn"]


def test_no_other_game_touches_the_ledger(api, lines):
    tokens, replies = api.playthrough({"rules": {"targetScore": 0}}, bots=BOT, autoPlay=True)
    asked = {"state": replies[1]["game"]["state"], "token": tokens["host"]}
    assert not api("GetGame", **asked)["game"]["table"]["binding"]
    api("ExportGame", **asked)
    api("SuggestAction", **asked, level="EASY")
    api("PlayBot", **asked, level="EASY")
    api.refusal("ApplyAction", **asked, action="play 9S:m")
    assert lines.trips == 0


def test_a_move_is_one_round_trip_and_the_first_state_opens_the_present(api, lines):
    rules = {"targetScore": 700, "disIsFree": True}
    tokens, replies = api.playthrough({"seed": "long", "rules": rules}, binding=True)
    assert lines.trips == len(replies) > 160
    last = replies[-1]["game"]
    assert last["table"]["binding"]
    assert len(lines[last["table"]["gameId"]]) <= 150 * last["table"]["deal"]
    for reply in replies[::40]:
        asked = {"state": reply["game"]["state"], "token": tokens["host"]}
        now = api("GetGame", **asked, sinceTurn=7)
        assert (unsealed(now["game"]), now["expired"]) == (unsealed(last), False)
        assert now["events"] == [event for each in replies[8:] for event in each["events"]]
        assert len(api("ExportGame", **asked)["record"]["actions"]) == last["table"]["turn"]


def test_the_same_action_gets_the_same_reply_however_late(api):
    game = begin(api)
    move = {"state": game.states[0], "token": game.seat2, "action": "play KD"}
    first = api("ApplyAction", **move)
    api("ApplyAction", state=first["game"]["state"], token=game.seat1, action="play 9D")
    assert same(api("ApplyAction", **move | {"action": "PLAY K♦"}), first)
    assert turn_of(api, game.states[0]) == 2


def test_nothing_else_can_be_done_at_a_past_turn_and_the_refusal_tells_nothing(api, lines):
    tokens, replies = api.playthrough({"seed": "past"}, binding=True)
    record = api("ExportGame", state=replies[0]["game"]["state"], token=tokens["host"])["record"]
    before, answers, rng = dict(lines), set(), random.Random(1)
    for reply, played in list(zip(replies, record["actions"], strict=False))[::4]:
        game = reply["game"]
        tried = {"resign", "pass", f"play {rng.choice(FACES)}:mr"}
        tried |= {each["action"] for each in game["legalActions"]}
        for seat in (1, 2):
            state = rng.choice([game["state"], reshuffled(api, game["state"], seat, rng)])
            asked = {"state": state, "token": tokens[f"seat{seat}"]}
            refusals = [api.refusal("PlayBot", **asked)] + [
                api.refusal("ApplyAction", **asked, action=action)
                for action in tried - {played["action"]}
            ]
            answers |= {(str(each), str(each.facts), for_a_player(each, "it")) for each in refusals}
    assert len(answers) == 1 and answers.pop()[0].startswith("ALREADY_PLAYED")
    assert lines == before


def test_at_the_present_turn_the_rules_refuse_as_ever(api):
    game = begin(api, "play KD")
    asked = {"state": game.states[1], "token": game.seat2}
    assert api.reason("ApplyAction", **asked, action="play AH") == "NOT_YOUR_TURN"
    assert api.reason("PlayBot", **asked) == "NOT_A_BOT"
    old = asked | {"state": game.states[0]}
    assert api.reason("ApplyAction", **old, action="fold") == "MALFORMED_ACTION"
    assert api.reason("ApplyAction", **old, action="play AH", expectedTurn=1) == "STALE_TURN"


def test_at_turn_looks_back_and_undoes_nothing(api):
    game = begin(api, "play KD", "play 9D")
    then = api("GetGame", state=game.states[0], token=game.seat1, atTurn=1)["game"]
    assert (then["table"]["turn"], [hand["seat"] for hand in then["hands"]]) == (1, [1])
    other = next(a["action"] for a in then["legalActions"] if a["action"] != "play 9D")
    asked = {"state": then["state"], "token": game.host}
    assert api.reason("ApplyAction", **asked, action=other) == "ALREADY_PLAYED"
    assert api.reason("GetGame", state=game.states[0], atTurn=1) == "TOKEN_INSUFFICIENT"
    assert api.reason("GetGame", **asked, atTurn=3) == "BAD_REQUEST"


def test_a_bots_turn_and_a_stand_ins_are_binding_too(api):
    game = begin(api, "play KD", bots=BOT)
    asked = {"state": game.states[1], "token": game.seat2}
    first = api("PlayBot", **asked)
    assert same(api("PlayBot", **asked), first)
    assert turn_of(api, game.states[0]) == first["game"]["table"]["turn"]
    resigned = begin(api, "play KD", bots=BOT)
    asked = {"state": resigned.states[1], "token": resigned.seat2}
    api("ApplyAction", **asked, action="resign")
    assert api.reason("PlayBot", **asked) == "ALREADY_PLAYED"
    assert api.reason("PlayBot", **asked | {"token": resigned.host}, level=1) == "ALREADY_PLAYED"


def test_auto_play_is_written_whole_and_can_be_retried(api):
    reply = api(
        "NewGame", setup={"seed": "example"}, bots=[{"seat": 2}], autoPlay=True, binding=True
    )
    first, token = reply["game"]["state"], reply["tokens"]["seat1"]
    while actions := reply["game"]["legalActions"]:
        assert turn_of(api, first) == reply["game"]["table"]["turn"]
        move = {"state": reply["game"]["state"], "token": token, "action": actions[0]["action"]}
        reply = api("ApplyAction", **move, autoPlay=True)
        assert same(api("ApplyAction", **move, autoPlay=True), reply)
    assert "result" in api("GetGame", state=first)["game"]["table"]


def test_a_bot_never_thinks_about_an_action_that_does_not_stand(api, lines, monkeypatch):
    game, written, choose = begin(api, bots=BOT), [], setups.Bot.choose

    def watched(bot, position):
        written.append(len(lines[game.id]))
        return choose(bot, position)

    monkeypatch.setattr(setups.Bot, "choose", watched)
    move = {"state": game.states[0], "token": game.seat2, "autoPlay": True}
    api("ApplyAction", **move, action="play KD")
    assert set(written) == {1}
    written.clear()
    assert api.reason("ApplyAction", **move, action="play AH") == "ALREADY_PLAYED"
    assert not written


def test_auto_play_that_finds_the_search_pool_full_writes_nothing(api):
    def full():
        raise Refusal(Reason.OVERLOADED, "")

    game = begin(api, bots=[{"seat": 1, "level": "EXPERT"}])
    api.engine = dataclasses.replace(api.engine, searches=SimpleNamespace(place=full))
    move = {"state": game.states[0], "token": game.seat2, "action": "play KD"}
    assert api.reason("ApplyAction", **move, autoPlay=True) == "OVERLOADED"
    assert turn_of(api, game.states[0]) == 0


def test_in_a_batch_the_first_action_at_a_turn_stands(api):
    game, plain = begin(api), api("NewGame", setup={"seed": "example"})
    asked = {"state": game.states[0], "token": game.seat2}
    requests = [asked | {"action": f"play {card}"} for card in ("KD", "AH", "KD")]
    requests.insert(1, {"state": plain["game"]["state"], "token": plain["tokens"]["host"]})
    requests[1]["action"] = "play AH"
    first, ordinary, other, again = api("BatchApplyActions", requests=requests)["results"]
    assert same(first["response"], again["response"])
    assert not ordinary["response"]["game"]["table"]["binding"]
    assert other.keys() == {"error"} and other["error"]["reason"] == "ALREADY_PLAYED"


def test_advice_needs_the_host_until_the_game_is_over(api):
    game = begin(api, "play KD", "play 9D")
    as_seat, as_host = ({"state": game.states[0], "token": t} for t in (game.seat2, game.host))
    assert api.reason("SuggestAction", **as_seat) == "TOKEN_INSUFFICIENT"
    assert api.reason("ReviewGame", **as_seat) == "TOKEN_INSUFFICIENT"
    assert "pass" in [each["action"] for each in api("SuggestAction", **as_host)["suggestions"]]
    (decision,) = api("ReviewGame", **as_host, seat=2)["decisions"]
    # Resigning in a copy is refused, and resigning in the game ends it for everyone.
    assert api.reason("ApplyAction", **as_seat, action="resign") == "ALREADY_PLAYED"
    last = api("ApplyAction", state=game.states[2], token=game.seat2, action="resign")["game"]
    assert api("ReviewGame", **as_seat)["decisions"] == [decision]
    assert api("SuggestAction", **as_seat)["suggestions"][0]["action"] == decision["best"]
    assert api.reason("SuggestAction", **as_seat | {"token": game.seat1}) == "TOKEN_INSUFFICIENT"
    assert api.reason("SuggestAction", **as_seat | {"state": last["state"]}) == "GAME_OVER"


@pytest.mark.parametrize(("method", "more"), [("GetGame", {}), ("ApplyAction", {"action": "pass"})])
def test_a_state_that_is_ahead_mends_the_ledger(api, lines, method, more):
    game = begin(api, "play KD", "play 9D")
    lines[game.id] = b""
    reply = api(method, state=game.states[2], token=game.seat2, **more)
    assert turn_of(api, game.states[0]) == reply["game"]["table"]["turn"] == 2 + len(more)


def test_a_state_whose_actions_were_lost_and_replaced_opens_the_ledgers_game(api, lines):
    game = begin(api, "play KD")
    lost = api("ApplyAction", state=game.states[1], token=game.seat2, action="resign")["game"]
    lines[game.id] = b""
    now = api("ApplyAction", state=game.states[0], token=game.seat2, action="play AH")["game"]
    asked = {"state": lost["state"], "token": game.seat2}
    assert unsealed(api("GetGame", **asked)["game"]) == unsealed(now)
    assert api.reason("ReviewGame", **asked) == "TOKEN_INSUFFICIENT"
    asked = {"state": game.states[1], "token": game.seat1}
    assert api.reason("ApplyAction", **asked, action="play 9D") == "ALREADY_PLAYED"


def test_in_an_expired_game_nobody_acts_and_the_state_still_opens(api, lines):
    game = begin(api, "play KD", "play 9D", bots=BOT)
    lines.clear()
    asked = {"state": game.states[1], "token": game.host}
    for action in ("play 9D", "pass"):
        assert api.reason("ApplyAction", **asked, action=action) == "GAME_EXPIRED"
    assert api.reason("PlayBot", **asked) == "GAME_EXPIRED"
    assert api.reason("GetGame", **asked, sinceTurn=2) == "GAME_EXPIRED"
    reply = api("GetGame", **asked, sinceTurn=0)
    assert (reply["expired"], reply["game"]["table"]["turn"], len(reply["events"])) == (True, 1, 1)
    assert api("ExportGame", **asked)["record"]["actions"] == [{"seat": 2, "action": "play KD"}]
    assert lines == {}


@pytest.mark.parametrize("reason", ["NO_LEDGER", "LEDGER_UNAVAILABLE"])
def test_without_its_ledger_a_binding_game_is_refused_by_name(api, lines, reason):
    game = begin(api, "play KD", bots=BOT)
    api, lines.down = Api(KEY) if reason == "NO_LEDGER" else api, True
    asked = {"state": game.states[1], "token": game.host}
    assert api.reason("NewGame", binding=True) == reason
    for method in ("GetGame", "ExportGame", "SuggestAction", "PlayBot"):
        assert api.reason(method, **asked) == reason
    assert api.reason("ReviewGame", **asked, seat=2) == reason
    assert api.reason("ApplyAction", **asked, action="play 9D") == reason
    assert api("NewGame")["game"]


def test_a_damaged_line_is_a_bug_that_shows_no_hand(api, lines):
    game = begin(api, "play KD")
    lines[game.id] *= 2
    with pytest.raises(ValueError, match="illegal action") as caught:
        api("GetGame", state=game.states[0])
    assert caught.value.__suppress_context__
