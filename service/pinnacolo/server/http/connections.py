"""The limits of time and memory on HTTP connections, beneath aiohttp's protocol."""

import asyncio
import resource
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import cast

from pinnacolo.server.limits import LARGE_BYTES
from pinnacolo.server.process.settings import Settings

_MAX_CONNECTIONS = 8192
# Of requests. Past half of it large bodies are refused, and past all of it they are cut off.
_MAX_RECEIVED_BYTES = 48 << 20
_MAX_UNREAD_BYTES = 32 << 20  # of replies
_HALF_CLOSED_SECONDS = 0.05
_TICK = 0.25


class Connections:
    def __init__(self, settings: Settings, protocol: Callable[[], asyncio.Protocol]) -> None:
        self.settings, self._protocol = settings, protocol
        self.open: set[Connection] = set()
        self.received = 0
        self._unread: dict[Connection, int] = {}  # oldest first
        # The other descriptors are left for gRPC.
        self.most = min(_MAX_CONNECTIONS, resource.getrlimit(resource.RLIMIT_NOFILE)[0] // 2)
        self._sweep()

    def __call__(self) -> "Connection":
        return Connection(self, self._protocol())

    @property
    def crowded(self) -> bool:
        return self.received > _MAX_RECEIVED_BYTES // 2

    def begin_reply(self, connection: "Connection", size: int) -> None:
        """Makes room for a large one, at the cost of those that have waited longest."""
        while self._unread and sum(self._unread.values()) + size > _MAX_UNREAD_BYTES:
            oldest = next(iter(self._unread))
            self.end_reply(oldest)
            oldest.transport.abort()
        self._unread[connection] = size

    def end_reply(self, connection: "Connection") -> None:
        self._unread.pop(connection, None)

    def _sweep(self) -> None:
        now = monotonic()
        for connection in [each for each in self.open if each.deadline < now]:
            connection.transport.abort()  # closing would wait for a reader
        asyncio.get_running_loop().call_later(_TICK, self._sweep)


class Connection(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, connections: Connections, inner: asyncio.Protocol) -> None:
        self._all, self._inner = connections, inner
        self._received = 0  # since the last reply
        self._discarding = False
        self.opened = monotonic()
        self.deadline = self.opened + connections.settings.idle_timeout
        self.busy = False
        self.half_closed = False
        self.on_half_close: Callable[[], None] | None = None

    def begin_request(self) -> None:
        self.busy, self.deadline = True, inf

    def end_request(self, last: bool) -> None:
        self.busy, self._discarding = False, last
        self.deadline = monotonic() + self._all.settings.idle_timeout
        self._forget_received()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.transport.set_write_buffer_limits(LARGE_BYTES // 2)
        self._inner.connection_made(transport)
        self._all.open.add(self)
        if len(self._all.open) > self._all.most:
            self.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._all.open.discard(self)
        self._forget_received()
        self._inner.connection_lost(error)

    def data_received(self, data: bytes) -> None:
        if not self._discarding:
            self._received += len(data)
            self._all.received += len(data)
            if self._received > LARGE_BYTES and self._all.received > _MAX_RECEIVED_BYTES:
                self.transport.abort()
                return
        self._inner.data_received(data)

    def eof_received(self) -> bool:
        """The caller has left, most likely. If it has only stopped sending, it is told so first."""
        self.half_closed = True
        if self.on_half_close:
            self.on_half_close()
        asyncio.get_running_loop().call_later(_HALF_CLOSED_SECONDS, self.transport.close)
        return self._all.settings.tls_cert_file is None  # TLS has no half-closed connections

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def _forget_received(self) -> None:
        self._all.received -= self._received
        self._received = 0
