"""The four levels, and the advice that each gives."""

from collections.abc import Mapping
from enum import IntEnum
from hashlib import sha256
from typing import NamedTuple

from pinnacolo.bots import expert, styles
from pinnacolo.bots.encoding import encode, seed_of, stakes_of
from pinnacolo.bots.kernel.bits import ONE, SURE
from pinnacolo.bots.kernel.policy import Policy
from pinnacolo.bots.taboos import below_the_best, is_taboo
from pinnacolo.game.actions import Action
from pinnacolo.game.views import View


class Level(IntEnum):
    RANDOM = 1
    EASY = 2
    NORMAL = 3
    EXPERT = 4


class Goal(IntEnum):
    POINTS = 1
    WIN = 2


class Advice(NamedTuple):
    suggestions: tuple[tuple[Action, float], ...]  # every legal action, best first, with its margin
    exact: bool
    win_probability: Mapping[Action, float]  # empty, but for the expert


class Verdict(NamedTuple):
    best: Action
    loss: float  # in points
    exact: bool


def advise(view: View, level: Level, goal: Goal = Goal.POINTS) -> Advice:
    """Depends on its arguments alone, and may run in many threads at once.

    The goal changes only the order, and only the expert's.
    """
    if level is Level.EXPERT:
        return _experts_advice(view, goal)
    rated = zip(view.legal_actions, _margins(view, level), strict=True)
    ranked = [(action, margin / ONE) for action, margin in rated]
    if level is Level.RANDOM:
        salt = seed_of(view).to_bytes(8)
        ranked.sort(key=lambda pair: sha256(salt + str(pair[0]).encode()).digest())
    ranked.sort(key=lambda pair: -pair[1])
    return Advice(tuple(ranked), exact=False, win_probability={})


def choose(view: View, level: Level) -> Action:
    """The first of `advise`'s suggestions for winning."""
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    return advise(view, level, Goal.WIN).suggestions[0][0]


def review(view: View, played: Action) -> Verdict:
    """What one of the legal actions gives up against the expert's hint for points."""
    advice = advise(view, Level.EXPERT)
    best, margin = advice.suggestions[0]
    return Verdict(best, margin - dict(advice.suggestions)[played], advice.exact)


def _experts_advice(view: View, goal: Goal) -> Advice:
    table, moves = encode(view)
    ratings = expert.ratings(table, stakes_of(view), moves, seed_of(view))
    barred = [is_taboo(view, table, move) for move in moves]
    margins = below_the_best([rating.margin for rating in ratings], barred)
    chances = [rating.chance for rating in ratings]
    if view.stock_count > 1:
        # At trick 12 a better chance is proved, and excuses any play.
        chances = below_the_best(chances, barred)

    def rank(at: int) -> tuple[int, ...]:
        cards = view.legal_actions[at].cards
        price = [] if table.declaring else [cards[0].rank, cards[0].suit is view.trump]
        return -chances[at] if goal is Goal.WIN else 0, -margins[at], *price

    order = sorted(range(len(moves)), key=rank)
    return Advice(
        tuple((view.legal_actions[at], margins[at] / ONE) for at in order),
        exact=not view.stock_count,
        win_probability={view.legal_actions[at]: chances[at] / SURE for at in order},
    )


def _margins(view: View, level: Level) -> list[int]:
    """In 256ths of a point, in the order of the legal actions."""
    me, them = view.me, view.opponent
    standing = ONE * (me.card_points + me.meld_points - them.card_points - them.meld_points)
    if level is Level.RANDOM:
        return [standing] * len(view.legal_actions)
    table, moves = encode(view)
    policy = Policy(styles.EASY if level is Level.EASY else styles.NORMAL)
    margins = [standing + score for score in policy.rate(table, moves)]
    if level is Level.EASY:
        return margins
    return below_the_best(margins, [is_taboo(view, table, move) for move in moves])
