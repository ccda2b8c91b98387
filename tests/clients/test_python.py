"""What only the Python client has, or must put up with."""

import asyncio
import inspect
import pickle
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from pinnacolo_client import AsyncClient, AsyncGame, Client, EngineError, Game, pb
from tests.clients import projects
from tests.clients.stand_in import HANG, StandIn

SETUP = pb.GameSetup(seed="example")


def test_it_installs_none_of_the_servers_dependencies(installed):
    listed = projects.pip(installed(projects.python).folder, "list", "--format=freeze")
    names = set(re.findall(r"^(.*)==", listed, re.MULTILINE))
    assert names - {"typing_extensions"} == {
        "pinnacolo-client",
        "googleapis-common-protos",
        "grpcio",
        "protobuf",
    }


def test_the_oldest_project_has_the_lowest_versions_declared(installed):
    listed = projects.pip(installed(projects.python_oldest).folder, "list", "--format=freeze")
    assert set(projects.python_floors()) < set(listed.split())


def test_it_shares_no_file_with_the_service(installed):
    folder = installed(projects.python).folder
    (names,) = folder.glob("lib/*/site-packages/pinnacolo_client-*/top_level.txt")
    assert names.read_text().split() == ["pinnacolo_client"]


@pytest.mark.parametrize("implementation", ["upb", "python"])
@pytest.mark.parametrize("first", ["pinnacolo_client", "pinnacolo.api.methods"])
def test_it_shares_a_process_with_the_service(first, implementation):
    script = f"""
import {first}
from pinnacolo.v1 import engine_pb2 as theirs
from pinnacolo_client import pb
assert pb.DESCRIPTOR is theirs.DESCRIPTOR
print(pb.GameSetup(rules=theirs.GameRules(preset="classic")).rules.preset)
"""
    env = {
        "PYTHONPATH": str(projects.CLIENTS / "python"),
        "PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION": implementation,
    }
    assert projects.run(sys.executable, "-c", script, **env) == "classic\n"


def test_messages_pickle_without_the_service(installed):
    script = """
import pickle
from pinnacolo_client import pb
print(pickle.loads(pickle.dumps(pb.Bot(seat=2))).seat)
"""
    python = installed(projects.python).folder / "bin/python"
    assert projects.run(python, "-I", "-c", script) == "2\n"


def test_its_types_reach_a_project(installed):
    folder = installed(projects.python).folder
    # Under --strict an ignore that is not needed is an error, so these two must be type errors.
    (folder / "typed.py").write_text("""
from pinnacolo_client import AsyncClient, Client, pb

async def use(client: Client, later: AsyncClient) -> str:
    client.new_game(pb.GetGameRequest())  # type: ignore[arg-type]
    later.new_game(pb.NewGameRequest()).game  # type: ignore[attr-defined]
    return (await later.new_game(pb.NewGameRequest(), timeout=1)).game.state
""")
    (packages,) = folder.glob("lib/*/site-packages")
    mypy = (sys.executable, "-m", "mypy", "--strict")
    report = projects.run(*mypy, "typed.py", cwd=folder, PYTHONPATH=str(packages))
    assert report.startswith("Success")


def test_a_game_carries_its_state(server):
    with Client(server.target, timeout=60) as client:
        game = Game.new(client, SETUP, bots=[pb.Bot(seat=1)])
        before = game.state
        with pytest.raises(EngineError, match=r"^STALE_TURN: ") as caught:
            game.apply("play KD", expected_turn=1)
        assert pickle.loads(pickle.dumps(caught.value)).reason == "STALE_TURN"
        assert game.state == before

        assert game.apply("play KD", seat=2).events[0].card_played.card == "KD"
        game.play_bot()
        assert game.table.last_trick.cards[0] == "KD"
        assert game.suggest(pb.BOT_LEVEL_NORMAL).suggestions
        assert Game.replay(client, game.export().record).hands == game.hands

        player = Game.load(client, game.state, game.tokens.seat2)
        assert ([hand.seat for hand in player.hands], player.tokens) == ([2], None)
        player.apply("resign")
        assert (player.over, player.table.result.winner, game.over) == (True, 1, False)


def test_an_asyncio_game_carries_its_state(server):
    async def play():
        async with AsyncClient(server.target, timeout=60) as client:
            game = await AsyncGame.new(client, SETUP)
            await asyncio.gather(game.apply("play KD"), game.apply("play 9D"))
            assert game.table.last_trick.cards == ["KD", "9D"]
            assert len((await game.suggest(pb.BOT_LEVEL_NORMAL)).suggestions) == 2
            while not game.over:
                await game.play_bot(pb.BOT_LEVEL_NORMAL)
            again = await AsyncGame.replay(client, (await game.export()).record)
            watched = await AsyncGame.load(client, again.state)
            assert watched.table.score_sheet == game.table.score_sheet

    asyncio.run(play())


@pytest.mark.parametrize(("connect", "kind"), [(Client, Game), (AsyncClient, AsyncGame)])
def test_a_game_keeps_its_options_and_catches_up(server, connect, kind):
    async def done(value):
        return await value if inspect.isawaitable(value) else value

    async def play():
        client = connect(server.target, timeout=60)
        options = {"auto_play": True, "locale": "it"}
        host = await done(kind.new(client, SETUP, [pb.Bot(seat=2)], binding=True, **options))
        player = await done(kind.load(client, host.state, host.tokens.seat1, **options))
        action = player.legal_actions[0].action
        moved = await done(player.apply(action))
        assert (player.table.to_act, player.table.turn > 2) == (1, True)
        assert all(each.label for each in player.legal_actions)

        assert (await done(host.refresh())).events == moved.events
        assert (host.table, host.blocked) == (player.table, [])
        hint = await done(host.suggest(goal=pb.GOAL_WIN))
        assert hint.suggestions[0].reasons[0].text
        assert (await done(host.review(seat=1, deal=1))).decisions[0].played == action
        turn = host.table.turn
        await done(host.play_bot(strength=50, expected_turn=turn, max_actions=1))
        assert host.table.turn == turn + 1

        record = pb.GameRecord(setup=SETUP)
        again = await done(kind.replay(client, record, [pb.Bot(seat=2)], **options))
        assert (again.table.turn, again.auto_play, again.locale) == (1, True, "it")
        await done(client.close())

    asyncio.run(play())


def test_moves_from_many_threads_are_all_kept(server):
    with Client(server.target, timeout=60) as client, ThreadPoolExecutor(8) as threads:
        game = Game.new(client, SETUP)
        replies = list(threads.map(game.play_bot, [pb.BOT_LEVEL_NORMAL] * 8))
        assert len({reply.game.table.turn for reply in replies}) == 8


def test_a_call_may_have_its_own_timeout():
    with (
        StandIn(HANG) as stand_in,
        Client(stand_in.target, timeout=3600) as client,
        pytest.raises(EngineError, match="DEADLINE_EXCEEDED"),
    ):
        client.new_game(pb.NewGameRequest(), timeout=0.1)
