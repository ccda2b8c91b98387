"""A ledger on any store. Writes that wait together share one round trip, or one commit."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pinnacolo.ledger import LedgerUnavailable

TIMEOUT_SECONDS = 1.5
_MAX_WAITING = 4096


class Write(NamedTuple):
    game_id: str
    line: bytes
    create: bool


class Store(Protocol):
    async def apply(self, writes: Sequence[Write]) -> Sequence[bytes | None]:
        """Each as `Ledger.extend` does, in order. Doing them twice does no harm."""


class BatchingLedger:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[asyncio.Future[bytes | None], Write] = {}
        self._sender: asyncio.Task[None] | None = None

    async def create(self, game_id: str, line: bytes) -> None:
        await self._write(Write(game_id, line, create=True))

    async def extend(self, game_id: str, line: bytes) -> bytes | None:
        return await self._write(Write(game_id, line, create=False))

    async def _write(self, write: Write) -> bytes | None:
        if len(self._waiting) >= _MAX_WAITING:
            raise LedgerUnavailable("too many writes are waiting")
        result: asyncio.Future[bytes | None] = asyncio.get_running_loop().create_future()
        self._waiting[result] = write
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send())
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await result
        except TimeoutError:
            raise LedgerUnavailable("TimeoutError") from None
        finally:
            self._waiting.pop(result, None)

    async def _send(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    lines = await self._store.apply([*batch.values()])
            except Exception as error:
                for result in batch:
                    if not result.done():
                        # Only its type, since its message may hold the store's address.
                        result.set_exception(LedgerUnavailable(type(error).__name__))
            else:
                for result, line in zip(batch, lines, strict=True):
                    if not result.done():
                        result.set_result(line)
