"""An HTTP request as the adapters get it, and the reply that they give."""

import asyncio
import zlib
from typing import NamedTuple

from aiohttp import web
from aiohttp.http import HttpProcessingError

from pinnacolo.api.calls import Call
from pinnacolo.api.errors import Reason, Refusal, bad_request, quoted
from pinnacolo.server.http.connections import Connection, Connections
from pinnacolo.server.limits import (
    LARGE_BYTES,
    MAX_REQUEST_BYTES,
    overloaded,
    too_large,
    too_slow,
)

Headers = list[tuple[str, str]]

_ADVICE: dict[str, Headers] = {
    Reason.API_KEY_INVALID: [("www-authenticate", "Bearer")],
    Reason.OVERLOADED: [("retry-after", "1")],
}


class Reply(NamedTuple):
    status: int
    headers: Headers
    body: bytes


def call_headers(call: Call, refusal: Refusal | None = None) -> Headers:
    """Those of every answer to a call, in any protocol."""
    headers = [
        ("x-request-id", call.request_id),
        ("cache-control", "no-store"),
        ("x-content-type-options", "nosniff"),
    ]
    if refusal:
        headers += [("pinnacolo-reason", str(refusal.reason)), *_ADVICE.get(refusal.reason, ())]
    return headers


class UnknownEncoding(Refusal):
    pass


def expanded(body: bytes, encoding: str, header: str) -> bytes:
    name = encoding.strip().lower()
    if name in ("", "identity") or not body:
        return body
    if name != "gzip":
        message = f"{header} {quoted(encoding)} is not read: send the body plain, or in gzip."
        raise UnknownEncoding(Reason.BAD_REQUEST, message)
    stream = zlib.decompressobj(wbits=31)
    try:
        body = stream.decompress(body, MAX_REQUEST_BYTES + 1)
    except zlib.error:
        raise bad_request(f"{header} says gzip, but the body is not.") from None
    if len(body) > MAX_REQUEST_BYTES:
        raise too_large()
    if not stream.eof or stream.unused_data:
        raise bad_request("The gzip body is cut short, or has more after its end.")
    return body


class Exchange(NamedTuple):
    request: web.BaseRequest
    path: str
    connection: Connection
    connections: Connections

    async def read(self, limit: int = MAX_REQUEST_BYTES) -> bytes:
        request = self.request
        if request.content.is_eof():
            body = request.content.read_nowait()
        elif (request.content_length or 0) > limit:
            raise too_large()
        else:
            body = await self._wait_for_body(limit)
        encoding = request.headers.get("content-encoding")
        return expanded(body, encoding, "Content-Encoding") if encoding else body

    async def _wait_for_body(self, limit: int) -> bytes:
        request, connection = self.request, self.connection
        content, seconds = request.content, self.connections.settings.request_timeout

        def stopped() -> None:
            if not content.is_eof():
                content.set_exception(web.RequestPayloadError())

        if connection.half_closed:
            stopped()
        if request.headers.get("expect", "").lower() == "100-continue":
            connection.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        connection.on_half_close = stopped
        body = bytearray()
        try:
            async with asyncio.timeout(seconds):
                while piece := await content.readany():
                    body += piece
                    if len(body) > limit:
                        raise too_large()
                    if len(body) > LARGE_BYTES and self.connections.crowded:
                        raise overloaded()
        except TimeoutError:
            raise too_slow(seconds) from None
        except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
            raise bad_request("The body was cut short.") from None
        finally:
            connection.on_half_close = None
        return bytes(body)
