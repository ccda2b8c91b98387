"""A ledger from its location: `sqlite:PATH`, or a Valkey or Redis URL."""

from pathlib import Path

from pinnacolo.ledger import Ledger
from pinnacolo.ledger.batching import BatchingLedger
from pinnacolo.ledger.sqlite import SqliteStore

_DAY = 86_400


def open_ledger(location: str, days: float) -> Ledger:
    """It touches nothing until its first use. Raises ValueError if the location is none."""
    scheme, _, path = location.partition(":")
    if scheme == "sqlite" and path:
        return BatchingLedger(SqliteStore(Path(path).expanduser(), days * _DAY))
    from pinnacolo.ledger.valkey import ValkeyStore  # spares most services its memory

    return BatchingLedger(ValkeyStore(location, days * _DAY))
