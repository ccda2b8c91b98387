"""Reshuffling the cards that a seat has not seen changes nothing that it gets."""

import random

import pytest

from pinnacolo.api.errors import Refusal
from pinnacolo.game.cards import FACES
from tests.support.api import for_a_player, options_of
from tests.support.games import EVERY_RULES
from tests.support.secrecy import reshuffled

PROBES = [
    *(f"play {face}" for face in FACES),
    *("pass", "resign", "exchange 9H", "declare dis 9S", "declare pinnacolo QS JD", "play QS:m"),
]


def answer(api, method, **request):
    try:
        reply = api(method, **request)
    except Refusal as refusal:
        return str(refusal), refusal.facts, for_a_player(refusal, request.get("locale"))
    if "game" in reply:
        reply["game"]["state"] = len(reply["game"]["state"])
    return reply


def draws_a_card(reply):
    return isinstance(reply, dict) and any("cardDrawn" in event for event in reply["events"])


def all_that_a_token_gets(api, state, token, locale):
    asked = {"state": state, "token": token, "locale": locale}
    got = [
        answer(api, "GetGame", **asked),
        answer(api, "GetGame", **asked, atTurn=0),
        answer(api, "ExportGame", state=state, token=token),
        answer(api, "SuggestAction", **asked, level="BOT_LEVEL_NORMAL"),
    ]
    for action in PROBES:
        reply = answer(api, "ApplyAction", **asked, action=action)
        # A draw rightly shows the seat a card that it had not seen, but the length must hold.
        got.append(reply["game"]["state"] if draws_a_card(reply) else reply)
    return got


@pytest.mark.parametrize("index", range(5, len(EVERY_RULES), 37))
def test_in_every_phase_unseen_cards_change_nothing(api, index):
    rng = random.Random(index)
    tokens, replies = api.playthrough({"rules": options_of(EVERY_RULES[index]), "seed": str(index)})
    states = [reply["game"]["state"] for reply in replies]
    resigned = api("ApplyAction", state=states[20], token=tokens["seat1"], action="resign")
    differing = 0
    for state in [*states, resigned["game"]["state"]]:
        for viewer, token in enumerate(["", tokens["seat1"], tokens["seat2"]]):
            twin = reshuffled(api, state, viewer, rng)
            locale = rng.choice(["en", "it"])
            got, due = (all_that_a_token_gets(api, each, token, locale) for each in (twin, state))
            assert got == due
            seen_by_host = (
                answer(api, "GetGame", state=s, token=tokens["host"]) for s in (state, twin)
            )
            differing += next(seen_by_host) != next(seen_by_host)
    assert differing > 100


def test_two_decks_that_a_seat_cannot_tell_apart_give_it_the_same_game_and_history(api):
    deck = [str(face) for face in FACES] * 2
    other = deck.copy()
    other[3], other[28] = deck[28], deck[3]  # the dealer's first card, and its second draw
    other[4], other[46] = deck[46], deck[4]
    heard = []
    for cards in (deck, other):
        actions = [{"action": text} for text in ("play AS", "play 9S", "pass", "play AH")]
        record = {"setup": {"dealer": 1, "decks": [{"cards": cards}]}, "actions": actions}
        reply = api("ReplayGame", record=record)
        state, token = reply["game"]["state"], reply["tokens"]["seat2"]
        heard.append(answer(api, "GetGame", state=state, token=token, sinceTurn=-1))
        del heard[-1]["game"]["table"]["gameId"]
        heard.append(answer(api, "ReviewGame", state=state, token=token, locale="it"))
        assert len(heard[-1]["decisions"]) >= 2
    assert heard[:2] == heard[2:]
