"""What one seat knows."""

from dataclasses import dataclass

from pinnacolo.api import views
from pinnacolo.api.messages import cards
from pinnacolo.game.views import view_of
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
    shown, game = pb.GameView(), saved.game
    views.show(shown, saved, (seat,), None)
    known = view_of(game._replace(deal=game.deal._replace(to_act=seat)))
    return View(
        seat=seat,
        hand=tuple(shown.hands[0].cards),
        legal_actions=tuple([each.action for each in shown.legal_actions]),
        played=tuple(cards(known.played)),
        table=shown.table,
    )
