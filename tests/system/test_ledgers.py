"""What both ledgers promise."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest

from pinnacolo.ledger import LedgerUnavailable
from pinnacolo.ledger.locations import open_ledger
from tests.support.valkey_server import ValkeyServer

SECOND = 1 / 86_400


class SqliteFile:
    def __init__(self, path):
        self.path, self.url = path, f"sqlite:{path}"

    @contextmanager
    def frozen(self):
        with closing(sqlite3.connect(self.path)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield


@pytest.fixture(params=["sqlite", "valkey"])
def store(request, tmp_path):
    if request.param == "sqlite":
        yield SqliteFile(tmp_path / "new folder/ledger")
    else:
        with ValkeyServer() as server:
            yield server


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


async def together(coroutines):
    return await asyncio.gather(*coroutines, return_exceptions=True)


def test_a_line_only_grows_at_its_end(store, run):
    ledger = open_ledger(store.url, 1)
    assert run(ledger.extend("game", b"a")) is None
    run(ledger.create("game", b""))
    for given, stored in [
        (b"", b""),
        (b"\0\xff", b"\0\xff"),
        (b"\0\xff", b"\0\xff"),
        (b"\0", b"\0\xff"),
        (b"\0\xfe", b"\0\xff"),
        (b"\0\xfe\1", b"\0\xff"),
        (b"\0\xff\0\2", b"\0\xff\0\2"),
    ]:
        assert run(ledger.extend("game", given)) == stored
    run(ledger.create("game", b""))
    assert run(open_ledger(store.url, 1).extend("game", b"")) == b"\0\xff\0\2"
    assert run(ledger.extend("other", b"")) is None


def test_of_racing_writers_one_wins_and_all_agree(store, run):
    ledgers, line = [open_ledger(store.url, 1) for _ in range(4)], b""
    assert run(together(ledger.create("game", b"") for ledger in ledgers)) == [None] * 4
    for _ in range(50):
        tries = [line + bytes([at]) for at in range(8)]
        (line,) = set(
            run(together(map(lambda one, each: one.extend("game", each), ledgers * 2, tries)))
        )
        assert line in tries


def test_a_line_expires_after_its_last_action(store, run):
    brief, lasting = open_ledger(store.url, SECOND), open_ledger(store.url, 1)
    run(brief.create("played on", b""))
    run(lasting.extend("played on", b"a"))
    run(brief.create("only read", b"a"))
    run(lasting.extend("only read", b"a"))
    run(asyncio.sleep(1.1))
    assert run(lasting.extend("played on", b"")) == b"a"
    assert run(lasting.extend("only read", b"ab")) is None


def test_a_frozen_store_is_unavailable_and_then_recovers(store, run):
    ledger = open_ledger(store.url, 1)
    run(ledger.create("game", b""))
    with store.frozen():
        errors = run(together(ledger.extend("game", b"a") for _ in range(200)))
    assert set(map(type, errors)) == {LedgerUnavailable}
    assert run(ledger.extend("game", b"a")) == b"a"


def test_sqlite_makes_its_file_late_and_drops_expired_lines(tmp_path, run):
    ledger = open_ledger(f"sqlite:{tmp_path}/ledger", SECOND / 100)
    assert not list(tmp_path.iterdir())
    run(ledger.create("old", b""))
    run(asyncio.sleep(0.02))
    run(ledger.create("new", b""))
    with closing(sqlite3.connect(tmp_path / "ledger")) as database:
        assert database.execute("SELECT game_id FROM lines").fetchall() == [("new",)]


def test_a_restart_of_valkey_between_calls_goes_unnoticed(run):
    with ValkeyServer() as server:
        ledger = open_ledger(server.url, 1)
        run(ledger.create("game", b"a"))
        server.kill()
        server.start()
        assert run(ledger.extend("game", b"ab")) == b"ab"


def test_ledgers_as_released_still_open(store, run):
    """Never change how these are written here."""
    if isinstance(store, ValkeyServer):
        store.client.set("pinnacolo:line:game", b"\x81\x02", ex=600)
    else:
        store.path.parent.mkdir()
        with closing(sqlite3.connect(store.path)) as database:
            database.executescript(
                """CREATE TABLE lines (
                    game_id TEXT PRIMARY KEY, line BLOB NOT NULL, expires REAL NOT NULL
                ) WITHOUT ROWID;
                INSERT INTO lines VALUES ('game', x'8102', 1e12);"""
            )
    assert run(open_ledger(store.url, 1).extend("game", b"")) == b"\x81\x02"
