"""Lines in a SQLite file, which the processes of one machine may share."""

import asyncio
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from pinnacolo.ledger.batching import TIMEOUT_SECONDS, Write

_SCHEMA = """
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS lines (
    game_id TEXT PRIMARY KEY, line BLOB NOT NULL, expires REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS lines_by_expiry ON lines (expires);
"""
# More than each new game adds, and too few to hold up a commit.
_PURGE = "DELETE FROM lines WHERE game_id IN (SELECT game_id FROM lines WHERE expires < ? LIMIT 20)"


class SqliteStore:
    def __init__(self, path: Path, keep_seconds: float) -> None:
        self._path, self._keep_seconds = path, keep_seconds
        self._thread = ThreadPoolExecutor(1, "ledger")
        self._database: sqlite3.Connection | None = None

    async def apply(self, writes: Sequence[Write]) -> Sequence[bytes | None]:
        return await asyncio.wrap_future(self._thread.submit(self._commit, writes))

    def _commit(self, writes: Sequence[Write]) -> list[bytes | None]:
        if self._database is None:
            self._database = self._open()
        with self._database as database:
            database.execute("BEGIN IMMEDIATE")
            return [self._write(database, write, time.time()) for write in writes]

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=TIMEOUT_SECONDS, isolation_level=None)
        # It fails, without waiting, while another process is making the same lasting change.
        with suppress(sqlite3.OperationalError):
            database.execute("PRAGMA journal_mode = WAL")
        database.executescript(_SCHEMA)
        return database

    def _write(self, database: sqlite3.Connection, write: Write, now: float) -> bytes | None:
        game_id, line, create = write
        query = "SELECT line FROM lines WHERE game_id = ? AND expires >= ?"
        (stored,) = database.execute(query, (game_id, now)).fetchone() or (None,)
        if stored is None:
            if not create:
                return None
            database.execute(_PURGE, (now,))
        elif line == stored or not line.startswith(stored):
            return bytes(stored)
        expires = now + self._keep_seconds
        database.execute("REPLACE INTO lines VALUES (?, ?, ?)", (game_id, line, expires))
        return line
