"""Small web servers, for a browser to visit."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.server import fetch


@contextmanager
def _running(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}"
        finally:
            site.shutdown()


class _Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_request(self, *_):
        """A page asks for hundreds of modules. Those that it misses are still logged."""


def serving(folder):
    return _running(partial(_Files, directory=folder))


def behind_a_prefix(prefix, upstream):
    """A proxy that takes the prefix off each path, and tells the service nothing of it."""

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self, body=None):
            if not self.path.startswith(f"{prefix}/"):
                self.send_error(404)
                return
            status, headers, reply = fetch(upstream + self.path.removeprefix(prefix), body)
            self.send_response(status)
            self.send_header("content-type", headers["content-type"])
            self.end_headers()
            self.wfile.write(reply)

        def do_POST(self):
            self.do_GET(self.rfile.read(int(self.headers["content-length"])))

    return _running(Proxy)
