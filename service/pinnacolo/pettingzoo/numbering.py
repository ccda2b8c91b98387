"""A number for each card that can be held, and for each action. Trained agents depend on both."""

from collections.abc import Iterator
from itertools import product

from pinnacolo.game.actions import PASS, PLAYS, Action, Kind
from pinnacolo.game.cards import ALL_CARDS, FACES, Card, Cards, Mark, Suit, possible_marks
from pinnacolo.game.melds import SHAPES, Meld, dis, may_serve

_HOLDABLE: Cards = FACES + tuple(
    one for one in ALL_CARDS if one.marks and one.marks in possible_marks(one.rank, one.suit)
)


def _copies(face: Card, meld: Meld, trump: Suit) -> list[Card]:
    """The face with each history that leaves it free for the declaration."""
    return [
        one
        for one in _HOLDABLE
        if one.face is face
        and may_serve(one, meld)
        and (one.suit is trump or Mark.RUN not in one.marks)
    ]


def _actions() -> Iterator[Action]:
    yield from (PLAYS[one] for one in _HOLDABLE)
    yield PASS
    yield from (Action(Kind.EXCHANGE, (dis(trump),)) for trump in Suit)
    declarations = {
        Action(Kind.DECLARE, cards, meld)
        for trump in Suit
        for meld, faces in SHAPES[trump]
        for cards in product(*(_copies(face, meld, trump) for face in faces))
        if not all(one.marks for one in cards)
    }
    yield from sorted(declarations, key=lambda action: (action.meld, action.cards))


CARDS: tuple[str, ...] = tuple(one.text for one in _HOLDABLE)
ACTIONS: tuple[str, ...] = tuple(map(str, _actions()))
