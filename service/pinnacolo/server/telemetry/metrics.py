"""The service's metrics. Each process makes them once, and counts in files of its own."""

from collections.abc import Iterable
from functools import partial
from itertools import product
from typing import TypeVar

from prometheus_client import Counter, Gauge, Histogram

from pinnacolo.api.calls import KINDS, MELDS, OUTCOMES
from pinnacolo.api.errors import STATUSES
from pinnacolo.api.methods import METHODS
from pinnacolo.server.process.settings import Settings
from pinnacolo.states.keys import fingerprint

M = TypeVar("M", Counter, Gauge, Histogram)

TRANSPORTS = ("grpc", "rest", "connect", "grpc-web")
NO_METHOD = "unknown"
CANCELLED = "CANCELLED"  # the code of a call whose caller left
_CODES = dict.fromkeys(["OK", CANCELLED, *(status.code for status in STATUSES.values())])
# Fine below a millisecond, for moves, and from 10 to 500 ms, for searches.
_BUCKETS = (
    *(0.00005, 0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005),
    *(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0),
)

_counter = partial(Counter, namespace="pinnacolo", registry=None)
_gauge = partial(Gauge, namespace="pinnacolo", registry=None, multiprocess_mode="livesum")
_histogram = partial(Histogram, namespace="pinnacolo", registry=None, buckets=_BUCKETS)


def _series(
    make: "partial[M]", name: str, help: str, **labels: Iterable[str]
) -> dict[str | tuple[str, ...], M]:
    """Every series, by its labels' values. They start at 0, so that a rate sees the first count."""
    metric = make(name, help, list(labels))
    return {
        values if len(values) > 1 else values[0]: metric.labels(*values)
        for values in product(*labels.values())
    }


class Metrics:
    """They are also the handlers' `Counters`."""

    def __init__(self, settings: Settings) -> None:
        calls = {"transport": TRANSPORTS, "method": [*METHODS, NO_METHOD]}
        self._requests = _series(_counter, "requests", "Calls ended.", **calls, code=_CODES)
        self._duration = _series(
            _histogram, "request_duration_seconds", "Time from arrival to answer.", **calls
        )
        self._in_flight = _series(
            _gauge, "requests_in_flight", "Calls being answered.", transport=TRANSPORTS
        )
        self._actions = _series(
            _counter, "actions", "Actions applied.", transport=TRANSPORTS, kind=KINDS.values()
        )
        self._refusals = _series(
            _counter, "refusals", "Calls and batch entries refused.", reason=STATUSES
        )
        self._games_started = _counter("games_started", "Games started or replayed.")
        self._games_finished = _series(
            _counter, "games_finished", "Games ended by an action.", outcome=OUTCOMES
        )
        self._declarations = _series(
            _counter, "declarations", "Declarations; an exchange is a dis.", meld=MELDS.values()
        )
        self._states_opened = _series(
            _counter, "states_opened", "States opened, by key.", key=map(fingerprint, settings.keys)
        )
        self.searches = _series(
            _counter, "searches", "Searches asked for.", outcome=["done", "shed", "expired"]
        )
        self.search_duration = _histogram("search_duration_seconds", "Time that a search ran.")
        self.search_wait = _histogram("search_wait_seconds", "Time that a search waited.")
        self.searches_in_flight = _series(
            _gauge, "searches_in_flight", "Searches in the pool.", state=["waiting", "running"]
        )
        operations = ["create", "append"]
        self.ledger_operations = _series(
            _counter,
            "ledger_operations",
            "Operations on binding games' lines.",
            operation=operations,
            outcome=["ok", "conflict", "missing", "unavailable"],
        )
        self.ledger_duration = _series(
            _histogram, "ledger_duration_seconds", "Time that they took.", operation=operations
        )
        self.workers = _gauge("workers", "Workers that are ready.")
        self.restarts = _counter("worker_restarts", "Workers that died or froze and were replaced.")
        self.dropped_lines = _counter("log_lines_dropped", "Log lines that could not be written.")

    def call_began(self, transport: str) -> None:
        self._in_flight[transport].inc()

    def call_ended(self, transport: str, method: str, code: str, seconds: float) -> None:
        self._requests[transport, method, code].inc()
        self._duration[transport, method].observe(seconds)
        self._in_flight[transport].dec()

    def state_opened(self, key: str) -> None:
        self._states_opened[key].inc()

    def game_started(self) -> None:
        self._games_started.inc()

    def game_finished(self, outcome: str) -> None:
        self._games_finished[outcome].inc()

    def action_applied(self, transport: str, kind: str) -> None:
        self._actions[transport, kind].inc()

    def declared(self, meld: str) -> None:
        self._declarations[meld].inc()

    def refused(self, reason: str) -> None:
        self._refusals[reason].inc()
