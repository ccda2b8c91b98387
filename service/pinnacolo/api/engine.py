"""What the handlers share: opening and showing a game, long work, searches and counts."""

from collections.abc import Callable, Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from typing import TypeVar

from pinnacolo.api import access, views
from pinnacolo.api.access import Seats
from pinnacolo.api.calls import (
    DRAWN,
    KINDS,
    MELDS,
    RESIGNED,
    WON,
    Call,
    Counters,
    Run,
    Scheduler,
    Searches,
)
from pinnacolo.api.errors import bad_request
from pinnacolo.api.history import Step
from pinnacolo.api.texts import Language
from pinnacolo.bots import Level
from pinnacolo.game.actions import Action, Kind
from pinnacolo.game.melds import Meld
from pinnacolo.game.state import NOBODY
from pinnacolo.ledger import Ledger
from pinnacolo.states import codec
from pinnacolo.states.codec import Saved
from pinnacolo.states.keys import Keyring
from pinnacolo.v1 import engine_pb2 as pb

T = TypeVar("T")
# What a value may bring with it from a file: white space, and a byte-order mark.
_PADDING = " \t\r\n\ufeff"


@dataclass(frozen=True, slots=True)
class Engine:
    keys: Keyring
    scheduler: Scheduler
    searches: Searches
    counters: Counters
    ledger: Ledger | None = None

    def open(self, state: str, token: str, call: Call) -> tuple[Saved, Seats]:
        state, token = state.strip(_PADDING), token.strip(_PADDING)
        if not state:
            raise bad_request("state is missing: send game.state from the latest reply.")
        packed, version, key = self.keys.open(state)
        self.counters.state_opened(key)
        saved = codec.unpack(packed, version)
        call.game_id = saved.header.game_id
        return saved, access.seats_of(token, saved.header)

    def show(
        self, view: pb.GameView, saved: Saved, seats: Seats, language: Language | None
    ) -> None:
        view.state = self.keys.seal(*codec.pack(saved))
        views.show(view, saved, seats, language)

    def report(self, reply: views.GameReply, steps: Iterable[Step], call: Call) -> None:
        """Counts actions that have been applied, and adds their news to the reply."""
        for action, after, news in steps:
            self._count(action, after, call)
            views.add_news(reply, after.game.turn, news)

    async def pace(self, call: Call, step: int, steps: int, at_a_time: int) -> None:
        """Call it before each step of work that grows with the game or the request.

        Handlers share one thread, so `at_a_time` steps should take a few milliseconds.
        """
        if steps > at_a_time and step % at_a_time == 0:
            await self.scheduler.give_way(call)

    def thinking(self, level: Level | None) -> AbstractAsyncContextManager[Run]:
        """Only the expert needs a place in the search pool; the others answer at once."""
        return self.searches.place() if level is Level.EXPERT else nullcontext(_at_once)

    def _count(self, action: Action, after: Saved, call: Call) -> None:
        self.counters.action_applied(call.transport, KINDS[action.kind])
        if action.meld or action.kind is Kind.EXCHANGE:
            self.counters.declared(MELDS[action.meld or Meld.DIS])
        if result := after.game.result:
            played_out = DRAWN if result.winner == NOBODY else WON
            self.counters.game_finished(RESIGNED if result.resigned else played_out)


async def _at_once(thought: Callable[[], T]) -> T:
    return thought()
