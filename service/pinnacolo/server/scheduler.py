"""The queue for long work, which runs a slice at a time in the gaps between other calls.

The oldest call goes first, so long calls end one after the other, and only one is in memory whole.
"""

import asyncio
from collections import Counter
from heapq import heappop, heappush
from itertools import count
from time import perf_counter

from pinnacolo.api.calls import Call
from pinnacolo.server.limits import overloaded

# Rounds of the event loop in which a call that is on the wire reaches the pipeline.
_ROUNDS = 6
_PAUSE_SECONDS = 0.001
_MAX_DEFERRAL_SECONDS = 0.02


class Scheduler:
    def __init__(self, max_queue: int) -> None:
        self._max_queue = max_queue
        self._arrivals = 0
        self._tickets: dict[Call, int] = {}
        self._next_ticket = count()
        self._queue: list[tuple[int, int, asyncio.Future[None]]] = []
        self._waiting: Counter[str] = Counter()  # by transport
        self._runner: asyncio.Task[None] | None = None

    def arrive(self) -> None:
        self._arrivals += 1

    def leave(self, call: Call) -> None:
        self._tickets.pop(call, None)

    async def give_way(self, call: Call) -> None:
        ticket = next(self._next_ticket)
        if call not in self._tickets and self._waiting[call.transport] >= self._max_queue:
            raise overloaded()
        turn = asyncio.get_running_loop().create_future()
        heappush(self._queue, (self._tickets.setdefault(call, ticket), ticket, turn))
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        self._waiting[call.transport] += 1
        try:
            await turn
        finally:
            self._waiting[call.transport] -= 1

    async def let_arrivals_in(self, seconds: float) -> None:
        """Waits, at most so long, for a lull in new calls.

        grpcio hands over one call in several rounds of the loop. With a slice in each round, a
        backlog would grow inside it, where nothing can count or shed it.
        """
        deadline, seen = perf_counter() + seconds, self._arrivals
        for _ in range(_ROUNDS):
            await asyncio.sleep(0)
        while seen != self._arrivals and perf_counter() < deadline:
            seen = self._arrivals
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _run(self) -> None:
        while self._queue:
            await self.let_arrivals_in(_MAX_DEFERRAL_SECONDS)
            while self._queue:
                turn = heappop(self._queue)[-1]
                if not turn.cancelled():
                    turn.set_result(None)
                    break
            await asyncio.sleep(0)  # the slice runs, and its call may queue again
