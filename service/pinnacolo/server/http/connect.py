"""The adapter for the Connect protocol's unary calls, in binary or JSON."""

import re
from base64 import b64encode

import orjson

from pinnacolo.api.calls import Call
from pinnacolo.api.errors import Reason, Refusal, bad_request
from pinnacolo.api.methods import Method
from pinnacolo.api.status import status_of
from pinnacolo.server.codecs import BINARY, JSON
from pinnacolo.server.http import rpc
from pinnacolo.server.http.exchange import Exchange, Reply, call_headers
from pinnacolo.server.pipeline import Pipeline, Request

_CODECS = {"application/proto": BINARY, "application/json": JSON}
_MILLISECONDS = re.compile(r"[0-9]{1,10}")
# The protocol's own statuses for codes. Those not listed are 400.
_HTTP = {
    "UNAUTHENTICATED": 401,
    "PERMISSION_DENIED": 403,
    "ABORTED": 409,
    "RESOURCE_EXHAUSTED": 429,
    "INTERNAL": 500,
    "UNIMPLEMENTED": 501,
    "UNAVAILABLE": 503,
    "DEADLINE_EXCEEDED": 504,
}


async def answer(pipeline: Pipeline, exchange: Exchange, content_type: str) -> Reply:
    call, method = rpc.begin(exchange, "connect")
    timeout, seconds = call.headers.get("connect-timeout-ms"), None
    if isinstance(method, Method):
        if content_type not in _CODECS:
            method = rpc.UnknownContentType(content_type, " or ".join(_CODECS))
        elif timeout and _MILLISECONDS.fullmatch(timeout):
            seconds = int(timeout) / 1000
        elif timeout:
            method = bad_request("Connect-Timeout-Ms is a whole number of up to 10 digits.")
    request = Request(call, method, exchange.read, _CODECS.get(content_type, BINARY))
    try:
        body = await rpc.serve(pipeline, request, seconds)
    except Refusal as refusal:
        return _error(refusal, call, exchange.request.method)
    return Reply(200, [("content-type", content_type), *call_headers(call)], body)


def _error(refusal: Refusal, call: Call, verb: str) -> Reply:
    code, headers = rpc.code_of(refusal), call_headers(call, refusal)
    status = _HTTP.get(code, 400)
    if isinstance(refusal, rpc.UnknownContentType):
        status = 415
    elif verb != "POST":
        status, headers = 405, [*headers, ("allow", "POST")]
    elif refusal.reason is Reason.NO_SUCH_ROUTE:
        status = 404
    details = [
        {
            "type": detail.type_url.rpartition("/")[2],
            "value": b64encode(detail.value).decode().rstrip("="),
        }
        for detail in status_of(refusal, call).details
    ]
    body = orjson.dumps({"code": code.lower(), "message": refusal.message, "details": details})
    return Reply(status, [("content-type", "application/json"), *headers], body)
