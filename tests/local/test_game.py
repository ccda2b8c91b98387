import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from types import MappingProxyType

import numpy as np
import pytest

from pinnacolo.game.cards import PACK
from pinnacolo.local import Game, Refusal
from tests.local.playing import HOUSE_RULES, finished, games, twins

DECK = [one.text for one in PACK]


def test_applying_leaves_the_game_as_it_was():
    game = Game(seed=1)
    after = game.apply(game.legal_actions[0])
    assert (game.turn, after.turn) == (0, 1)
    assert game == Game(seed=1) != after
    assert len({game, Game(seed=1), after, Game(seed=2), Game("classic", seed=1)}) == 4
    with pytest.raises(AttributeError):
        game.turn = 1


def test_changing_what_it_gives_changes_no_game():
    game = Game(seed=1)
    game.view(1).table.Clear()
    game.events[0].Clear()
    game.record()["setup"]["rules"].clear()
    assert game.view(1).table.rules.ace_value == game.record()["setup"]["rules"]["aceValue"] == 15
    assert game.events[0].deal_started.deal == 1


def test_without_a_seed_each_game_is_new_and_its_record_has_one():
    game = Game()
    assert game != Game()
    assert Game.replay(game.record()).view(1) == game.view(1)


@pytest.mark.parametrize(
    "start",
    [
        lambda: Game("classic", seed=0),
        lambda: Game(" Classic", seed=np.int64(0)),
        lambda: Game(MappingProxyType({"preset": "classic"}), seed="0"),
        lambda: Game({"preset": "classic", "ace_value": "11", "mustBeat": "trump leads"}, seed=0),
        lambda: Game(**Game("classic", seed=0).record()["setup"]),
    ],
)
def test_a_setup_may_be_written_in_many_ways(start):
    assert start() == Game({"preset": "classic"}, seed="0")


@pytest.mark.parametrize("deck", [DECK, tuple(DECK), {"cards": DECK}])
def test_a_deck_is_dealt_in_order(deck):
    position = Game(decks=[deck], dealer=1).position()
    assert [position["turnUp"], *position["stock"]] == DECK[24:]


def test_a_position_plays_on_as_its_game_does():
    turns = list(games(Game(seed=3)))
    game = Game(position=turns[20].position())
    for recorded in turns[-1].record()["actions"][20:]:
        game = game.apply(recorded["action"])
    assert (game.scores, game.result) == (turns[-1].scores, turns[-1].result)
    assert Game.replay(game.record()) == game


def test_either_seat_may_resign():
    game = Game(seed=1, dealer=1).apply("resign", seat=1)
    assert (game.result.winner, game.result.resigned) == (2, True)
    assert (game.to_act, game.legal_actions, game.view(2).legal_actions) == (0, (), ())


def test_played_is_what_the_deals_tricks_held():
    played = Counter()
    for game in games(Game(HOUSE_RULES, seed=4)):
        for event in game.events:
            played.update(event.trick_taken.cards)
            if event.HasField("deal_started"):
                played.clear()
        assert Counter(game.view(1).played) == Counter(game.view(2).played) == played
    assert game.view(1).table.deal > 1


def test_a_view_does_not_change_when_the_unseen_cards_are_reshuffled():
    rng, moved = random.Random(0), 0
    for game in list(games(Game(seed=5)))[:-1]:
        for seat in (1, 2):
            one, other = twins(game, seat, rng)
            assert one.view(seat) == other.view(seat)
            moved += one.view(3 - seat) != other.view(3 - seat)
    assert moved > 50


START = Game(seed=1, dealer=1)
OVER = START.apply("resign", seat=1)


