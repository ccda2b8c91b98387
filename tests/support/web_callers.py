"""Connect and gRPC-Web, written out by hand so that tests can also write them wrongly."""

import base64
import json
import struct
from typing import NamedTuple
from urllib.parse import unquote

from google.rpc import code_pb2, error_details_pb2, status_pb2

from pinnacolo.api.methods import METHODS, SERVICE
from tests.support.grpc_caller import GrpcCaller, as_json
from tests.support.server import fetch

CONTENT_TYPES = [
    "application/proto",
    "application/json",
    "application/grpc-web+proto",
    "application/grpc-web+json",
    "application/grpc-web-text",
]


class Failure(NamedTuple):
    http: int
    code: str
    reason: str
    message: str


def frame(message, flags=0):
    return struct.pack(">BI", flags, len(message)) + message


def unpadded(text):
    return base64.b64decode(text + "==")


class WebCaller:
    def __init__(self, server, content_type):
        self.server, self.content_type = server, content_type
        self.is_json, self.is_text = content_type.endswith("json"), content_type.endswith("text")
        self.transport = "grpc-web" if "grpc" in content_type else "connect"

    def __call__(self, name, request, headers=None):
        """The reply as JSON, or a `Failure`."""
        if not isinstance(request, bytes):
            request = (
                json.dumps(request).encode() if self.is_json else GrpcCaller.encode(name, request)
            )
        body = frame(request) if self.transport == "grpc-web" else request
        return self.send(name, base64.b64encode(body) if self.is_text else body, headers)

    def send(self, name, body, headers=None, verb="POST"):
        headers = {"content-type": self.content_type} | (headers or {})
        status, self.headers, body = fetch(
            f"{self.server.url}/{SERVICE}/{name}", body, headers, verb
        )
        if "grpc-status" in self.headers:
            error = status_pb2.Status.FromString(unpadded(self.headers["grpc-status-details-bin"]))
            said = int(self.headers["grpc-status"]), unquote(self.headers["grpc-message"]), body
            assert said == (error.code, error.message, b"")
            code = code_pb2.Code.Name(error.code)
            return self._failure(status, code, error.details[0].value, error.message)
        if status != 200:
            error = json.loads(body)
            assert error["details"][0]["type"] == "google.rpc.ErrorInfo"
            detail = unpadded(error["details"][0]["value"])
            return self._failure(status, error["code"].upper(), detail, error["message"])
        assert self.headers["content-type"] == self.content_type
        if self.transport == "grpc-web":
            framed = base64.b64decode(body) if self.is_text else body
            body = framed[5 : 5 + int.from_bytes(framed[1:5])]
            assert framed == frame(body) + frame(b"grpc-status: 0\r\n", 128)
        return (
            json.loads(body) if self.is_json else as_json(METHODS[name].response.FromString(body))
        )

    def _failure(self, status, code, detail, message):
        info = error_details_pb2.ErrorInfo.FromString(detail)
        assert info.reason == self.headers["pinnacolo-reason"]
        assert info.metadata["requestId"] == self.headers["x-request-id"]
        return Failure(status, code, info.reason, message)
