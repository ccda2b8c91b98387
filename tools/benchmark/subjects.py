"""The servers that are measured. Each can tell its own count of moves, and its CPU time."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import grpc

from pinnacolo.api.methods import SERVICE
from tests.support.server import Server, fetch, free_port, is_listening, wait_until
from tools.benchmark.generators import Load

HERE = Path(__file__).parent


def family(pid: int) -> list[int]:
    """A process and its descendants."""
    children = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for child in children.split() for each in family(int(child)))]


def cpu_clock(pid: int) -> float:
    """A process's user and system seconds, from the clock that clock_getcpuclockid names."""
    return time.clock_gettime(~pid << 3 | 2)


def cpu_seconds(pid: int) -> float:
    return sum(map(cpu_clock, family(pid)))


def peak_megabytes(pid: int) -> float:
    """The most that any one of the processes has held."""
    lines = [
        Path(f"/proc/{each}/status").read_text().partition("VmHWM:")[2] for each in family(pid)
    ]
    return max(int(line.split()[0]) for line in lines) * 1024 / 1e6


class Subject(NamedTuple):
    pid: int
    port: int
    counted: Callable[[], float]

    def measure(
        self, got: dict[str, float], name: str, drive: Callable[[int], Load], units_a_call: int = 1
    ) -> None:
        """Adds the microseconds of CPU for each unit of work, and the generator's figures."""
        counted, spent = self.counted(), cpu_seconds(self.pid)
        load = drive(self.port)
        spent, counted = cpu_seconds(self.pid) - spent, self.counted() - counted
        assert counted == load.calls * units_a_call, f"sent {load.calls} calls, counted {counted}"
        got[name] = spent / counted * 1e6
        if load.seconds:
            got[f"{name} a second"] = counted / load.seconds
            got[f"{name} p50 ms"], got[f"{name} p99 ms"] = load.p50_ms, load.p99_ms


def service(server: Server, port: int, counter: str = "pinnacolo_actions_total") -> Subject:
    return Subject(server.process.pid, port, lambda: server.metric(counter))


@contextmanager
def _running(command: Sequence[object], port: int, **environment: str) -> Iterator[int]:
    with subprocess.Popen(
        [str(each) for each in command], env=os.environ | environment, start_new_session=True
    ) as process:
        try:
            wait_until(lambda: is_listening(port), command)
            yield process.pid
        finally:
            process.terminate()


@contextmanager
def empty_grpc() -> Iterator[Subject]:
    port = free_port()
    with (
        _running([sys.executable, HERE / "floor.py", port], port) as pid,
        grpc.insecure_channel(f"127.0.0.1:{port}") as channel,
    ):
        count: Any = channel.unary_unary(f"/{SERVICE}/Count")
        yield Subject(pid, port, lambda: int(count(b"")))


@contextmanager
def peer() -> Iterator[Subject]:
    port, count_port = free_port(), free_port()
    command = ["node", HERE / "peer/server.js", port, count_port]
    with _running(command, count_port, NODE_ENV="production") as pid:
        yield Subject(pid, port, lambda: int(fetch(f"http://127.0.0.1:{count_port}")[2]))


@contextmanager
def peer_tables(port: int, games_each: int) -> Iterator[Callable[[], int]]:
    """Deals and joins games, and gives a function that plays them and returns the moves made."""
    command = ["node", str(HERE / "peer/load.js"), str(port), str(games_each)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as load:
        assert load.stdout
        said = iter(load.stdout)
        assert next(said) == "ready\n"

        def play() -> int:
            print("go", file=load.stdin, flush=True)
            return int(next(said))

        yield play
