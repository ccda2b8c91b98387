"""JSON requests, as a real server reads them."""

import json
import random

import pytest
from google.protobuf import json_format

from pinnacolo.api.errors import Refusal
from pinnacolo.api.json_reader import read_json
from pinnacolo.api.methods import METHODS
from tests.support.api import Api, unsealed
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
        (b"[1]", "must be an object"),
        (b"%7b%7d", "URL-encoded"),
        (b"%7B%22setup%22%3A%7B%7D%7D", "URL-encoded"),
        (b"setup%5Bseed%5D=a", "is a form"),
        (b"--boundary\r\nContent-Disposition: form-data", "is a form"),
        (b"[object Object]", "JSON.stringify"),
        (b'"{}"', "not JSON inside a string"),
        (b"null", "must be an object"),
        (b"[" * 500_000, "nests too deeply"),
        (b'{"setup":' * 100_000, "nests too deeply"),
        (b'{"setup": {"dealer": ' + b"9" * 100_000 + b"}}", "too long a number"),
        (b'{"setup": {"dealer": NaN}}', "setup.dealer"),
        (b'{"setup": {"dealer": 1e999}}', "setup.dealer"),
        (b'{"setup": {"dealer": 1.5}}', "setup.dealer"),
        (b'{"setup": {"dealer": true}}', "setup.dealer"),
        (b'{"setup": {"dealer": 2147483648}}', "setup.dealer"),
        (b'{"setup": {"dealer": "1e999"}}', "setup.dealer"),
        (b'{"setup": {"dealer": "1.5"}}', "setup.dealer"),
        (b'{"setup": {"rules": {"targetScore": "1.000"}}}', "reads two ways"),
        (b'{"setup": [{}]}', "setup must be an object"),
        (b'{"setup": ""}', "setup must be an object"),
        (b'{"setup": {"seed": 4.2}}', "setup.seed must be text"),
        (b'{"setup": {"seed": 1e21}}', "setup.seed must be text"),
        (b'{"setup": {"seed": true}}', "setup.seed must be text"),
        (b'{"setup": {"rules": {"preset": 1}}}', "preset must be text"),
        (b'{"setup": {}, "Setup": {}}', "twice"),
        (b'{"autoPlay": 2}', "true or false"),
        (b'{"setup": {"seed": "\\ud800"}}', "setup.seed must be text"),
        (b'{"\\ud800": 1}', "no field"),
        (
            b'{"setup": {"rules": {"aceValu": 11}}}',
            "'aceValu' in setup.rules. Did you mean aceValue?",
        ),
        (b'{"setup": {"rules": {"aceValue": 11, "ace_value": 15}}}', "twice"),
        (b'{"setup": {"seed": "a", "seed": "b"}}', "'seed' is given twice"),
        (b'{"setup": {"rules": {"disIsFree": "yes"}}}', "true or false"),
        (b'{"setup": {"rules": {"rounding": "DOWN"}}}', "ROUNDING_UP, ROUNDING_UP_OR_DOWN"),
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


BLANK = {"trump": "", "turnUp": "", "stock": [], "phase": 0, "toAct": 0, "lead": "", "players": []}
NO_ONE = {"hand": [], "melded": [], "shown": [], "tricks": 0, "cardPoints": 0, "score": 0}


def seeded(seed="a", **rules):
    return {"setup": {"seed": seed, "rules": rules}}


