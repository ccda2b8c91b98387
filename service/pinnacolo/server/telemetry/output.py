"""Writing lines to a descriptor that may be full, closed or unread, without ever waiting for it."""

import os
import threading
from collections.abc import Callable
from queue import SimpleQueue

_MAX_WAITING_LINES = 2048
_FLUSH_SECONDS = 0.5


class Output:
    """It serves as a structlog logger."""

    def __init__(self, descriptor: int, on_loss: Callable[[], None]) -> None:
        self._descriptor, self._on_loss = descriptor, on_loss
        self._lines: SimpleQueue[bytes | threading.Event] = SimpleQueue()
        threading.Thread(target=self._write, name="output", daemon=True).start()

    def msg(self, line: str | bytes) -> None:
        if self._lines.qsize() >= _MAX_WAITING_LINES:
            self._on_loss()
        else:
            data = line if isinstance(line, bytes) else line.encode(errors="backslashreplace")
            self._lines.put(data + b"\n")

    debug = info = warning = error = msg

    def flush(self) -> None:
        written = threading.Event()
        self._lines.put(written)
        written.wait(_FLUSH_SECONDS)

    def _write(self) -> None:
        while True:
            line = self._lines.get()
            if isinstance(line, threading.Event):
                line.set()
                continue
            try:
                while line:
                    line = line[os.write(self._descriptor, line) :]
            except OSError:
                self._on_loss()
