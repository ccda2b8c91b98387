"""The gRPC adapter, and its port with health and reflection."""

import asyncio
from functools import partial
from typing import Any

import grpc
from google.protobuf.message import Message
from grpc_health.v1 import health_pb2_grpc

from pinnacolo.api.calls import Call
from pinnacolo.api.errors import STATUSES, Refusal
from pinnacolo.api.methods import METHODS, SERVICE, Method
from pinnacolo.api.status import status_of
from pinnacolo.server.codecs import BINARY, Codec
from pinnacolo.server.grpc.health import Health
from pinnacolo.server.grpc.intake import MAX_WAITING, Intake
from pinnacolo.server.grpc.reflection import reflection_handlers
from pinnacolo.server.limits import LARGE_BYTES, MAX_REQUEST_BYTES, Budget
from pinnacolo.server.pipeline import Pipeline, Request
from pinnacolo.server.process.settings import Settings, address

_MAX_UNREAD_BYTES = 24 << 20


class GrpcServer:
    def __init__(self, settings: Settings, pipeline: Pipeline) -> None:
        self._settings, self._pipeline = settings, pipeline
        self._intake = Intake(settings.request_timeout)
        self._unread = Budget(_MAX_UNREAD_BYTES)
        self._health = Health()
        self._closing = asyncio.get_running_loop().create_future()
        # On the wire a unary call is a stream of one. Read as a stream, it can be refused unread.
        handlers: dict[str, Any] = {
            name: grpc.stream_unary_rpc_method_handler(partial(self._answer, method))
            for name, method in METHODS.items()
        }
        engine = grpc.method_handlers_generic_handler(SERVICE, handlers)
        self._server = grpc.aio.server(
            handlers=[engine, *reflection_handlers(self._closing)], options=_options(settings)
        )
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)

    async def start(self) -> None:
        settings = self._settings
        where = address(settings.host, settings.grpc_port)
        if settings.tls_key_file and settings.tls_cert_file:
            pair = settings.tls_key_file.read_bytes(), settings.tls_cert_file.read_bytes()
            self._server.add_secure_port(where, grpc.ssl_server_credentials([pair]))
        else:
            self._server.add_insecure_port(where)
        await self._server.start()

    def turn_callers_away(self) -> None:
        self._health.failing.set()

    async def drain(self) -> None:
        self._closing.set_result(None)
        await self._server.stop(self._settings.shutdown_grace)

    async def _answer(self, method: Method, _messages: object, context: Any) -> bytes:
        call = Call(method.name, "grpc", dict(context.invocation_metadata()))
        read = partial(self._intake.read, context)
        codec = Codec(BINARY.decode, partial(self._encode, context))
        try:
            reply = await self._pipeline.serve(Request(call, method, read, codec))
        except Refusal as refusal:
            code, message = grpc.StatusCode[STATUSES[refusal.reason].code], refusal.message
            trailers = (
                ("x-request-id", call.request_id),
                ("pinnacolo-reason", str(refusal.reason)),
                ("grpc-status-details-bin", status_of(refusal, call).SerializeToString()),
            )
        else:
            context.set_trailing_metadata((("x-request-id", call.request_id),))
            return reply
        del call  # its request may be large, and the caller slow to take the answer
        return await context.abort(code, message, trailers)  # type: ignore[no-any-return]

    def _encode(self, context: Any, message: Message) -> bytes:
        """grpcio cannot drop a reply that its caller does not read, so their sum is bounded."""
        reply = message.SerializeToString()
        if (size := len(reply)) > LARGE_BYTES:
            self._unread.take(size)
            context.add_done_callback(lambda _: self._unread.give_back(size))
        return reply


def _options(settings: Settings) -> list[tuple[str, int]]:
    seconds = {
        "grpc.max_connection_age_ms": settings.max_connection_age,
        "grpc.max_connection_age_grace_ms": settings.request_timeout + settings.shutdown_grace,
        "grpc.max_connection_idle_ms": settings.idle_timeout,
        "grpc.server_handshake_timeout_ms": settings.request_timeout,
    }
    return [
        ("grpc.so_reuseport", 1),
        # Else the windows grow, and a call that still waits could park megabytes here.
        ("grpc.http2.bdp_probe", 0),
        ("grpc.http2.lookahead_bytes", 16 << 10),
        # gRPC refuses what is over its own limit without a reason, so that lies well above ours.
        ("grpc.max_receive_message_length", 2 * MAX_REQUEST_BYTES),
        # Above the queue, so that a host's moves get past its own long calls on one connection.
        ("grpc.max_concurrent_streams", 2 * settings.max_queue + 512),
        ("grpc.server.max_pending_requests", MAX_WAITING),
        ("grpc.server.max_pending_requests_hard_limit", MAX_WAITING),
        # Clients ping to keep idle connections alive, and gRPC's default is to hang up on them.
        ("grpc.keepalive_permit_without_calls", 1),
        ("grpc.http2.min_ping_interval_without_data_ms", 500),
        *((name, round(value * 1000)) for name, value in seconds.items()),
    ]
