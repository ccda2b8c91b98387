"""JSON requests, as a real server reads them."""

import json
import random

import pytest
from google.protobuf import json_format

from pinnacolo.api.errors import Refusal
from pinnacolo.api.methods import METHODS
from pinnacolo.server.http.json_reader import read_json
from tests.support.api import Api
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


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
            message = read_json(json.dumps(value).encode(), method.request, method.max_values)
            assert message == json_format.ParseDict(value, method.request())
            accepted += 1
            api(method.name, **value)
        except Refusal:
            pass
    assert 2000 < accepted < 3900
