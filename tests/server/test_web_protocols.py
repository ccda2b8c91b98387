"""Connect and gRPC-Web. tests/clients plays them with stock clients."""

import gzip

import pytest

from pinnacolo.api.methods import SERVICE
from pinnacolo.v1 import engine_pb2 as pb
from tests.support.api import unsealed
from tests.support.server import Server, fetch
from tests.support.web_callers import CONTENT_TYPES, WebCaller, frame

LIMIT = 2 << 20
BOMB = gzip.compress(bytes(20 * LIMIT))


@pytest.fixture(params=CONTENT_TYPES)
def call(server, request):
    return WebCaller(server, request.param)


def test_a_move_is_the_same_as_over_rest_and_counts_under_its_own_label(server, call):
    labels = {"transport": call.transport, "method": "ApplyAction", "code": "OK"}
    move, before = server.first_move(), server.metric("pinnacolo_requests_total", **labels)
    reply = call("ApplyAction", move, {"x-request-id": "r-1"})
    assert unsealed(reply["game"]) == unsealed(server.post("apply", move)[1]["game"])
    assert call.headers["x-request-id"] == "r-1"
    assert server.metric("pinnacolo_requests_total", **labels) == before + 1
    assert len(call("BatchApplyActions", {"requests": [move] * 100})["results"]) == 100


def test_a_refusal_has_the_code_reason_and_message_of_rest(server, call):
    for change, http in [({"expectedTurn": 5}, 409), ({"action": "play ♠%\r\n"}, 400)]:
        move = server.first_move() | change
        error = server.post("apply", move)[1]["error"]
        assert call("ApplyAction", move) == (
            http if call.transport == "connect" else 200,
            error["status"],
            error["details"][0]["reason"],
            error["message"],
        )


def test_an_unknown_rule_is_refused(call):
    setup = pb.GameSetup(rules=pb.GameRules.FromString(b"\xf8\x01\x01"))
    binary = pb.NewGameRequest(setup=setup).SerializeToString()
    failure = call("NewGame", {"setup": {"rules": {"jokers": 2}}} if call.is_json else binary)
    assert (failure.reason, "setup.rules" in failure.message) == ("BAD_REQUEST", True)


def test_an_unknown_method_is_unimplemented(call):
    http = 404 if call.transport == "connect" else 200
    assert call("Cheat", b"")[:3] == (http, "UNIMPLEMENTED", "NO_SUCH_ROUTE")


def test_a_message_may_have_2_mib_and_no_more(call):
    assert call("NewGame", b"\xff" * LIMIT).reason == "BAD_REQUEST"
    assert call("NewGame", b"\xff" * (LIMIT + 1))[1:3] == (
        "RESOURCE_EXHAUSTED",
        "REQUEST_TOO_LARGE",
    )


def test_a_deadline_is_kept(server, call):
    move = server.first_move()
    name, soon, late = "connect-timeout-ms", "1", "60000"
    if call.transport == "grpc-web":
        name, soon, late = "grpc-timeout", "1m", "1M"
    batch = {"requests": [move] * 100}
    assert call("BatchApplyActions", batch, {name: soon})[1:3] == ("DEADLINE_EXCEEDED", "TIMED_OUT")
    assert call("ApplyAction", move, {name: late})["events"]
    assert name in call("ApplyAction", move, {name: "soon"}).message.lower()


def test_connects_own_errors(server):
    call = WebCaller(server, "application/json")
    assert call("NewGame", gzip.compress(b"{}"), {"content-encoding": "gzip"})["tokens"]
    assert call("NewGame", BOMB, {"content-encoding": "gzip"})[:2] == (429, "RESOURCE_EXHAUSTED")
    assert call("NewGame", b"{}", {"content-encoding": "br"})[:2] == (501, "UNIMPLEMENTED")
    assert call("NewGame", b"{}", {"content-type": "text/plain"}).http == 415
    assert call.send("ListPresets", None, verb="GET").http == 405
    assert call("NewGame", {}, {"content-type": "Application/JSON; charset=utf-8"})["tokens"]


@pytest.mark.parametrize(
    ("body", "headers", "code", "words"),
    [
        (b"", {}, "INVALID_ARGUMENT", "no request message"),
        (frame(b"abc")[:-1], {}, "INVALID_ARGUMENT", "promises 3 bytes, but 2"),
        (frame(b"") * 2, {}, "INVALID_ARGUMENT", "promises 0 bytes, but 5"),
        (frame(b"", 128), {}, "INVALID_ARGUMENT", "flags are 128"),
        (b"\0\xff\xff\xff\xff", {}, "RESOURCE_EXHAUSTED", "over 2 MiB"),
        (frame(b"x", 1), {}, "INVALID_ARGUMENT", "grpc-encoding does not say"),
        (frame(b"x", 1), {"grpc-encoding": "zstd"}, "UNIMPLEMENTED", "'zstd' is not read"),
        (frame(BOMB, 1), {"grpc-encoding": "gzip"}, "RESOURCE_EXHAUSTED", "over 2 MiB"),
        (b"*", {"content-type": "application/grpc-web-text"}, "INVALID_ARGUMENT", "base64"),
        (b"", {"content-type": "application/grpc-web+xml"}, "INVALID_ARGUMENT", "Content-Type"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_grpc_webs_own_errors(server, body, headers, code, words):
    failure = WebCaller(server, "application/grpc-web").send("NewGame", body, headers)
    assert (failure.code, words in failure.message) == (code, True)


def test_a_grpc_web_message_may_be_compressed(server):
    call, body = WebCaller(server, "application/grpc-web+json"), frame(gzip.compress(b"{}"), 1)
    assert call.send("NewGame", body, {"grpc-encoding": "gzip"})["tokens"]


def test_keys_cors_and_the_drain_apply(tmp_path):
    (tmp_path / "api").write_text("key")
    flags = "--api-key-file", tmp_path / "api", "--cors-origin=*", "--shutdown-delay=600"
    origin = {"origin": "https://cards.example"}
    with Server(*flags) as server:
        asking = origin | {"access-control-request-method": "POST"}
        allowed = fetch(f"{server.url}/{SERVICE}/NewGame", None, asking, "OPTIONS")[1]
        for name in ("connect-protocol-version", "x-grpc-web", "x-user-agent", "grpc-timeout"):
            assert name in allowed["access-control-allow-headers"]
        server.process.terminate()
        for content_type in CONTENT_TYPES:
            call = WebCaller(server, content_type)
            assert call("NewGame", {}, origin).reason == "API_KEY_INVALID"
            assert "grpc-status-details-bin" in call.headers["access-control-expose-headers"]
            assert call("NewGame", {}, {"authorization": "Bearer key"})["tokens"]
        server.kill()
