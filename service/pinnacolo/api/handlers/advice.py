"""Hints, and the review of a deal."""

from functools import partial

from pinnacolo import bots
from pinnacolo.api import access, binding, history, labels, messages, setups, texts
from pinnacolo.api.access import HOST, Seats
from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.enums import GOAL, MELD, REASON_CODE
from pinnacolo.api.errors import Reason, bad_request
from pinnacolo.api.texts import Language
from pinnacolo.bots import Goal, Level, Verdict
from pinnacolo.game.actions import RESIGN, Action
from pinnacolo.game.legality import check_in_play
from pinnacolo.game.state import Game
from pinnacolo.game.views import View, view_of
from pinnacolo.states import log
from pinnacolo.states.codec import Saved
from pinnacolo.v1 import engine_pb2 as pb


async def suggest_action(
    engine: Engine, request: pb.SuggestActionRequest, call: Call
) -> pb.SuggestActionResponse:
    level = setups.read_level(request.level, "level") or Level.EXPERT
    goal = GOAL.read(request.goal, "goal", Reason.BAD_REQUEST) or Goal.POINTS
    saved, seats = engine.open(request.state, request.token, call)
    access.need_player(seats)
    present = await _open_to_advice(engine, saved, seats, call)
    # Once a binding game is over, each of its states shows the choice that there was.
    if not (present.game.result and present.log.startswith(saved.log)):
        saved = present
    check_in_play(saved.game)
    access.need_seat(seats, saved.game.deal.to_act)
    view, language = view_of(saved.game), texts.language(request.locale)
    async with engine.thinking(level) as think:
        advice: bots.Advice = await think(partial(bots.advise, view, level, goal))
    suggestions = [
        pb.Suggestion(
            action=str(action),
            expected_margin=margin,
            win_probability=advice.win_probability.get(action),
            reasons=_reasons(view, action, language),
        )
        for action, margin in advice.suggestions
    ]
    return pb.SuggestActionResponse(suggestions=suggestions, exact=advice.exact)


async def review_game(
    engine: Engine, request: pb.ReviewGameRequest, call: Call
) -> pb.ReviewGameResponse:
    setups.check_seat(request.seat, "seat")
    saved, seats = engine.open(request.state, request.token, call)
    access.need_player(seats)
    if seats == HOST and not request.seat:
        raise bad_request("With the host's token, ReviewGame needs seat, 1 or 2.")
    seat = request.seat or seats[0]
    access.need_seat(seats, seat)
    saved = await _open_to_advice(engine, saved, seats, call)
    latest = saved.game.deal.number
    if not 0 <= request.deal <= latest:
        raise bad_request(f"deal is {request.deal}, but the game has deals 1 to {latest}.")
    moves = await _moves_in_deal(engine, saved, seat, request.deal, call)
    deal = moves[0][0].deal.number if moves else request.deal or latest
    reply, language = pb.ReviewGameResponse(seat=seat, deal=deal), texts.language(request.locale)
    async with engine.thinking(Level.EXPERT) as think:
        for game, played in moves:
            view = view_of(game)
            if len(view.legal_actions) > 1:
                verdict = await think(partial(bots.review, view, played))
                reply.decisions.append(_decision(game, view, played, verdict, language))
                reply.total_loss += verdict.loss
    return reply


async def _open_to_advice(engine: Engine, saved: Saved, seats: Seats, call: Call) -> Saved:
    saved = await binding.present(engine, saved, call) or saved
    if saved.header.binding and not saved.game.result:
        access.need_host(seats, "Until a binding game is over, the expert's advice")
    return saved


async def _moves_in_deal(
    engine: Engine, saved: Saved, seat: int, deal: int, call: Call
) -> list[tuple[Game, Action]]:
    """Each action of the seat, with the game before it. Deal 0 is the latest that has any."""
    moves: list[tuple[Game, Action]] = []
    then, _ = history.start(saved.header)
    for at, (actor, action) in enumerate(log.entries(saved.log)):
        await engine.pace(call, at, saved.game.turn, history.REPLAYED_AT_A_TIME)
        number = then.game.deal.number
        if 0 < deal < number:
            break
        if actor == seat and action != RESIGN and deal in (0, number):
            if moves and moves[0][0].deal.number < number:
                moves.clear()
            moves.append((then.game, action))
        then = history.advance(then, actor, action).after
    return moves


def _decision(
    game: Game, view: View, played: Action, verdict: Verdict, language: Language | None
) -> pb.Decision:
    return pb.Decision(
        turn=game.turn,
        trick=view.trick,
        played=str(played),
        best=str(verdict.best),
        loss=verdict.loss,
        exact=verdict.exact,
        reasons=_reasons(view, verdict.best, language),
        played_reasons=_reasons(view, played, language),
        played_label=labels.label(played, game.deal, language) if language else "",
        best_label=labels.label(verdict.best, game.deal, language) if language else "",
    )


def _reasons(view: View, action: Action, language: Language | None) -> list[pb.ActionReason]:
    return [
        pb.ActionReason(
            code=REASON_CODE.write(reason.code),
            cards=messages.cards(reason.cards),
            meld=MELD.write(reason.meld),
            text=labels.explanation(reason, language) if language else "",
        )
        for reason in bots.reasons(view, action)
    ]
