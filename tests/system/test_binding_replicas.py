"""Binding games on two replicas and one Valkey, while each of them fails."""

import json
import random
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException

import pytest

from tests.support.api import unsealed
from tests.support.server import Server, wait_until
from tests.support.valkey_server import PASSWORD, ValkeyServer

BINDING = {"binding": True}


@pytest.fixture(scope="module")
def valkey():
    with ValkeyServer() as server:
        yield server


@pytest.fixture(scope="module")
def replicas(valkey):
    flags = f"--ledger={valkey.url}", "--log-level=debug"
    with Server(*flags) as first, Server(*flags, key_file=first.key_file) as second:
        yield first, second
        for output in (first.output(), second.output()):
            assert PASSWORD not in output
            assert '"bug"' not in output


def moves_in(game, token):
    asked = {"state": game["state"], "token": token}
    return [asked | {"action": each["action"]} for each in game["legalActions"]]


def key_of(game):
    return f"pinnacolo:line:{game['table']['gameId']}"


def start(server, turns=0):
    """The host's token, and the game at each turn."""
    reply = server.post("new", BINDING)[1]
    host, games = reply["tokens"]["host"], [reply["game"]]
    for _ in range(turns):
        games.append(server.post("apply", moves_in(games[-1], host)[0])[1]["game"])
    return host, games


def present(server, game, token):
    return unsealed(server.post("get", {"state": game["state"], "token": token})[1]["game"])


def test_of_different_moves_that_race_for_a_turn_exactly_one_stands(replicas):
    races, told_to_losers, winners = 0, set(), set()
    with ThreadPoolExecutor(2) as pool:
        while races < 2000:
            host, (first,) = start(replicas[0])
            game = first
            while moves := moves_in(game, host)[:2]:
                replies = [*pool.map(lambda at, move: at.post("apply", move), replicas, moves)]
                (winner,) = (at for at, (status, _) in enumerate(replies) if status == 200)
                game = replies.pop(winner)[1]["game"]
                for status, reply in replies:
                    del reply["error"]["details"][0]["metadata"]["requestId"]
                    told_to_losers.add(json.dumps([status, reply], sort_keys=True))
                    races += 1
                    winners.add(winner)
            assert present(replicas[1], first, host) == unsealed(game)
    (told,) = told_to_losers  # the same in every game, so it tells of no card
    assert told.startswith("[409") and "ALREADY_PLAYED" in told
    assert winners == {0, 1}


def test_a_retry_after_a_lost_reply_gives_the_same_game(replicas):
    host, games = start(replicas[0], turns=5)
    again = replicas[1].post("apply", moves_in(games[2], host)[0])[1]["game"]
    assert unsealed(again) == unsealed(games[3])


@contextmanager
def link_to(port):
    """A way to the port, and a flag that loses what comes back."""
    mute = threading.Event()

    def carry(source, target, lossy):
        with source, suppress(OSError):
            while data := source.recv(65536):
                if not (lossy and mute.is_set()):
                    target.sendall(data)

    def accept():
        with suppress(OSError):
            while near := listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", port))
                for way in (near, far, False), (far, near, True):
                    threading.Thread(target=carry, args=way, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, daemon=True).start()
        yield listener.getsockname()[1], mute


def test_so_does_one_after_a_replica_is_killed_between_writing_and_answering(valkey, replicas):
    with link_to(valkey.port) as (port, mute), ThreadPoolExecutor(1) as pool:
        url = valkey.url.replace(f":{valkey.port}/", f":{port}/")
        with Server(f"--ledger={url}", key_file=replicas[0].key_file) as doomed:
            host, (game,) = start(doomed)
            move, other = moves_in(game, host)[:2]
            mute.set()
            call = pool.submit(doomed.post, "apply", move)
            wait_until(lambda: valkey.client.get(key_of(game)), "the write")
            doomed.kill()
            assert call.exception() or call.result()[0] == 503
    assert replicas[0].reason("apply", other) == "ALREADY_PLAYED"
    retried = replicas[0].post("apply", move)[1]["game"]
    assert retried["table"]["turn"] == 1
    assert unsealed(retried) == present(replicas[1], game, host)


