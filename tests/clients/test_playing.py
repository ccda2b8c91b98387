"""Each client, installed in an empty project, against the real service."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from google.protobuf.json_format import ParseDict

from pinnacolo.v1 import engine_pb2 as pb
from tests.clients import projects
from tests.clients.games import START, move, score_sheet_without_a_client
from tests.clients.remote import Failure
from tests.support.server import Server, wait_until


@pytest.fixture(scope="module")
def score_sheet(server):
    return score_sheet_without_a_client(server)


@pytest.mark.parametrize(
    ("language", "address"),
    [
        ("python", "target"),
        ("python_oldest", "target"),
        ("typescript", "target"),
        ("typescript", "url"),
        ("go", "target"),
        ("java", "target"),
        ("csharp", "url"),
    ],
)
def test_each_example_prints_the_same_score(installed, server, score_sheet, language, address):
    example = installed(getattr(projects, language)).example
    (line,) = score_sheet
    assert projects.run(*example, getattr(server, address), "example").splitlines() == [
        "Deal 1, seat {seat}: {cardPoints} in cards, {meldPoints} declared, score {score}".format(
            **player
        )
        for player in line["players"]
    ]


def test_every_call_is_there(client, server):
    client.connect(server)
    start = client.call("NewGame", setup={"seed": "example"})
    host = {"state": start.game.state, "token": start.tokens.host}
    assert client.call("GetGame", **host).game.table == start.game.table
    assert client.call("ApplyAction", **host, action="play K♦").game.table.lead == "KD"
    batch = client.call("BatchApplyActions", requests=[host | {"action": "pass"}])
    assert batch.results[0].error.reason == "WRONG_PHASE"
    record = client.call("ExportGame", **host).record
    assert client.call("ReplayGame", record=record).game.hands == start.game.hands
    hint = client.call("SuggestAction", **host, level="BOT_LEVEL_NORMAL")
    assert len(hint.suggestions) == len(start.game.legal_actions)
    assert client.call("PlayBot", **host, level="BOT_LEVEL_EASY").game.table.turn == 1
    played = client.call("ApplyAction", **host, action="play KD").game.state
    review = client.call("ReviewGame", state=played, token=start.tokens.seat2)
    assert [decision.played for decision in review.decisions] == ["play KD"]
    assert client.call("ListPresets").presets[0].name == "pinnacolo"


def test_a_refusal_gives_its_reason(client, server):
    client.connect(server)
    start = client.call("NewGame", **START)
    with pytest.raises(Failure) as caught:
        client.call("ApplyAction", state=start.game.state, token=start.tokens.seat1, action="pass")
    refusal = caught.value
    assert (refusal.code, refusal.reason) == ("FAILED_PRECONDITION", "NOT_YOUR_TURN")
    assert "seat 2" in refusal.message
    assert refusal.metadata["requestId"] == refusal.request_id != ""
    assert refusal.localized == ""
    wait_until(lambda: refusal.request_id in server.output(), "the refusal in the log")


def test_a_request_too_large_is_sent_once(client, server):
    def refusals():
        return server.metric("pinnacolo_refusals_total", reason="REQUEST_TOO_LARGE")

    client.connect(server)
    before = refusals()
    with pytest.raises(Failure) as caught:
        client.call("GetGame", state="x" * (2 << 20))
    assert (caught.value.code, caught.value.reason) == ("RESOURCE_EXHAUSTED", "REQUEST_TOO_LARGE")
    assert refusals() == before + 1


def stop_during_the_calls(server, make_calls):
    calls = make_calls()
    server.stop()
    return calls


def kill_before_the_calls(server, make_calls):
    server.kill()
    return make_calls()


def kill_during_the_calls(server, make_calls):
    os.killpg(server.process.pid, signal.SIGSTOP)
    calls = make_calls()
    time.sleep(0.5)
    server.kill()
    return calls


@pytest.mark.parametrize(
    "end", [stop_during_the_calls, kill_before_the_calls, kill_during_the_calls]
)
def test_every_client_finishes_a_game_across_a_restart(every_client, score_sheet, end):
    def begin(client):
        client.connect(server)
        start = client.call("NewGame", **START)
        game = start.game
        while game.table.trick < 10:
            game = move(client, game, start.tokens.host)
        return client, game, start.tokens.host

    def finish(client, game, token):
        while game.table.phase != pb.PHASE_OVER:
            game = move(client, game, token)
        return list(game.table.score_sheet)

    with Server() as server, ThreadPoolExecutor(len(every_client)) as threads:
        games = [begin(client) for client in every_client]
        # Only the clients' own retries carry these over the gap.
        sheets = end(server, lambda: [threads.submit(finish, *game) for game in games])
        server.start()
        for sheet in sheets:
            assert sheet.result() == [ParseDict(line, pb.ScoreLine()) for line in score_sheet]
