"""A bounded pool for the expert's searches, so that they cannot crowd out moves."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from time import perf_counter
from typing import Any, TypeVar

from pinnacolo.api.errors import Reason, Refusal
from pinnacolo.server.process.settings import Settings
from pinnacolo.server.telemetry.metrics import Metrics
from pinnacolo.server.telemetry.tracing import Tracing

T = TypeVar("T")


class SearchPool:
    def __init__(self, settings: Settings, metrics: Metrics, tracing: Tracing) -> None:
        self._metrics, self._tracing = metrics, tracing
        self._threads = ThreadPoolExecutor(settings.search_threads, "search", _lower_priority)
        self._idle_threads = asyncio.Semaphore(settings.search_threads)
        self._free_places = settings.search_threads + settings.search_queue

    @asynccontextmanager
    async def place(self) -> AsyncIterator[Callable[[Callable[[], Any]], Awaitable[Any]]]:
        """Room for one search after another. Each waits behind those of other calls."""
        if not self._free_places:
            self._metrics.searches["shed"].inc()
            raise Refusal(
                Reason.OVERLOADED,
                "Too many searches are waiting: retry shortly, or ask for BOT_LEVEL_NORMAL.",
            )
        self._free_places -= 1
        try:
            yield self._run
        finally:
            self._free_places += 1

    async def _run(self, search: Callable[[], T]) -> T:
        metrics = self._metrics
        with (
            metrics.search_wait.time(),
            metrics.searches_in_flight["waiting"].track_inprogress(),
        ):
            try:
                await self._idle_threads.acquire()
            except asyncio.CancelledError:
                metrics.searches["expired"].inc()
                raise
        started = perf_counter()
        metrics.searches_in_flight["running"].inc()

        def ended(_: object) -> None:
            self._idle_threads.release()
            metrics.search_duration.observe(perf_counter() - started)
            metrics.searches["done"].inc()
            metrics.searches_in_flight["running"].dec()

        running = asyncio.wrap_future(self._threads.submit(search))
        running.add_done_callback(ended)
        with self._tracing.span("search"):
            return await asyncio.shield(running)  # a thread cannot be stopped


def _lower_priority() -> None:
    """Lets moves have the CPU first. Only Linux gives each thread its own priority."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)
