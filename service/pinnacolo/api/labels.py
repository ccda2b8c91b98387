"""What a player reads of an action: its label, and the reasons for it."""

from functools import lru_cache

from pinnacolo.api.texts import Language
from pinnacolo.bots import Reason
from pinnacolo.game.actions import Action, Kind
from pinnacolo.game.cards import Card, Cards
from pinnacolo.game.melds import POINTS
from pinnacolo.game.state import Deal


def label(action: Action, deal: Deal, language: Language) -> str:
    """For a legal action of the seat on turn. It names marks only to tell two twins apart."""
    player = deal.player(deal.to_act)
    twins = [
        one
        for one in action.cards
        if one.marks and any(each.face is one.face and each is not one for each in player.held)
    ]
    turn_up = deal.turn_up if action.kind is Kind.EXCHANGE else None
    return _label(action, tuple(twins), turn_up, language)


def explanation(reason: Reason, language: Language) -> str:
    cards, meld = reason.cards, reason.meld
    return language.say(
        f"reason.{reason.code.name}",
        cards=cards,
        meld=language.say(f"meld.{meld.name}", suit=cards[0].suit) if meld else "",
        points=POINTS[meld] if meld else 0,
    )


@lru_cache(maxsize=4096)
def _label(action: Action, twins: Cards, turn_up: Card | None, language: Language) -> str:
    marked = language.listed([language.marked(one) for one in twins])
    if not action.meld:
        return language.say(f"label.{action.kind.name}", card=marked or action.cards, taken=turn_up)
    name = language.say(f"label.{action.meld.name}", suit=action.cards[0].suit)
    return language.say("label.with", declaration=name, cards=marked) if twins else name
