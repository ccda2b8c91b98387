"""Reading a game's setup and its bots from a request."""

import dataclasses
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from google.protobuf.message import Message
from google.protobuf.unknown_fields import UnknownFieldSet

from pinnacolo.api.enums import LEVEL, MUST_BEAT, PHASE, ROUNDING
from pinnacolo.api.errors import Reason, bad_request
from pinnacolo.bots import STRENGTHS, Level, choose, choose_by_strength, nearest_level
from pinnacolo.game.actions import Action
from pinnacolo.game.cards import PACK, Card, Cards
from pinnacolo.game.dealing import check_deck, dealer_by_lot
from pinnacolo.game.notation import CARD_FORM, read_card, read_suit
from pinnacolo.game.positions import deal_at
from pinnacolo.game.refusals import Fault, Refusal, quoted
from pinnacolo.game.rules import MAX_DEALS, REVISION, Rules, preset
from pinnacolo.game.state import NOBODY, SEATS, Game, Phase, PlayerPosition, Position, Setup
from pinnacolo.game.views import view_of
from pinnacolo.v1 import engine_pb2 as pb

MAX_SEED_BYTES = 128
_MAX_CHECKED = 10_000  # entries of a list: no longer one is valid, so it will be refused anyway


class Bot(NamedTuple):
    level: Level  # the nearest, if it has a strength
    strength: int = 0

    def choose(self, game: Game) -> Action:
        if self.strength:
            return choose_by_strength(view_of(game), self.strength)
        return choose(view_of(game), self.level)


def check_known_fields(message: Message, path: str) -> None:
    """An older replica must not quietly play without a rule that it was asked for."""
    if unknown := UnknownFieldSet(message):
        raise bad_request(f"{path} has an unknown field, number {unknown[0].field_number}.")
    for field, value in message.ListFields():
        if field.message_type:
            for each in value[:_MAX_CHECKED] if field.is_repeated else [value]:
                check_known_fields(each, f"{path}.{field.json_name}")


def check_seat(seat: int, field: str) -> None:
    if seat != NOBODY and seat not in SEATS:
        raise bad_request(f"{field} is 1 or 2, not {seat}.")


def read_level(number: int, field: str) -> Level | None:
    return LEVEL.read(number, field, Reason.BAD_REQUEST)


def read_bot(given: pb.Bot | pb.PlayBotRequest, prefix: str = "") -> Bot | None:
    level, strength = read_level(given.level, f"{prefix}level"), given.strength
    if not strength:
        return Bot(level) if level else None
    if level:
        raise bad_request(f"Give {prefix}level or {prefix}strength, not both.")
    if strength not in STRENGTHS:
        raise bad_request(f"{prefix}strength is {STRENGTHS[0]} to {STRENGTHS[-1]}, not {strength}.")
    return Bot(nearest_level(strength), strength)


def read_bots(bots: Sequence[pb.Bot]) -> list[Bot | None]:
    """Seat 1's, then seat 2's."""
    seated: dict[int, Bot] = {}
    for at, bot in enumerate(bots):
        if bot.seat not in SEATS or bot.seat in seated:
            raise bad_request(f"bots[{at}].seat is {bot.seat}; name seats 1 and 2, once at most.")
        seated[bot.seat] = read_bot(bot, f"bots[{at}].") or Bot(Level.NORMAL)
    return [seated.get(seat) for seat in SEATS]


def is_blank(message: pb.GamePosition | pb.PlayerPosition) -> bool:
    """Whether it has only zeros, as from a serializer that cannot leave a field out."""
    return all(
        len(value) <= len(SEATS) and all(map(is_blank, value)) if field.message_type else not value
        for field, value in message.ListFields()
    )


def check_replayable(given: pb.GameSetup) -> None:
    if not (given.seed or given.decks or not is_blank(given.position)):
        raise Refusal(Reason.BAD_RECORD, "The record's setup needs a seed, decks or a position.")


