"""Stopping, and losing a process."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server, fetch, is_listening, wait_until


def test_on_sigterm_readiness_fails_while_calls_are_still_served():
    with Server("--shutdown-delay=4") as server, GrpcCaller(server) as rpc:
        health = health_pb2_grpc.HealthStub(rpc.channel)
        server.process.terminate()
        wait_until(lambda: health.Check(health_pb2.HealthCheckRequest()).status == 2, "NOT_SERVING")
        assert [fetch(server.admin_url + path)[0] for path in ("/readyz", "/healthz")] == [503, 200]
        assert server.post("new", {})[0] == 200
        assert rpc("NewGame", {})["tokens"]
        assert server.process.wait(60) == 0


def test_calls_in_flight_are_finished():
    with Server() as server, GrpcCaller(server) as rpc, ThreadPoolExecutor(8) as pool:
        move = server.first_move()
        game = {"state": move["state"], "token": move["token"]}
        slow = socket.create_connection(("127.0.0.1", server.http_port), timeout=30)
        slow.sendall(b"POST /v1/games:new HTTP/1.1\r\nhost: x\r\ncontent-length: 2\r\n\r\n{")
        over_grpc = [
            rpc.raw("SuggestAction").future(rpc.encode("SuggestAction", game)) for _ in range(8)
        ]
        over_rest = [pool.submit(server.post, "suggest", game) for _ in range(8)]
        arrived = ("pinnacolo_searches_in_flight", "pinnacolo_searches_total")
        wait_until(lambda: sum(map(server.metric, arrived)) >= 16, "the searches")
        server.process.terminate()
        wait_until(lambda: not is_listening(server.grpc_port), "the port to close")
        with slow:
            slow.sendall(b"}")
            reply = b"".join(iter(lambda: slow.recv(4096), b""))
        assert json.loads(reply.partition(b"\r\n\r\n")[2])["tokens"]
        assert all(call.result() for call in over_grpc)
        assert [call.result()[0] for call in over_rest] == [200] * 8
        assert server.process.wait(60) == 0


def test_ctrl_c_stops_everything_quietly():
    with Server("--workers=2") as server:
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(60) == 0
        assert "Traceback" not in server.output()
        assert not is_listening(server.http_port)


def test_a_worker_that_dies_is_replaced_and_its_counts_are_kept():
    with Server() as server:
        move = server.first_move()
        os.kill(server.workers()[0], signal.SIGKILL)
        wait_until(
            lambda: server.metric("pinnacolo_worker_restarts_total") and server.ready(), "another"
        )
        with GrpcCaller(server) as rpc:
            assert rpc("ApplyAction", move)["events"] == server.post("apply", move)[1]["events"]
        assert server.metric("pinnacolo_requests_total") == 3


def test_workers_do_not_outlive_their_supervisor():
    with Server() as server:
        server.process.kill()
        wait_until(
            lambda: not (is_listening(server.http_port) or is_listening(server.grpc_port)), "them"
        )
