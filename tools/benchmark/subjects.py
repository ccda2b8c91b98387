"""The servers that are measured. Each can tell its own count of moves, and its CPU time."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import grpc

from pinnacolo.api.methods import SERVICE
from tests.support.server import fetch, free_port, is_listening, wait_until

HERE = Path(__file__).parent


def family(pid):
    """A process and its descendants."""
    children = "".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for child in children.split() for each in family(int(child)))]


def cpu_clock(pid):
    """A process's user and system seconds, from the clock that clock_getcpuclockid names."""
    return time.clock_gettime(~pid << 3 | 2)


def cpu_seconds(pid):
    return sum(map(cpu_clock, family(pid)))


def peak_megabytes(pid):
    """The most that any one of the processes has held."""
    lines = [
        Path(f"/proc/{each}/status").read_text().partition("VmHWM:")[2] for each in family(pid)
    ]
    return max(int(line.split()[0]) for line in lines) * 1024 / 1e6


class Subject:
    def __init__(self, pid, port, count):
        self.pid, self.port, self.count = pid, port, count

    def cpu_per_unit(self, drive, units_a_call=1):
        """Server µs for each unit of work, and what `drive` returned: a `Load`."""
        counted, spent = self.count(), cpu_seconds(self.pid)
        load = drive(self.port)
        spent, counted = cpu_seconds(self.pid) - spent, self.count() - counted
        assert counted == load.calls * units_a_call, f"sent {load.calls} calls, counted {counted}"
        return spent / counted * 1e6, load


def service(server, transport):
    port = server.grpc_port if transport == "grpc" else server.http_port
    return Subject(server.process.pid, port, lambda: server.metric("pinnacolo_actions_total"))


@contextmanager
def _running(command, port, **environment):
    with subprocess.Popen([str(each) for each in command], env=os.environ | environment) as process:
        try:
            wait_until(lambda: is_listening(port), command)
            yield process.pid
        finally:
            process.terminate()


@contextmanager
def empty_grpc():
    port = free_port()
    with (
        _running([sys.executable, HERE / "floors.py", "grpc", port], port) as pid,
        grpc.insecure_channel(f"127.0.0.1:{port}") as channel,
    ):
        yield Subject(pid, port, lambda: int(channel.unary_unary(f"/{SERVICE}/Count")(b"")))


@contextmanager
def empty_flask():
    port = free_port()
    with _running([sys.executable, HERE / "floors.py", "flask", port], port) as pid:
        yield Subject(pid, port, lambda: int(fetch(f"http://127.0.0.1:{port}/count")[2]))


@contextmanager
def peer():
    port, count_port = free_port(), free_port()
    command = ["node", HERE / "peer/server.js", port, count_port]
    with _running(command, count_port, NODE_ENV="production") as pid:
        yield Subject(pid, port, lambda: int(fetch(f"http://127.0.0.1:{count_port}")[2]))


@contextmanager
def peer_tables(port, games_each):
    """Deals and joins games, and gives a function that plays them and returns the moves made."""
    command = ["node", str(HERE / "peer/load.js"), str(port), str(games_each)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as load:
        assert load.stdout.readline() == "ready\n"

        def play():
            print("go", file=load.stdin, flush=True)
            return int(load.stdout.readline())

        yield play