def read_setup(given: pb.GameSetup, path: str) -> Setup:
    check_seat(given.dealer, f"{path}.dealer")
    if len(given.seed.encode()) > MAX_SEED_BYTES:
        raise bad_request(f"{path}.seed is longer than {MAX_SEED_BYTES} bytes.")
    has_position = not is_blank(given.position)
    if given.decks and has_position:
        raise bad_request(f"Give {path}.decks or {path}.position, not both.")
    if given.decks and not given.dealer:
        raise bad_request(f"{path}.decks needs {path}.dealer, to say who gets which cards.")
    if len(given.decks) > MAX_DEALS:
        raise bad_request(f"{path}.decks has {len(given.decks)} decks; the most is {MAX_DEALS}.")
    rules = _rules(given.rules)
    seed = given.seed or secrets.token_hex(32)
    dealer = given.dealer or dealer_by_lot(seed)
    decks = tuple(_deck(deck, f"decks[{at}]") for at, deck in enumerate(given.decks))
    position = None
    if has_position:
        position = _position(given.position)
        deal_at(position, rules, dealer)  # refuses an impossible one before it is stored
    return Setup(rules, dealer, seed, decks, position)


def _rules(given: pb.GameRules) -> Rules:
    if given.revision not in (0, REVISION):
        raise Refusal(
            Fault.BAD_RULES, f"This service plays revision {REVISION}, not {given.revision}."
        )
    options = {field.name: value for field, value in given.ListFields() if field.has_presence}
    options["ace_value"], options["packet_size"] = (
        given.ace_value or None,
        given.packet_size or None,
    )
    options["must_beat"] = MUST_BEAT.read(given.must_beat, "mustBeat", Fault.BAD_RULES)
    options["rounding"] = ROUNDING.read(given.rounding, "rounding", Fault.BAD_RULES)
    overrides = {name: value for name, value in options.items() if value is not None}
    return dataclasses.replace(preset(given.preset.strip() or "pinnacolo"), **overrides)


def _card(text: str, field: str, fault: Fault) -> Card:
    one = read_card(text)
    if one is None:
        raise Refusal(fault, f"{field} has {quoted(text)}, which is no card: write {CARD_FORM}.")
    return one


def _cards(texts: Sequence[str], field: str, fault: Fault = Fault.BAD_POSITION) -> Cards:
    if len(texts) > len(PACK):
        raise Refusal(fault, f"{field} has {len(texts)} cards; the pack has {len(PACK)}.")
    return tuple(_card(text, field, fault) for text in texts)


def _deck(given: pb.Deck, field: str) -> Cards:
    deck = _cards(given.cards, field, Fault.BAD_DECK)
    check_deck(deck, field)
    return deck


def _position(given: pb.GamePosition) -> Position:
    fault = Fault.BAD_POSITION
    turn_up = _card(given.turn_up, "turnUp", fault) if given.turn_up.strip() else None
    trump = turn_up.suit if turn_up and not given.trump else read_suit(given.trump)
    if trump is None:
        raise Refusal(fault, f"trump is S, H, D or C, not {quoted(given.trump)}.")
    if len(given.players) != len(SEATS):
        raise Refusal(fault, f"A position has two players, not {len(given.players)}.")
    first, second = (
        PlayerPosition(
            hand=_cards(player.hand, f"players[{at}].hand"),
            melded=_cards(player.melded, f"players[{at}].melded"),
            shown=_cards(player.shown, f"players[{at}].shown"),
            tricks=player.tricks,
            card_points=player.card_points,
            meld_points=player.meld_points,
            score=player.score if player.HasField("score") else None,
        )
        for at, player in enumerate(given.players)
    )
    return Position(
        trump=trump,
        turn_up=turn_up,
        stock=_cards(given.stock, "stock"),
        phase=PHASE.read(given.phase, "phase", fault) or Phase.PLAY,
        to_act=given.to_act,
        lead=_card(given.lead, "lead", fault) if given.lead.strip() else None,
        players=(first, second),
    )
