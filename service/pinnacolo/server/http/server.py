"""The HTTP port: it hands each request to its adapter, and sends the reply."""

import asyncio
import re
import socket
import ssl
from time import monotonic
from typing import cast

from aiohttp import web

from pinnacolo.server.http import connect, cors, gateway, grpc_web, rpc, wsgi
from pinnacolo.server.http.connections import Connection, Connections
from pinnacolo.server.http.exchange import Exchange, Reply
from pinnacolo.server.limits import LARGE_BYTES
from pinnacolo.server.pipeline import Pipeline
from pinnacolo.server.process import ports
from pinnacolo.server.process.settings import Settings

_MAX_HEADER_BYTES = 64 << 10
_SOCKET_BUFFER_BYTES = 64 << 10
_SLASHES = re.compile("//+")


class HttpServer:
    def __init__(self, settings: Settings, pipeline: Pipeline) -> None:
        self._settings, self._pipeline = settings, pipeline
        self._app = gateway.create_app(pipeline, settings.web)
        self._closing = False
        protocol = web.Server(
            self._serve,
            handler_cancellation=True,
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=settings.idle_timeout,
            # Most clients send a whole body before they read, so a refused one is read on, unkept.
            lingering_time=settings.request_timeout,
            max_field_size=_MAX_HEADER_BYTES,
            read_bufsize=LARGE_BYTES,
        )
        self._connections = Connections(settings, protocol)

    async def start(self) -> None:
        settings = self._settings
        listener = ports.listen(settings.host, settings.http_port, shared=True)
        # The kernel's buffers count against a container's memory too, and would grow to megabytes.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _SOCKET_BUFFER_BYTES)
        listener.setsockopt(socket.SOL_TCP, socket.TCP_NOTSENT_LOWAT, _SOCKET_BUFFER_BYTES)
        tls = None
        if settings.tls_cert_file:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(settings.tls_cert_file, settings.tls_key_file)
        self._listener = await asyncio.get_running_loop().create_server(
            self._connections,
            sock=listener,
            backlog=ports.BACKLOG,
            ssl=tls,
            ssl_handshake_timeout=settings.request_timeout if tls else None,
        )

    def turn_callers_away(self) -> None:
        """From now on each reply asks its client to connect afresh, to another replica."""
        self._closing = True

    async def drain(self) -> None:
        self._listener.close()
        deadline = monotonic() + self._settings.shutdown_grace
        while monotonic() < deadline:
            await asyncio.sleep(0.1)  # first too, for requests that are on the wire
            if not any(
                each.busy or each.transport.get_write_buffer_size()
                for each in self._connections.open
            ):
                return

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport is None:
            raise asyncio.CancelledError
        settings, connection = self._settings, cast(Connection, request.transport.get_protocol())
        connection.begin_request()
        last = True
        try:
            # A base URL that ends in a slash doubles it.
            path = _SLASHES.sub("/", request.path)
            status, headers, body = await self._route(
                Exchange(request, path, connection, self._connections)
            )
            if settings.cors_origin:
                headers += cors.headers_for(request.headers.get("origin"), settings.cors_origin)
            large = len(body) > LARGE_BYTES
            if large:
                response = web.StreamResponse(status=status, headers=headers)
                response.content_length = len(body)
            else:
                response = web.Response(status=status, headers=headers, body=body)
            old = monotonic() - connection.opened > settings.max_connection_age
            if last := old or self._closing or not request.content.is_eof():
                response.force_close()
            if large:
                await self._send_in_pieces(request, connection, response, body)
            return response
        finally:
            connection.end_request(last)

    async def _route(self, exchange: Exchange) -> Reply:
        request = exchange.request
        if request.method == "OPTIONS" and "access-control-request-method" in request.headers:
            return Reply(204, [*cors.PREFLIGHT], b"")
        if not exchange.path.startswith(rpc.PREFIX):
            return await wsgi.call(self._app, exchange)
        content_type = rpc.content_type(exchange)
        adapter = grpc_web if content_type.startswith(grpc_web.CONTENT_TYPE) else connect
        reply: Reply = await adapter.answer(self._pipeline, exchange, content_type)
        return reply

    async def _send_in_pieces(
        self,
        request: web.BaseRequest,
        connection: Connection,
        response: web.StreamResponse,
        body: bytes,
    ) -> None:
        """A slow reader is served for as long as it keeps reading."""
        self._connections.begin_reply(connection, len(body))
        try:
            await response.prepare(request)
            for at in range(0, len(body), LARGE_BYTES):
                connection.deadline = monotonic() + self._settings.request_timeout
                await response.write(body[at : at + LARGE_BYTES])
        except ConnectionError:
            raise asyncio.CancelledError from None
        finally:
            self._connections.end_reply(connection)
