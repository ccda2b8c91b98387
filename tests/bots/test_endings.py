"""From trick 13 the expert's margins are those of perfect play."""

import random
from functools import cache

import pytest

from pinnacolo.bots import Goal, Level, advise
from pinnacolo.game.cards import PACK, Rank, Suit
from pinnacolo.game.dealing import start
from pinnacolo.game.legality import legal_actions
from pinnacolo.game.rules import PRESETS, Rounding, Rules
from pinnacolo.game.state import Phase, PlayerPosition, Position, Setup
from pinnacolo.game.views import view_of
from tests.bots.games import ALL_RULES, after, cards, margin_of, random_game


def minimax(game):
    """Each legal action's margin, by the core rules alone and with no pruning."""
    seat = game.deal.to_act

    @cache
    def value(game):
        if game.result:
            return margin_of(game, seat)
        best = max if game.deal.to_act == seat else min
        return best(value(forgetful(after(game, action))) for action in legal_actions(game))

    return {action: value(after(game, action)) for action in legal_actions(game)}


def forgetful(game):
    return game._replace(deal=game.deal._replace(last_trick=None))


def ending(rules, size, rng):
    """Few suits make for close fights, and few ranks for the tricks that round up."""
    suits = rng.sample(list(Suit), rng.randint(2, 4))
    ranks = rng.choice([list(Rank), list(Rank), [Rank.TEN, Rank.KING, Rank.QUEEN, Rank.JACK]])
    dealt = rng.sample([one for one in PACK if one.suit in suits and one.rank in ranks], 2 * size)
    first, second = (
        PlayerPosition(tuple(hand), card_points=rng.randrange(120), meld_points=rng.randrange(200))
        for hand in (dealt[:size], dealt[size:])
    )
    position = Position(
        rng.choice(suits), None, (), Phase.PLAY, rng.choice((1, 2)), None, (first, second)
    )
    return start(Setup(rules, 1, "", position=position)).game


def check_against_minimax(game):
    advice = advise(view_of(game), Level.EXPERT)
    assert advice.exact
    assert dict(advice.suggestions) == minimax(game), game


@pytest.mark.parametrize("rounding", Rounding)
def test_the_solver_equals_minimax_under_every_option(rounding):
    rng = random.Random(rounding.name)
    for rules in (rules for rules in ALL_RULES if rules.rounding is rounding):
        for size in (1, 2, 3, 4):
            game = ending(rules, size, rng)
            check_against_minimax(game)
            check_against_minimax(after(game, rng.choice(legal_actions(game))))
    check_against_minimax(ending(Rules(rounding=rounding), 5, rng))


@pytest.mark.parametrize("rounding", Rounding)
def test_a_whole_ending_keeps_its_promise(rounding):
    """Whatever is played first, perfect play then ends on the margin given for it."""
    for seed, rules in enumerate(rules for rules in ALL_RULES if rules.rounding is rounding):
        game = next(game for game in random_game(rules, seed) if not game.deal.stock)
        seat = game.deal.to_act
        action, promised = random.Random(seed).choice(
            advise(view_of(game), Level.EXPERT).suggestions
        )
        while not (game := after(game, action)).result:
            action, margin = advise(view_of(game), Level.EXPERT).suggestions[0]
            assert margin == (promised if game.deal.to_act == seat else -promised)
        assert margin_of(game, seat) == promised


def test_only_the_expert_is_exact_and_only_once_the_stock_is_gone():
    for game in random_game(PRESETS["classic"], 1):
        if game.deal.trick > 13:
            break
        if game.deal.trick >= 12:
            exact = [level for level in Level if advise(view_of(game), level).exact]
            assert exact == ([] if game.deal.stock else [Level.EXPERT])


def test_among_equal_plays_the_expert_gives_up_the_cheapest_card():
    players = PlayerPosition(cards("9H 9S")), PlayerPosition(cards("AC JC 9C"))
    position = Position(Suit.HEARTS, None, (), Phase.PLAY, 2, *cards("AD"), players)
    view = view_of(start(Setup(Rules(), 1, "", position=position)).game)
    for goal in Goal:
        actions, margins = zip(*advise(view, Level.EXPERT, goal).suggestions, strict=True)
        assert len(set(margins)) == 1
        assert [str(action) for action in actions] == ["play 9C", "play JC", "play AC"]
