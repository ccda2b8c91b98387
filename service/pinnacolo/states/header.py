"""The part of a state that never changes: the game's id, its tokens, its bots and its setup."""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from struct import Struct
from typing import NamedTuple

from pinnacolo.game.cards import ALL_CARDS, PACK, Cards, Suit
from pinnacolo.game.rules import MustBeat, Rounding, Rules
from pinnacolo.game.state import Phase, PlayerPosition, Position, Setup
from pinnacolo.states.fields import Fields, Tag

_PRESETS = ("pinnacolo", "classic")  # those that format 1 numbers; any other goes by its name
_RULES = Struct("<BBB?BB?H")
# The id, three tokens, two bots, whether the seed is committed to, the rules, the dealer, the
# seed's length and the number of decks. The seed, the decks and the position follow.
_FIXED = Struct(f"<16s22s22s22sBB?{_RULES.size}sBBB")
_TABLE = Struct("<BBB")
_POINTS = Struct("<BHHi")


class Header(NamedTuple):
    game_id: str
    tokens: tuple[bytes, bytes, bytes]  # the host's, seat 1's and seat 2's
    bots: tuple[int, int]  # each seat's level, or 0
    strengths: bytes  # each seat's, or 0
    binding: bool
    seed_commitment: str
    setup: Setup
    # All of the above, so that a move need not pack it again.
    packed: bytes
    fields: Fields


def new_header(
    setup: Setup,
    bots: Sequence[int],
    committed: bool,
    strengths: Sequence[int] = (0, 0),
    binding: bool = False,
) -> Header:
    game_id = secrets.token_urlsafe(12).encode()
    tokens = (secrets.token_urlsafe(16).encode() for _ in range(3))
    seed, rules = setup.seed.encode(), _pack_rules(setup.rules)
    if committed:  # the service drew it, as hex: halved, it leaves room for its hash
        seed = bytes.fromhex(setup.seed) + sha256(seed).digest()
    counts = len(seed), len(setup.decks)
    fixed = _FIXED.pack(game_id, *tokens, *bots, committed, rules, setup.dealer, *counts)
    position = _pack_position(setup.position) if setup.position else b""
    fields = {}
    if setup.rules.preset not in _PRESETS:
        fields[Tag.PRESET] = setup.rules.preset.encode()
    if any(strengths):
        fields[Tag.STRENGTHS] = bytes(strengths)
    if binding:
        fields[Tag.BINDING] = b""
    return unpack_header(b"".join([fixed, seed, *map(bytes, setup.decks), position]), fields)


def unpack_header(packed: bytes, fields: Fields) -> Header:
    game_id, host, seat1, seat2, bot1, bot2, committed, rules, dealer, seed_size, deck_count = (
        _FIXED.unpack_from(packed)
    )
    at = _FIXED.size + seed_size
    stored = packed[_FIXED.size : at]
    seed, commitment = (
        (stored[:-32].hex(), stored[-32:].hex()) if committed else (stored.decode(), "")
    )
    decks = []
    for _ in range(deck_count):
        decks.append(_cards(packed[at : at + len(PACK)]))
        at += len(PACK)
    position = _unpack_position(packed[at:]) if at < len(packed) else None
    setup = Setup(
        _unpack_rules(rules, fields.get(Tag.PRESET)), dealer, seed, tuple(decks), position
    )
    tokens, strengths = (host, seat1, seat2), fields.get(Tag.STRENGTHS, b"\0\0")
    binding = Tag.BINDING in fields
    return Header(
        game_id.decode(),
        tokens,
        (bot1, bot2),
        strengths,
        binding,
        commitment,
        setup,
        packed,
        fields,
    )


def _cards(numbers: bytes) -> Cards:
    return tuple([ALL_CARDS[number - 1] for number in numbers])


def _pack_rules(rules: Rules) -> bytes:
    return _RULES.pack(
        _PRESETS.index(rules.preset) if rules.preset in _PRESETS else 0,
        rules.ace_value,
        rules.packet_size,
        rules.dis_is_free,
        rules.must_beat,
        rules.rounding,
        rules.declare_after_last_draw,
        rules.target_score,
    )


@lru_cache(maxsize=1024)
def _unpack_rules(packed: bytes, name: bytes | None) -> Rules:
    preset, ace, packet, free, must_beat, rounding, after, target = _RULES.unpack(packed)
    preset = name.decode() if name else _PRESETS[preset]
    return Rules(preset, ace, packet, free, MustBeat(must_beat), Rounding(rounding), after, target)


def _pack_position(position: Position) -> bytes:
    packed = _TABLE.pack(position.trump, position.phase, position.to_act)
    piles = [position.stock]
    piles += [(one,) if one else () for one in (position.turn_up, position.lead)]
    for player in position.players:
        score = -1 if player.score is None else player.score
        packed += _POINTS.pack(player.tricks, player.card_points, player.meld_points, score)
        piles += [player.hand, player.melded, player.shown]
    return packed + b"\0".join(map(bytes, piles))


def _unpack_position(packed: bytes) -> Position:
    trump, phase, to_act = _TABLE.unpack_from(packed)
    cards_at = _TABLE.size + 2 * _POINTS.size
    stock, turn_up, lead, *piles = map(_cards, packed[cards_at:].split(b"\0"))

    def player(index: int) -> PlayerPosition:
        hand, melded, shown = piles[3 * index : 3 * index + 3]
        tricks, cards, melds, score = _POINTS.unpack_from(
            packed, _TABLE.size + index * _POINTS.size
        )
        return PlayerPosition(
            hand, melded, shown, tricks, cards, melds, None if score < 0 else score
        )

    return Position(
        trump=Suit(trump),
        turn_up=turn_up[0] if turn_up else None,
        stock=stock,
        phase=Phase(phase),
        to_act=to_act,
        lead=lead[0] if lead else None,
        players=(player(0), player(1)),
    )
