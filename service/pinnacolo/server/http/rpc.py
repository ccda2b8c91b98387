"""What Connect and gRPC-Web share: their paths, their deadlines, and errors of the protocol."""

import asyncio

from pinnacolo.api.calls import Call
from pinnacolo.api.errors import STATUSES, Reason, Refusal, quoted
from pinnacolo.api.methods import METHODS, SERVICE, Method
from pinnacolo.server.http.exchange import Exchange, UnknownEncoding
from pinnacolo.server.pipeline import Pipeline, Request
from pinnacolo.server.telemetry.metrics import NO_METHOD

PREFIX = f"/{SERVICE}/"


class UnknownContentType(Refusal):
    def __init__(self, given: str, known: str) -> None:
        super().__init__(Reason.BAD_REQUEST, f"Content-Type is {known}, not {quoted(given)}.")


def content_type(exchange: Exchange) -> str:
    return exchange.request.headers.get("content-type", "").partition(";")[0].strip().lower()


def begin(exchange: Exchange, transport: str) -> tuple[Call, Method | Refusal]:
    request, name = exchange.request, exchange.path.removeprefix(PREFIX)
    if name in METHODS and request.method == "POST":
        return Call(name, transport, request.headers), METHODS[name]
    asked = quoted(f"{request.method} {name}")
    message = f"There is no {asked}. POST to one of {', '.join(METHODS)}."
    return Call(NO_METHOD, transport, request.headers), Refusal(Reason.NO_SUCH_ROUTE, message)


async def serve(pipeline: Pipeline, request: Request, seconds: float | None) -> bytes:
    if seconds is None:
        return await pipeline.serve(request)
    try:
        async with asyncio.timeout(seconds):
            return await pipeline.serve(request)
    except TimeoutError:
        raise Refusal(Reason.TIMED_OUT, "The call's deadline passed.") from None


def code_of(refusal: Refusal) -> str:
    """As in gRPC, a method or an encoding that the server lacks is UNIMPLEMENTED."""
    if refusal.reason is Reason.NO_SUCH_ROUTE or isinstance(refusal, UnknownEncoding):
        return "UNIMPLEMENTED"
    return STATUSES[refusal.reason].code
