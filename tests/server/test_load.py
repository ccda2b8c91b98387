"""Heavy and careless callers cost bounded memory, and do not hold up the others."""

import json
import os
import signal
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import grpc
import pytest

from tests.support.api import Api
from tests.support.grpc_caller import GrpcCaller, reason_of
from tests.support.server import Server, new_key, wait_until

MAX_MEBIBYTES = 400
MILLION_EMPTY_ENTRIES = b"\x0a\x00" * 1_000_000


@pytest.fixture(scope="module")
def key():
    return new_key()


@pytest.fixture(scope="module")
def long_game(key):
    """The last move of a match to 5,000, and the record before it."""
    api = Api(key)
    tokens, replies = api.playthrough({"seed": "long", "rules": {"targetScore": 5000}})
    game = replies[-2]["game"]
    asked = {"state": game["state"], "token": tokens["host"]}
    return asked, game["legalActions"][0]["action"], api("ExportGame", **asked)["record"]


@pytest.fixture
def server(key, tmp_path):
    (tmp_path / "keys").write_text(key)
    with Server("--request-timeout=5", key_file=tmp_path / "keys") as running:
        yield running
        assert running.peak_mebibytes() < MAX_MEBIBYTES
        assert running.metric("pinnacolo_worker_restarts_total") == 0
        assert [line for line in running.log() if line["level"] == "error"] == []


def send(server, verb, request):
    """A connection that has sent a REST call, and takes in next to nothing."""
    body = json.dumps(request).encode()
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(60)
    connection.connect(("127.0.0.1", server.http_port))
    head = f"POST /v1/games:{verb} HTTP/1.1\r\nhost: x\r\ncontent-length: {len(body)}\r\n\r\n"
    connection.sendall(head.encode() + body)
    return connection


def settle(server):
    wait_until(lambda: not server.metric("pinnacolo_requests_in_flight"), "calm", seconds=120)


def test_messages_of_a_million_empty_entries_are_refused(server, rpc):
    record = b"\x0a\x03\x1a\x01s" + b"\x12\x00" * 1_000_000
    replay = b"\x0a\x85\x89\x7a" + record
    calls = [rpc.raw("BatchApplyActions").future(MILLION_EMPTY_ENTRIES) for _ in range(20)]
    assert {"BAD_REQUEST"} <= set(map(reason_of, calls)) <= {"BAD_REQUEST", "OVERLOADED"}
    calls = [rpc.raw("ReplayGame").future(replay) for _ in range(8)]
    assert set(map(reason_of, calls)) == {"BAD_RECORD"}


def test_a_compressed_message_cannot_swell_in_memory(server, rpc):
    call = rpc.raw("NewGame").future(bytes(450 << 20), compression=grpc.Compression.Gzip)
    assert call.code() == grpc.StatusCode.RESOURCE_EXHAUSTED


def test_large_replies_that_nobody_reads_are_dropped(server, long_game):
    asked, action, _ = long_game
    batch = {"requests": [asked | {"action": action}] * 100}
    with ExitStack() as stack:
        connections = []
        for _ in range(5):
            connections += [
                stack.enter_context(send(server, "batchApply", batch)) for _ in range(20)
            ]
            settle(server)
        assert server.metric("pinnacolo_requests_total", code="OK") == 100
        (worker,) = server.workers()
        descriptors = f"/proc/{worker}/fd"
        wait_until(lambda: len([*Path(descriptors).iterdir()]) < 40, "their connections to close")
        assert server.post("new", {})[0] == 200


@pytest.mark.parametrize("transport", ["grpc", "rest"])
@pytest.mark.parametrize(("method", "verb"), [("GetGame", "get"), ("ReplayGame", "replay")])
def test_small_calls_pass_long_ones_which_end_with_their_caller(
    server, rpc, long_game, transport, method, verb
):
    def ended(code):
        return server.metric("pinnacolo_requests_total", method=method, code=code)

    asked, _, record = long_game
    request = asked | {"sinceTurn": -1} if method == "GetGame" else {"record": record}
    with ExitStack() as leaving:
        body = rpc.encode(method, request)
        for _ in range(200):
            if transport == "grpc":
                leaving.callback(rpc.raw(method).future(body).cancel)
            else:
                leaving.enter_context(send(server, verb, request))
        assert rpc("NewGame", {})["tokens"]
        assert server.post("new", {})[0] == 200
        wait_until(lambda: ended("OK"), "the first of them")
    settle(server)
    assert ended("OK") < 100 < ended("CANCELLED")


def test_every_move_of_a_backlog_is_answered_and_counted(server):
    with ExitStack() as stack:
        callers = [stack.enter_context(GrpcCaller(server)) for _ in range(4)]
        body = callers[0].encode("ApplyAction", server.first_move())
        (worker,) = server.workers()
        for rpc in callers:
            rpc("ListPresets", {})
        os.kill(worker, signal.SIGSTOP)
        stack.callback(os.kill, worker, signal.SIGCONT)
        calls = [rpc.raw("ApplyAction").future(body) for rpc in callers for _ in range(640)]
        os.kill(worker, signal.SIGCONT)
        assert Counter(call.code().name for call in calls) == {"OK": 2560}
    assert server.metric("pinnacolo_requests_total", method="ApplyAction", code="OK") == 2560


def test_a_mix_of_the_largest_calls_stays_within_memory(server, long_game):
    asked, action, _ = long_game
    batch = {"requests": [asked | {"action": action}] * 100}

    def over_rest(request):
        with suppress(ConnectionError), send(server, "batchApply", request) as connection:
            return connection.recv(12)

    with ExitStack() as stack, ThreadPoolExecutor(100) as pool:
        callers = [stack.enter_context(GrpcCaller(server)) for _ in range(4)]
        junk = {"requests": [{"state": "x" * 2_000_000}]}
        bodies = [
            MILLION_EMPTY_ENTRIES,
            *(GrpcCaller.encode("BatchApplyActions", each) for each in (batch, junk)),
        ]
        posts = [pool.submit(over_rest, each) for _ in range(100) for each in (batch, junk)]
        calls = [
            rpc.raw("BatchApplyActions").future(each) for rpc in callers for each in bodies * 25
        ]
        assert set(map(reason_of, calls)) <= {None, "BAD_REQUEST", "OVERLOADED"}
        assert b"HTTP/1.1 429" in {post.result() for post in posts}
    settle(server)
    assert server.post("batchApply", batch)[0] == 200
