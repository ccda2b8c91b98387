# cython: annotation_typing=False, auto_pickle=False
"""All that a state holds, to and from bytes.

A move reads the snapshot and only appends to the score sheet and the log, so it never replays
history. Nothing is compressed: the length depends on counts that both players know.
"""

from typing import Any, NamedTuple

from pinnacolo.game.cards import ALL_CARDS, Cards, Suit
from pinnacolo.game.state import Deal, Game, Phase, Player, Result, Trick
from pinnacolo.states.fields import pack_fields, unpack_fields
from pinnacolo.states.header import Header, unpack_header

_BY_NUMBER: tuple[Any, ...] = (None, *ALL_CARDS)
_SUITS = tuple(Suit)
_PHASES = {phase.value: phase for phase in Phase}
_RESULTS = (None, Result(0), Result(1), Result(2), Result(1, True), Result(2, True))
# Makes a named tuple of its values in order, without the Python call of its own constructor.
_make = tuple.__new__


class Saved(NamedTuple):
    header: Header
    game: Game
    score_sheet: bytes = b""  # as it is sent: the rules never read it
    log: bytes = b""


def pack(saved: Saved) -> tuple[bytes, int]:
    """The bytes and their format: the oldest that can hold the game, for older replicas' sake."""
    fields = saved.header.fields
    out = bytearray(pack_fields(fields)) if fields else bytearray()
    _put(out, saved.game.turn, 2)
    out.append(_RESULTS.index(saved.game.result))
    _pack_deal(out, saved.game.deal)
    _put(out, len(saved.header.packed), 2)
    _put(out, len(saved.score_sheet), 2)
    return b"".join((out, saved.header.packed, saved.score_sheet, saved.log)), 2 if fields else 1


def unpack(packed: bytes, version: int) -> Saved:
    """Trusts its input, which only ever comes from under a seal."""
    fields, packed = unpack_fields(packed) if version == 2 else ({}, packed)
    source = _Source(packed)
    turn = source.number(2)
    result = _RESULTS[source.byte()]
    deal = _unpack_deal(source)
    header_size = source.number(2)
    sheet_size = source.number(2)
    header = unpack_header(source.take(header_size), fields)
    game = _make(Game, (header.setup, turn, deal, result))
    score_sheet = source.take(sheet_size)
    return _make(Saved, (header, game, score_sheet, source.take(len(packed))))


def _pack_deal(out: bytearray, deal: Deal) -> None:
    last_trick = deal.last_trick or (0, 0, 0, 0)
    for value in (deal.number, deal.dealer, deal.trump, deal.trick, deal.phase, deal.to_act):
        out.append(value)
    for value in last_trick:
        out.append(value)
    out.append(deal.turn_up or 0)
    out.append(deal.lead or 0)
    _put_cards(out, deal.stock)
    for player in deal.players:
        _pack_player(out, player)


def _unpack_deal(source: "_Source") -> Deal:
    number, dealer, trump = source.byte(), source.byte(), _SUITS[source.byte()]
    trick, phase, to_act = source.byte(), _PHASES[source.byte()], source.byte()
    taken = source.byte(), source.card(), source.card(), source.byte()
    last_trick = _make(Trick, taken) if taken[0] else None
    turn_up, lead, stock = source.card(), source.card(), source.cards()
    players = _unpack_player(source), _unpack_player(source)
    return _make(
        Deal,
        (number, dealer, trump, turn_up, stock, trick, phase, to_act, lead, last_trick, players),
    )


def _pack_player(out: bytearray, player: Player) -> None:
    _put_cards(out, player.hand)
    _put_cards(out, player.melded)
    _put_cards(out, player.shown)
    out.append(player.last_drawn or 0)
    out.append(player.tricks)
    _put(out, player.card_points, 2)
    _put(out, player.rounding, 1)
    _put(out, player.meld_points, 2)
    _put(out, player.score, 3)


def _unpack_player(source: "_Source") -> Player:
    hand, melded, shown, drawn = source.cards(), source.cards(), source.cards(), source.card()
    tricks, card_points, rounding = source.byte(), source.number(2), source.number(1)
    meld_points, score = source.number(2), source.number(3)
    return _make(
        Player, (hand, melded, shown, drawn, tricks, card_points, rounding, meld_points, score)
    )


def _put(out: bytearray, value: int, size: int) -> None:
    """A signed number, its high byte first."""
    for place in range(size - 1, -1, -1):
        out.append(value >> 8 * place & 255)


def _put_cards(out: bytearray, cards: Cards) -> None:
    out.append(len(cards))
    for one in cards:
        out.append(one)


class _Source:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def byte(self) -> int:
        self.at += 1
        return self.data[self.at - 1]

    def number(self, size: int) -> int:
        value = (self.byte() ^ 128) - 128
        for _ in range(size - 1):
            value = value * 256 + self.byte()
        return value

    def card(self) -> Any:
        return _BY_NUMBER[self.byte()]

    def cards(self) -> Cards:
        return tuple([self.card() for _ in range(self.byte())])

    def take(self, size: int) -> bytes:
        self.at += size
        return self.data[self.at - size : self.at]
