"""Where binding games keep their lines. A line is bytes that only ever grow at the end."""

from typing import Protocol


class LedgerUnavailable(Exception):
    """It did not answer in time. What it was asked to write may yet be written."""


class Ledger(Protocol):
    async def create(self, game_id: str, line: bytes) -> None: ...

    async def extend(self, game_id: str, line: bytes) -> bytes | None:
        """Atomically stores `line` if it continues the stored one.

        Gives the line as it then stands, or None if the game has none.
        """
