"""Hints, and the bots' turns."""

from pinnacolo import bots
from pinnacolo.api import access, history, setups, views
from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import Reason, Refusal
from pinnacolo.bots import Level
from pinnacolo.game.actions import Action
from pinnacolo.game.events import News
from pinnacolo.game.legality import check_in_play
from pinnacolo.game.views import view_of
from pinnacolo.states.codec import Saved
from pinnacolo.v1 import engine_pb2 as pb


async def suggest_action(
    engine: Engine, request: pb.SuggestActionRequest, call: Call
) -> pb.SuggestActionResponse:
    level = setups.read_level(request.level, "level") or Level.EXPERT
    saved, seats = engine.open(request.state, request.token, call)
    access.need_player(seats)
    check_in_play(saved.game)
    access.need_seat(seats, saved.game.deal.to_act)
    advice = await engine.think(level, lambda: bots.advise(view_of(saved.game), level))
    suggestions = [
        pb.Suggestion(action=str(action), expected_margin=margin)
        for action, margin in advice.suggestions
    ]
    return pb.SuggestActionResponse(suggestions=suggestions, exact=advice.exact)


async def play_bot(engine: Engine, request: pb.PlayBotRequest, call: Call) -> pb.PlayBotResponse:
    stand_in = setups.read_level(request.level, "level")
    saved, seats = engine.open(request.state, request.token, call)
    access.need_player(seats)
    if stand_in:
        access.need_host(seats, "PlayBot with a level")
    check_in_play(saved.game)
    seat = saved.game.deal.to_act
    if not (stand_in or saved.header.bots[seat - 1]):
        raise Refusal(
            Reason.NOT_A_BOT,
            f"Seat {seat} is on turn and is not a bot: apply its action, or give a level "
            "with the host's token.",
        )
    level = stand_in or Level(saved.header.bots[seat - 1])
    reply = pb.PlayBotResponse()
    for action, after, news in await engine.think(level, lambda: _turn(saved, level)):
        engine.count(action, after, call)
        views.add_news(reply, after.game.turn, news)
    engine.show(reply.game, after, seats)
    return reply


def _turn(saved: Saved, level: Level) -> list[tuple[Action, Saved, News]]:
    """Each action of the seat on turn, with what follows from it."""
    seat, deal = saved.game.deal.to_act, saved.game.deal.number
    steps = []
    while saved.game.deal.to_act == seat and saved.game.deal.number == deal:
        action = bots.choose(view_of(saved.game), level)
        saved, news = history.advance(saved, seat, action)
        steps.append((action, saved, news))
    return steps
