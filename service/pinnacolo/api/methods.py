"""The facts of each RPC, for every transport and for the OpenAPI document."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from google.protobuf.message import Message

from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.handlers import advice, games, moves
from pinnacolo.v1 import engine_pb2 as pb

SERVICE: str = pb.DESCRIPTOR.services_by_name["EngineService"].full_name


class Method(NamedTuple):
    name: str
    path: str  # over REST
    handler: Callable[[Engine, Any, Call], Awaitable[Message]]
    verb: str = "POST"
    takes_state: bool = True  # if so, --keyless-play opens it
    max_values: int = 2_000  # JSON with more is refused unread

    @property
    def request(self) -> type[Message]:
        return getattr(pb, f"{self.name}Request")  # type: ignore[no-any-return]

    @property
    def response(self) -> type[Message]:
        return getattr(pb, f"{self.name}Response")  # type: ignore[no-any-return]


METHODS = {
    method.name: method
    for method in (
        Method("NewGame", "/v1/games:new", games.new_game, takes_state=False, max_values=10_000),
        Method("GetGame", "/v1/games:get", games.get_game),
        Method("ApplyAction", "/v1/games:apply", moves.apply_action),
        Method("BatchApplyActions", "/v1/games:batchApply", moves.batch_apply_actions),
        Method("ExportGame", "/v1/games:export", games.export_game),
        Method(
            "ReplayGame",
            "/v1/games:replay",
            games.replay_game,
            takes_state=False,
            max_values=30_000,
        ),
        Method("SuggestAction", "/v1/games:suggest", advice.suggest_action),
        Method("PlayBot", "/v1/games:playBot", moves.play_bot),
        Method("ReviewGame", "/v1/games:review", advice.review_game),
        Method("ListPresets", "/v1/presets", games.list_presets, verb="GET", takes_state=False),
    )
}
