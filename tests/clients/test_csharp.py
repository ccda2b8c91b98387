"""What only the C# client has: JSON of its own making, and the form of a Unity package."""

import json
import re

import pytest

from pinnacolo.v1 import engine_pb2 as pb
from tests.clients import projects
from tests.clients.remote import Failure
from tests.clients.stand_in import HANG, StandIn

PACKAGE = projects.CLIENTS / "csharp"


@pytest.fixture
def csharp(remotes):
    return remotes("csharp")


def call(csharp, method, request):
    text = request if isinstance(request, str) else json.dumps(request)
    return json.loads(csharp.ask("call", method, text.encode().hex()))


def test_a_request_has_its_options_and_no_other_zero(csharp):
    rules = {"disIsFree": False, "targetScore": 0, "mustBeat": "MUST_BEAT_UNSPECIFIED"}
    with StandIn(pb.NewGameResponse()) as stand_in:
        csharp.connect(stand_in)
        csharp.call("NewGame", setup={"rules": {"preset": "classic"}})
        call(csharp, "NewGame", {"setup": {"rules": rules, "dealer": 0, "seed": ""}, "bots": []})
    assert [json.loads(body) for body in stand_in.bodies] == [
        {"setup": {"rules": {"preset": "classic"}}},
        {"setup": {"rules": rules}},
    ]


@pytest.mark.parametrize("seed", ["2026-12-25T17:00:00.50+01:00", 'città "♠" \\ \U0001f0a1'])
def test_to_json_is_what_rest_gives(csharp, server, seed):
    csharp.connect(server)
    start = call(csharp, "NewGame", {"setup": {"seed": seed}})
    host = {"state": start["game"]["state"], "token": start["tokens"]["host"]}
    assert call(csharp, "ExportGame", host)["record"]["setup"]["seed"] == seed
    for method, verb, request in [
        ("ExportGame", "export", host),
        ("SuggestAction", "suggest", host),
        ("PlayBot", "playBot", host | {"level": "BOT_LEVEL_NORMAL"}),
    ]:
        ours, theirs = call(csharp, method, request), server.post(verb, request)[1]
        for reply in ours, theirs:
            reply.get("game", {}).pop("state", None)
        assert ours == theirs


def test_a_stored_record_loses_no_rule(csharp, server):
    def replay(rules):
        record = {"setup": {"seed": "example", "rules": rules}}
        return call(csharp, "ReplayGame", "\ufeff" + json.dumps({"record": record}))

    csharp.connect(server)
    assert replay({"target_score": 500})["game"]["table"]["rules"]["targetScore"] == 500
    with pytest.raises(Failure, match="aLaterRule"):
        replay({"aLaterRule": True})
    with pytest.raises(ValueError, match="ROUNDING_LATER"):
        replay({"rounding": "ROUNDING_LATER"})


def test_a_reply_from_a_later_release_is_read(csharp):
    table = {"phase": "PHASE_LATER", "turn": 3, "rules": {"rounding": "ROUNDING_LATER"}}
    with StandIn({"game": {"table": table}, "events": [{"turn": 3, "later": {}}]}) as stand_in:
        csharp.connect(stand_in)
        reply = call(csharp, "GetGame", {})
    table = reply["game"]["table"]
    assert (table["phase"], table["turn"]) == ("PHASE_UNSPECIFIED", 3)
    assert table["rules"]["rounding"] == "ROUNDING_UNSPECIFIED"
    assert reply["events"] == [{"turn": 3, "later": {}}]


@pytest.mark.parametrize("name", ["csharp", "csharp-unity"])
@pytest.mark.parametrize("step", [HANG, "OVERLOADED"])
def test_a_token_ends_a_call_and_its_retries(remotes, name, step):
    with StandIn(step) as stand_in:
        remotes(name).connect(stand_in, timeout=3600)
        with pytest.raises(ValueError, match="canceled"):
            remotes(name).ask("cancel")


def test_unity_would_find_a_meta_file_for_each_asset():
    files = projects.run("git", "ls-files", cwd=PACKAGE).splitlines()
    seen = {file for file in files if not re.search(r"(^|/)\.|~/", file)}
    seen |= {file.rpartition("/")[0] for file in seen} - {""}
    metas = {file for file in seen if file.endswith(".meta")}
    assert metas == {f"{asset}.meta" for asset in seen - metas}
    guids = {re.search(r"guid: (\w{32})\n", (PACKAGE / meta).read_text())[1] for meta in metas}
    assert len(guids) == len(metas)
