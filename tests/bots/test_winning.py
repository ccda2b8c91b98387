"""The expert plays for the game or the match, and knows its chances."""

from collections import Counter

import pytest

from pinnacolo.bots import Goal, Level, advise, choose
from pinnacolo.bots.kernel.bits import SURE
from pinnacolo.bots.kernel.stakes import Stakes
from pinnacolo.game.cards import Suit
from pinnacolo.game.dealing import start
from pinnacolo.game.rules import MAX_DEALS, Rules
from pinnacolo.game.state import Phase, PlayerPosition, Position, Setup
from pinnacolo.game.views import view_of
from tests.bots.games import ALL_RULES, after, cards, random_game
from tools.tuning.last_draw import RULES, close_position, judge

MATCH = Rules(target_score=1000)


def scoring(view, mine, theirs):
    me, them = view.me._replace(score=mine), view.opponent._replace(score=theirs)
    return view._replace(me=me, opponent=them)


def best_chance(view):
    return max(advise(view, Level.EXPERT).win_probability.values())


def test_the_expert_gives_up_points_to_make_sure_of_the_match():
    players = (
        PlayerPosition(
            cards("AS TH KH JH AD QD JC KS"), cards("QS:m QH:m 9H:d"), cards("TH"), 6, 68, 80, 948
        ),
        PlayerPosition(
            cards("JS AH TH QH JH AD JD AC AC JC"), cards("QS:p QC:m"), (), 5, 52, 60, 912
        ),
    )
    position = Position(
        Suit.HEARTS, *cards("9H"), cards("KC"), Phase.PLAY, 2, *cards("9C"), players
    )
    view = view_of(start(Setup(MATCH, 1, "", position=position)).game)
    chosen = choose(view, Level.EXPERT)
    assert str(chosen) == "play AC"
    assert advise(view, Level.EXPERT).win_probability[chosen] == 1


@pytest.mark.usefixtures("hasty_expert")
def test_at_trick_12_no_sure_win_is_missed_and_no_sure_loss_is_taken_needlessly():
    wanted = Counter({"took a sure win": 2, "kept a chance, and no win was sure": 4})
    for number in range(100):
        verdict = judge(close_position(f"test:{number}", RULES[number % len(RULES)]))
        assert not verdict.startswith("FAULT"), number
        if not (wanted := wanted - Counter([verdict])):
            break
    assert not wanted


@pytest.mark.usefixtures("hasty_expert")
def test_the_chance_follows_the_score_of_the_match():
    view = view_of(next(random_game(MATCH, 0)))
    scores = (200, 990), (400, 600), (600, 400), (990, 200)
    lost, behind, ahead, won = (best_chance(scoring(view, *each)) for each in scores)
    assert 0 < lost < 0.02 < behind < 0.5 < ahead < 0.98 < won < 1


def test_an_exact_chance_is_what_perfect_play_then_brings():
    results = set()
    for seed, rules in enumerate(ALL_RULES[::7]):
        game = next(game for game in random_game(rules, seed) if game.deal.trick == 18)
        seat, advice = game.deal.to_act, advise(view_of(game), Level.EXPERT, Goal.WIN)
        while not game.result:
            game = after(game, choose(view_of(game), Level.EXPERT))
        result = {seat: 1, 0: 0.5}.get(game.result.winner, 0)
        assert advice.win_probability[advice.suggestions[0][0]] == result
        results.add(result)
    assert results >= {0, 1}


def test_the_last_deal_allowed_ends_a_match_short_of_its_target():
    view = scoring(view_of(list(random_game(Rules(), 0))[-1]), 400, 300)._replace(rules=MATCH)
    assert 0.5 < best_chance(view) < 0.8
    assert best_chance(view._replace(deal=MAX_DEALS)) == 1


@pytest.mark.parametrize(
    ("target", "mine", "theirs", "chance"),
    [
        (0, 1, 0, SURE),
        (0, 7, 7, SURE // 2),
        (500, 500, 499, SURE),
        (500, 499, 500, 0),
        (500, 510, 510, SURE // 2),
    ],
)
def test_a_finished_game_is_won_lost_or_level(target, mine, theirs, chance):
    assert Stakes(0, 0, target, 99).chance_after(mine, theirs, 0) == chance


@pytest.mark.parametrize("target", [0, 300, 1000, 5000])
@pytest.mark.parametrize("before", [(0, 0), (800, 100), (700, 850), (10**6, 0)])
def test_more_of_the_card_points_never_lowers_the_chance(target, before):
    """The proofs at trick 12, and playing the ending for points, rest on this."""
    chances = [Stakes(*before, target, 99).chance_after(n, 282 - n, 0) for n in range(283)]
    assert chances == sorted(chances)
