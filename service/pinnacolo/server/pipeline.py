"""The one path of every call, on every transport: id, API key, limits, handler, count and log."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from hashlib import sha256
from random import getrandbits, random
from time import perf_counter
from typing import NamedTuple

import structlog

from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import STATUSES, Reason, Refusal
from pinnacolo.api.methods import Method
from pinnacolo.server.codecs import Codec
from pinnacolo.server.limits import LARGE_BYTES, MAX_REQUEST_BYTES, Budget, too_large
from pinnacolo.server.process.settings import Settings
from pinnacolo.server.scheduler import Scheduler
from pinnacolo.server.telemetry.metrics import CANCELLED, Metrics

_MAX_WAITING_BYTES = 32 << 20
_REQUEST_ID = re.compile(r"[\w.:=/+@-]{1,128}", re.ASCII)
_TRACEPARENT = re.compile(r"[0-9a-f]{2}-(?!0{32})([0-9a-f]{32})-[0-9a-f]{16}-[0-9a-f]{2}")
_log = structlog.get_logger()


class Request(NamedTuple):
    """What an adapter makes of a call that has begun to arrive."""

    call: Call
    method: Method | Refusal  # a refusal, if the adapter cannot tell what is asked for
    read: Callable[[], Awaitable[bytes]]
    codec: Codec


Next = Callable[[Request], Awaitable[bytes]]
Step = Callable[[Next, Request], Awaitable[bytes]]


class Pipeline:
    """`serve` gives the reply's bytes, or raises a `Refusal`."""

    def __init__(
        self,
        settings: Settings,
        engine: Engine,
        scheduler: Scheduler,
        metrics: Metrics,
        outer_steps: Sequence[Step] = (),
    ) -> None:
        self._settings, self._engine = settings, engine
        self._scheduler, self._metrics = scheduler, metrics
        # Looking up a hash takes no longer for a nearer guess.
        self._api_keys = {sha256(key.encode()).digest() for key in settings.api_keys}
        self._waiting_bytes = Budget(_MAX_WAITING_BYTES)
        self.serve: Next = self._handle
        for step in reversed([_identify, *outer_steps, self._observe, self._authenticate]):
            self.serve = partial(step, self.serve)

    async def _observe(self, call_next: Next, request: Request) -> bytes:
        call, started = request.call, perf_counter()
        code, reason = "OK", ""
        self._metrics.call_began(call.transport)
        self._scheduler.arrive()
        try:
            return await call_next(request)
        except asyncio.CancelledError:
            code = CANCELLED
            raise
        except Exception as error:
            reason = error.reason if isinstance(error, Refusal) else Reason.INTERNAL
            code = STATUSES[reason].code
            self._metrics.refused(reason)
            if isinstance(error, Refusal):
                raise
            raise _bug(error, call) from None
        finally:
            self._scheduler.leave(call)
            seconds = perf_counter() - started
            self._metrics.call_ended(call.transport, call.method, code, seconds)
            # Shed calls are sampled too: logging each would add to the overload.
            if (reason and reason != Reason.OVERLOADED) or random() < self._settings.log_sample:
                _log.info(
                    "call",
                    transport=call.transport,
                    request_id=call.request_id,
                    method=call.method,
                    game_id=call.game_id,
                    code=code,
                    reason=str(reason),
                    duration_ms=round(seconds * 1000, 3),
                )

    def _authenticate(self, call_next: Next, request: Request) -> Awaitable[bytes]:
        method = request.method
        if isinstance(method, Refusal):
            raise method
        if self._api_keys and not (self._settings.keyless_play and method.takes_state):
            scheme, _, key = request.call.headers.get("authorization", "").partition(" ")
            digest = sha256(key.strip().encode(errors="replace")).digest()
            if scheme.lower() != "bearer" or digest not in self._api_keys:
                raise Refusal(
                    Reason.API_KEY_INVALID,
                    "This service needs a valid API key: send 'Authorization: Bearer KEY'.",
                )
        return call_next(request)

    async def _handle(self, request: Request) -> bytes:
        call, method, read, codec = request
        assert isinstance(method, Method)
        body = await read()
        if len(body) > MAX_REQUEST_BYTES:
            raise too_large()
        held = len(body) if len(body) > LARGE_BYTES else 0
        self._waiting_bytes.take(held)
        try:
            if held:  # parsed, it may be 40 times as large, so one is parsed at a time
                await self._scheduler.give_way(call)
            call.request = codec.decode(body, method)
            return codec.encode(await method.handler(self._engine, call.request, call))
        finally:
            self._waiting_bytes.give_back(held)


def _identify(call_next: Next, request: Request) -> Awaitable[bytes]:
    call = request.call
    given, parent = call.headers.get("x-request-id"), call.headers.get("traceparent")
    if given and _REQUEST_ID.fullmatch(given):
        call.request_id = given
    elif parent and (trace := _TRACEPARENT.match(parent)):
        call.request_id = trace[1]
    else:
        call.request_id = getrandbits(96).to_bytes(12).hex()
    return call_next(request)


def _bug(error: Exception, call: Call) -> Refusal:
    _log.error(
        "bug", transport=call.transport, request_id=call.request_id, method=call.method, error=error
    )
    return Refusal(
        Reason.INTERNAL,
        f"The service has a bug. Its log has more, under request id {call.request_id}.",
    )
