"""Reading gRPC messages within limits of time and memory.

A message's size is known only once it is in memory, so few are read at a time. The other calls
wait, and HTTP/2's flow control holds back all but the start of their messages.
"""

import asyncio
from time import perf_counter
from typing import Any

from pinnacolo.api.errors import bad_request
from pinnacolo.server.limits import overloaded, too_slow

MAX_WAITING = 3072
_READERS = 24
_MAX_STALLED = 16  # so that some readers are always left for other calls
_STALLED_SECONDS = 0.25
_TICK = 0.05


class Intake:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._readers = asyncio.Semaphore(_READERS)
        self._waiting = 0
        self._reading: dict[asyncio.Timeout, float] = {}  # and since when, oldest first
        self._sweep()

    async def read(self, context: Any) -> bytes:
        if self._waiting >= MAX_WAITING:
            raise overloaded()
        self._waiting += 1
        try:
            await self._readers.acquire()
        finally:
            self._waiting -= 1
        started = perf_counter()
        try:
            # One sweep for all costs less than a timer for each.
            async with asyncio.timeout(None) as timeout:
                self._reading[timeout] = started
                message = await context.read()
        except TimeoutError:
            late = perf_counter() - started > self._timeout
            raise too_slow(self._timeout) if late else overloaded() from None
        finally:
            self._reading.pop(timeout, None)
            self._readers.release()
        if not isinstance(message, bytes):
            raise bad_request("The call has no request message.")
        return message

    def _sweep(self) -> None:
        loop, now = asyncio.get_running_loop(), perf_counter()
        for older, (timeout, since) in enumerate(list(self._reading.items())):
            crowding = older >= _MAX_STALLED and now - since > _STALLED_SECONDS and self._waiting
            if crowding or now - since > self._timeout:
                del self._reading[timeout]
                timeout.reschedule(loop.time() + _TICK)  # in case it is this process that stalled
        loop.call_later(_TICK, self._sweep)
