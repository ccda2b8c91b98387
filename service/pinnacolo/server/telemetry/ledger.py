"""A ledger whose operations are counted, timed and traced."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

import structlog

from pinnacolo.ledger import Ledger, LedgerUnavailable
from pinnacolo.server.telemetry.metrics import Metrics
from pinnacolo.server.telemetry.tracing import Tracing

_SECONDS_BETWEEN_WARNINGS = 1


class ObservedLedger:
    def __init__(self, ledger: Ledger, metrics: Metrics, tracing: Tracing) -> None:
        self._ledger, self._metrics, self._tracing = ledger, metrics, tracing
        self._next_warning = 0.0

    async def create(self, game_id: str, line: bytes) -> None:
        with self._observing("create"):
            await self._ledger.create(game_id, line)
        self._metrics.ledger_operations["create", "ok"].inc()

    async def extend(self, game_id: str, line: bytes) -> bytes | None:
        with self._observing("append"):
            stored = await self._ledger.extend(game_id, line)
        outcome = "missing" if stored is None else "ok" if stored.startswith(line) else "conflict"
        self._metrics.ledger_operations["append", outcome].inc()
        return stored

    @contextmanager
    def _observing(self, operation: str) -> Iterator[None]:
        started = perf_counter()
        try:
            with self._tracing.span(f"ledger {operation}"):
                yield
        except LedgerUnavailable as error:
            self._metrics.ledger_operations[operation, "unavailable"].inc()
            if perf_counter() > self._next_warning:
                self._next_warning = perf_counter() + _SECONDS_BETWEEN_WARNINGS
                structlog.get_logger().warning("ledger unavailable", cause=str(error))
            raise
        finally:
            self._metrics.ledger_duration[operation].observe(perf_counter() - started)
