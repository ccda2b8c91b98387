"""The adapter for gRPC-Web's unary calls: binary, JSON, or binary as base64 text."""

import re
from base64 import b64decode, b64encode
from functools import partial
from struct import Struct
from urllib.parse import quote

from google.rpc import code_pb2

from pinnacolo.api.calls import Call
from pinnacolo.api.errors import Refusal, bad_request
from pinnacolo.api.methods import Method
from pinnacolo.api.status import status_of
from pinnacolo.server.codecs import BINARY, JSON
from pinnacolo.server.http import rpc
from pinnacolo.server.http.exchange import Exchange, Reply, call_headers, expanded
from pinnacolo.server.limits import MAX_REQUEST_BYTES, too_large
from pinnacolo.server.pipeline import Pipeline, Request

CONTENT_TYPE = "application/grpc-web"
_CODECS = {"": BINARY, "+proto": BINARY, "+json": JSON, "-text": BINARY, "-text+proto": BINARY}
_FRAME = Struct(">BI")  # flags and length
_PLAIN, _COMPRESSED, _TRAILERS = 0, 1, 128
_TIMEOUT = re.compile(r"([0-9]{1,16})([HMSmun])")
_UNITS = {"H": 3600, "M": 60, "S": 1, "m": 1e-3, "u": 1e-6, "n": 1e-9}


async def answer(pipeline: Pipeline, exchange: Exchange, content_type: str) -> Reply:
    call, method = rpc.begin(exchange, "grpc-web")
    form = content_type.removeprefix(CONTENT_TYPE)
    timeout, seconds = call.headers.get("grpc-timeout"), None
    if form not in _CODECS:
        method = rpc.UnknownContentType(
            content_type, f"{CONTENT_TYPE}, with +proto, +json or -text"
        )
        form = ""
    elif timeout and (match := _TIMEOUT.fullmatch(timeout)):
        seconds = int(match[1]) * _UNITS[match[2]]
    elif timeout and isinstance(method, Method):
        method = bad_request("grpc-timeout is a whole number and a unit, such as 500m.")
    as_text, headers = form.startswith("-text"), [("content-type", CONTENT_TYPE + form)]
    request = Request(call, method, partial(_read, exchange, as_text), _CODECS[form])
    try:
        message = await rpc.serve(pipeline, request, seconds)
    except Refusal as refusal:
        return Reply(200, headers + _error_headers(refusal, call), b"")
    body = _frame(_PLAIN, message) + _frame(_TRAILERS, b"grpc-status: 0\r\n")
    return Reply(200, headers + call_headers(call), b64encode(body) if as_text else body)


def _frame(flags: int, content: bytes) -> bytes:
    return _FRAME.pack(flags, len(content)) + content


async def _read(exchange: Exchange, as_text: bool) -> bytes:
    limit = MAX_REQUEST_BYTES + _FRAME.size
    body = await exchange.read(4 * (limit // 3 + 1) if as_text else limit)
    if as_text:
        try:
            body = b64decode(body.strip(), validate=True)
        except ValueError:
            raise bad_request("The body of a -text call must be base64.") from None
    if len(body) < _FRAME.size:
        raise bad_request("The call has no request message: the body is shorter than a frame.")
    (flags, size), message = _FRAME.unpack_from(body), body[_FRAME.size :]
    if flags not in (_PLAIN, _COMPRESSED):
        raise bad_request(f"The body is no message frame: its flags are {flags}.")
    if size > MAX_REQUEST_BYTES:
        raise too_large()
    if size != len(message):
        raise bad_request(f"The frame promises {size} bytes, but {len(message)} follow.")
    if flags == _PLAIN:
        return message
    encoding = exchange.request.headers.get("grpc-encoding", "identity")
    if encoding == "identity":
        raise bad_request("The frame is compressed, but grpc-encoding does not say how.")
    return expanded(message, encoding, "grpc-encoding")


def _error_headers(refusal: Refusal, call: Call) -> list[tuple[str, str]]:
    """With no message to send, the trailers go in the headers."""
    status = status_of(refusal, call)
    status.code = code_pb2.Code.Value(rpc.code_of(refusal))
    return [
        ("grpc-status", str(status.code)),
        ("grpc-message", quote(refusal.message, safe=" ,.:'")),
        ("grpc-status-details-bin", b64encode(status.SerializeToString()).decode().rstrip("=")),
        *call_headers(call, refusal),
    ]
