"""Advice is legal, complete and in order, and depends on the seat's view alone."""

import math
import os
import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pinnacolo.bots import Goal, Level, advise, choose, choose_by_strength, reasons, review
from pinnacolo.game.legality import legal_actions
from pinnacolo.game.rules import Rules
from pinnacolo.game.state import other
from pinnacolo.game.views import view_of
from tests.bots.games import ALL_RULES, random_game, seat_one_holding


def with_hidden_cards_shuffled(game, rng):
    deal = game.deal
    seat = other(deal.to_act)
    them = deal.player(seat)
    concealed = list((Counter(them.hand) - Counter(them.shown)).elements())
    hidden = concealed + list(deal.stock)
    rng.shuffle(hidden)
    hand = tuple(sorted([*them.shown, *hidden[: len(concealed)]]))
    players = deal.seating(seat, them._replace(hand=hand, last_drawn=None))
    deal = deal._replace(players=players, stock=tuple(hidden[len(concealed) :]))
    return game._replace(deal=deal, setup=game.setup._replace(seed="another"))


@pytest.mark.usefixtures("hasty_expert")
@pytest.mark.parametrize("level", Level)
def test_advice_is_every_legal_action_best_first(level):
    for seed, rules in enumerate(ALL_RULES):
        for game in list(random_game(rules, seed))[seed % 5 :: 5]:
            view = view_of(game)
            advice = advise(view, level)
            actions, margins = zip(*advice.suggestions, strict=True)
            assert Counter(actions) == Counter(legal_actions(game))
            assert list(margins) == sorted(margins, reverse=True)
            assert all(isinstance(margin, float) and math.isfinite(margin) for margin in margins)
            if level is Level.EXPERT:
                assert advice.win_probability.keys() == set(actions)
                assert all(0 <= chance <= 1 for chance in advice.win_probability.values())
            else:
                assert not advice.win_probability
                assert choose(view, level) == actions[0]


@pytest.mark.usefixtures("hasty_expert")
def test_the_goal_changes_only_the_order_and_the_expert_chooses_for_winning():
    differing = 0
    for seed, rules in enumerate(ALL_RULES[::32]):
        for view in map(view_of, random_game(rules, seed)):
            for_points, to_win = (advise(view, Level.EXPERT, goal) for goal in Goal)
            assert dict(for_points.suggestions) == dict(to_win.suggestions)
            assert for_points.win_probability == to_win.win_probability
            order = [(to_win.win_probability[action], m) for action, m in to_win.suggestions]
            assert order == sorted(order, reverse=True)
            assert choose(view, Level.EXPERT) == to_win.suggestions[0][0]
            differing += for_points.suggestions != to_win.suggestions
    assert differing > 5


@pytest.mark.usefixtures("hasty_expert")
def test_a_review_is_the_hint_at_that_turn():
    for view in some_views():
        advice = advise(view, Level.EXPERT)
        best, most = advice.suggestions[0]
        for action, margin in advice.suggestions[:: len(advice.suggestions) - 1 or 1]:
            assert review(view, action) == (best, most - margin, advice.exact)
            assert most - margin >= 0


@pytest.mark.usefixtures("hasty_expert")
@pytest.mark.parametrize("level", Level)
def test_games_that_differ_only_in_hidden_cards_get_identical_advice(level):
    rng, differing = random.Random(0), 0
    for seed, rules in enumerate(ALL_RULES[::19]):
        for game in random_game(rules, seed):
            if game.deal.stock:
                twin = with_hidden_cards_shuffled(game, rng)
                differing += twin.deal.stock != game.deal.stock
                assert advise(view_of(twin), level) == advise(view_of(game), level)
    assert differing > 150


@pytest.mark.usefixtures("hasty_expert")
def test_nor_do_hidden_cards_change_a_reason_a_review_or_a_strengths_choice():
    def opinions(game):
        view = view_of(game)
        return (
            [reasons(view, action) for action in view.legal_actions],
            review(view, view.legal_actions[-1]),
            [choose_by_strength(view, strength) for strength in (1, 30, 60, 90, 95)],
        )

    rng = random.Random(0)
    games = [game for game in random_game(Rules(target_score=500), 3) if game.deal.stock]
    assert games[-1].deal.number > 1
    for game in games[::2]:
        assert opinions(with_hidden_cards_shuffled(game, rng)) == opinions(game)


def some_views():
    return [view_of(game) for game in random_game(Rules(), 7)][::11]


def advice_on_some_views():
    return [advise(view, level) for view in some_views() for level in Level]


def test_other_threads_and_processes_give_the_same_advice():
    alone = advice_on_some_views()
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: advice_on_some_views(), range(3))) == [alone] * 3
    script = "from tests.bots.test_advice import *; print(advice_on_some_views())"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert printed.strip() == repr(alone)


@pytest.mark.parametrize("level", Level)
def test_points_already_scored_count_in_the_margin(level):
    view = some_views()[1]
    richer = view._replace(me=view.me._replace(meld_points=view.me.meld_points + 10_000))
    poor, rich = (dict(advise(each, level).suggestions) for each in (view, richer))
    assert rich == {action: margin + 10_000 for action, margin in poor.items()}


def test_random_has_no_favourite():
    hand = "AS TS KS QS AH TH KH QH AD TD KD QD"
    games = (seat_one_holding(hand, trick=6, seed=seed) for seed in range(600))
    chosen = Counter(choose(view_of(game), Level.RANDOM) for game in games)
    assert len(chosen) == 12
    assert 25 < min(chosen.values()) <= max(chosen.values()) < 75
