"""Acting: one action, a batch of them, or a bot's turn."""

from pinnacolo.api import access, history, players, setups, status, texts
from pinnacolo.api.access import HOST
from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import Reason, Refusal, bad_request
from pinnacolo.game.legality import check_in_play
from pinnacolo.v1 import engine_pb2 as pb

MAX_BATCH = 100
_APPLIED_AT_A_TIME = 50


async def apply_action(
    engine: Engine, request: pb.ApplyActionRequest, call: Call
) -> pb.ApplyActionResponse:
    reply = pb.ApplyActionResponse()
    await _apply(engine, request, request.locale, reply, call)
    return reply


async def batch_apply_actions(
    engine: Engine, request: pb.BatchApplyActionsRequest, call: Call
) -> pb.BatchApplyActionsResponse:
    if (count := len(request.requests)) > MAX_BATCH:
        raise bad_request(f"requests has {count} entries; a batch takes up to {MAX_BATCH}.")
    reply, default_locale = pb.BatchApplyActionsResponse(), request.locale
    for at, each in enumerate(request.requests):
        await engine.pace(call, at, count, _APPLIED_AT_A_TIME)
        result, locale = reply.results.add(), each.locale or default_locale
        try:
            if each.auto_play:
                raise bad_request("A batch cannot use autoPlay: call ApplyAction.")
            await _apply(engine, each, locale, result.response, call)
        except Refusal as refusal:
            engine.counters.refused(refusal.reason)
            result.error.CopyFrom(status.batch_error(refusal, locale, call))
        call.game_id = ""
    return reply


async def play_bot(engine: Engine, request: pb.PlayBotRequest, call: Call) -> pb.PlayBotResponse:
    stand_in, most = setups.read_bot(request), request.max_actions
    if most < 0:
        raise bad_request(f"maxActions is a count, or 0 for no limit, not {most}.")
    saved, seats = engine.open(request.state, request.token, call)
    access.need_player(seats)
    if stand_in:
        access.need_host(seats, "PlayBot with a level or a strength")
    if request.HasField("expected_turn"):
        history.check_turn(saved.game, request.expected_turn)
    check_in_play(saved.game)
    bot = stand_in or players.bot_on_turn(saved)
    if bot is None:
        seat = saved.game.deal.to_act
        raise Refusal(
            Reason.NOT_A_BOT,
            f"Seat {seat} is on turn and is not a bot: apply its action, or give a level "
            "with the host's token.",
            to_act=seat,
        )
    async with engine.thinking(bot.level) as think:
        steps = await think(lambda: players.take_turn(bot, saved, most))
    reply = pb.PlayBotResponse()
    engine.report(reply, steps, call)
    engine.show(reply.game, steps[-1].after, seats, texts.language(request.locale))
    return reply


async def _apply(
    engine: Engine,
    request: pb.ApplyActionRequest,
    locale: str,
    reply: pb.ApplyActionResponse,
    call: Call,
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
    auto_play = request.auto_play and players.may_auto_play(saved.header)
    if request.HasField("expected_turn"):
        history.check_turn(saved.game, request.expected_turn)
    steps = [history.advance(saved, *history.read_move(saved.game, seat, request.action))]
    if auto_play:
        steps += await players.auto_play(engine, steps[0].after, seats)
    engine.report(reply, steps, call)
    engine.show(reply.game, steps[-1].after, seats, texts.language(locale))
