"""Lines in Valkey or Redis, which replicas share: one string for each game."""

from collections.abc import Sequence
from typing import Any

from valkey import exceptions
from valkey.asyncio import Valkey

from pinnacolo.ledger.batching import Write

_SCRIPT = """
local stored, line, keep, create = redis.call('GET', KEYS[1]), ARGV[1], ARGV[2], ARGV[3] == '1'
if stored and #line > #stored and line:sub(1, #stored) == stored or create and not stored then
  redis.call('SET', KEYS[1], line, 'PX', keep)
  return line
end
return stored
"""


class ValkeyStore:
    def __init__(self, url: str, keep_seconds: float) -> None:
        self._client = Valkey.from_url(url)
        self._keep_milliseconds = round(keep_seconds * 1000)

    async def apply(self, writes: Sequence[Write]) -> Sequence[bytes | None]:
        try:
            return await self._send(writes)
        except exceptions.ConnectionError:  # the idle connection had been closed, perhaps
            return await self._send(writes)
        except exceptions.ReadOnlyError:  # after a failover, the name leads to the new primary
            await self._client.connection_pool.disconnect()
            raise

    async def _send(self, writes: Sequence[Write]) -> Sequence[bytes | None]:
        pipeline: Any = self._client.pipeline(transaction=False)
        for game_id, line, create in writes:
            key = f"pinnacolo:line:{game_id}"
            pipeline.eval(_SCRIPT, 1, key, line, self._keep_milliseconds, int(create))
        lines: list[bytes | None] = await pipeline.execute()
        return lines
