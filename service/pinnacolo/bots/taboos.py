"""Two plays that look like blunders to anyone watching, and that the good levels never make.

A search does favour one now and then, by chance or by a hair.
"""

from pinnacolo.bots.kernel import bits
from pinnacolo.bots.kernel.table import Table
from pinnacolo.game.cards import Rank
from pinnacolo.game.views import View


def is_taboo(view: View, table: Table, move: int) -> bool:
    if table.declaring or not view.stock_count:
        return False
    played = bits.cards_of(move)
    if view.lead is None:
        return (
            bits.faces(played) & table.law.shape[bits.PINNACOLO] != 0
            and any(one.rank is Rank.NINE and one.suit is not view.trump for one in view.me.hand)
            and bits.PINNACOLO in table.declarable(without=0)
            and bits.PINNACOLO not in table.declarable(without=played)
        )
    return (
        view.lead.rank is Rank.NINE
        and bits.faces(played) == bits.bit(table.law.dis + Rank.ACE)
        and not table.declarable(without=played)
    )


def below_the_best(scores: list[int], barred: list[bool]) -> list[int]:
    """The scores, with those of the barred moves held under the best of the others."""
    rated = list(zip(scores, barred, strict=True))
    best = max(score for score, taboo in rated if not taboo)
    return [min(score, best - 1) if taboo else score for score, taboo in rated]
