"""A call, and what its handler needs from whoever serves it."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from pinnacolo.game.actions import Kind
from pinnacolo.game.melds import Meld

# Runs a function, and gives its result.
Run = Callable[[Callable[[], Any]], Awaitable[Any]]

# Every word that `Counters` are given, but for transports, keys and reasons.
KINDS = {kind: kind.name.lower() for kind in Kind}
MELDS = {meld: meld.text for meld in Meld}
OUTCOMES = WON, DRAWN, RESIGNED = "won", "drawn", "resigned"


@dataclass(slots=True, eq=False)
class Call:
    """One request, while it is being answered. If its caller leaves, its task is cancelled."""

    method: str
    transport: str
    headers: Mapping[str, str]  # by their names in lower case
    request_id: str = ""
    game_id: str = ""  # set by the handler, for the log
    request: Any = None  # once it is parsed


class Counters(Protocol):
    def state_opened(self, key: str) -> None: ...
    def game_started(self) -> None: ...
    def game_finished(self, outcome: str) -> None: ...
    def action_applied(self, transport: str, kind: str) -> None: ...
    def declared(self, meld: str) -> None: ...
    def refused(self, reason: str) -> None: ...


class Searches(Protocol):
    def place(self) -> AbstractAsyncContextManager[Run]:
        """Room for one search after another, or a `Refusal`. None of them is shed later."""


class Scheduler(Protocol):
    async def give_way(self, call: Call) -> None:
        """Returns when this call may do a few more milliseconds of work, or raises a `Refusal`."""
