"""h2load offers over ten times what a replica can serve.

h2load holds its rate only while answers come back, so a service that queued the excess instead of
shedding it would slow the generator down and serve nearly all of it. The counts tell them apart.
"""

import struct
import time
from collections import Counter

import pytest
from google.protobuf import json_format

from pinnacolo.api.methods import METHODS
from pinnacolo.v1 import engine_pb2 as pb
from tests.deploy.callers import GrpcCaller, RestCaller
from tests.deploy.programs import run, running
from tests.support.server import Server, fetch, wait_until

SECONDS = 4
# Capacity is an estimate on a machine whose speed varies, so twice the due load is offered.
OFFERED = 20


def move(game):
    action = game.game.legal_actions[0].action
    request = pb.ApplyActionRequest(state=game.game.state, token=game.tokens.host, action=action)
    return "ApplyAction", request


def batch(game):
    """The dearest way to send moves. A single move costs little more to serve than to refuse."""
    return "BatchApplyActions", pb.BatchApplyActionsRequest(requests=[move(game)[1]] * 100)


def hint(game):
    return "SuggestAction", pb.SuggestActionRequest(state=game.game.state, token=game.tokens.host)


class Load:
    """One request, sent over and over."""

    def __init__(self, server, transport, rpc, request, file):
        self.server, self.labels = server, {"transport": transport, "method": rpc}
        if transport == "grpc":
            message = request.SerializeToString()
            file.write_bytes(struct.pack(">BI", 0, len(message)) + message)
            self.streams = 16
            options = ["-H", "content-type: application/grpc", "-H", "te: trailers"]
            url = f"http://{server.target}/pinnacolo.v1.EngineService/{rpc}"
        else:
            file.write_text(json_format.MessageToJson(request, indent=None))
            self.streams = 1
            options = ["--h1", "-H", "content-type: application/json"]
            url = server.url + METHODS[rpc].path
        self.command = ["h2load", *options, f"--data={file}", url]

    def outcomes(self):
        """Calls by code, as the service counts them: h2load does not read gRPC's status."""
        samples = self.server.samples("pinnacolo_requests_total", **self.labels)
        return +Counter({sample.labels["code"]: int(sample.value) for sample in samples})

    def send_gently(self, calls):
        before = self.outcomes()
        run(*self.command, f"--requests={calls}", "--clients=2")
        assert self.outcomes() - before == {"OK": calls}

    def capacity(self):
        """Calls for each second of CPU, so that other work on the machine matters little."""
        calls, before = 0, self.server.metric("process_cpu_seconds_total")
        while (spent := self.server.metric("process_cpu_seconds_total") - before) < 1:
            self.send_gently(40)
            calls += 40
        return calls / spent

    def flood(self, rate, room, log):
        """Up to three times as many calls at once as the service has room for."""
        clients = 3 * room // self.streams
        # Over HTTP/1.1, a client whose call is in the queue can send nothing more.
        sending = clients - room if self.streams == 1 else clients
        options = f"--clients={clients}", f"--max-concurrent-streams={self.streams}"
        endless = "--requests=1000000"
        return running(*self.command, *options, endless, f"--rps={rate / sending:f}", log=log)


# The room is the default --max-queue, or --search-queue and --search-threads together.
@pytest.mark.parametrize(("work", "room"), [(batch, 256), (hint, 17)])
@pytest.mark.parametrize("transport", ["grpc", "rest"])
def test_it_sheds_stays_alive_and_recovers(transport, work, room, tmp_path):
    with Server() as server:
        ways = {"grpc": (GrpcCaller, server.grpc_port), "rest": (RestCaller, server.http_port)}
        kind, port = ways[transport]
        with kind(port) as caller:
            new = caller.call("NewGame", setup=pb.GameSetup(seed="example"))
            load = Load(server, transport, *work(new), tmp_path / "request")
            capacity = load.capacity()
            before = load.outcomes()

            def offered_enough():
                time.sleep(0.5)
                for probe in ("/healthz", "/readyz"):
                    assert fetch(server.admin_url + probe)[0] == 200
                return (load.outcomes() - before).total() >= OFFERED * capacity * SECONDS

            with load.flood(OFFERED * capacity, room, tmp_path / "h2load.log"):
                wait_until(offered_enough, "the flood to be answered", seconds=120)
                answers = load.outcomes() - before
            times = answers.total() / max(answers["OK"], 1)
            print(f"capacity {capacity:.0f} a second; {dict(answers)}: {times:.1f} times")

            assert set(answers) == {"OK", "RESOURCE_EXHAUSTED"}
            assert times >= 10
            overloaded = server.metric("pinnacolo_refusals_total", reason="OVERLOADED")
            assert overloaded >= answers["RESOURCE_EXHAUSTED"]
            wait_until(lambda: not server.metric("pinnacolo_requests_in_flight"), "calm")
            assert caller.play_out(new.game, new.tokens.host).table.HasField("result")
            load.send_gently(10)
            assert server.metric("pinnacolo_worker_restarts_total") == 0


def test_a_backlog_of_single_moves_is_served_and_every_call_is_counted(tmp_path):
    with Server() as server, GrpcCaller(server.grpc_port) as caller:
        load = Load(server, "grpc", *move(caller.call("NewGame")), tmp_path / "request")
        run(*load.command, "--requests=10240", "--clients=160", "--max-concurrent-streams=16")
        assert load.outcomes() == {"OK": 10240}
        load.send_gently(10)
