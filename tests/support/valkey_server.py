"""A real Valkey on loopback, with a password, which syncs every write to disk."""

import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress

import valkey

from tests.support.server import free_port, wait_until

PASSWORD = "ledger-secret"


class ValkeyServer:
    """Use it in a `with`. It keeps its port and its data through `kill` and `start`."""

    def __init__(self, fsync="always"):
        self._folder, self._fsync = tempfile.TemporaryDirectory(prefix="valkey-"), fsync
        self.port = free_port()
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}/0"
        self.client = valkey.Valkey.from_url(self.url)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def start(self):
        options = f"--bind 127.0.0.1 --port {self.port} --requirepass {PASSWORD} --appendonly yes"
        self.process = subprocess.Popen(
            ["valkey-server", *options.split(), "--appendfsync", self._fsync],
            cwd=self._folder.name,
            stdout=subprocess.DEVNULL,
        )
        wait_until(self._answers, "Valkey")
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def _answers(self):
        with suppress(valkey.ConnectionError):
            return self.client.ping()
