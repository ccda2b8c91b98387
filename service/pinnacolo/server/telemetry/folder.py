"""The folder through which prometheus-client adds up the counts of several processes."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pinnacolo.server.process.settings import StartError

VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_PREFIX = "pinnacolo-metrics-"


@contextmanager
def fresh_folder() -> Iterator[None]:
    """Enter it before prometheus_client is imported, which is when it reads the variable."""
    folder = _make()
    lock = os.open(folder, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    for other in folder.parent.glob(f"{_PREFIX}*"):
        _remove_if_abandoned(other)
    os.environ[VARIABLE] = str(folder)
    try:
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        os.close(lock)


def _make() -> Path:
    for parent in ("/dev/shm", None):
        with suppress(OSError):
            return Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
    raise StartError("the metrics need a writable folder: /dev/shm, /tmp, or one named by TMPDIR")


def _remove_if_abandoned(folder: Path) -> None:
    """A killed service leaves its files behind. One that is starting has none yet."""
    with suppress(OSError):
        lock = os.open(folder, os.O_RDONLY)
        try:
            if any(folder.iterdir()):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                shutil.rmtree(folder)
        finally:
            os.close(lock)
