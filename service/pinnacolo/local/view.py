"""What one seat knows."""

from dataclasses import dataclass

from pinnacolo.api import views
from pinnacolo.game.cards import FACES
from pinnacolo.game.state import Deal
from pinnacolo.states.codec import Saved
from pinnacolo.v1 import engine_pb2 as pb


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that a seat has seen of the deal, and no more."""

    seat: int
    hand: tuple[str, ...]
    """Its concealed cards. The melded ones are on the table."""
    legal_actions: tuple[str, ...]
    """Empty unless it is on turn."""
    played: tuple[str, ...]
    """The cards of this deal's finished tricks, by suit and then rank."""
    table: pb.Table
    """What everyone sees. It is this view's own copy."""


def seen_by(seat: int, saved: Saved) -> View:
    shown = pb.GameView()
    views.show(shown, saved, (seat,), None)
    return View(
        seat=seat,
        hand=tuple(shown.hands[0].cards[:]),
        legal_actions=tuple([each.action for each in shown.legal_actions[:]]),
        played=_played(saved.game.deal),
        table=shown.table,
    )


def _played(deal: Deal) -> tuple[str, ...]:
    """A deal keeps no discards: they are the pack less all that is still in play."""
    left = dict.fromkeys(FACES, 2)
    for one in (*deal.players[0].held, *deal.players[1].held, *deal.stock, deal.turn_up, deal.lead):
        if one:
            left[one.face] -= 1
    return tuple([face.text for face, count in left.items() if count for _ in range(count)])
