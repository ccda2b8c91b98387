"""Metrics and logs."""

import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pinnacolo.cli.serve import serve
from pinnacolo.states.keys import Keyring, fingerprint
from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server, fetch, wait_until

TRACE = "4bf92f3577b34da6a3ce929d0e0e4736"


@pytest.fixture(scope="module")
def server():
    with Server("--workers=2", "--log-sample=1") as running:
        yield running


def play(server, seed):
    """A whole game, by turns over each transport. Returns every reply."""
    with GrpcCaller(server) as rpc:
        replies = [rpc("NewGame", {"setup": {"seed": seed}})]
        while actions := (game := replies[-1]["game"])["legalActions"]:
            move = {"state": game["state"], "token": replies[0]["tokens"]["host"]}
            move["action"] = actions[0]["action"]
            over_rest = game["table"]["turn"] % 2
            replies.append(server.post("apply", move)[1] if over_rest else rpc("ApplyAction", move))
    return replies


def test_counts_are_exact_with_two_workers():
    with Server("--workers=2", "--log-sample=0") as server:
        with ThreadPoolExecutor(8) as pool:
            games = list(pool.map(lambda seed: play(server, str(seed)), range(8)))
        server.post("apply", {"state": "junk"})
        server.post("batchApply", {"requests": [{"state": "junk"}] * 3})
        events = [event for game in games for reply in game for event in reply["events"]]
        kinds, metric = Counter(name for event in events for name in event), server.metric
        for transport in ("grpc", "rest"):
            moves = {"transport": transport, "method": "ApplyAction"}
            assert metric("pinnacolo_requests_total", **moves, code="OK") == 240
            assert metric("pinnacolo_actions_total", transport=transport) == 240
        assert metric("pinnacolo_request_duration_seconds_count", method="ApplyAction") == 481
        assert metric("pinnacolo_request_duration_seconds_bucket", le="+Inf") == 490
        assert metric("pinnacolo_request_duration_seconds_sum") > 0
        assert metric("pinnacolo_requests_total", code="INVALID_ARGUMENT") == 1
        assert metric("pinnacolo_refusals_total", reason="STATE_INVALID") == 4
        assert metric("pinnacolo_actions_total", kind="play") == kinds["cardPlayed"] == 8 * 48
        assert (
            metric("pinnacolo_declarations_total") == kinds["declared"] + kinds["disExchanged"] > 0
        )
        assert (
            metric("pinnacolo_games_started_total") == metric("pinnacolo_games_finished_total") == 8
        )
        key = fingerprint(server.key_file.read_text())
        assert metric("pinnacolo_states_opened_total", key=key) == 480
        assert metric("pinnacolo_requests_in_flight") == 0
        assert (metric("pinnacolo_workers"), metric("pinnacolo_build_info")) == (2, 1)
        assert metric("process_cpu_seconds_total") > 0
        assert metric("process_resident_memory_bytes") > 50e6
        server.stop()
        assert [line["code"] for line in server.log() if line["event"] == "call"] == [
            "INVALID_ARGUMENT"
        ]


def test_no_label_takes_a_callers_text(server):
    def series():
        text = fetch(f"{server.admin_url}/metrics")[2].decode()
        return [line.rpartition(" ")[0] for line in text.splitlines()]

    before = series()
    server.post("marker", {})
    server.post("new", {"marker": 1, "setup": {"rules": {"preset": "marker"}}})
    assert series() == before


def test_every_metric_and_setting_is_documented(server):
    manual = (Path(__file__).parents[2] / "docs/operating.md").read_text()
    metrics = re.findall(r"# TYPE (\w+)", fetch(f"{server.admin_url}/metrics")[2].decode())
    flags = [option for parameter in serve.params for option in parameter.opts]
    assert [name for name in metrics + flags if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("headers", "pattern"),
    [
        (
            {"x-request-id": "order-17", "traceparent": f"00-{TRACE}-00f067aa0ba902b7-01"},
            "order-17",
        ),
        ({"traceparent": f"00-{TRACE}-00f067aa0ba902b7-01"}, TRACE),
        ({"x-request-id": '"} <b>', "traceparent": "junk"}, "[0-9a-f]{24}"),
        ({}, "[0-9a-f]{24}"),
    ],
)
def test_the_request_id_is_taken_or_made_returned_and_logged(server, rpc, headers, pattern):
    move = server.first_move()
    game_id = server.post("get", {"state": move["state"]})[1]["game"]["table"]["gameId"]
    body = rpc.encode("ApplyAction", move)
    _, call = rpc.raw("ApplyAction").with_call(body, metadata=list(headers.items()))
    refused = json.dumps(move | {"action": "pass"}).encode()
    ids = {
        "grpc": dict(call.trailing_metadata())["x-request-id"],
        "rest": fetch(f"{server.url}/v1/games:apply", refused, headers)[1]["x-request-id"],
    }
    assert all(re.fullmatch(pattern, each) for each in ids.values())

    def logged():
        return [
            line
            for line in server.log()
            if line.get("game_id") == game_id and line["method"] == "ApplyAction"
        ]

    wait_until(lambda: len(logged()) == 2, "both lines")
    lines = sorted(logged(), key=lambda line: line["transport"])
    fields = ("transport", "request_id", "game_id", "code", "reason")
    assert [tuple(line[name] for name in fields) for line in lines] == [
        ("grpc", ids["grpc"], game_id, "OK", ""),
        ("rest", ids["rest"], game_id, "FAILED_PRECONDITION", "WRONG_PHASE"),
    ]
    assert all(line["duration_ms"] > 0 for line in lines)


@pytest.mark.parametrize("form", ["json", "console"])
def test_nothing_secret_is_logged_even_for_a_bug(tmp_path, form):
    (tmp_path / "api").write_text("api-secret")
    flags = "--log-sample=1", "--log-level=debug", f"--log-format={form}", "--keyless-play"
    with Server(*flags, "--api-key-file", tmp_path / "api") as server, GrpcCaller(server) as rpc:
        key, bearer = server.key_file.read_text(), {"authorization": "Bearer api-secret"}
        move = server.first_move(bearer, setup={"seed": "seed-secret"})
        game = {"state": move["state"], "token": move["token"]}
        record = server.post("export", game)[1]["record"] | {"actions": [{"action": "play 9S:m"}]}
        assert server.reason("replay", {"record": record}, bearer) == "BAD_RECORD"
        assert rpc.reason("ApplyAction", move | {"action": "play 9S:m"}) == "CARD_NOT_HELD"
        rpc("ApplyAction", move)
        rpc("SuggestAction", game)
        server.post(move["token"], move)
        # Only a holder of the key can make a state that opens and is no game.
        broken = {"state": Keyring([key]).seal(b"QS", 1)}
        status, reply = server.post("get", broken, {"x-request-id": "the-bug"})
        assert (status, rpc.reason("GetGame", broken)) == (500, "INTERNAL")
        assert "the-bug" in reply["error"]["message"]
        server.stop()
        log = re.sub(r"(game_id\W+)[\w-]+", r"\1", server.output())
    assert re.search(r"bug.*codec\.py", log)
    assert ('"event":' in log) == (form == "json")
    for secret in (key, "api-secret", "seed-secret", move["token"], move["state"][12:40]):
        assert secret not in log
    assert not re.search(r"\b[ATKQJ9][SHDC]\b", log)
