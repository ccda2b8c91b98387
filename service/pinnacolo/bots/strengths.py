"""A dial from 1 to 100: a good player's eye for the moves, and more or less care in choosing."""

from bisect import bisect
from itertools import accumulate, pairwise

from pinnacolo.bots.encoding import encode, seed_of
from pinnacolo.bots.expert import intuition
from pinnacolo.bots.kernel.bits import ONE
from pinnacolo.bots.levels import Level, choose
from pinnacolo.game.actions import Action
from pinnacolo.game.views import View

STRENGTHS = range(1, 101)

# Roughly the strength that scores as each level does.
_LEVELS = {Level.RANDOM: 1, Level.EASY: 45, Level.NORMAL: 80, Level.EXPERT: 100}
# Above this a bot makes no slips, and searches for more and more of its decisions.
_CAREFUL = 90
# By strength, the loss in points that makes a move a quarter as likely as the best one.
_SLACK = {1: 600, 10: 105, 20: 53, 30: 33, 40: 23, 50: 17, 60: 12, 70: 8, 80: 5, _CAREFUL: 0}


def nearest_level(strength: int) -> Level:
    _check(strength)
    return min(_LEVELS, key=lambda level: abs(_LEVELS[level] - strength))


def choose_by_strength(view: View, strength: int) -> Action:
    """Like `choose`, it depends on its arguments alone."""
    _check(strength)
    luck, searches = divmod(seed_of(view), STRENGTHS[-1] - _CAREFUL)
    if len(view.legal_actions) == 1 or searches < strength - _CAREFUL:
        return choose(view, Level.EXPERT)
    scores = intuition().rate(*encode(view))
    best, slack = max(scores), _slack(strength)
    odds = list(accumulate(_odds(best - score, slack) for score in scores))
    return view.legal_actions[bisect(odds, luck % odds[-1])]


def _check(strength: int) -> None:
    if strength not in STRENGTHS:
        raise ValueError(f"A strength is {STRENGTHS[0]} to {STRENGTHS[-1]}, not {strength}.")


def _slack(strength: int) -> int:
    for (weaker, most), (stronger, least) in pairwise(_SLACK.items()):
        if strength < stronger:
            return ONE * most - ONE * (most - least) * (strength - weaker) // (stronger - weaker)
    return 0


def _odds(loss: int, slack: int) -> int:
    """They fall nearly exponentially with the loss, so most slips are small ones."""
    return (16 * ONE * 5 * slack // (5 * slack + loss)) ** 8 >> 64 if loss else 1 << 32
