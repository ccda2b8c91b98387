"""One round measures everything once, so that a slow minute falls on all alike."""

from contextlib import ExitStack
from functools import partial
from itertools import zip_longest

from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server
from tests.support.valkey_server import ValkeyServer
from tools.benchmark import searches, subjects
from tools.benchmark.generators import Load, ghz, mixed, vegeta
from tools.benchmark.workloads import PERSONS_DEALS, Workloads, moves

CALLS = 4000
SECONDS = 1
BATCH = 100
BINDING_GAMES = 64
Figures = dict[str, float]


class Bench:
    """Unless its name says otherwise, a figure is the server's microseconds for one move."""

    def __init__(self, stack: ExitStack) -> None:
        self.valkey = stack.enter_context(ValkeyServer(fsync="everysec"))
        self.server = stack.enter_context(Server())
        key_file = self.server.key_file
        # The backlogs and the ledger go to a server of their own, to leave the first's memory be.
        self.other = stack.enter_context(Server(f"--ledger={self.valkey.url}", key_file=key_file))
        pair = stack.enter_context(Server("--workers=2", key_file=key_file))
        self.floor = stack.enter_context(subjects.empty_grpc())
        self.peer = stack.enter_context(subjects.peer())
        self.grpc = subjects.service(self.server, self.server.grpc_port)
        self.http = subjects.service(self.server, self.server.http_port)
        self.other_grpc = subjects.service(self.other, self.other.grpc_port)
        self.two_workers = subjects.service(pair, pair.grpc_port)
        self.games = Workloads(key_file.read_text())
        self.moves = moves(self.games.one_deal)
        with GrpcCaller(self.other) as rpc:
            games = [
                self.games.play({"binding": True}, lambda name, **request: rpc(name, request))
                for _ in range(BINDING_GAMES)
            ]
        # A turn of each game and then the next, so that each move is made from the latest state.
        self.binding_moves = [
            turn.request for turns in zip_longest(*games) for turn in turns if turn
        ]

    def round(self) -> Figures:
        got = self._moves() | self._backlogs() | self._binding() | self._persons_deals()
        got |= searches.costs(self.server, self.games) | searches.latencies(self.server, self.games)
        return got | {
            "megabytes": subjects.peak_megabytes(self.server.process.pid),
            "longest state": self.games.longest_state,
        }

    def _moves(self) -> Figures:
        over_grpc = partial(ghz, requests=self.moves, calls=CALLS)
        over_http = partial(vegeta, requests=self.moves, seconds=SECONDS)
        got: Figures = {}
        self.floor.measure(got, "empty grpc", over_grpc)
        self.grpc.measure(got, "grpc", over_grpc)
        with subjects.peer_tables(self.peer.port, games_each=6) as play:
            self.peer.measure(got, "peer", lambda _: Load(play()))
        for protocol in ("rest", "connect"):
            self.http.measure(got, protocol, partial(over_http, protocol=protocol))
        batches = [{"requests": self.moves[at : at + BATCH]} for at in range(0, 15 * BATCH, BATCH)]
        in_batches = partial(ghz, requests=batches, calls=150, method="BatchApplyActions")
        self.grpc.measure(got, "batch", in_batches, BATCH)
        self.two_workers.measure(got, "two workers", over_grpc)
        late = moves(self.games.last_deal)
        self.grpc.measure(
            got, "grpc last deal", partial(over_grpc, requests=late, calls=CALLS // 2)
        )
        self.http.measure(got, "rest last deal", partial(over_http, requests=late, protocol="rest"))
        rate = round(got["grpc a second"] / 2)
        self.grpc.measure(got, "grpc half", partial(over_grpc, calls=rate * SECONDS, rate=rate))
        rate = round(got["rest a second"] / 2)
        self.http.measure(got, "rest half", partial(over_http, protocol="rest", rate=rate))
        return got

    def _backlogs(self) -> Figures:
        got: Figures = {}
        for in_flight, calls in (1000, 8000), (2560, 10_240), (16, CALLS):
            load = partial(ghz, requests=self.moves, calls=calls, in_flight=in_flight)
            self.other_grpc.measure(got, f"{in_flight} in flight", load)
        return got

    def _binding(self) -> Figures:
        client = self.valkey.client
        keys = client.keys()
        client.mset(dict.fromkeys(keys, b""))  # the games are played again from their start
        got: Figures = {}
        load = partial(ghz, requests=self.binding_moves, calls=len(self.binding_moves))
        self.other_grpc.measure(got, "binding", load)
        assert min(map(client.strlen, keys)) >= 60, "the moves were not written"
        return got | {"ledger bytes": max(map(client.memory_usage, keys))}

    def _persons_deals(self) -> Figures:
        got: Figures = {}
        subject = subjects.service(self.server, self.server.grpc_port, "pinnacolo_requests_total")
        for name, auto_play in ("deal", False), ("auto deal", True):
            calls = self.games.persons_calls[auto_play]
            subject.measure(got, name, partial(mixed, calls=calls))
            got[f"{name} calls"] = len(calls) / PERSONS_DEALS
            got[name] *= got[f"{name} calls"]
        return got
