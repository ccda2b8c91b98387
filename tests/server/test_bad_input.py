"""Bad input gets its named error, and the caller's state stays good."""

import json
import random
from contextlib import closing
from http.client import HTTPConnection

import pytest
from google.protobuf import json_format
from pinnacolo.server.json_reader import read_json

from pinnacolo.api.errors import Refusal
from pinnacolo.api.methods import METHODS
from pinnacolo.v1 import engine_pb2 as pb
from tests.support.api import Api
from tests.support.server import fetch

LIMIT = 2 << 20


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"{", "not valid JSON"),
        (b"{'setup': {}}", "line 1, column 2"),
        (b"\xff\xfe\xfd", "not text"),
        (b"[]", "must be an object"),
        (b"null", "must be an object"),
        (b"[" * 500_000, "nests too deeply"),
        (b'{"setup":' * 100_000, "nests too deeply"),
        (b'{"setup": {"dealer": ' + b"9" * 100_000 + b"}}", "too long a number"),
        (b'{"setup": {"dealer": NaN}}', "setup.dealer"),
        (b'{"setup": {"dealer": 1e999}}', "setup.dealer"),
        (b'{"setup": {"dealer": 1.5}}', "setup.dealer"),
        (b'{"setup": {"dealer": true}}', "setup.dealer"),
        (b'{"setup": {"dealer": 2147483648}}', "setup.dealer"),
        (b'{"setup": []}', "setup must be an object"),
        (b'{"setup": {"seed": 42}}', "setup.seed must be text"),
        (b'{"setup": {"seed": "\\ud800"}}', "setup.seed must be text"),
        (b'{"\\ud800": 1}', "no field"),
        (
            b'{"setup": {"rules": {"aceValu": 11}}}',
            "'aceValu' in setup.rules. Did you mean aceValue?",
        ),
        (b'{"setup": {"rules": {"aceValue": 11, "ace_value": 15}}}', "twice"),
        (b'{"setup": {"seed": "a", "seed": "b"}}', "'seed' is given twice"),
        (b'{"setup": {"rules": {"disIsFree": "yes"}}}', "true or false"),
        (b'{"setup": {"rules": {"rounding": "UP"}}}', "ROUNDING_UP, ROUNDING_UP_OR_DOWN"),
        (b'{"setup": {"rules": {"rounding": "ROUNDING_UP\\u0000"}}}', "setup.rules.rounding"),
        (b'{"bots": {"seat": 1}}', "bots must be a list"),
        (b'{"bots": [null]}', "bots[0]"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_junk_json_is_a_bad_request_that_names_the_field(server, body, words):
    status, reply = server.post("new", body)
    assert (status, reply["error"]["details"][0]["reason"]) == (400, "BAD_REQUEST")
    assert words in reply["error"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_json_is_read_as_windows_tools_save_it(server, encoding):
    request = {
        "setup": {"seed": "più", "rules": {"ace_value": "11", "packetSize": 4.0}},
        "bots": None,
    }
    body = json.dumps(request, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    plain = {"setup": {"seed": "più", "rules": {"aceValue": 11, "packetSize": 4}}}
    got, due = (server.post("new", each)[1]["game"] for each in (body, plain))
    assert (got["hands"], got["table"]["rules"]) == (due["hands"], due["table"]["rules"])


def test_an_empty_body_is_an_empty_request(server):
    assert server.post("new", b"")[0] == 200


def fuzzed(descriptor, rng):
    junk = [None, True, 0, -1, 2, 2.0, 2.5, "1", "", "x", "é", [], {}, 2**31, "PHASE_PLAY", [[]]]
    value = {}
    for field in rng.sample(list(descriptor.fields), rng.randint(0, len(descriptor.fields))):
        if field.message_type:
            one = fuzzed(field.message_type, rng)
        else:
            one = {field.TYPE_STRING: "AS", field.TYPE_BOOL: False}.get(field.type, 1)
        one = rng.choice(junk) if rng.random() < 0.1 else one
        value[rng.choice([field.name, field.json_name])] = [one] if field.is_repeated else one
    return value


def test_fuzzed_requests_are_refused_or_read_as_protobuf_reads_them():
    rng, api, accepted = random.Random(1), Api(), 0
    for _ in range(4000):
        method = rng.choice(list(METHODS.values()))
        value = fuzzed(method.request.DESCRIPTOR, rng)
        try:
            message = read_json(json.dumps(value).encode(), method.request)
            assert message == json_format.ParseDict(value, method.request())
            accepted += 1
            api(method.name, **value)
        except Refusal:
            pass
    assert 2000 < accepted < 3900


@pytest.mark.parametrize(
    ("verb", "path"),
    [
        ("GET", "/v1/games:new"),
        ("POST", "/v1/presets"),
        ("POST", "/v1/games"),
        ("PUT", "/%ff/%00"),
        ("GET", "/metrics"),
        ("POST", "//v1/games:new"),
        ("POST", "/v1//games:new"),
        ("POST", "/v1/games:new/"),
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
