from collections import Counter

import pytest

from pinnacolo.bots import STRENGTHS, Level, choose, choose_by_strength, expert, nearest_level
from pinnacolo.bots.encoding import encode
from pinnacolo.game.views import view_of
from tests.bots.games import ALL_RULES, random_game


def views(step):
    games = (
        game for seed, rules in enumerate(ALL_RULES[::step]) for game in random_game(rules, seed)
    )
    return [view_of(game) for game in games]


@pytest.mark.usefixtures("hasty_expert")
def test_every_strength_plays_a_legal_action_and_the_top_one_is_the_expert():
    for number, view in enumerate(views(48)):
        assert choose_by_strength(view, STRENGTHS[number % 100]) in view.legal_actions
        assert choose_by_strength(view, 100) == choose(view, Level.EXPERT)


def test_slips_are_mostly_to_the_next_best_moves():
    places = Counter()
    for view in views(6):
        if len(view.legal_actions) >= 8:
            scores = expert.intuition().rate(*encode(view))
            chosen = scores[view.legal_actions.index(choose_by_strength(view, 60))]
            places[sum(score > chosen for score in scores)] += 1
    assert places[0] > places[1] > places[3] > places[6]
    assert places[1] + places[2] > 3 * sum(places[place] for place in range(6, 12))


def test_the_nearest_level_rises_with_the_strength():
    levels = [nearest_level(strength) for strength in STRENGTHS]
    assert levels == sorted(levels)
    assert [levels.index(level) + 1 for level in Level] == [1, 24, 63, 91]


@pytest.mark.parametrize("strength", [0, 101, -1])
def test_a_strength_off_the_dial_is_refused(strength):
    with pytest.raises(ValueError, match="1 to 100"):
        choose_by_strength(views(96)[0], strength)
    with pytest.raises(ValueError, match="1 to 100"):
        nearest_level(strength)
