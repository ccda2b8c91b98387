"""Applying one action, or a batch of them."""

from pinnacolo.api import access, history, setups, views
from pinnacolo.api.access import HOST
from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import Reason, Refusal, bad_request
from pinnacolo.v1 import engine_pb2 as pb

MAX_BATCH = 100
_APPLIED_AT_A_TIME = 50


async def apply_action(
    engine: Engine, request: pb.ApplyActionRequest, call: Call
) -> pb.ApplyActionResponse:
    reply = pb.ApplyActionResponse()
    _apply(engine, request, reply, call)
    return reply


async def batch_apply_actions(
    engine: Engine, request: pb.BatchApplyActionsRequest, call: Call
) -> pb.BatchApplyActionsResponse:
    if (count := len(request.requests)) > MAX_BATCH:
        raise bad_request(f"requests has {count} entries; a batch takes up to {MAX_BATCH}.")
    reply = pb.BatchApplyActionsResponse()
    for at, each in enumerate(request.requests):
        await engine.pace(call, at, count, _APPLIED_AT_A_TIME)
        result = reply.results.add()
        try:
            _apply(engine, each, result.response, call)
        except Refusal as refusal:
            engine.counters.refused(refusal.reason)
            result.error.reason, result.error.message = refusal.reason, refusal.message
        call.game_id = ""
    return reply


def _apply(
    engine: Engine, request: pb.ApplyActionRequest, reply: pb.ApplyActionResponse, call: Call
) -> None:
    seat = request.seat
    if seat:
        setups.check_seat(seat, "seat")
    saved, seats = engine.open(request.state, request.token, call)
    access.need_player(seats)
    if seat:
        access.need_seat(seats, seat)
    elif seats is not HOST:
        seat = seats[0]
    turn = saved.game.turn
    if request.expected_turn != turn and request.HasField("expected_turn"):
        raise Refusal(
            Reason.STALE_TURN,
            f"This state is at turn {turn}, not {request.expected_turn}: "
            "look at the table again before acting.",
        )
    seat, action = history.read_move(saved.game, seat, request.action)
    saved, news = history.advance(saved, seat, action)
    engine.count(action, saved, call)
    engine.show(reply.game, saved, seats)
    views.add_news(reply, turn + 1, news)
