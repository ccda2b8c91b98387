"""The service either goes on answering, or says that it cannot."""

import os
import queue
import resource
import signal
import socket
import time
from contextlib import ExitStack
from pathlib import Path

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2, reflection_pb2_grpc

from tests.support.grpc_caller import GrpcCaller, reason_of
from tests.support.server import COMMAND, Server, wait_until


def answers_on_both_ports(server):
    with GrpcCaller(server) as rpc:
        return rpc("ApplyAction", server.first_move())["events"]


@pytest.mark.parametrize("form", ["json", "console"])
@pytest.mark.parametrize("fault", ["unread", "closed", "full disk"])
def test_a_log_that_cannot_be_written_loses_only_its_lines(fault, form):
    with ExitStack() as stack:
        reader, output = map(stack.enter_context, map(open, os.pipe(), "rw"))
        if fault == "closed":
            reader.close()
        elif fault == "full disk":
            output = stack.enter_context(Path("/dev/full").open("w"))
        server = stack.enter_context(Server(f"--log-format={form}", output=output))
        rpc = stack.enter_context(GrpcCaller(server))
        for _ in range(30 if fault == "unread" else 1):
            calls = [rpc.raw("ApplyAction").future(b"", timeout=60) for _ in range(100)]
            assert set(map(reason_of, calls)) == {"BAD_REQUEST"}
        wait_until(lambda: server.metric("pinnacolo_log_lines_dropped_total") >= 100, "the count")
        assert answers_on_both_ports(server)
        assert server.stop() == 0


def test_it_serves_with_no_standard_descriptors():
    closing = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *COMMAND]
    with Server("--log-sample=1", command=closing) as server:
        assert answers_on_both_ports(server)
        assert server.stop() == 0


def test_a_frozen_worker_fails_readiness_and_is_replaced():
    with Server() as server:
        (worker,) = server.workers()
        os.kill(worker, signal.SIGSTOP)
        wait_until(lambda: not server.ready(), "readiness to fail", seconds=10)
        assert server.metric("pinnacolo_workers") == 0
        wait_until(lambda: worker not in server.workers(), "its end", seconds=20)
        wait_until(server.ready, "another")
        assert answers_on_both_ports(server)
        assert server.metric("pinnacolo_worker_restarts_total") == 1


def test_a_worker_without_descriptors_fails_readiness_until_it_has_some():
    with Server() as server:
        (worker,) = server.workers()
        resource.prlimit(worker, resource.RLIMIT_NOFILE, (64, 64))
        with ExitStack() as connections:
            for port in [server.http_port] * 64 + [server.grpc_port] * 4:
                connections.enter_context(socket.create_connection(("127.0.0.1", port)))
            wait_until(lambda: not server.ready(), "readiness to fail", seconds=10)
        wait_until(server.ready, "readiness to return")
        assert answers_on_both_ports(server)


def test_an_idle_client_may_ping(server):
    pings = [
        ("grpc.keepalive_time_ms", 1000),
        ("grpc.keepalive_permit_without_calls", 1),
        ("grpc.http2.max_pings_without_data", 0),
    ]
    states = []
    with GrpcCaller(server, options=pings) as rpc:
        rpc("ListPresets", {})
        rpc.channel.subscribe(states.append)
        time.sleep(6)  # gRPC's default hangs up at the fourth ping
        assert set(states) == {grpc.ChannelConnectivity.READY}


def test_open_streams_do_not_hold_up_the_stop():
    questions = queue.SimpleQueue()
    with Server("--shutdown-grace=600") as server, GrpcCaller(server) as rpc:
        watch = health_pb2_grpc.HealthStub(rpc.channel).Watch(health_pb2.HealthCheckRequest())
        stub = reflection_pb2_grpc.ServerReflectionStub(rpc.channel)
        reflection = stub.ServerReflectionInfo(iter(questions.get, None))
        questions.put(reflection_pb2.ServerReflectionRequest(list_services=""))
        assert (next(watch).status, bool(next(reflection).list_services_response)) == (1, True)
        assert server.stop() == 0
        assert [each.status for each in watch] == [2]
    questions.put(None)


def test_metrics_files_do_not_pile_up():
    def folder(server):
        environment = Path(f"/proc/{server.workers()[0]}/environ").read_text()
        return Path(environment.partition("PROMETHEUS_MULTIPROC_DIR=")[2].partition("\0")[0])

    with Server() as server:
        killed = folder(server)
        assert list(killed.glob("*.db"))
        server.kill()
        stopped = folder(server.start())
    assert not killed.exists()
    assert not stopped.exists()
