"""What the expert costs, and what it costs the moves beside it."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from threading import Event

from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server, wait_until
from tools.benchmark import subjects
from tools.benchmark.generators import Json, ghz
from tools.benchmark.workloads import Workloads, moves, without_action


def costs(server: Server, games: Workloads) -> dict[str, float]:
    """Server microseconds for hints and reviews, asked for one at a time."""

    def cost(method: str, request: Json) -> float:
        before = sum(map(subjects.cpu_clock, processes))
        rpc(method, request)
        return (sum(map(subjects.cpu_clock, processes)) - before) * 1e6

    processes = subjects.family(server.process.pid)
    with GrpcCaller(server) as rpc:
        decisions = [cost("SuggestAction", each) for each in games.hints(lambda d: d.stock, 60)]
        at_trick_13 = games.hints(lambda deal: deal.trick == 13 and not deal.lead, 20)
        endings = [cost("SuggestAction", each) for each in at_trick_13]
        reviews = [
            cost("ReviewGame", without_action(turns[-1])) for turns in random.sample(games.deals, 3)
        ]
    return {
        "expert p50": median(decisions),
        "expert p95": quantiles(decisions, n=20, method="inclusive")[-1],
        "ending p50": median(endings),
        "review p50": median(reviews),
    }


def latencies(server: Server, games: Workloads) -> dict[str, float]:
    def latency() -> float:
        return ghz(server.grpc_port, moves(games.one_deal), 200, rate=200, in_flight=2).p50_ms

    def search() -> None:
        with GrpcCaller(server) as rpc:
            deadline = time.monotonic() + 60
            while not measured.is_set() and time.monotonic() < deadline:
                rpc("SuggestAction", hint)

    idle, measured = latency(), Event()
    (hint,) = games.hints(lambda deal: deal.trick == 3, 1)
    with ThreadPoolExecutor(16) as pool:
        searchers = [pool.submit(search) for _ in range(16)]
        try:
            wait_until(lambda: server.metric("pinnacolo_searches_in_flight") > 12, "a queue")
            busy = latency()
        finally:
            measured.set()
    for searcher in searchers:
        searcher.result()
    return {"idle p50 ms": idle, "searching p50 ms": busy}
