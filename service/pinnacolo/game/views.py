"""What the seat on turn knows: all that a bot is ever given."""

from typing import NamedTuple

from pinnacolo.game.actions import Action
from pinnacolo.game.cards import ALL_CARDS, PACK, Card, Cards, Suit
from pinnacolo.game.legality import legal_actions
from pinnacolo.game.rules import Rules
from pinnacolo.game.state import Game, Phase, Player, other

_SORTED_PACK = bytes(sorted(PACK))


class Opponent(NamedTuple):
    hand_count: int  # the shown cards included
    melded: Cards
    shown: Cards
    card_points: int
    meld_points: int
    score: int


class View(NamedTuple):
    rules: Rules
    deal: int  # its number, from 1
    trump: Suit
    turn_up: Card | None
    stock_count: int
    trick: int
    phase: Phase
    lead: Card | None
    me: Player
    opponent: Opponent
    played: Cards  # the faces in this deal's finished tricks, in order of suit and rank
    legal_actions: tuple[Action, ...]

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or in the opponent's hand."""
        seen = self.played + self.me.held + self.opponent.melded + self.opponent.shown
        return _rest_of_pack(*seen, self.turn_up, self.lead)


def view_of(game: Game) -> View:
    deal = game.deal
    me, them = deal.player(deal.to_act), deal.player(other(deal.to_act))
    return View(
        rules=game.setup.rules,
        deal=deal.number,
        trump=deal.trump,
        turn_up=deal.turn_up,
        stock_count=len(deal.stock),
        trick=deal.trick,
        phase=deal.phase,
        lead=deal.lead,
        me=me,
        opponent=Opponent(
            len(them.hand), them.melded, them.shown, them.card_points, them.meld_points, them.score
        ),
        played=_rest_of_pack(*me.held, *them.held, *deal.stock, deal.turn_up, deal.lead),
        legal_actions=tuple(legal_actions(game)),
    )


def _rest_of_pack(*cards: Card | None) -> Cards:
    rest = bytearray(_SORTED_PACK)  # a card is its own number, and bytes are quick to search
    for one in cards:
        if one:
            rest.remove(one.face)
    return tuple([ALL_CARDS[number - 1] for number in rest])
