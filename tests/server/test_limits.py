"""Slow callers, idle connections and more work than there is room for."""

import http.client
import json
import socket
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import grpc
import pytest

from pinnacolo.api.methods import SERVICE
from tests.support.grpc_caller import GrpcCaller, reason_of
from tests.support.server import Server, fetch, wait_until

HALF_A_REQUEST = b"POST /v1/games:new HTTP/1.1\r\nhost: x\r\ncontent-length: 2\r\n\r\n{"


@pytest.fixture(scope="module")
def impatient():
    with Server("--request-timeout=1", "--idle-timeout=1") as server:
        yield server


def connect(port, sending=b""):
    connection = socket.create_connection(("127.0.0.1", port), timeout=30)
    connection.sendall(sending)
    return connection


def until_closed(connection):
    with connection:
        return b"".join(iter(lambda: connection.recv(4096), b""))


def stalled_call(rpc, release):
    def no_message():
        release.wait(60)
        yield from ()

    return rpc.channel.stream_unary(f"/{SERVICE}/ApplyAction").future(no_message())


def test_slow_callers_take_no_place_in_the_queue():
    release = threading.Event()
    with Server("--max-queue=4", "--request-timeout=60") as server, ExitStack() as stack:
        rpc = stack.enter_context(GrpcCaller(server))
        stack.callback(release.set)
        for _ in range(100):
            for sending in (b"", b"POST /v1/ga", HALF_A_REQUEST):
                stack.enter_context(connect(server.http_port, sending))
        stalled = []

        def ten_have_stalled():
            stalled.append(stalled_call(rpc, release))
            time.sleep(0.1)
            return server.metric("pinnacolo_requests_in_flight", transport="grpc") >= 10

        wait_until(ten_have_stalled, "stalled calls")
        assert server.metric("pinnacolo_requests_in_flight", transport="rest") == 100
        time.sleep(0.5)
        assert server.post("new", {})[0] == 200
        assert rpc("NewGame", {})["tokens"]
        assert rpc("ApplyAction", server.first_move())["events"]


def test_a_slow_request_times_out(impatient):
    def timed_out():
        return impatient.metric("pinnacolo_refusals_total", reason="TIMED_OUT")

    release, before = threading.Event(), timed_out()
    with GrpcCaller(impatient) as rpc:
        call = stalled_call(rpc, release)
        assert b"TIMED_OUT" in until_closed(connect(impatient.http_port, HALF_A_REQUEST))
        assert reason_of(call.exception(30)) == "TIMED_OUT"
        release.set()
    wait_until(lambda: timed_out() == before + 2, "both")


def test_calls_that_end_badly_leave_nothing_in_flight():
    release = threading.Event()
    with Server() as server, GrpcCaller(server) as rpc:
        empty = rpc.channel.stream_unary(f"/{SERVICE}/ApplyAction").future(iter([]))
        assert reason_of(empty) == "BAD_REQUEST"
        abandoned = stalled_call(rpc, release)
        wait_until(lambda: server.metric("pinnacolo_requests_in_flight") == 1, "a stalled call")
        abandoned.cancel()
        release.set()
        wait_until(lambda: server.metric("pinnacolo_requests_total") == 2, "both to be counted")
        assert server.metric("pinnacolo_requests_in_flight") == 0


def test_idle_connections_are_closed(impatient):
    asked = b"GET /v1/presets HTTP/1.1\r\nhost: x\r\n\r\n"
    silent, answered = connect(impatient.http_port), connect(impatient.http_port, asked)
    until_closed(connect(impatient.grpc_port))
    assert until_closed(silent) == b""
    assert until_closed(answered).startswith(b"HTTP/1.1 200")


@pytest.fixture
def fickle():
    with Server("--max-connection-age=0.5") as server:
        yield server


def test_a_busy_connection_is_asked_to_leave_when_it_is_old(fickle):
    def asked_to_leave():
        connection.request("GET", "/v1/presets")
        with connection.getresponse() as reply:
            reply.read()
            return reply.getheader("connection") == "close"

    with closing(http.client.HTTPConnection("127.0.0.1", fickle.http_port)) as connection:
        assert not asked_to_leave()
        wait_until(asked_to_leave, "connection: close")

    states = []
    with GrpcCaller(fickle) as rpc:
        rpc.channel.subscribe(states.append)
        ready = grpc.ChannelConnectivity.READY
        wait_until(lambda: rpc("ListPresets", {}) and states.count(ready) > 1, "a new connection")


def test_a_full_queue_sheds_while_probes_answer_and_then_recovers():
    with Server("--max-queue=4") as server, GrpcCaller(server) as rpc:
        batch = {"requests": [server.first_move()] * 100}
        body = rpc.encode("BatchApplyActions", batch)
        calls = [rpc.raw("BatchApplyActions").future(body) for _ in range(300)]
        assert server.ready()
        over_grpc = Counter(map(reason_of, calls))
        with ThreadPoolExecutor(40) as pool:
            url, body = f"{server.url}/v1/games:batchApply", json.dumps(batch).encode()
            over_rest = Counter(pool.map(lambda _: fetch(url, body)[0], range(200)))
        assert (set(over_grpc), set(over_rest)) == ({None, "OVERLOADED"}, {200, 429})
        shed = over_grpc["OVERLOADED"] + over_rest[429]
        assert server.metric("pinnacolo_refusals_total", reason="OVERLOADED") == shed
        assert rpc("ApplyAction", batch["requests"][0])["events"]


def test_a_crowd_of_large_messages_is_shed_long_before_the_queue_is_full(rpc):
    body = rpc.encode("BatchApplyActions", {"requests": [{"state": "x" * 2_000_000}]})
    calls = [rpc.raw("BatchApplyActions").future(body) for _ in range(150)]
    assert set(map(reason_of, calls)) == {None, "OVERLOADED"}


def test_searches_are_bounded_and_skipped_once_nobody_waits():
    with Server("--search-queue=30") as server, GrpcCaller(server) as rpc:
        move = server.first_move()
        game = {"state": move["state"], "token": move["token"]}
        body = rpc.encode("SuggestAction", game)
        calls = [rpc.raw("SuggestAction").future(body) for _ in range(80)]
        wait_until(lambda: server.metric("pinnacolo_searches_total", outcome="shed"), "a full pool")
        assert rpc("ApplyAction", move)["events"]
        assert rpc("SuggestAction", game | {"level": "BOT_LEVEL_NORMAL"})["suggestions"]
        assert "OVERLOADED" in {reason_of(call) for call in calls if call.done()}
        for call in calls:
            call.cancel()
        wait_until(lambda: not server.metric("pinnacolo_requests_in_flight"), "an empty pool")
        expired = server.metric("pinnacolo_searches_total", outcome="expired")
        assert expired > 0

        body = json.dumps(game).encode()
        asked = b"POST /v1/games:suggest HTTP/1.1\r\nhost: x\r\ncontent-length: %d\r\n\r\n" % len(
            body
        )
        with ExitStack() as leaving:
            for _ in range(30):
                leaving.enter_context(connect(server.http_port, asked + body))
            wait_until(
                lambda: server.metric("pinnacolo_searches_in_flight") > 3, "waiting searches"
            )
        wait_until(lambda: not server.metric("pinnacolo_requests_in_flight"), "an empty pool")
        assert server.metric("pinnacolo_searches_total", outcome="expired") > expired
        done = server.metric("pinnacolo_searches_total", outcome="done")
        assert server.metric("pinnacolo_search_duration_seconds_count") == done > 0