def test_200_games_finish_through_a_restart_of_valkey_and_the_death_of_a_replica(valkey, replicas):
    finished, failures = [], []

    def persistently(rng, verb, request):
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            try:
                status, reply = rng.choice(replicas).post(verb, request)
            except (OSError, HTTPException):
                failures.append("no answer")
            else:
                if status == 200:
                    return reply
                assert reply["error"]["details"][0]["reason"] == "LEDGER_UNAVAILABLE"
                failures.append("LEDGER_UNAVAILABLE")
            time.sleep(0.05)
        raise AssertionError("it never recovered")

    def play(seed):
        rng = random.Random(seed)
        first = persistently(rng, "new", BINDING)
        game, host = first["game"], first["tokens"]["host"]
        while moves := moves_in(game, host):
            game = persistently(rng, "apply", rng.choice(moves))["game"]
        asked = {"state": first["game"]["state"], "token": host}
        record = persistently(rng, "export", asked)["record"]
        replayed = persistently(rng, "replay", {"record": record})["game"]
        replayed["table"]["binding"] = True
        assert unsealed(replayed) == unsealed(game)
        finished.append(seed)

    with ThreadPoolExecutor(16) as pool:
        games = [pool.submit(play, seed) for seed in range(200)]
        for part, after, failure in (
            (valkey, 30, "LEDGER_UNAVAILABLE"),
            (replicas[0], 90, "no answer"),
        ):
            wait_until(lambda after=after: len(finished) >= after, "some games", seconds=300)
            part.kill()
            wait_until(lambda failure=failure: failure in failures, "a caller to notice")
            part.start()
    assert [game.result() for game in games] == [None] * 200


def test_a_frozen_valkey_fails_binding_calls_by_name_and_no_others(valkey, replicas):
    server = replicas[1]
    host, (game,) = start(server)
    move, ordinary = moves_in(game, host)[0], server.first_move()
    with valkey.frozen(), ThreadPoolExecutor(20) as pool:
        named = {"x-request-id": "frozen"}
        calls = [pool.submit(server.reason, "apply", move, named) for _ in range(20)]
        passed = 0
        while not any(call.done() for call in calls):
            passed += server.post("apply", ordinary)[0] == 200
        assert passed > 20
        assert server.ready()
        assert {call.result() for call in calls} == {"LEDGER_UNAVAILABLE"}
        batch = server.post("batchApply", {"requests": [move] * 99 + [ordinary]})[1]["results"]
    assert {each["error"]["reason"] for each in batch[:99]} == {"LEDGER_UNAVAILABLE"}
    assert batch[99]["response"]
    waits = [line["duration_ms"] for line in server.log() if line.get("request_id") == "frozen"]
    assert min(waits) < 2000
    assert server.metric("pinnacolo_ledger_operations_total", outcome="unavailable") >= 119
    assert server.post("apply", move)[0] == 200


def test_a_ledger_that_has_lost_its_last_writes_is_mended(valkey, replicas):
    host, games = start(replicas[0], turns=6)
    key = key_of(games[0])
    valkey.client.set(key, valkey.client.get(key)[:1], keepttl=True)
    assert present(replicas[1], games[0], host) == unsealed(games[1])
    latest = replicas[1].post("apply", moves_in(games[-1], host)[0])[1]["game"]
    assert present(replicas[0], games[0], host) == unsealed(latest)


def test_one_that_has_lost_a_game_lets_nobody_act_and_the_state_still_exports(valkey, replicas):
    host, games = start(replicas[0], turns=6)
    assert 29 * 86_400 < valkey.client.ttl(key_of(games[0])) <= 30 * 86_400
    valkey.client.delete(key_of(games[0]))
    for game in games:
        assert replicas[1].reason("apply", moves_in(game, host)[0]) == "GAME_EXPIRED"
    asked = {"state": games[-1]["state"], "token": host}
    assert len(replicas[1].post("export", asked)[1]["record"]["actions"]) == 6
    assert not valkey.client.exists(key_of(games[0]))