def against(**bot):
    return seeded() | {"bots": [{"seat": 2, **bot}]}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        # Unity writes every field.
        (against(level="", strength=0), against()),
        ({"setup": {"seed": "a", "position": BLANK}}, seeded()),
        ({"setup": {"seed": "a", "position": BLANK | {"players": [NO_ONE] * 2}}}, seeded()),
        (seeded(aceValue=0, packetSize=0, preset="", rounding="", mustBeat=0), seeded()),
        (seeded(preset="classic", aceValue=0), seeded(preset="classic")),
        # PHP and Lua have one empty value for lists and objects.
        ({"setup": {"seed": "a", "rules": [], "position": []}}, seeded()),
        ({"setup": {"seed": "a", "decks": {}}, "bots": {}}, seeded()),
        # People, forms, and languages with other habits.
        *((against(level=name), against(level=4)) for name in ("EXPERT", "expert", " Expert\n")),
        (seeded(mustBeat="TrumpLeads", rounding="up-or-down"), seeded(mustBeat=2, rounding=2)),
        (seeded(preset=" Classic\n"), seeded(preset="classic")),
        *((seeded(seed), seeded("42")) for seed in (42, 42.0)),
        (seeded(2**70), seeded(str(2**70))),
        *((seeded(targetScore=n), seeded(targetScore=100)) for n in ("1e2", " 100 ", "100.0")),
        (seeded(preset="classic", targetScore="", disIsFree=""), seeded(preset="classic")),
        *((seeded(disIsFree=yes), seeded(disIsFree=True)) for yes in ("true", "True", 1, 1.0)),
        ({"Setup": {"Seed": "a", "Rules": {"AceValue": 11}}}, seeded(aceValue=11)),
    ],
)
def test_a_request_is_read_as_its_writer_meant_it(server, written, meant):
    got, due = (unsealed(server.post("new", each)[1]["game"]) for each in (written, meant))
    assert got == due


def test_an_empty_array_is_an_empty_request(server):
    assert server.post("new", b"[]")[1]["game"]["table"]["turn"] == 0


def test_a_record_is_read_as_lua_and_unity_write_it(server):
    setup = {"seed": "example", "dealer": 1, "decks": {}, "position": BLANK}
    reply = server.post("replay", {"record": {"setup": setup, "actions": {}}})[1]
    assert reply["game"]["table"]["turnUp"] == "AC"
    assert server.reason("replay", {"record": {"setup": {"position": BLANK}}}) == "BAD_RECORD"


def test_a_zero_that_is_a_value_stays_one(server):
    reply = server.post("new", seeded(preset="classic", disIsFree=False, targetScore=0))[1]
    rules = reply["game"]["table"]["rules"]
    assert (rules["aceValue"], rules["disIsFree"], rules["targetScore"]) == (11, False, 0)
    move = server.first_move()
    asked = {"state": server.post("apply", move)[1]["game"]["state"], "token": move["token"]}
    assert server.post("get", asked | {"atTurn": 0})[1]["game"]["table"]["turn"] == 0


@pytest.mark.parametrize("form", ["{}\n", "{}\r\n", " {} ", "\ufeff{}\r\n"])
def test_a_state_and_a_token_are_read_as_they_come_from_a_file(server, form):
    move = server.first_move()
    move |= {name: form.format(move[name]) for name in ("state", "token")}
    assert server.post("apply", move)[1]["game"]["table"]["turn"] == 1


def meaning(junk, field):
    """The loose forms among the junk, as the proto3 mapping writes them."""
    if field.message_type:
        return {} if junk == [] else junk
    if field.type == field.TYPE_STRING:
        return str(int(junk)) if field.name == "seed" and type(junk) in (int, float) else junk
    if field.type == field.TYPE_BOOL and junk in (0, 1, "1"):
        return bool(junk)
    return None if junk == "" else junk


def fuzzed(descriptor, rng):
    """A request as it is written, and as it is meant."""
    junk = [None, True, 0, -1, 2, 2.0, 2.5, "1", "", "x", "é", [], {}, 2**31, "PHASE_PLAY", [[]]]
    written, meant = {}, {}
    for field in rng.sample(list(descriptor.fields), rng.randint(0, len(descriptor.fields))):
        if field.message_type:
            one, plain = fuzzed(field.message_type, rng)
        else:
            one = plain = {field.TYPE_STRING: "AS", field.TYPE_BOOL: False}.get(field.type, 1)
        if rng.random() < 0.1:
            one = rng.choice(junk)
            plain = meaning(one, field)
        name = rng.choice([field.name, field.json_name])
        written[name], meant[name] = ([one], [plain]) if field.is_repeated else (one, plain)
    return written, meant


def test_fuzzed_requests_are_refused_or_read_as_protobuf_reads_them():
    rng, api, accepted = random.Random(1), Api(), 0
    for _ in range(4000):
        method = rng.choice(list(METHODS.values()))
        value, meant = fuzzed(method.request.DESCRIPTOR, rng)
        try:
            message = read_json(json.dumps(value).encode(), method.request, method.max_values)
            assert message == json_format.ParseDict(meant, method.request())
            accepted += 1
            api(method.name, **value)
        except Refusal:
            pass
    assert 2000 < accepted < 3900
