"""A view in the kernel's terms."""

from collections.abc import Iterable
from functools import cache
from hashlib import blake2b

from pinnacolo.bots.kernel import bits
from pinnacolo.bots.kernel.stakes import Stakes
from pinnacolo.bots.kernel.table import Law, Table
from pinnacolo.game import scoring
from pinnacolo.game.actions import Action, Kind
from pinnacolo.game.cards import FACES, Card, Mark, Suit
from pinnacolo.game.melds import MARKS, POINTS, SHAPES, Meld, dis, may_serve
from pinnacolo.game.refusals import Fault
from pinnacolo.game.rules import LAST_TRICK, MAX_DEALS, MustBeat, Rules
from pinnacolo.game.state import Phase
from pinnacolo.game.tricks import beats, duties
from pinnacolo.game.views import View

_CLASS = {meld: list(Mark).index(mark) for meld, mark in MARKS.items()}
_ALL_CARDS = bits.both(0xFFFFFF)


def face_number(one: Card) -> int:
    return 6 * one.suit + one.rank


_COPIES = {one: bits.both(1 << face_number(one)) for one in FACES}


def _face_set(cards: Iterable[Card]) -> int:
    return sum(bits.bit(face_number(one)) for one in cards)


def law_of(rules: Rules, trump: Suit) -> Law:
    """Options that do not touch the play are left out, which keeps the cache small."""
    return _law(
        Rules(
            ace_value=rules.ace_value,
            dis_is_free=rules.dis_is_free,
            must_beat=rules.must_beat,
            rounding=rules.rounding,
            declare_after_last_draw=rules.declare_after_last_draw,
        ),
        trump,
    )


def _must_beat(lead: Card, trump: Suit, must_beat: MustBeat) -> int:
    return _face_set(dict(duties(FACES, lead, trump, must_beat)).get(Fault.MUST_BEAT, ()))


@cache
def _law(rules: Rules, trump: Suit) -> Law:
    law, faces, shapes = Law(), sorted(FACES, key=face_number), SHAPES[trump]
    law.trumps = _face_set(one for one in faces if one.suit is trump)
    law.dis = face_number(dis(trump))
    law.last_trick = scoring.LAST_TRICK_POINTS
    law.dis_is_free = rules.dis_is_free
    law.declare_after_last_draw = rules.declare_after_last_draw
    law.value = [scoring.value(one, rules) for one in faces]
    law.suit = [_face_set(one for one in faces if one.suit is lead.suit) for lead in faces]
    law.beaters = [_face_set(one for one in faces if beats(one, lead, trump)) for lead in faces]
    law.above = [suit & beaters for suit, beaters in zip(law.suit, law.beaters, strict=True)]
    law.must_beat = [_must_beat(lead, trump, rules.must_beat) for lead in faces]
    law.late_trick = [pot + scoring.trick_rounding(pot, LAST_TRICK, rules) for pot in range(31)]
    law.roundable = _face_set(
        one
        for one, value in zip(faces, law.value, strict=True)
        if any(law.late_trick[value + more] != value + more for more in law.value)
    )
    law.rounding = [scoring.deal_rounding(units, rules) for units in range(10)]
    law.shape = [_face_set(cards) for _, cards in shapes]
    law.points = [POINTS[meld] for meld, _ in shapes]
    law.meld = [list(Meld).index(meld) for meld, _ in shapes]
    law.meld_class = [_CLASS[meld] for meld, _ in shapes]
    return law


def encode(view: View) -> tuple[Table, list[int]]:
    """What the seat knows, with every unseen card in the stock, and its legal actions as moves."""
    me, them = view.me, view.opponent
    free = _ALL_CARDS

    def take(one: Card) -> int:
        nonlocal free
        copies = free & _COPIES[one.face]
        free ^= copies & -copies
        return copies & -copies

    mine = [(one, take(one)) for one in me.held]
    theirs = [(one, take(one)) for one in them.melded + them.shown]
    melded = [(one, card) for one, card in mine + theirs if one.marks]
    for one in view.played:
        take(one)
    # Where twins differ in nothing else, a move names the last: so that one is the shown one.
    card_of = dict(mine)

    table = Table(law_of(view.rules, view.trump))
    table.turn_up = bits.lowest(take(view.turn_up)) if view.turn_up else bits.NONE
    table.lead = bits.face_of(bits.lowest(take(view.lead))) if view.lead else bits.NONE
    known = sum(card for _, card in theirs)
    table.held = [sum(card for _, card in mine), known if view.stock_count else known | free]
    table.stock, table.stock_count = free if view.stock_count else 0, view.stock_count
    table.melded = sum(card for _, card in melded)
    table.seen = table.melded | known | sum({card_of[one] for one in me.shown})
    used = [0] * len(Mark)
    for one, card in melded:
        for meld, number in _CLASS.items():
            used[number] |= 0 if may_serve(one, meld) else card
    table.used = used
    table.trick, table.declaring = view.trick, view.phase is Phase.DECLARE
    table.card_points = [me.card_points, them.card_points]
    table.meld_points = [me.meld_points, them.meld_points]
    return table, [
        bits.move(tag_for(action, view.trump), sum(card_of[one] for one in action.cards))
        for action in view.legal_actions
    ]


def stakes_of(view: View) -> Stakes:
    mine, theirs = (
        each.score - each.card_points - each.meld_points for each in (view.me, view.opponent)
    )
    return Stakes(mine, theirs, view.rules.target_score, MAX_DEALS - view.deal)


def tag_for(action: Action, trump: Suit) -> int:
    if action.meld:
        return SHAPES[trump].index((action.meld, tuple(one.face for one in action.cards)))
    return _TAGS[action.kind]


_TAGS = {Kind.PLAY: bits.PLAY, Kind.EXCHANGE: bits.EXCHANGE, Kind.PASS: bits.PASS}


def seed_of(view: View) -> int:
    """64 bits that depend on the cards in view alone, and are the same in every process."""
    me, them = view.me, view.opponent
    table = view.trump, view.phase, view.turn_up or 0, view.lead or 0
    groups = table, me.held, them.melded, them.shown, view.played
    return int.from_bytes(blake2b(b"\xff".join(map(bytes, groups)), digest_size=8).digest())
