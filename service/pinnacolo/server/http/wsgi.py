"""Calling a WSGI application on the event loop, in a greenlet, so that its views can await."""

import sys
from io import BytesIO
from typing import Any
from wsgiref.types import WSGIApplication

from pinnacolo.server.http import greenlets
from pinnacolo.server.http.exchange import Exchange, Reply

# Where a view finds the `Exchange`. The body is read from that, once the call has been let in.
EXCHANGE = "pinnacolo.exchange"


async def call(app: WSGIApplication, exchange: Exchange) -> Reply:
    return await greenlets.run(_run, app, _environ(exchange))


def _environ(exchange: Exchange) -> dict[str, Any]:
    request, settings = exchange.request, exchange.connections.settings
    environ: dict[str, Any] = {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": exchange.path.encode(errors="replace").decode("latin-1"),
        "QUERY_STRING": request.rel_url.raw_query_string,
        "SERVER_NAME": settings.host,
        "SERVER_PORT": str(settings.http_port),
        "SERVER_PROTOCOL": "HTTP/1.1",
        "wsgi.url_scheme": "https" if settings.tls_cert_file else "http",
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
        EXCHANGE: exchange,
    }
    for name, value in request.raw_headers:
        key = name.decode("latin-1").upper().replace("-", "_")
        plain = key in ("CONTENT_TYPE", "CONTENT_LENGTH")
        environ[key if plain else f"HTTP_{key}"] = value.decode("latin-1")
    return environ


def _run(app: WSGIApplication, environ: dict[str, Any]) -> Reply:
    started: list[Any] = []
    pieces = app(environ, lambda *given: started.extend(given))  # type: ignore[arg-type]
    try:
        body = b"".join(pieces)
    finally:
        if hasattr(pieces, "close"):
            pieces.close()
    return Reply(int(started[0][:3]), started[1], body)
