"""Traces, which are off unless OpenTelemetry's variables name a collector."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

import structlog

from pinnacolo.server.pipeline import Step

_ENDPOINTS = "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT"


class Tracing:
    """As it is when off."""

    steps: Sequence[Step] = ()

    def span(self, name: str) -> AbstractContextManager[object]:
        """A child of the call's span."""
        return nullcontext()

    def flush(self) -> None:
        """Sends what is left, if that is quick."""


def from_environment() -> Tracing:
    default = "otlp" if any(map(os.environ.get, _ENDPOINTS)) else "none"
    exporters = (os.environ.get("OTEL_TRACES_EXPORTER") or default).lower()
    if "otlp" not in exporters or os.environ.get("OTEL_SDK_DISABLED", "").lower() == "true":
        return Tracing()
    # Clusters set these variables for all their programs, so a fault in them stops nothing.
    try:
        from pinnacolo.server.telemetry.otel import OtelTracing

        return OtelTracing()
    except ImportError:
        why = "install the extra pinnacolo[tracing]"
    except ValueError:
        why = "an OTEL_ variable has a wrong value; the protocol is http/protobuf or grpc"
    structlog.get_logger().warning("no traces", message=why)
    return Tracing()
