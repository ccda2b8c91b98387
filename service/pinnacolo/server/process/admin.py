"""The admin port. The supervisor serves it, so it answers however busy the workers are."""

import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from prometheus_client import CollectorRegistry
from prometheus_client.exposition import choose_encoder

from pinnacolo.server import pages, telemetry
from pinnacolo.server.process import ports

_STATUS_PAGE = {
    f"/{file.name}".removesuffix("index.html"): file
    for file in Path(telemetry.__file__).with_name("static").glob("*")
    if file.suffix in pages.TYPES
}


class AdminServer(ThreadingHTTPServer):
    def __init__(
        self, host: str, port: int, registry: CollectorRegistry, ready: Callable[[], bool]
    ) -> None:
        self.registry, self.ready = registry, ready
        super().__init__((host, port), _Handler, bind_and_activate=False)
        self.socket.close()
        self.socket = ports.listen(host, port)

    def handle_error(self, *_: object) -> None:
        """A prober that hangs up is not worth a traceback."""

    def start(self) -> None:
        threading.Thread(target=self.serve_forever, name="admin", daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    server: AdminServer
    timeout = 10

    def do_GET(self) -> None:
        status, content_type = 200, "text/plain; charset=utf-8"
        match self.path.partition("?")[0]:
            case "/healthz":
                body = b"ok\n"
            case "/readyz":
                status, body = (200, b"ready\n") if self.server.ready() else (503, b"not ready\n")
            case "/metrics":
                encode, content_type = choose_encoder(self.headers.get("Accept", ""))
                body = encode(self.server.registry)
            case path if path in _STATUS_PAGE:
                file = _STATUS_PAGE[path]
                body, content_type = file.read_bytes(), f"{pages.TYPES[file.suffix]}; charset=utf-8"
            case _:
                status, body = 404, b"This port serves /healthz, /readyz and /metrics.\n"
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        for name, value in pages.HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Probes and scrapes are not logged."""
