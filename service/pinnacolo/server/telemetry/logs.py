"""One line for each thing logged, on standard error: JSON, or readable on a terminal."""

import logging
import os
import traceback

import orjson
import structlog
from structlog.typing import EventDict, Processor

from pinnacolo.server.process.settings import Settings
from pinnacolo.server.telemetry.metrics import Metrics
from pinnacolo.server.telemetry.output import Output

_STDERR = 2
# What grpcio and aiohttp raise when a caller hangs up or speaks no HTTP.
_CALLERS_FAULTS = {"ExecuteBatchError", "HttpProcessingError", "RequestPayloadError"}


def configure(settings: Settings, metrics: Metrics) -> Output:
    output = Output(_STDERR, metrics.dropped_lines.inc)
    renderer: Processor = structlog.processors.JSONRenderer(orjson.dumps)
    if settings.log_format == "console":
        renderer = structlog.dev.ConsoleRenderer(colors=os.isatty(_STDERR))
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso", utc=True),
            _describe_error,
            renderer,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        logger_factory=lambda *_: output,
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(handlers=[_Forwarder()], level=logging.ERROR, force=True)
    logging.captureWarnings(True)  # else they would be written at once, which can block
    return output


def _describe_error(_logger: object, _name: str, entry: EventDict) -> EventDict:
    """An exception's type and its stack. Its message is left out: it may name a card."""
    error = entry.get("error")
    if isinstance(error, BaseException):
        frames = traceback.extract_tb(error.__traceback__)
        entry["error"] = type(error).__name__
        entry["frames"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    return entry


class _Forwarder(logging.Handler):
    """Gives the libraries' errors the same form, less the values that they interpolate."""

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        said = {"error": error} if error else {"message": str(record.msg)}
        log = structlog.get_logger()
        is_callers = any(kind.__name__ in _CALLERS_FAULTS for kind in type(error).__mro__)
        (log.debug if is_callers else log.error)("library error", logger=record.name, **said)
