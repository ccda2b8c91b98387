"""The game's values, written as the contract's messages."""

from collections.abc import Iterable
from typing import assert_never

from pinnacolo.api.enums import KIND, MELD, MUST_BEAT, PHASE, ROUNDING, SCORE_REASON
from pinnacolo.game import events
from pinnacolo.game.actions import Action
from pinnacolo.game.cards import Card
from pinnacolo.game.rules import REVISION, Rules
from pinnacolo.game.state import Position, Result, Setup, Trick
from pinnacolo.v1 import engine_pb2 as pb


def card(one: Card | None) -> str:
    return one.text if one else ""


def cards(some: Iterable[Card]) -> list[str]:
    return [one.text for one in some]


def rules(given: Rules) -> pb.GameRules:
    return pb.GameRules(
        preset=given.preset,
        revision=REVISION,
        ace_value=given.ace_value,
        packet_size=given.packet_size,
        dis_is_free=given.dis_is_free,
        must_beat=MUST_BEAT.write(given.must_beat),
        rounding=ROUNDING.write(given.rounding),
        declare_after_last_draw=given.declare_after_last_draw,
        target_score=given.target_score,
    )


def setup(given: Setup) -> pb.GameSetup:
    return pb.GameSetup(
        rules=rules(given.rules),
        dealer=given.dealer,
        seed=given.seed,
        decks=[pb.Deck(cards=cards(deck)) for deck in given.decks],
        position=position(given.position) if given.position else None,
    )


def position(given: Position) -> pb.GamePosition:
    return pb.GamePosition(
        trump=given.trump.letter,
        turn_up=card(given.turn_up),
        stock=cards(given.stock),
        phase=PHASE.write(given.phase),
        to_act=given.to_act,
        lead=card(given.lead),
        players=[
            pb.PlayerPosition(
                hand=cards(player.hand),
                melded=cards(player.melded),
                shown=cards(player.shown),
                tricks=player.tricks,
                card_points=player.card_points,
                meld_points=player.meld_points,
                score=player.score,
            )
            for player in given.players
        ],
    )


def legal_action(action: Action) -> pb.LegalAction:
    return pb.LegalAction(
        action=str(action),
        kind=KIND.write(action.kind),
        cards=cards(action.cards),
        meld=MELD.write(action.meld),
        points=action.points,
    )


def trick(given: Trick) -> pb.Trick:
    both = cards((given.lead, given.follow))
    return pb.Trick(leader=given.leader, cards=both, winner=given.winner)


def result(given: Result) -> pb.GameResult:
    return pb.GameResult(winner=given.winner, resigned=given.resigned)


def score_line(line: events.ScoreLine) -> pb.ScoreLine:
    players = [pb.PlayerLine(**player._asdict()) for player in line.players]
    return pb.ScoreLine(
        deal=line.deal, dealer=line.dealer, trump=line.trump.letter, players=players
    )


def score_delta(delta: events.ScoreDelta) -> pb.ScoreDelta:
    reason = SCORE_REASON.write(delta.reason)
    return pb.ScoreDelta(deal=delta.deal, seat=delta.seat, points=delta.points, reason=reason)


def event(given: events.Event) -> pb.GameEvent:
    match given:
        case events.DealStarted(deal, dealer, turn_up):
            started = pb.DealStarted(deal=deal, dealer=dealer, turn_up=turn_up.text)
            return pb.GameEvent(deal_started=started)
        case events.CardPlayed(seat, one):
            return pb.GameEvent(card_played=pb.CardPlayed(seat=seat, card=one.text))
        case events.TrickTaken(seat, number, both, points):
            taken = pb.TrickTaken(seat=seat, trick=number, cards=cards(both), points=points)
            return pb.GameEvent(trick_taken=taken)
        case events.Declared(seat, meld, before, after, points):
            declared = pb.Declared(
                seat=seat,
                meld=MELD.write(meld),
                cards=cards(before),
                melded=cards(after),
                points=points,
            )
            return pb.GameEvent(declared=declared)
        case events.DisExchanged(seat, one, points):
            exchanged = pb.DisExchanged(seat=seat, taken=one.text, points=points)
            return pb.GameEvent(dis_exchanged=exchanged)
        case events.Passed(seat):
            return pb.GameEvent(passed=pb.Passed(seat=seat))
        case events.CardDrawn(seat, seen):
            return pb.GameEvent(card_drawn=pb.CardDrawn(seat=seat, card=card(seen)))
        case events.DealEnded(line):
            return pb.GameEvent(deal_ended=pb.DealEnded(line=score_line(line)))
        case events.GameEnded(ending):
            return pb.GameEvent(game_ended=pb.GameEnded(result=result(ending)))
    assert_never(given)
