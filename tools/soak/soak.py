"""`make soak`: memory stays flat over 200,000 moves, in ever new games on both transports."""

from concurrent.futures import ThreadPoolExecutor

from tests.deploy.callers import GrpcCaller, RestCaller
from tests.support.server import Server

MOVES, ROUNDS = 200_000, 10
# Past the first round, a leak of 25 bytes a move would exceed it.
ALLOWED_GROWTH = 4 * 2**20


def play(caller, moves):
    with caller:
        while moves > 0:
            new = caller.call("NewGame")
            moves -= caller.play_out(new.game, new.tokens.host).table.turn


def test_memory_stays_flat():
    with Server() as server, ThreadPoolExecutor() as pool:

        def measure():
            moves = server.metric("pinnacolo_actions_total")
            resident = server.metric("process_resident_memory_bytes")
            cpu = server.metric("process_cpu_seconds_total")
            print(f"{moves:9,.0f} moves {resident / 2**20:7.1f} MiB {cpu:7.1f} s of CPU")
            return resident

        measure()
        readings = []
        for _ in range(ROUNDS):
            # New connections each round, so that a leak for each would show too.
            callers = [GrpcCaller(server.grpc_port) for _ in range(2)]
            callers += [RestCaller(server.http_port) for _ in range(2)]
            share = MOVES / ROUNDS / len(callers)
            list(pool.map(play, callers, [share] * len(callers)))
            readings.append(measure())

        assert server.metric("pinnacolo_actions_total") >= MOVES
        assert server.metric("pinnacolo_worker_restarts_total") == 0
        assert max(readings) - readings[0] < ALLOWED_GROWTH
