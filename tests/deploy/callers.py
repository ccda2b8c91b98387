"""A retrying caller for each transport. Unlike a real client, it notes what it had to retry."""

import http.client
import json
import random
import time

import grpc
import pytest
from google.protobuf import json_format

from pinnacolo.api.methods import METHODS
from pinnacolo.v1 import engine_pb2 as pb
from tests.support.web_callers import Failure, WebCaller

PATIENCE = 120  # seconds
PASSING = {"UNAVAILABLE", "CANCELLED", "OVERLOADED"}


class Failed(Exception):
    """Its argument is the service's reason, or a gRPC code if the service gave no answer."""


class Caller:
    def __init__(self):
        self.retried = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def call(self, rpc, **fields):
        request, reply = getattr(pb, f"{rpc}Request")(**fields), getattr(pb, f"{rpc}Response")
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self.send(rpc, request, reply)
            except Failed as failure:
                if str(failure) not in PASSING or time.monotonic() > deadline:
                    raise
                self.retried.append(failure.__cause__ or failure)
                time.sleep(random.uniform(0.05, 0.2))

    def move(self, game, token, action=None):
        """The game after an action: by default, any legal one."""
        action = action or random.choice(game.legal_actions).action
        return self.call("ApplyAction", state=game.state, token=token, action=action).game

    def play_out(self, game, token):
        while game.legal_actions:
            game = self.move(game, token)
        return game

    def play_a_rich_game(self, **request):
        """With declarations, one mistake and one search. It gives the number of its moves."""
        new = self.call("NewGame", **request)
        game, token, moves = new.game, new.tokens.host, 0
        with pytest.raises(Failed, match="MALFORMED_ACTION"):
            self.move(game, token, "shuffle")
        while game.legal_actions:
            if moves == 40:
                self.call("SuggestAction", state=game.state, token=token, level=pb.BOT_LEVEL_EXPERT)
            best = max(game.legal_actions, key=lambda legal: legal.points)
            game, moves = self.move(game, token, best.action), moves + 1
        return moves


class GrpcCaller(Caller):
    def __init__(self, port):
        super().__init__()
        self.connection = grpc.insecure_channel(f"127.0.0.1:{port}")

    def send(self, rpc, request, reply):
        method = self.connection.unary_unary(f"/pinnacolo.v1.EngineService/{rpc}")
        try:
            return reply.FromString(method(request.SerializeToString(), timeout=PATIENCE))
        except grpc.RpcError as error:
            trailers = dict(error.trailing_metadata() or ())
            raise Failed(trailers.get("pinnacolo-reason", error.code().name)) from error


class RestCaller(Caller):
    def __init__(self, port):
        super().__init__()
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)

    def send(self, rpc, request, reply):
        try:
            body = json_format.MessageToJson(request).encode()
            self.connection.request(METHODS[rpc].verb, METHODS[rpc].path, body)
            answer = self.connection.getresponse()
            body = answer.read()
        except (ConnectionError, http.client.HTTPException) as error:
            self.connection.close()
            raise Failed("UNAVAILABLE") from error
        if answer.status in (502, 503, 504):
            raise Failed("UNAVAILABLE")
        if answer.status != 200:
            raise Failed(json.loads(body)["error"]["details"][0]["reason"])
        return json_format.Parse(body, reply())


class BrowserCaller(Caller):
    """Connect or gRPC-Web, by the content type."""

    def __init__(self, server, content_type):
        super().__init__()
        self.exchange = WebCaller(server, content_type)

    def __exit__(self, *_):
        """It keeps no connection."""

    def send(self, rpc, request, reply):
        answer = self.exchange(rpc, request.SerializeToString())
        if isinstance(answer, Failure):
            raise Failed(answer.reason)
        return json_format.ParseDict(answer, reply())


def on_every_transport(server):
    """A caller for each value of the label `transport`."""
    return {
        "grpc": GrpcCaller(server.grpc_port),
        "rest": RestCaller(server.http_port),
        "connect": BrowserCaller(server, "application/proto"),
        "grpc-web": BrowserCaller(server, "application/grpc-web+proto"),
    }
