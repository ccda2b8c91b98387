"""The actions of a game so far, most of them in one byte each.

A ledger stores these same bytes, so they never change. No entry is the start of another, so one log
is the start of another exactly if its actions are.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from pinnacolo.game.actions import PASS, PLAYS, Action, Kind
from pinnacolo.game.cards import ALL_CARDS
from pinnacolo.game.melds import Meld

# An entry's first byte is the seat, in its top bit, and either the card played or one of these.
_SPELLED_OUT = 0  # followed by the kind and meld, the number of cards, and the cards
_PASS = 127


@cache
def entry(seat: int, action: Action) -> bytes:
    top = (seat - 1) << 7
    if action.kind is Kind.PLAY:
        return bytes([top | action.cards[0]])
    if action.kind is Kind.PASS:
        return bytes([top | _PASS])
    what = action.kind << 4 | (action.meld or 0)
    return bytes([top | _SPELLED_OUT, what, len(action.cards), *action.cards])


def entries(log: bytes) -> Iterator[tuple[int, Action]]:
    rest = iter(log)
    for first in rest:
        top, code = divmod(first, 128)
        if code == _PASS:
            action = PASS
        elif code == _SPELLED_OUT:
            kind, meld = divmod(next(rest), 16)
            cards = tuple(ALL_CARDS[number - 1] for number in islice(rest, next(rest)))
            action = Action(Kind(kind), cards, Meld(meld) if meld else None)
        else:
            action = PLAYS[ALL_CARDS[code - 1]]
        yield top + 1, action
