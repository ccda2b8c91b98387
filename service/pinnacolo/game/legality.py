"""What may be done. The list of legal actions and the check of one share every test."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from pinnacolo.game.actions import PASS, PLAYS, Action, Kind
from pinnacolo.game.cards import Card, Cards, Suit
from pinnacolo.game.melds import SHAPES, Meld, dis, may_serve
from pinnacolo.game.refusals import Fault, Refusal
from pinnacolo.game.rules import LAST_DRAW_TRICK, Rules
from pinnacolo.game.state import Deal, Game, Phase, Player
from pinnacolo.game.tricks import Duty, duties

_DUTIES = {
    Fault.MUST_FOLLOW_SUIT: "follow suit",
    Fault.MUST_TRUMP: "play a trump, having none of its suit",
    Fault.MUST_BEAT: "beat it",
}


def legal_actions(game: Game) -> list[Action]:
    """Every action open to the seat on turn, but for resigning, once each."""
    deal = game.deal
    if game.result:
        return []
    player = deal.player(deal.to_act)
    if deal.phase is Phase.PLAY:
        playable: Iterable[Card] = player.held
        for _, cards in _duties(deal, player, game.setup.rules):
            playable = cards
        return [PLAYS[one] for one in sorted(set(playable))]
    actions = [
        Action(Kind.DECLARE, cards, meld)
        for meld, cards in _combinations(player, deal.trump)
        if not _declaration_fault(meld, cards, deal.trump)
    ]
    nine = dis(deal.trump)
    if nine in player.hand and not _exchange_refusal(nine, deal):
        actions.append(Action(Kind.EXCHANGE, (nine,)))
    actions.append(PASS)
    return actions


def blocked_cards(game: Game) -> list[tuple[Card, Fault]]:
    """Each card of the seat on turn that the lead bars, once, with the first duty that it fails."""
    deal = game.deal
    if game.result or deal.lead is None:
        return []
    player = deal.player(deal.to_act)
    owed = _duties(deal, player, game.setup.rules)
    if not owed:
        return []
    return [(one, fault) for one in sorted(set(player.held)) if (fault := _unmet(one, owed))]


def check_in_play(game: Game) -> None:
    if game.result:
        raise Refusal(Fault.GAME_OVER, "The game is over; start a new one.")


def check(game: Game, seat: int, action: Action) -> None:
    """Raise the first refusal that applies, if any."""
    deal, kind = game.deal, action.kind
    check_in_play(game)
    if kind is Kind.RESIGN:
        return
    if seat != deal.to_act:
        message = f"It is seat {deal.to_act}'s turn, not seat {seat}'s."
        raise Refusal(Fault.NOT_YOUR_TURN, message, to_act=deal.to_act)
    if (kind is Kind.PLAY) != (deal.phase is Phase.PLAY):
        due = "declare, exchange or pass" if kind is Kind.PLAY else "play a card"
        message = f"You cannot {kind.name.lower()} now: {due}."
        raise Refusal(Fault.WRONG_PHASE, message, phase=deal.phase)
    player = deal.player(seat)
    _check_held(player, action.cards)
    refusal = None
    if kind is Kind.PLAY:
        refusal = _play_refusal(action.cards[0], deal, player, game.setup.rules)
    elif kind is Kind.EXCHANGE:
        refusal = _exchange_refusal(action.cards[0], deal)
    elif action.meld:
        refusal = _declaration_refusal(action.meld, action.cards, deal.trump)
    if refusal:
        raise refusal


def _listed(cards: Iterable[Card]) -> str:
    return " ".join(one.text for one in cards)


def _check_held(player: Player, cards: Cards) -> None:
    held = player.held
    for one in cards:
        if cards.count(one) > held.count(one):
            which = f"another {one}" if one in held else one
            message = f"You do not hold {which}; you hold {_listed(held)}."
            raise Refusal(Fault.CARD_NOT_HELD, message, card=one)


def _duties(deal: Deal, player: Player, rules: Rules) -> list[Duty]:
    """Clauses 7 and 15."""
    if deal.lead is None or deal.trick <= LAST_DRAW_TRICK:
        return []
    return duties(player.held, deal.lead, deal.trump, rules.must_beat)


def _unmet(one: Card, owed: list[Duty]) -> Fault | None:
    for fault, cards in owed:
        if one not in cards:
            return fault
    return None


def _play_refusal(one: Card, deal: Deal, player: Player, rules: Rules) -> Refusal | None:
    owed = _duties(deal, player, rules)
    fault = _unmet(one, owed)
    if fault is None:
        return None
    allowed = tuple(sorted(set(owed[-1][1])))
    choice = " or ".join(each.text for each in allowed)
    message = f"{deal.lead} was led and you must {_DUTIES[fault]}: play {choice}."
    return Refusal(fault, message, card=one, lead=deal.lead, trump=deal.trump, allowed=allowed)


def _combinations(player: Player, trump: Suit) -> Iterator[tuple[Meld, Cards]]:
    """Each way to make up a declaration from the copies held."""
    held = dict.fromkeys(player.held)
    faces_held = {one.face for one in held}
    for meld, faces in SHAPES[trump]:
        if faces_held.issuperset(faces):
            for cards in product(*[[one for one in held if one.face is face] for face in faces]):
                yield meld, cards


@lru_cache(maxsize=4096)
def _declaration_fault(meld: Meld, cards: Cards, trump: Suit) -> Fault | None:
    """Clauses 8, 11 and 10."""
    if (meld, tuple([one.face for one in cards])) not in SHAPES[trump]:
        return Fault.NOT_A_MELD
    for one in cards:
        if not may_serve(one, meld):
            return Fault.CARD_ALREADY_USED
    if all(one.marks for one in cards):
        return Fault.NO_NEW_CARD
    return None


def _declaration_refusal(meld: Meld, cards: Cards, trump: Suit) -> Refusal | None:
    fault = _declaration_fault(meld, cards, trump)
    if fault is None:
        return None
    if fault is Fault.NOT_A_MELD:
        shapes = " or ".join(_listed(faces) for name, faces in SHAPES[trump] if name is meld)
        message = f"'{meld.text}' takes {shapes}, not {_listed(cards)}."
        return Refusal(fault, message, meld=meld, cards=cards)
    if fault is Fault.CARD_ALREADY_USED:
        used = next(one for one in cards if not may_serve(one, meld))
        return Refusal(
            fault,
            f"{used} has served in this class of declaration; it may serve "
            "again only in another class, or for more points.",
            meld=meld,
            card=used,
        )
    message = "A declaration needs at least one card from the hand."
    return Refusal(fault, message, meld=meld, cards=cards)


def _exchange_refusal(one: Card, deal: Deal) -> Refusal | None:
    """Clause 12."""
    nine = dis(deal.trump)
    if one is not nine:
        cause = "NOT_THE_DIS"
        why = f"Only the dis, {nine}, can be exchanged, and only from the hand."
    elif deal.turn_up is None:
        cause = "TURN_UP_DRAWN"
        why = f"The turn-up has been drawn; you can still 'declare dis {nine}'."
    elif deal.turn_up is nine:
        cause = "TURN_UP_IS_DIS"
        why = f"The turn-up is itself a nine; you can still 'declare dis {nine}'."
    else:
        return None
    return Refusal(Fault.CANNOT_EXCHANGE, why, card=one, dis=nine, cause=cause)
