"""Traces through OpenTelemetry's SDK. A span holds only what a call's log line does."""

import asyncio
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from opentelemetry import propagate
from opentelemetry.sdk.resources import OTELResourceDetector, Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter
from opentelemetry.trace import Span, SpanKind, StatusCode
from structlog.contextvars import bound_contextvars

from pinnacolo.api.errors import STATUSES, Refusal
from pinnacolo.api.methods import SERVICE
from pinnacolo.server.pipeline import Next, Request
from pinnacolo.server.telemetry.metrics import CANCELLED
from pinnacolo.server.telemetry.tracing import Tracing

_FLUSH_SECONDS = 1


class OtelTracing(Tracing):
    def __init__(self) -> None:
        ours = Resource.create(
            {"service.name": "pinnacolo", "service.version": version("pinnacolo")}
        )
        self._provider = TracerProvider(resource=ours.merge(OTELResourceDetector().detect()))
        self._provider.add_span_processor(BatchSpanProcessor(_exporter()))
        self._tracer = self._provider.get_tracer("pinnacolo")
        self.steps = [self._trace]

    @contextmanager
    def span(self, name: str, **more: Any) -> Iterator[Span]:
        # The SDK would record an exception's message, which may name a card.
        with self._tracer.start_as_current_span(
            name, record_exception=False, set_status_on_exception=False, **more
        ) as span:
            try:
                yield span
            except Exception as error:
                if not isinstance(error, Refusal) or STATUSES[error.reason].http >= 500:
                    span.set_status(StatusCode.ERROR)
                raise

    def flush(self) -> None:
        flushing = threading.Thread(target=self._provider.force_flush, daemon=True)
        flushing.start()
        flushing.join(_FLUSH_SECONDS)

    async def _trace(self, call_next: Next, request: Request) -> bytes:
        call, code, reason = request.call, "OK", ""
        parent = propagate.extract(call.headers)
        with (
            self.span(f"{SERVICE}/{call.method}", context=parent, kind=SpanKind.SERVER) as span,
            bound_contextvars(trace_id=f"{span.get_span_context().trace_id:032x}"),
        ):
            try:
                return await call_next(request)
            except asyncio.CancelledError:
                code = CANCELLED
                raise
            except Refusal as refusal:
                code, reason = STATUSES[refusal.reason].code, str(refusal.reason)
                raise
            finally:
                span.set_attributes(
                    {
                        "rpc.service": SERVICE,
                        "rpc.method": call.method,
                        "pinnacolo.transport": call.transport,
                        "pinnacolo.request_id": call.request_id,
                        "pinnacolo.game_id": call.game_id,
                        "pinnacolo.code": code,
                        "pinnacolo.reason": reason,
                    }
                )


def _exporter() -> SpanExporter:
    names = "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL", "OTEL_EXPORTER_OTLP_PROTOCOL"
    protocol = next(filter(None, map(os.environ.get, names)), "http/protobuf").strip().lower()
    if protocol == "grpc":
        from opentelemetry.exporter.otlp.proto.grpc import trace_exporter as over_grpc

        return over_grpc.OTLPSpanExporter()
    if protocol == "http/protobuf":
        from opentelemetry.exporter.otlp.proto.http import trace_exporter as over_http

        return over_http.OTLPSpanExporter()
    raise ValueError(protocol)
