"""Both promises, against the first release, which runs beside this one on the same key file."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest

from tests.states.test_golden import includes
from tests.support.grpc_caller import GrpcCaller
from tests.support.server import COMMAND, Server, fetch

ROOT = Path(__file__).parents[2]
SOURCE, BIN = ROOT / "build/first-release/source", ROOT / "build/first-release/env/bin"
SETUPS = [
    {},
    {"seed": "più", "rules": {"preset": "classic", "targetScore": 400}},
    {"rules": {"rounding": "ROUNDING_LATE_TRICKS", "declareAfterLastDraw": True, "packetSize": 4}},
    {"dealer": 2, "decks": [{"cards": [r + s for s in "SHDC" for r in "ATKQJ9"] * 2}]},
]


@pytest.fixture(scope="module")
def old():
    with Server(command=[str(BIN / "pinnacolo")]) as server:
        yield server


@pytest.fixture(scope="module")
def new(old):
    with Server(key_file=old.key_file) as server:
        yield server


def output(*command):
    return subprocess.check_output(command, text=True, timeout=120)


def without_state(reply):
    return reply | {"game": reply["game"] | {"state": ""}} if "game" in reply else reply


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("first", [0, 1])
def test_games_pass_back_and_forth_and_every_reply_keeps_all_that_it_had(old, new, setup, first):
    def both(verb, request):
        (status, then), (_, now) = old.post(verb, request), new.post(verb, request)
        assert status == 200, then
        assert includes(without_state(now), without_state(then))
        return then, now

    rng, bots = random.Random(first), [{"seat": 2, "level": "BOT_LEVEL_EASY"}]
    reply = (old, new)[first].post("new", {"setup": setup, "bots": bots})[1]
    tokens, game = reply["tokens"], reply["game"]
    while actions := game["legalActions"]:
        asked = {"state": game["state"], "token": tokens["host"]}
        turn, action = game["table"]["turn"], rng.choice(actions)["action"]
        if turn % 10 == 0:
            both("get", asked | {"token": tokens["seat1"], "sinceTurn": -1})
            export = both("export", asked)[0]
            replayed = new.post("replay", {"record": export["record"]})[1]["game"]
            resumed = new.post(
                "new", {"setup": {"position": export["position"], "rules": game["table"]["rules"]}}
            )[1]
            assert [hand["cards"] for hand in replayed["hands"]] == [
                hand["cards"] for hand in game["hands"]
            ]
            assert [each["action"] for each in resumed["game"]["legalActions"]] == [
                each["action"] for each in actions
            ]
        game = both("apply", asked | {"action": action})[(turn + first) % 2]["game"]
    with GrpcCaller(old) as rpc:
        assert (
            rpc("GetGame", {"state": game["state"]})["game"]["table"]["result"]
            == game["table"]["result"]
        )


def test_refusals_keep_their_status_and_reason(old, new):
    move = old.first_move()
    changes = {"action": "pass"}, {"token": "x"}, {"state": "x"}, {"expectedTurn": 3}, {"seet": 1}
    for change in changes:
        (status, then), (same, now) = (
            each.post("apply", move | change, {"x-request-id": "r"}) for each in (old, new)
        )
        del then["error"]["message"]
        assert status == same
        assert includes(now, then)


@pytest.mark.parametrize("more", [{"binding": True}, {"bots": [{"seat": 2, "strength": 40}]}])
def test_it_knows_a_game_that_it_cannot_hold_to_be_too_new(old, new, more):
    assert old.reason("apply", new.first_move(**more)) == "STATE_TOO_NEW"


def test_the_old_python_client_plays(new):
    example = SOURCE / "clients/python/examples/play.py"
    print(output(BIN / "python", example, new.target))
    assert new.metric("pinnacolo_actions_total", transport="grpc", kind="play") >= 48


def test_every_flag_metric_route_target_and_manifest_is_still_there(old, new):
    def surface(server, command, root):
        metrics = fetch(f"{server.admin_url}/metrics")[2].decode()
        document = json.loads(fetch(f"{server.url}/openapi.json")[2])
        helps = [output(*command, name, "--help") for name in ("serve", "arena", "keygen")]
        targets = output("make", "--silent", "-C", root, "help")
        manifests = [path for path in root.glob("deploy/**/*") if path.suffix in (".yaml", ".json")]
        return {
            *(
                line.rpartition(" ")[0]
                for line in metrics.splitlines()
                if line[0] != "#" and "build_info" not in line
            ),
            *re.findall(r"^# TYPE .*", metrics, re.M),
            *((path, verb) for path, verbs in document["paths"].items() for verb in verbs),
            *re.findall(r"--[a-z-]+[a-z]\b|PINNACOLO_\w+", "".join(helps)),
            *(line.split()[0] for line in targets.splitlines()),
            *(path.relative_to(root) for path in manifests),
        }

    released = surface(old, [BIN / "pinnacolo"], SOURCE)
    assert len(released) > 700
    assert released - surface(new, COMMAND, ROOT) == set()
