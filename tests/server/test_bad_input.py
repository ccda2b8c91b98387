"""Bad input gets its named error, and the caller's state stays good."""

import gzip
import json
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest

from pinnacolo.v1 import engine_pb2 as pb
from tests.support.api import Api
from tests.support.server import fetch

LIMIT = 2 << 20


@pytest.mark.parametrize(
    ("verb", "path"),
    [
        ("GET", "/v1/games:new"),
        ("POST", "/v1/presets"),
        ("POST", "/v1/games"),
        ("PUT", "/%ff/%00"),
        ("GET", "/metrics"),
        ("OPTIONS", "/v1/games:new"),
    ],
)
def test_an_unknown_route_is_a_named_error(server, verb, path):
    status, _, body = fetch(server.url + path, method=verb)
    assert (status, json.loads(body)["error"]["details"][0]["reason"]) == (404, "NO_SUCH_ROUTE")


@pytest.mark.parametrize("path", ["/v1/presets", "/play/", "/", "/nowhere"])
@pytest.mark.parametrize("verb", ["GET", "HEAD"])
def test_odd_headers_are_no_bug(server, verb, path):
    names = ("x-request-id", "traceparent", "origin", "host", "range", "if-none-match", "cookie")
    for headers in [*({name: "\xff ["} for name in names), {"content-length": "0, 0"}]:
        with closing(HTTPConnection("127.0.0.1", server.http_port, timeout=30)) as connection:
            connection.request(verb, path, headers=headers)
            assert connection.getresponse().status < 500, headers


def test_bad_states_and_tokens_are_named_and_the_good_state_still_plays(server, rpc):
    move = server.first_move()
    state = move["state"]
    for change, reason in [
        ({"state": ""}, "BAD_REQUEST"),
        ({"state": state[:-1]}, "STATE_INVALID"),
        ({"state": state[:50] + state[50:].swapcase()}, "STATE_INVALID"),
        ({"state": "♠" * 500_000}, "STATE_INVALID"),
        ({"state": Api()("NewGame")["game"]["state"]}, "STATE_KEY_UNKNOWN"),
        ({"token": move["token"] + "\0"}, "TOKEN_INVALID"),
        ({"action": "play " + "♠" * 500_000}, "MALFORMED_ACTION"),
        ({"action": "play \r\nx-header: 100%"}, "MALFORMED_ACTION"),
    ]:
        request = json.dumps(move | change, ensure_ascii=False).encode()
        assert server.reason("apply", request) == rpc.reason("ApplyAction", move | change) == reason
    assert server.post("apply", move)[1]["game"]["table"]["turn"] == 1


def test_junk_protobuf_is_a_bad_request(rpc):
    for body in (b"\xff\xff\xff", b"\x0a\x02\xff\xfe", b"\x0b" * 100_000):
        assert rpc.reason("ApplyAction", body) == "BAD_REQUEST"


def test_over_grpc_an_unknown_field_is_refused_only_in_a_setup_or_a_record(rpc):
    unknown = b"\xf8\x01\x01"
    setup = pb.GameSetup(seed="s", rules=pb.GameRules.FromString(unknown))
    record = pb.GameRecord(setup={"seed": "s"}, actions=[pb.RecordedAction.FromString(unknown)])
    error = rpc.error("NewGame", pb.NewGameRequest(setup=setup).SerializeToString())
    assert "setup.rules has an unknown field, number 31" in error.details()
    assert (
        rpc.reason("ReplayGame", pb.ReplayGameRequest(record=record).SerializeToString())
        == "BAD_REQUEST"
    )
    assert pb.NewGameResponse.FromString(rpc.raw("NewGame")(unknown)).tokens.host


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_have_2_mib_and_no_more(server, chunked):
    def status(size):
        body = b" " * size
        return fetch(f"{server.url}/v1/games:new", iter([body]) if chunked else body)[0]

    assert [status(size) for size in (LIMIT, LIMIT + 1, 10 * LIMIT)] == [200, 413, 413]


def test_a_large_message_is_refused_before_it_is_parsed(server, rpc):
    assert server.reason("new", b"{" * (LIMIT + 1)) == "REQUEST_TOO_LARGE"
    assert rpc.reason("NewGame", b"\xff" * (LIMIT + 1)) == "REQUEST_TOO_LARGE"


@pytest.mark.parametrize("path", ["//v1/games:new", "/v1//games:new", "/v1/games:new/"])
def test_spare_slashes_are_routed(server, path):
    assert json.loads(fetch(server.url + path, b"{}")[2])["tokens"]


def test_a_body_may_be_in_gzip_and_any_other_encoding_is_named(server):
    def message(body, encoding="gzip"):
        return server.post("new", body, {"content-encoding": encoding})[1]["error"]["message"]

    body = gzip.compress(b'{"setup": {"dealer": 2}}')
    assert server.post("new", body, {"content-encoding": "GZIP"})[1]["game"]["table"]["dealer"] == 2
    assert "Content-Encoding 'br' is not read" in message(body, "br")
    assert "says gzip" in message(b"{}  ")
    assert "cut short" in message(body[:-4])
    assert "over 2 MiB" in message(gzip.compress(b" " * (LIMIT + 1)))


@pytest.mark.parametrize(
    "rest",
    [
        b"content-length: 2\r\n\r\n",
        b"content-length: 9\r\n\r\n{}",
        b"transfer-encoding: chunked\r\n\r\n",
        b"transfer-encoding: chunked\r\n\r\n2\r\n{}\r\n",
    ],
)
def test_a_body_that_is_cut_off_is_a_bad_request(server, rest):
    with socket.create_connection(("127.0.0.1", server.http_port), timeout=30) as connection:
        connection.sendall(b"POST /v1/games:new HTTP/1.1\r\nhost: x\r\n" + rest)
        connection.shutdown(socket.SHUT_WR)
        assert b"pinnacolo-reason: BAD_REQUEST" in connection.recv(4096)


@pytest.mark.parametrize(
    "headers",
    [
        {"expect": "100-continue"},
        {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": "AAMAAABk"},
        {"cookie": "x" * 30_000},
    ],
    ids=["curl", "java", "browser"],
)
def test_headers_that_real_clients_add_change_nothing(server, headers):
    with closing(HTTPConnection("127.0.0.1", server.http_port, timeout=30)) as connection:
        for dealer in (1, 2):
            body = json.dumps({"setup": {"dealer": dealer}})
            connection.request("POST", "/v1/games:new", body, headers)
            assert json.load(connection.getresponse())["game"]["table"]["dealer"] == dealer


@pytest.mark.parametrize("verb", ["apply", "batchApply", "new", "replay"])
def test_json_with_more_values_than_any_request_is_refused_unread(server, verb):
    unfinished = b'{"requests": [' + b"{}," * 690_000
    error = server.post(verb, unfinished)[1]["error"]
    assert (error["code"], "values, more than" in error["message"]) == (400, True)


def test_the_largest_valid_requests_are_read(server):
    deck = {"cards": [rank + suit for suit in "SHDC" for rank in "ATKQJ9"] * 2}
    setup = {"dealer": 1, "decks": [deck] * 100}
    move = server.first_move(setup=setup) | {"seat": 2, "expectedTurn": 0}
    assert server.post("batchApply", {"requests": [move] * 100})[0] == 200
    actions = [{"seat": 1, "action": "pass"}] * 7000
    assert server.reason("replay", {"record": {"setup": setup, "actions": actions}}) == "BAD_RECORD"
