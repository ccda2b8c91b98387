"""The two transports are one service."""

import json

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection_pb2
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from pinnacolo.api.methods import METHODS, SERVICE
from pinnacolo.v1 import engine_pb2 as pb
from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server, fetch, new_key


def test_every_rpc_has_a_handler_and_a_route():
    service = pb.DESCRIPTOR.services_by_name["EngineService"]
    assert list(service.methods_by_name) == list(METHODS)


def test_one_game_crosses_transports_servers_a_restart_and_a_key_rotation(tmp_path):
    keys, old, new = tmp_path / "keys", new_key(), new_key()
    keys.write_text(old)
    rotation = {10: [old, new], 25: [new, old], 40: [new]}
    with Server(key_file=keys) as first, Server(key_file=keys) as second:
        reply = first.post("new", {})[1]
        tokens, game = reply["tokens"], reply["game"]
        unresealed = game["state"]
        while seat := game["table"]["toAct"]:
            turn = game["table"]["turn"]
            if turn in rotation:
                keys.write_text("\n".join(rotation[turn]))
            # One server restarts a turn before the other, as in a rolling update.
            for restarting in [s for at, s in enumerate((first, second)) if turn - at in rotation]:
                assert restarting.stop() == 0
                restarting.start()
            request = {"state": game["state"], "token": tokens[f"seat{seat}"]}
            actions = first.post("get", request)[1]["game"]["legalActions"]
            request["action"] = actions[0]["action"]
            if turn % 2:
                game = first.post("apply", request)[1]["game"]
            else:
                with GrpcCaller(second) as rpc:
                    game = rpc("ApplyAction", request)["game"]
        record = first.post("export", {"state": game["state"], "token": tokens["host"]})[1][
            "record"
        ]
        replayed = second.post("replay", {"record": record})[1]["game"]["table"]
        assert game["table"]["turn"] == 60
        assert replayed["scoreSheet"] == game["table"]["scoreSheet"]
        assert first.reason("get", {"state": unresealed}) == "STATE_KEY_UNKNOWN"


def blanked(value):
    """Less what is random in each reply."""
    if isinstance(value, list):
        return [blanked(each) for each in value]
    if not isinstance(value, dict):
        return value, type(value)
    random = ("state", "gameId", "seat1", "seat2", "host")
    return {name: len(each) if name in random else blanked(each) for name, each in value.items()}


def test_rests_json_is_protobufs_own_json_of_the_grpc_reply(server, rpc):
    called = set()

    def both(name, request):
        verb, path = METHODS[name].verb, METHODS[name].path
        body = json.dumps(request).encode() if verb == "POST" else None
        over_rest = json.loads(fetch(server.url + path, body)[2])
        assert blanked(over_rest) == blanked(rpc(name, request))
        called.add(name)
        return over_rest

    both("ListPresets", {})
    setup = {"seed": 'a "seed" ♠\n', "rules": {"preset": "classic", "targetScore": 500}}
    reply = both("NewGame", {"setup": setup, "bots": [{"seat": 1, "level": "BOT_LEVEL_EASY"}]})
    host, points = reply["tokens"]["host"], []
    while actions := reply["game"]["legalActions"]:
        game = {"state": reply["game"]["state"], "token": host}
        move = game | {"action": actions[0]["action"]}
        if reply["game"]["table"]["turn"] % 20 == 0:
            both("GetGame", {"state": game["state"], "sinceTurn": -1})
            both("ReplayGame", {"record": both("ExportGame", game)["record"]})
            both("BatchApplyActions", {"requests": [move, game]})
            both("SuggestAction", game | {"level": "BOT_LEVEL_NORMAL"})
            both("PlayBot", game | {"level": "BOT_LEVEL_NORMAL"})
        if reply["game"]["table"]["turn"] == 3:
            both("ReviewGame", game | {"seat": 1, "locale": "it"})
        reply = both("ApplyAction", move)
        points += [delta["points"] for delta in reply["scoreDeltas"]]
    assert called == set(METHODS)
    assert min(points) < 0


def test_an_error_is_a_status_with_its_reason_on_both_transports(server, rpc):
    request = server.first_move() | {"expectedTurn": 5}
    error = rpc.error("ApplyAction", request, [("x-request-id", "r-1")])
    trailers = dict(error.trailing_metadata())
    status, info = (
        status_pb2.Status.FromString(trailers["grpc-status-details-bin"]),
        error_details_pb2.ErrorInfo(),
    )
    assert status.details[0].Unpack(info)
    assert (error.code(), status.code, status.message) == (
        grpc.StatusCode.ABORTED,
        10,
        error.details(),
    )
    assert (info.domain, info.reason, trailers["pinnacolo-reason"]) == (
        "pinnacolo",
        *["STALE_TURN"] * 2,
    )
    detail = {
        "@type": "type.googleapis.com/google.rpc.ErrorInfo",
        "reason": "STALE_TURN",
        "domain": "pinnacolo",
        "metadata": {"requestId": "r-1", "turn": "0"},
    }
    expected = {"code": 409, "status": "ABORTED", "message": error.details(), "details": [detail]}
    assert server.post("apply", request, {"x-request-id": "r-1"}) == (409, {"error": expected})


@pytest.mark.parametrize("service", ["", SERVICE])
def test_grpc_health(rpc, service):
    reply = health_pb2_grpc.HealthStub(rpc.channel).Check(
        health_pb2.HealthCheckRequest(service=service)
    )
    assert reply.status == reply.SERVING


def test_grpc_health_lists_its_services_and_knows_no_other(rpc):
    health = health_pb2_grpc.HealthStub(rpc.channel)
    statuses = health.List(health_pb2.HealthListRequest()).statuses
    assert {name: each.status for name, each in statuses.items()} == {"": 1, SERVICE: 1}
    unknown = health.Check.future(health_pb2.HealthCheckRequest(service="other"))
    assert unknown.code() == grpc.StatusCode.NOT_FOUND


def test_reflection_v1_describes_itself_too(rpc):
    name = "grpc.reflection.v1.ServerReflection"
    ask = rpc.channel.stream_stream(f"/{name}/ServerReflectionInfo")
    question = reflection_pb2.ServerReflectionRequest
    asked = question(list_services=""), question(file_containing_symbol=name)
    services, file = map(
        reflection_pb2.ServerReflectionResponse.FromString,
        ask(each.SerializeToString() for each in asked),
    )
    assert {SERVICE, name} < {each.name for each in services.list_services_response.service}
    assert b"grpc.reflection.v1." in file.file_descriptor_response.file_descriptor_proto[0]


def test_reflection_gives_the_contract(rpc):
    database = ProtoReflectionDescriptorDatabase(rpc.channel)
    assert SERVICE in database.get_services()
    file = database.FindFileContainingSymbol(SERVICE)
    assert not file.dependency
    (view,) = (message for message in file.message_type if message.name == "GameView")
    assert [field.json_name for field in view.field] == [
        "state",
        "table",
        "hands",
        "legalActions",
        "blocked",
    ]
    assert database.FindFileContainingSymbol("google.rpc.ErrorInfo")