@pytest.mark.parametrize(
    ("attempt", "reason", "words"),
    [
        (lambda: Game("bezique"), "BAD_RULES", "no preset 'bezique'"),
        (lambda: Game({"aceValue": 12}), "BAD_RULES", "15 or 11"),
        (lambda: Game({"aceValu": 11}), "BAD_REQUEST", "Did you mean aceValue"),
        (lambda: Game(7), "BAD_REQUEST", "setup.rules must be an object"),
        (lambda: Game(seed=b"1"), "BAD_REQUEST", "not bytes"),
        (lambda: Game(seed=0.5), "BAD_REQUEST", "setup.seed must be text"),
        (lambda: Game(decks=[DECK]), "BAD_REQUEST", "needs setup.dealer"),
        (lambda: Game(decks=DECK, dealer=1), "BAD_REQUEST", "decks[0].cards must be a list"),
        (lambda: Game(decks=[DECK[1:]], dealer=1), "BAD_DECK", "47 cards"),
        (lambda: Game(position={"trump": "S"}), "BAD_POSITION", "two players"),
        (lambda: Game.replay({}), "BAD_RECORD", "needs a seed"),
        (lambda: Game.replay('{"setup": {}}'), "BAD_REQUEST", "not JSON inside a string"),
        (
            lambda: Game.replay(START.record() | {"actions": [{"action": "pass"}]}),
            "BAD_RECORD",
            "Action 1 (actions[0], 'pass') is refused. WRONG_PHASE",
        ),
        (lambda: START.apply("dance"), "MALFORMED_ACTION", "'dance'"),
        (lambda: START.apply(None), "MALFORMED_ACTION", "not NoneType"),
        (lambda: START.apply("pass"), "WRONG_PHASE", "play a card"),
        (lambda: START.apply("play AS", seat=1), "NOT_YOUR_TURN", "seat 2's turn"),
        (lambda: START.apply("resign"), "BAD_REQUEST", "needs seat"),
        (lambda: START.apply("resign", seat=3), "BAD_REQUEST", "1 or 2, not 3"),
        (lambda: START.view(0), "BAD_REQUEST", "1 or 2, not 0"),
        (lambda: START.ask_bot("master"), "BAD_REQUEST", "BOT_LEVEL_EXPERT"),
        (lambda: START.ask_bot(0), "BAD_REQUEST", "from 1 to 100"),
        (lambda: START.ask_bot(101), "BAD_REQUEST", "1 to 100, not 101"),
        (lambda: START.ask_bot(True), "BAD_REQUEST", "whole number"),
        (lambda: OVER.apply("pass"), "GAME_OVER", "over"),
        (lambda: OVER.ask_bot(), "GAME_OVER", "over"),
        (lambda: OVER.position(), "GAME_OVER", "over"),
    ],
)
def test_a_refusal_names_its_cause_and_can_leave_a_worker_process(attempt, reason, words):
    with pytest.raises(Refusal) as caught:
        attempt()
    refusal = pickle.loads(pickle.dumps(caught.value))
    assert refusal.reason == reason
    assert words in refusal.message


def test_a_game_and_a_view_can_be_copied_and_pickled():
    game = finished(Game(seed=6))
    for same in (pickle.loads(pickle.dumps(game)), copy.copy(game), copy.deepcopy(game)):
        assert (same, same.events, same.view(1)) == (game, game.events, game.view(1))
    assert pickle.loads(pickle.dumps(game.view(1))) == game.view(1)


def test_it_starts_nothing_and_loads_no_server_library(tmp_path):
    program = """
import sys, threading
from pinnacolo.local import Game
game = Game()
Game.replay(game.apply(game.ask_bot("expert")).record()).view(1)
assert threading.active_count() == 1
print(*sys.modules)
"""
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    unwanted = "pinnacolo.server pinnacolo.ledger grpc flask werkzeug aiohttp uvloop greenlet "
    unwanted += "structlog prometheus_client opentelemetry valkey sqlite3 asyncio numpy"
    assert "pinnacolo.local" in run.stdout.split()
    assert not set(unwanted.split()) & set(run.stdout.split())
    assert not run.stderr
    assert not list(tmp_path.iterdir())
