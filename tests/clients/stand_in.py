"""Answers from a script on each transport, for what the service cannot be made to do on cue."""

import base64
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import grpc
from google.protobuf.json_format import MessageToDict
from google.rpc.error_details_pb2 import ErrorInfo

from pinnacolo.api.errors import STATUSES
from pinnacolo.v1 import engine_pb2 as pb

HANG = "HANG"
# Failures with no reason. Over HTTP each is a proxy's page.
PROXY_FAILS = grpc.StatusCode.UNAVAILABLE, "no healthy upstream"
GRPC_SHUTS_DOWN = grpc.StatusCode.CANCELLED, "CANCELLED"
GRPC_IS_SWAMPED = grpc.StatusCode.RESOURCE_EXHAUSTED, "Too many pending requests for this server"
GRPC_LIMITS_SIZE = grpc.StatusCode.RESOURCE_EXHAUSTED, "Received message larger than max"
# Field 99, with the text "secret".
NEW_FIELD = b"\x9a\x06\x06secret"


class StandIn:
    """Each step is a reason, a failure with none, HANG or a reply. The last one repeats."""

    def __init__(self, *script):
        self.script, self.calls, self.bodies = script, 0, []
        self._closing = threading.Event()
        answer = grpc.unary_unary_rpc_method_handler(self._answer_grpc)
        service = pb.DESCRIPTOR.services_by_name["EngineService"]
        handler = grpc.method_handlers_generic_handler(
            service.full_name, dict.fromkeys(service.methods_by_name, answer)
        )
        self._grpc = grpc.server(ThreadPoolExecutor(4), [handler])
        self.target = f"127.0.0.1:{self._grpc.add_insecure_port('127.0.0.1:0')}"
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.answer = self._answer_http
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        self._grpc.start()
        threading.Thread(target=self._http.serve_forever, args=[0.01]).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._grpc.stop(None)
        self._http.shutdown()
        self._http.server_close()

    def _step(self):
        step = self.script[min(self.calls, len(self.script) - 1)]
        self.calls += 1
        if step is HANG:
            self._closing.wait()
            return PROXY_FAILS
        return step

    def _answer_grpc(self, _, context):
        step = self._step()
        if isinstance(step, tuple):
            context.abort(*step)
        if isinstance(step, str):
            context.set_trailing_metadata([("pinnacolo-reason", step)])
            context.abort(grpc.StatusCode[STATUSES[step].code], "As scripted.")
        return step.SerializeToString() + NEW_FIELD

    def _answer_http(self, path, body):
        self.bodies.append(body)
        step = self._step()
        if isinstance(step, tuple):
            return 502, "text/html", b"<h1>Bad Gateway</h1>"
        return _rest(step) if path.startswith("/v1/") else _connect(step)


def _rest(step):
    if isinstance(step, str):
        code, http = STATUSES[step]
        error = {"status": code, "message": "As scripted.", "details": [{"reason": step}]}
        return _json(http, {"error": error})
    return _json(
        200, step if isinstance(step, dict) else MessageToDict(step) | {"newField": "secret"}
    )


def _connect(step):
    if isinstance(step, str):
        code, http = STATUSES[step]
        info = base64.b64encode(ErrorInfo(reason=step).SerializeToString()).decode()
        details = [{"type": "google.rpc.ErrorInfo", "value": info}]
        return _json(http, {"code": code.lower(), "message": "As scripted.", "details": details})
    return 200, "application/proto", step.SerializeToString() + NEW_FIELD


def _json(status, body):
    return status, "application/json", json.dumps(body).encode()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, content_type, body = self.server.answer(self.path, request)
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.send_header("connection", "close")
        self.end_headers()
        self.wfile.write(body)
