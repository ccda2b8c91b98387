"""A real `pinnacolo serve` on loopback, and plain callers for its ports."""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

COMMAND = [str(Path(sys.executable).with_name("pinnacolo"))]
_handed_out = set()


def free_port():
    """Below the ephemeral range, so that no outgoing connection takes it during a restart."""
    for port in random.SystemRandom().sample(range(15000, 32000), 200):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        if port not in _handed_out:
            _handed_out.add(port)
            return port
    raise RuntimeError("no free port")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def new_key():
    done = subprocess.run([*COMMAND, "keygen"], capture_output=True, text=True, check=True)
    return done.stdout.strip()


def fetch(url, body=None, headers=None, method=None, context=None):
    """The status, headers and body of any reply."""
    request = urllib.request.Request(url, body, headers or {}, method=method)
    try:
        with urllib.request.urlopen(request, timeout=60, context=context) as reply:
            return reply.status, reply.headers, reply.read()
    except urllib.error.HTTPError as reply:
        with reply:
            return reply.code, reply.headers, reply.read()


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)


class Server:
    """Use it in a `with`. It keeps its ports and its key file through `stop` and `start`."""

    def __init__(self, *flags, key_file=None, env=None, command=COMMAND, output=None):
        self._output = output
        self._folder = tempfile.TemporaryDirectory(prefix="pinnacolo-")
        self.flags, self.env, self.command = [str(flag) for flag in flags], env or {}, command
        self.grpc_port, self.http_port, self.admin_port = free_port(), free_port(), free_port()
        self.target = f"127.0.0.1:{self.grpc_port}"
        self.url = f"http://127.0.0.1:{self.http_port}"
        self.admin_url = f"http://127.0.0.1:{self.admin_port}"
        self.output_file = Path(self._folder.name, "output")
        self.key_file = key_file or Path(self._folder.name, "keys")
        if not key_file:
            self.key_file.write_text(new_key())

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    def start(self):
        flags = (
            f"--grpc-port={self.grpc_port}",
            f"--http-port={self.http_port}",
            f"--admin-port={self.admin_port}",
            f"--key-file={self.key_file}",
        )
        with self.output_file.open("ab") as output:
            self.process = subprocess.Popen(
                [*self.command, "serve", *flags, *self.flags],
                stdout=self._output or output,
                stderr=self._output or output,
                cwd=self._folder.name,
                env=os.environ | {"XDG_DATA_HOME": self._folder.name} | self.env,
                start_new_session=True,
            )
        try:
            wait_until(lambda: self.process.poll() is not None or self.ready(), "the server")
            assert self.process.poll() is None, self.output()
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        """Sends SIGTERM, and returns the exit code."""
        self.process.terminate()
        try:
            return self.process.wait(60)
        finally:
            self.kill()

    def kill(self):
        """Sends SIGKILL to the server and its workers, as the end of a container does."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def ready(self):
        try:
            return fetch(f"{self.admin_url}/readyz")[0] == 200
        except OSError:
            return False

    def workers(self):
        pid = self.process.pid
        return [*map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]

    def peak_mebibytes(self):
        """The sum of the most that each process has held."""
        files = [Path(f"/proc/{pid}/status") for pid in (self.process.pid, *self.workers())]
        return sum(int(f.read_text().partition("VmHWM:")[2].split()[0]) for f in files) / 1024

    def output(self):
        return self.output_file.read_text()

    def post(self, verb, body, headers=None):
        """Calls /v1/games:VERB, and returns the status and the JSON."""
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        status, _, reply = fetch(f"{self.url}/v1/games:{verb}", data, headers)
        return status, json.loads(reply)

    def samples(self, name, **labels):
        """Those that have these labels, from one scrape."""
        text = fetch(f"{self.admin_url}/metrics")[2].decode()
        return [
            sample
            for family in text_string_to_metric_families(text)
            for sample in family.samples
            if sample.name == name and labels.items() <= sample.labels.items()
        ]

    def metric(self, name, **labels):
        return sum(sample.value for sample in self.samples(name, **labels))

    def reason(self, verb, body, headers=None):
        return self.post(verb, body, headers)[1]["error"]["details"][0]["reason"]

    def first_move(self, headers=None, **request):
        """An ApplyAction request that opens a new game."""
        reply = self.post("new", request, headers)[1]
        game, host = reply["game"], reply["tokens"]["host"]
        return {"state": game["state"], "token": host, "action": game["legalActions"][0]["action"]}

    def log(self):
        return [json.loads(line) for line in self.output().split("\n")[:-1]]
