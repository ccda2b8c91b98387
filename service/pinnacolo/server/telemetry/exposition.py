"""What a scrape gets: the counts of all processes, and the facts of the service as a whole."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version

from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, InfoMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from pinnacolo.server.process.settings import Settings


def registry(settings: Settings, worker_pids: Callable[[], Sequence[int]]) -> CollectorRegistry:
    collectors = CollectorRegistry()
    MultiProcessCollector(collectors)  # type: ignore[no-untyped-call]
    collectors.register(_Service(settings, worker_pids))
    return collectors


class _Service(Collector):
    def __init__(self, settings: Settings, worker_pids: Callable[[], Sequence[int]]) -> None:
        self._settings, self._worker_pids = settings, worker_pids
        self._version = version("pinnacolo")
        self._started = time.time()
        self._cpu_seconds = 0.0

    def collect(self) -> Iterator[Metric]:
        settings = self._settings
        yield GaugeMetricFamily(
            "pinnacolo_requests_in_flight_limit",
            "Long calls that may wait on each transport.",
            settings.max_queue * settings.workers,
        )
        yield GaugeMetricFamily(
            "pinnacolo_search_threads",
            "Searches that can run at once.",
            settings.search_threads * settings.workers,
        )
        yield InfoMetricFamily("pinnacolo_build", "The release.", {"version": self._version})
        yield GaugeMetricFamily(
            "process_start_time_seconds", "When the service started, in Unix time.", self._started
        )
        yield from self._usage()

    def _usage(self) -> Iterator[Metric]:
        times = os.times()
        usage = Counter({"process_cpu_seconds": times.children_user + times.children_system})
        for pid in (os.getpid(), *self._worker_pids()):
            for metric in ProcessCollector(pid=pid.__int__, registry=None).collect():
                usage.update({metric.name: metric.samples[0].value})
        # A worker reaped between the two readings must not make the counter fall.
        self._cpu_seconds = max(self._cpu_seconds, usage["process_cpu_seconds"])
        yield CounterMetricFamily(
            "process_cpu_seconds", "CPU time of all the service's processes.", self._cpu_seconds
        )
        yield GaugeMetricFamily(
            "process_resident_memory_bytes",
            "Resident memory of the supervisor and its workers.",
            usage["process_resident_memory_bytes"],
        )
