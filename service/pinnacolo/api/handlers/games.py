"""Starting, showing, exporting and replaying a game."""

from collections.abc import Sequence
from itertools import islice

from pinnacolo.api import access, binding, history, messages, players, setups, texts, views
from pinnacolo.api.access import HOST
from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.enums import MELD
from pinnacolo.api.errors import bad_request
from pinnacolo.game.melds import POINTS
from pinnacolo.game.positions import position_of
from pinnacolo.game.rules import PRESETS
from pinnacolo.states import log
from pinnacolo.states.header import Header, new_header
from pinnacolo.v1 import engine_pb2 as pb

_EXPORTED_AT_A_TIME = 1000


async def new_game(engine: Engine, request: pb.NewGameRequest, call: Call) -> pb.NewGameResponse:
    setups.check_known_fields(request.setup, "setup")
    header = _header(request.setup, "setup", request.bots, request.binding)
    reply = pb.NewGameResponse()
    await _start(engine, request, header, (), reply, call)
    return reply


async def replay_game(
    engine: Engine, request: pb.ReplayGameRequest, call: Call
) -> pb.ReplayGameResponse:
    if not request.HasField("record"):
        raise bad_request("record is missing: send the one that ExportGame gave.")
    setups.check_known_fields(request.record, "record")
    setup = request.record.setup
    setups.check_replayable(setup)
    header, reply = _header(setup, "record.setup", request.bots), pb.ReplayGameResponse()
    await _start(engine, request, header, request.record.actions, reply, call)
    return reply


async def get_game(engine: Engine, request: pb.GetGameRequest, call: Call) -> pb.GetGameResponse:
    if request.since_turn < -1:
        raise bad_request(f"sinceTurn is a turn, or -1 for all, not {request.since_turn}.")
    if request.at_turn < 0:
        raise bad_request(f"atTurn is a turn, from 0, not {request.at_turn}.")
    saved, seats = engine.open(request.state, request.token, call)
    if request.HasField("at_turn") and not (saved.header.binding and seats):
        access.need_host(seats, "atTurn")
    present = await binding.present(engine, saved, call)
    saved = present or saved
    turn = saved.game.turn
    if not present and max(request.at_turn, request.since_turn) > turn:
        raise binding.expired()
    if request.HasField("at_turn"):
        turn = _reached("atTurn", request.at_turn, turn)
    since = turn
    if request.HasField("since_turn"):
        since = _reached("sinceTurn", request.since_turn, turn)
    reply = pb.GetGameResponse(expired=not present)
    if since < saved.game.turn:
        entries = islice(log.entries(saved.log), turn)
        saved, news = history.start(saved.header)
        if since < 0:
            views.add_news(reply, 0, news)
        for at, (seat, action) in enumerate(entries):
            await engine.pace(call, at, turn, history.REPLAYED_AT_A_TIME)
            _, saved, news = history.advance(saved, seat, action)
            if saved.game.turn > since:
                views.add_news(reply, saved.game.turn, news)
    engine.show(reply.game, saved, seats, texts.language(request.locale))
    return reply


async def export_game(
    engine: Engine, request: pb.ExportGameRequest, call: Call
) -> pb.ExportGameResponse:
    saved, seats = engine.open(request.state, request.token, call)
    access.need_host(seats, "ExportGame")
    saved = await binding.present(engine, saved, call) or saved
    game = saved.game
    record = pb.GameRecord()
    for at, (seat, action) in enumerate(log.entries(saved.log)):
        await engine.pace(call, at, game.turn, _EXPORTED_AT_A_TIME)
        record.actions.add(seat=seat, action=str(action))
    record.setup.CopyFrom(messages.setup(game.setup))
    position = None if game.result else messages.position(position_of(game.deal))
    return pb.ExportGameResponse(record=record, position=position)


async def list_presets(
    engine: Engine, request: pb.ListPresetsRequest, call: Call
) -> pb.ListPresetsResponse:
    return pb.ListPresetsResponse(
        presets=[pb.Preset(name=name, rules=messages.rules(r)) for name, r in PRESETS.items()],
        melds=[pb.MeldValue(meld=MELD.write(m), points=points) for m, points in POINTS.items()],
    )


def _header(given: pb.GameSetup, path: str, bots: Sequence[pb.Bot], binds: bool = False) -> Header:
    levels, strengths = zip(*(bot or (0, 0) for bot in setups.read_bots(bots)), strict=True)
    setup = setups.read_setup(given, path)
    committed = not (given.seed or setup.decks or setup.position)
    return new_header(setup, levels, committed, strengths, binds)


async def _start(
    engine: Engine,
    request: pb.NewGameRequest | pb.ReplayGameRequest,
    header: Header,
    actions: Sequence[pb.RecordedAction],
    reply: pb.NewGameResponse | pb.ReplayGameResponse,
    call: Call,
) -> None:
    auto_play = request.auto_play and players.may_auto_play(header)
    saved, news = history.start(header)
    views.add_news(reply, 0, news)
    for at, recorded in enumerate(actions):
        await engine.pace(call, at, len(actions), history.REPLAYED_AT_A_TIME)
        _, saved, news = history.replay(saved, at, recorded)
        views.add_news(reply, saved.game.turn, news)
    call.game_id = header.game_id
    steps = []
    if auto_play:
        async with players.room_to_play(engine, saved) as think:
            steps = await players.auto_play(think, saved, HOST)
    saved = steps[-1].after if steps else saved
    await binding.begin(engine, saved)
    engine.report(reply, steps, call)
    engine.counters.game_started()
    engine.show(reply.game, saved, HOST, texts.language(request.locale))
    tokens = reply.tokens
    tokens.host, tokens.seat1, tokens.seat2 = (token.decode() for token in header.tokens)


def _reached(name: str, turn: int, latest: int) -> int:
    if turn > latest:
        raise bad_request(f"{name} is {turn}, but the game has only reached turn {latest}.")
    return turn
