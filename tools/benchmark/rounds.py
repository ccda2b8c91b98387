"""One round measures everything once, so that a slow minute falls on all alike."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median, quantiles
from threading import Event

from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server, wait_until
from tools.benchmark import subjects
from tools.benchmark.generators import Load, ghz, vegeta
from tools.benchmark.workloads import Workloads, moves

CALLS = 6000
SECONDS = 2
BATCH = 100


class Bench(ExitStack):
    def __enter__(self):
        with ExitStack() as stack:
            self.server = stack.enter_context(Server())
            pair = stack.enter_context(Server("--workers=2", key_file=self.server.key_file))
            self.empty_grpc = stack.enter_context(subjects.empty_grpc())
            self.empty_flask = stack.enter_context(subjects.empty_flask())
            self.peer = stack.enter_context(subjects.peer())
            self.games = Workloads(self.server.key_file.read_text())
            self.push(stack.pop_all())
        self.grpc, self.rest = (subjects.service(self.server, name) for name in ("grpc", "rest"))
        self.two_workers = subjects.service(pair, "grpc")
        self.moves = moves(self.games.one_deal)
        return self

    def _over_grpc(self, subject, requests, calls=CALLS, **more):
        return subject.cpu_per_unit(lambda port: ghz(port, "ApplyAction", requests, calls, **more))

    def _over_rest(self, subject, requests, **more):
        return subject.cpu_per_unit(lambda port: vegeta(port, requests, SECONDS, **more))

    def round(self):
        """Figures by name. Unless the name says otherwise, each is server µs for one move."""
        got = {"empty grpc": self._over_grpc(self.empty_grpc, self.moves)[0]}
        got["grpc"], full_grpc = self._over_grpc(self.grpc, self.moves)
        got["two workers"] = self._over_grpc(self.two_workers, self.moves)[0]
        batches = [{"requests": self.moves[at : at + BATCH]} for at in range(0, 15 * BATCH, BATCH)]
        got["batch"], load = self.grpc.cpu_per_unit(
            lambda port: ghz(port, "BatchApplyActions", batches, 240), BATCH
        )
        got["batch a second"] = load.calls * BATCH / load.seconds
        with subjects.peer_tables(self.peer.port, games_each=6) as play:
            got["peer"] = self.peer.cpu_per_unit(lambda _: Load(play(), 0, 0, 0))[0]
        got["empty flask"] = self._over_rest(self.empty_flask, self.moves)[0]
        got["rest"], full_rest = self._over_rest(self.rest, self.moves)
        for name, turns in ("first", self.games.first_deal), ("last", self.games.last_deal):
            got[f"grpc {name} deal"] = self._over_grpc(self.grpc, moves(turns), CALLS // 2)[0]
        for name, turns in ("first", self.games.first_deal), ("last", self.games.last_deal):
            got[f"rest {name} deal"] = self._over_rest(self.rest, moves(turns))[0]
        for name, full in ("grpc", full_grpc), ("rest", full_rest):
            got[f"{name} a second"] = full.calls / full.seconds
            rate = round(got[f"{name} a second"] / 2)
            if name == "grpc":
                half = self._over_grpc(self.grpc, self.moves, SECONDS * rate, rate=rate)[1]
            else:
                half = self._over_rest(self.rest, self.moves, rate=rate)[1]
            got[f"{name} p50 ms"], got[f"{name} p99 ms"] = half.p50_ms, half.p99_ms
        got["megabytes"] = subjects.peak_megabytes(self.server.process.pid)
        return got | self._searches() | self._moves_beside_searches()

    def _searches(self):
        """Server µs for each of the expert's hints, asked for one at a time."""

        def cost(request):
            before = sum(map(subjects.cpu_clock, processes))
            rpc("SuggestAction", request)
            return (sum(map(subjects.cpu_clock, processes)) - before) * 1e6

        processes = subjects.family(self.server.process.pid)
        with GrpcCaller(self.server) as rpc:
            decisions = [*map(cost, self.games.hints(lambda deal: deal.stock, 100))]
            endings = [*map(cost, self.games.hints(lambda d: d.trick == 13 and not d.lead, 20))]
        return {
            "expert p50": median(decisions),
            "expert p99": quantiles(decisions, n=100, method="inclusive")[98],
            "ending p50": median(endings),
        }

    def _moves_beside_searches(self):
        def latency():
            return self._over_grpc(self.grpc, self.moves, 400, rate=200, connections=2)[1].p50_ms

        def search():
            with GrpcCaller(self.server) as rpc:
                deadline = time.monotonic() + 60
                while not measured.is_set() and time.monotonic() < deadline:
                    rpc("SuggestAction", hint)

        idle, measured = latency(), Event()
        (hint,) = self.games.hints(lambda deal: deal.trick == 3, 1)
        with ThreadPoolExecutor(16) as pool:
            searchers = [pool.submit(search) for _ in range(16)]
            try:
                wait_until(
                    lambda: self.server.metric("pinnacolo_searches_in_flight") > 12, "a queue"
                )
                busy = latency()
            finally:
                measured.set()
        for searcher in searchers:
            searcher.result()
        return {"idle p50 ms": idle, "searching p50 ms": busy}
