"""Acting: one action, a batch of them, or a bot's turn."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from pinnacolo.api import access, binding, history, players, setups, status, texts
from pinnacolo.api.access import HOST, Seats
from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import Reason, Refusal, bad_request
from pinnacolo.api.history import Step
from pinnacolo.game.legality import check_in_play
from pinnacolo.states.codec import Saved
from pinnacolo.v1 import engine_pb2 as pb

MAX_BATCH = 100
_APPLIED_AT_A_TIME = 50


class _Move(NamedTuple):
    """An ApplyAction request that its token may make."""

    saved: Saved
    seats: Seats
    seat: int
    action: str
    auto_play: bool


async def apply_action(
    engine: Engine, request: pb.ApplyActionRequest, call: Call
) -> pb.ApplyActionResponse:
    reply = pb.ApplyActionResponse()
    await _apply(engine, _admit(engine, request, call), request.locale, reply, call)
    return reply


async def batch_apply_actions(
    engine: Engine, request: pb.BatchApplyActionsRequest, call: Call
) -> pb.BatchApplyActionsResponse:
    if (count := len(request.requests)) > MAX_BATCH:
        raise bad_request(f"requests has {count} entries; a batch takes up to {MAX_BATCH}.")

    def refuse(refusal: Refusal, locale: str, result: pb.BatchResult) -> None:
        engine.counters.refused(refusal.reason)
        result.error.CopyFrom(status.batch_error(refusal, locale, call))

    async def settle(move: _Move, locale: str, result: pb.BatchResult) -> None:
        try:
            await _apply(engine, move, locale, result.response, call)
        except Refusal as refusal:
            refuse(refusal, locale, result)

    reply, default_locale = pb.BatchApplyActionsResponse(), request.locale
    bound: list[Callable[[], Awaitable[None]]] = []
    for at, each in enumerate(request.requests):
        await engine.pace(call, at, count, _APPLIED_AT_A_TIME)
        result, locale = reply.results.add(), each.locale or default_locale
        try:
            if each.auto_play:
                raise bad_request("A batch cannot use autoPlay: call ApplyAction.")
            move = _admit(engine, each, call)
        except Refusal as refusal:
            refuse(refusal, locale, result)
        else:
            if move.saved.header.binding:
                bound.append(partial(settle, move, locale, result))
            else:
                await settle(move, locale, result)
        call.game_id = ""
    if bound:  # together, so that they share one wait for the ledger
        await asyncio.gather(*(each() for each in bound))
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
    try:
        check_in_play(saved.game)
        bot = stand_in or _seated_bot(saved)
    except Refusal as refusal:
        await binding.check_before_refusing(engine, saved, refusal)
        raise
    async with engine.thinking(bot.level) as think:
        steps: list[Step] = await think(partial(players.take_turn, bot, saved, most))
    await binding.commit(engine, steps[-1].after)
    reply = pb.PlayBotResponse()
    engine.report(reply, steps, call)
    engine.show(reply.game, steps[-1].after, seats, texts.language(request.locale))
    return reply


def _seated_bot(saved: Saved) -> setups.Bot:
    if bot := players.bot_on_turn(saved):
        return bot
    seat = saved.game.deal.to_act
    raise Refusal(
        Reason.NOT_A_BOT,
        f"Seat {seat} is on turn and is not a bot: apply its action, or give a level "
        "with the host's token.",
        to_act=seat,
    )


def _admit(engine: Engine, request: pb.ApplyActionRequest, call: Call) -> _Move:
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
    return _Move(saved, seats, seat, request.action, auto_play)


async def _apply(
    engine: Engine, move: _Move, locale: str, reply: pb.ApplyActionResponse, call: Call
) -> None:
    saved, seats, seat, action, auto_play = move
    try:
        steps = [history.advance(saved, *history.read_move(saved.game, seat, action))]
    except Refusal as refusal:
        await binding.check_before_refusing(engine, saved, refusal)
        raise
    saved = steps[0].after
    if auto_play:
        async with players.room_to_play(engine, saved) as think:
            # How long a bot thinks tells whether it takes the trick. So the action must stand
            # first, or its player could time the bot and then send another.
            if players.bot_on_turn(saved):
                await binding.commit(engine, saved)
            steps += await players.auto_play(think, saved, seats)
        saved = steps[-1].after
    await binding.commit(engine, saved)
    engine.report(reply, steps, call)
    engine.show(reply.game, saved, seats, texts.language(locale))
