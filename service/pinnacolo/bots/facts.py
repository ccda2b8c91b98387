"""Facts about an action that a seat can check from its own view. They take no search."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import islice
from typing import NamedTuple

from pinnacolo.game.actions import Action, Kind
from pinnacolo.game.cards import Card, Cards, Rank, with_card, without
from pinnacolo.game.melds import POINTS, SHAPES, Meld, having_served, may_serve
from pinnacolo.game.rules import LAST_DRAW_TRICK
from pinnacolo.game.tricks import beats, duties
from pinnacolo.game.views import View

MOST_REASONS = 3


class ReasonCode(IntEnum):
    """The contract has the same names and numbers. docs/bots.md says what each claims."""

    ONLY_ACTION = 1
    TAKES_TRICK = 2
    TAKES_HIGH_CARD = 3
    BANKS_HIGH_CARD = 4
    LOSES_TRICK = 5
    GIVES_HIGH_CARD = 6
    SPENDS_TRUMP = 7
    SAVES_TRUMPS = 8
    CHEAPEST_CARD = 9
    PLAYS_MELDED_CARD = 10
    SURE_WINNER = 11
    MAY_BE_BEATEN = 12
    FORCES_TRUMP = 13
    DRAWS_TRUMP = 14
    WINS_RIGHT_TO_DECLARE = 15
    KEEPS_MELD = 16
    BREAKS_MELD = 17
    KEEPS_MELD_CHANCE = 18
    SCORES_MELD = 19
    TAKES_TURN_UP = 20
    PASSES_UP_MELD = 21


class Reason(NamedTuple):
    code: ReasonCode
    cards: Cards = ()
    meld: Meld | None = None  # if the cards are a declaration's


class _Holding(NamedTuple):
    """The cards held for one declaration, and the faces that it still lacks."""

    meld: Meld
    faces: Cards
    cards: Cards
    lacks: Cards

    def reason(self, code: ReasonCode) -> Reason:
        return Reason(code, self.cards, self.meld)


def reasons(view: View, action: Action) -> tuple[Reason, ...]:
    """One to three for any legal action, the weightiest first."""
    return tuple(islice(_facts(view, action), MOST_REASONS))


def _facts(view: View, action: Action) -> Iterator[Reason]:
    if len(view.legal_actions) == 1:
        yield Reason(ReasonCode.ONLY_ACTION)
    if action.kind is Kind.PLAY:
        yield from _of_play(view, action.cards[0])
    else:
        yield from _of_declaration_step(view, action)


def _of_declaration_step(view: View, action: Action) -> Iterator[Reason]:
    held = view.me.held
    for one in action.cards:
        held = without(held, one)
    if action.meld:
        yield Reason(ReasonCode.SCORES_MELD, action.cards, action.meld)
        held += tuple(having_served(one, action.meld) for one in action.cards)
    elif action.kind is Kind.EXCHANGE:
        assert view.turn_up is not None
        yield Reason(ReasonCode.TAKES_TURN_UP, (view.turn_up,))
        held = with_card(held, view.turn_up)
    ready = [each for each in _holdings(view, held) if not each.lacks]
    if ready and action.kind is Kind.PASS:
        yield ready[0].reason(ReasonCode.PASSES_UP_MELD)
    elif ready and view.trick < LAST_DRAW_TRICK:
        yield ready[0].reason(ReasonCode.KEEPS_MELD)


def _of_play(view: View, one: Card) -> Iterator[Reason]:
    early = view.trick <= LAST_DRAW_TRICK
    legal = [action.cards[0] for action in view.legal_actions]
    if view.lead:
        wins = beats(one, view.lead, view.trump)
        outcome, *details = _of_reply(view, one, view.lead, legal)
    else:
        outcome, *details = _of_lead(view, one)
        wins = outcome.code is ReasonCode.SURE_WINNER
    # A higher rank is worth more points, under any rules.
    ranks = {each.rank for each in legal}
    if len(ranks) > 1 and one.rank is min(ranks) and not (view.lead and wins):
        details.append(Reason(ReasonCode.CHEAPEST_CARD, (one,)))
    if not early:
        yield from (outcome, *details)
        return

    before = _holdings(view, view.me.held)
    after = _holdings(view, without(view.me.held, one))
    ready = [each for each in after if not each.lacks]
    if wins and ready:
        yield ready[0].reason(ReasonCode.WINS_RIGHT_TO_DECLARE)
    broken = [each for each in before if not each.lacks and _breaks(view, one, each)]
    if broken:
        yield broken[0].reason(ReasonCode.BREAKS_MELD)
    yield outcome
    if view.trick < LAST_DRAW_TRICK and not (wins and ready):
        spared = {(each.faces, each.lacks) for each in before}
        yield from islice(_kept(view, [k for k in after if (k.faces, k.lacks) in spared]), 1)
    yield from details
    if one.marks:
        yield Reason(ReasonCode.PLAYS_MELDED_CARD, (one,))


def _of_reply(view: View, one: Card, lead: Card, legal: list[Card]) -> Iterator[Reason]:
    """First, what becomes of the trick."""
    trump = view.trump
    if beats(one, lead, trump):
        high = lead.rank >= Rank.TEN
        yield Reason(ReasonCode.TAKES_HIGH_CARD if high else ReasonCode.TAKES_TRICK, (lead,))
        if one.suit is not lead.suit and any(each.suit is not trump for each in legal):
            yield Reason(ReasonCode.SPENDS_TRUMP, (one,))
        if one.rank >= Rank.TEN:
            yield Reason(ReasonCode.BANKS_HIGH_CARD, (one,))
        return
    if one.rank >= Rank.TEN:
        yield Reason(ReasonCode.GIVES_HIGH_CARD, (one,))
    else:
        yield Reason(ReasonCode.LOSES_TRICK, (lead,))
    saved = tuple(each for each in legal if each.suit is trump and beats(each, lead, trump))
    if saved and one.suit is not trump:
        yield Reason(ReasonCode.SAVES_TRUMPS, saved)


def _of_lead(view: View, one: Card) -> Iterator[Reason]:
    """First, what may become of the trick."""
    trump, late = view.trump, view.trick > LAST_DRAW_TRICK
    them = view.opponent
    replies = them.melded + them.shown + (view.unseen if them.hand_count > len(them.shown) else ())
    if late:
        for _, owed in duties(replies, one, trump, view.rules.must_beat):
            replies = tuple(owed)
    if not any(beats(each, one, trump) for each in replies):
        yield Reason(ReasonCode.SURE_WINNER, (one,))
    elif late and replies[0].suit is not one.suit:
        yield Reason(ReasonCode.FORCES_TRUMP, (one,))
    else:
        yield Reason(ReasonCode.MAY_BE_BEATEN, (one,))
    if late and one.suit is trump and replies[0].suit is trump:
        yield Reason(ReasonCode.DRAWS_TRUMP, (one,))


def _kept(view: View, holdings: list[_Holding]) -> Iterator[Reason]:
    """Of what a card leaves, that which another would break: whole declarations, then hopes."""
    for each in sorted(holdings, key=lambda each: len(each.lacks)):
        if not any(_breaks(view, one, each) for one in each.cards):
            continue
        if not each.lacks:
            yield each.reason(ReasonCode.KEEPS_MELD)
        elif each.lacks[0] in view.unseen:
            yield each.reason(ReasonCode.KEEPS_MELD_CHANCE)


def _breaks(view: View, one: Card, holding: _Holding) -> bool:
    left = _holding(without(view.me.held, one), holding.meld, holding.faces)
    return left is None or left.lacks != holding.lacks


def _holdings(view: View, held: Cards) -> list[_Holding]:
    """The declarations that are whole or lack one card, the highest first."""
    found = (_holding(held, meld, faces) for meld, faces in SHAPES[view.trump])
    return sorted(filter(None, found), key=lambda each: -POINTS[each.meld])


def _holding(held: Cards, meld: Meld, faces: Cards) -> _Holding | None:
    # A face sorts before its marked twins, and so replaces them: one card must be from the hand.
    usable = {one.face: one for one in sorted(held, reverse=True) if may_serve(one, meld)}
    cards = tuple(usable[face] for face in faces if face in usable)
    lacks = tuple(face for face in faces if face not in usable)
    if not cards or len(lacks) > 1 or (not lacks and all(one.marks for one in cards)):
        return None
    return _Holding(meld, faces, cards, lacks)
