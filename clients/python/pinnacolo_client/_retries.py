import random
import time
from typing import Any

import grpc
from google.rpc.error_details_pb2 import ErrorInfo, LocalizedMessage
from google.rpc.status_pb2 import Status

from pinnacolo_client._errors import EngineError

FIRST_PAUSE = 0.05
LONGEST_PAUSE = 1.0


class Attempts:
    """The tries of one call, which share one deadline."""

    def __init__(self, timeout: float, retry: bool) -> None:
        self._deadline = time.monotonic() + timeout
        self._retry = retry
        self._ceiling = FIRST_PAUSE
        self._refusal: EngineError | None = None

    def time_left(self) -> float:
        return self._deadline - time.monotonic()

    def pause_after(self, failure: grpc.RpcError) -> float:
        """The seconds to wait before the next try; raises the failure if there is to be none."""
        error = _engine_error(failure)
        # A try that the deadline cut short says less than the refusal before it.
        if error.code is grpc.StatusCode.DEADLINE_EXCEEDED and not error.reason and self._refusal:
            raise self._refusal from failure
        self._refusal = error if error.reason else None
        # The reason decides, since REQUEST_TOO_LARGE has the same code as OVERLOADED.
        passing = error.code is grpc.StatusCode.UNAVAILABLE or error.reason == "OVERLOADED"
        pause = random.uniform(self._ceiling / 2, self._ceiling)
        self._ceiling = min(2 * self._ceiling, LONGEST_PAUSE)
        # A try with no time to finish would only hide this error behind DEADLINE_EXCEEDED.
        if not (self._retry and passing and 2 * pause < self.time_left()):
            raise error from failure
        return pause


def _engine_error(failure: grpc.RpcError) -> EngineError:
    # Both of gRPC's flavours iterate as pairs, which their type stubs do not say.
    trailers: dict[str, Any] = dict(tuple(failure.trailing_metadata() or ()))  # type: ignore[arg-type]
    code, message = failure.code(), failure.details() or ""
    reason = trailers.get("pinnacolo-reason", "")
    # The server's gRPC library gives these two by itself: as it shuts down, and when swamped.
    if code is grpc.StatusCode.CANCELLED and message == "CANCELLED":
        code, message = grpc.StatusCode.UNAVAILABLE, "The server is shutting down."
    if code is grpc.StatusCode.RESOURCE_EXHAUSTED and message.startswith("Too many pending"):
        reason = "OVERLOADED"
    info, localized = ErrorInfo(), LocalizedMessage()
    for detail in Status.FromString(trailers.get("grpc-status-details-bin", b"")).details:
        # Each takes only a detail of its own type.
        detail.Unpack(info)
        detail.Unpack(localized)
    return EngineError(
        code,
        reason,
        message,
        trailers.get("x-request-id", ""),
        localized_message=localized.message,
        metadata=info.metadata,
    )
