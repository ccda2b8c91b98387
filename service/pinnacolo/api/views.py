"""A game as one token may see it, and its news. Secrecy is decided in `show`.

Parts that recur, such as a legal action, are built once and kept serialized: protobuf merges one
into a reply in a fraction of the time that it takes to build.
"""

from collections.abc import Callable
from functools import lru_cache

from google.protobuf.message import Message

from pinnacolo.api import labels, messages
from pinnacolo.api.access import Seats
from pinnacolo.api.enums import LEVEL, PHASE
from pinnacolo.api.messages import card, cards
from pinnacolo.api.texts import Language
from pinnacolo.game.actions import Action
from pinnacolo.game.cards import Card, Suit
from pinnacolo.game.events import News, ScoreDelta, ScoreLine
from pinnacolo.game.legality import blocked_cards, legal_actions
from pinnacolo.game.refusals import Fault
from pinnacolo.game.rules import Rules
from pinnacolo.game.state import SEATS, Game, Result, Trick
from pinnacolo.states.codec import Saved
from pinnacolo.v1 import engine_pb2 as pb

GameReply = (
    pb.NewGameResponse
    | pb.GetGameResponse
    | pb.ApplyActionResponse
    | pb.ReplayGameResponse
    | pb.PlayBotResponse
)


def show(view: pb.GameView, saved: Saved, seats: Seats, language: Language | None) -> None:
    game = saved.game
    _table(view.table, saved)
    for seat in seats:
        player = game.deal.players[seat - 1]
        view.hands.add(seat=seat, cards=cards(player.hand), last_drawn=card(player.last_drawn))
    if game.deal.to_act in seats:
        _choices(view, game, language)


def add_news(reply: GameReply, turn: int, news: News) -> None:
    for item in news:
        if type(item) is ScoreDelta:
            reply.score_deltas.add(turn=turn).MergeFromString(_score_delta(item))
        else:
            reply.events.add(turn=turn).MergeFromString(_event(item))


def score_line(line: ScoreLine) -> bytes:
    return pb.Table(score_sheet=[messages.score_line(line)]).SerializeToString()


def _choices(view: pb.GameView, game: Game, language: Language | None) -> None:
    deal, actions = game.deal, legal_actions(game)
    parts = list(map(_legal_action, actions))
    for one, fault in blocked_cards(game):
        parts.append(_blocked(one, fault, deal.lead, deal.trump, language))
    view.MergeFromString(b"".join(parts))
    if language:
        for entry, action in zip(view.legal_actions, actions, strict=True):
            entry.label = labels.label(action, deal, language)


def _table(table: pb.Table, saved: Saved) -> None:
    header, game = saved.header, saved.game
    deal = game.deal
    table.MergeFromString(
        _terms(game.setup.rules, deal.trump, deal.dealer, game.result)
        + _last_trick(deal.last_trick)
        + saved.score_sheet
    )
    table.game_id = header.game_id
    table.turn = game.turn
    table.deal = deal.number
    table.trick = deal.trick
    table.phase = PHASE.numbers[deal.phase]
    table.to_act = deal.to_act
    table.turn_up = card(deal.turn_up)
    table.stock_count = len(deal.stock)
    table.lead = card(deal.lead)
    table.seed_commitment = header.seed_commitment
    table.binding = header.binding
    for seat, player, bot in zip(SEATS, deal.players, header.bots, strict=True):
        table.players.add(
            seat=seat,
            hand_count=len(player.hand),
            melded=cards(player.melded) if player.melded else None,
            shown=cards(player.shown) if player.shown else None,
            tricks=player.tricks,
            card_points=player.card_points,
            meld_points=player.meld_points,
            score=player.score,
            bot=LEVEL.numbers.get(bot),
            bot_strength=header.strengths[seat - 1],
        )


def _cached(build: Callable[..., Message]) -> Callable[..., bytes]:
    # Typed, since two events of different kinds may be equal as tuples.
    return lru_cache(maxsize=8192, typed=True)(lambda *values: build(*values).SerializeToString())


@_cached
def _terms(rules: Rules, trump: Suit, dealer: int, result: Result | None) -> pb.Table:
    ending = messages.result(result) if result else None
    return pb.Table(rules=messages.rules(rules), trump=trump.letter, dealer=dealer, result=ending)


@_cached
def _last_trick(trick: Trick | None) -> pb.Table:
    return pb.Table(last_trick=messages.trick(trick) if trick else None)


@_cached
def _legal_action(action: Action) -> pb.GameView:
    return pb.GameView(legal_actions=[messages.legal_action(action)])


@_cached
def _blocked(
    one: Card, fault: Fault, lead: Card, trump: Suit, language: Language | None
) -> pb.GameView:
    why = language.say(f"error.{fault}", lead=lead, trump=trump) if language else ""
    return pb.GameView(blocked=[pb.BlockedCard(card=one.text, reason=fault, message=why)])


_event = _cached(messages.event)
_score_delta = _cached(messages.score_delta)
