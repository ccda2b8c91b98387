"""The first process: it keeps the workers answering, and serves the admin port."""

import dataclasses
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe

import structlog
from prometheus_client.multiprocess import mark_process_dead

from pinnacolo.server.process import ports
from pinnacolo.server.process.admin import AdminServer
from pinnacolo.server.process.settings import Settings, StartError
from pinnacolo.server.telemetry import exposition, logs
from pinnacolo.server.telemetry.metrics import Metrics

_TICK = 0.05
# Seconds without a heartbeat.
_UNREADY = 5
_FROZEN = 20
_NEVER_STARTED = 120
_MIN_SECONDS_BETWEEN_STARTS = 1
_log = structlog.get_logger()


class _Worker:
    def __init__(self, settings: Settings, index: int) -> None:
        self._pipe, theirs = Pipe()
        # A new interpreter, since gRPC cannot survive a fork.
        command = sys.executable, "-Pm", "pinnacolo.server.process.worker", str(theirs.fileno())
        # gRPC's core writes lines of its own, which are not JSON.
        environment = {"GRPC_VERBOSITY": "NONE"} | dict(os.environ)
        # Ctrl-C reaches the workers too, but the order of stopping is the supervisor's to keep.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        with theirs:
            self.process = subprocess.Popen(command, pass_fds=[theirs.fileno()], env=environment)
        signal.signal(signal.SIGINT, handler)
        with suppress(OSError):  # its death is noticed in the next tick
            self._pipe.send((settings, index))
        self.began = time.monotonic()
        self.has_started = False
        self._silence = 0.0
        _log.info("worker started", worker=index, pid=self.process.pid)

    def listen(self, seconds: float) -> None:
        self._silence += seconds
        with suppress(EOFError, OSError):
            while self._pipe.poll():
                self._pipe.recv_bytes()
                self.has_started, self._silence = True, 0

    @property
    def is_dead(self) -> bool:
        return self.process.poll() is not None

    @property
    def is_ready(self) -> bool:
        return self.has_started and self._silence < _UNREADY and not self.is_dead

    @property
    def is_frozen(self) -> bool:
        return self._silence > (_FROZEN if self.has_started else _NEVER_STARTED)

    def end(self) -> None:
        self.process.kill()
        self.process.wait()
        self._pipe.close()
        mark_process_dead(self.process.pid)  # type: ignore[no-untyped-call]


class Supervisor:
    def __init__(self, settings: Settings) -> None:
        host = settings.host
        self.metrics = Metrics(settings)
        self._workers: list[_Worker] = []
        self._ready = False
        self._stopping = False
        self._last_tick = time.monotonic()
        grpc_port, grpc_holder = ports.claim(host, settings.grpc_port, "--grpc-port")
        http_port, http_holder = ports.claim(host, settings.http_port, "--http-port")
        self._holders = grpc_holder, http_holder
        registry = exposition.registry(settings, self._pids)
        try:
            self._admin = AdminServer(host, settings.admin_port, registry, self._is_ready)
        except OSError as error:
            raise ports.cannot_listen(host, settings.admin_port, "--admin-port", error) from None
        admin_port = self._admin.socket.getsockname()[1]
        self.settings = dataclasses.replace(
            settings, grpc_port=grpc_port, http_port=http_port, admin_port=admin_port
        )

    def run(self, on_ready: Callable[[], None]) -> None:
        """Serves until SIGTERM or SIGINT, and then drains."""
        output = logs.configure(self.settings, self.metrics)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._on_signal)
        self._admin.start()
        try:
            for index in range(self.settings.workers):
                self._workers.append(_Worker(self.settings, index))
            while self._tick() < len(self._workers) and not self._stopping:
                if any(worker.is_dead or worker.is_frozen for worker in self._workers):
                    raise StartError("a worker could not start; the log above says where")
            if not self._stopping:
                on_ready()
            while not self._stopping:
                self._ready = self._tick() > 0
                self._replace_the_lost()
        finally:
            self._drain()
            output.flush()

    def _on_signal(self, *_: object) -> None:
        self._stopping = True

    def _is_ready(self) -> bool:
        return self._ready and not self._stopping

    def _pids(self) -> list[int]:
        return [worker.process.pid for worker in self._workers]

    def _tick(self) -> int:
        """Waits a moment, and gives the number of workers that are ready."""
        time.sleep(_TICK)
        before, self._last_tick = self._last_tick, time.monotonic()
        for worker in self._workers:
            # Time for which this process stood still as well, as on a laptop, is not their fault.
            worker.listen(min(self._last_tick - before, 1))
        ready = 0 if self._stopping else sum(worker.is_ready for worker in self._workers)
        self.metrics.workers.set(ready)
        return ready

    def _replace_the_lost(self) -> None:
        for index, worker in enumerate(self._workers):
            due = time.monotonic() - worker.began > _MIN_SECONDS_BETWEEN_STARTS
            if due and (worker.is_dead or worker.is_frozen) and not self._stopping:
                event = "worker died" if worker.is_dead else "worker froze"
                worker.end()
                _log.error(event, worker=index, exit=worker.process.returncode)
                self._ready = any(each.is_ready for each in self._workers)
                self._workers[index] = _Worker(self.settings, index)
                self.metrics.restarts.inc()

    def _drain(self) -> None:
        settings, self._stopping = self.settings, True
        _log.info("stopping")
        for worker in self._workers:
            worker.process.terminate()
        deadline = time.monotonic() + settings.shutdown_delay + settings.shutdown_grace + 2
        while time.monotonic() < deadline and not all(each.is_dead for each in self._workers):
            self._tick()
        for worker in self._workers:
            worker.end()
