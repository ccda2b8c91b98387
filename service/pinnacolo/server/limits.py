"""The bounds on what callers can make a worker hold."""

from pinnacolo.api.errors import Reason, Refusal

MAX_REQUEST_BYTES = 2 << 20
# A move and its reply are smaller, so they are never refused for want of memory.
LARGE_BYTES = 32 << 10


def too_large() -> Refusal:
    return Refusal(Reason.REQUEST_TOO_LARGE, "The request is over 2 MiB: send a smaller one.")


def overloaded() -> Refusal:
    return Refusal(Reason.OVERLOADED, "The service has too many calls waiting: retry shortly.")


def too_slow(seconds: float) -> Refusal:
    return Refusal(Reason.TIMED_OUT, f"The request did not arrive within {seconds:g} seconds.")


class Budget:
    """Bytes of memory that calls share."""

    def __init__(self, size: int) -> None:
        self._free = size

    def take(self, size: int) -> None:
        if size > self._free:
            raise overloaded()
        self._free -= size

    def give_back(self, size: int) -> None:
        self._free += size
