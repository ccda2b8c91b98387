"""Every reason for which a call can fail, and its status on each transport."""

from enum import StrEnum
from typing import NamedTuple

from pinnacolo.game.refusals import Refusal, quoted

__all__ = ["DOMAIN", "STATUSES", "Reason", "Refusal", "Status", "Unread", "bad_request", "quoted"]

DOMAIN = "pinnacolo"


class Reason(StrEnum):
    """The reasons that come from neither the rules nor the seal."""

    BAD_REQUEST = "BAD_REQUEST"
    BAD_RECORD = "BAD_RECORD"
    NOT_A_BOT = "NOT_A_BOT"
    API_KEY_INVALID = "API_KEY_INVALID"
    TOKEN_INVALID = "TOKEN_INVALID"
    TOKEN_INSUFFICIENT = "TOKEN_INSUFFICIENT"
    NO_SUCH_ROUTE = "NO_SUCH_ROUTE"
    STALE_TURN = "STALE_TURN"
    ALREADY_PLAYED = "ALREADY_PLAYED"
    GAME_EXPIRED = "GAME_EXPIRED"
    NO_LEDGER = "NO_LEDGER"
    LEDGER_UNAVAILABLE = "LEDGER_UNAVAILABLE"
    REQUEST_TOO_LARGE = "REQUEST_TOO_LARGE"
    OVERLOADED = "OVERLOADED"
    TIMED_OUT = "TIMED_OUT"
    INTERNAL = "INTERNAL"


class Status(NamedTuple):
    code: str
    http: int


_REASONS = {
    Status("INVALID_ARGUMENT", 400): "BAD_REQUEST BAD_RULES BAD_DECK BAD_POSITION BAD_RECORD "
    "STATE_INVALID MALFORMED_ACTION AMBIGUOUS_CARD",
    Status("FAILED_PRECONDITION", 400): "GAME_OVER NOT_YOUR_TURN WRONG_PHASE CARD_NOT_HELD "
    "MUST_FOLLOW_SUIT MUST_TRUMP MUST_BEAT NOT_A_MELD CARD_ALREADY_USED NO_NEW_CARD "
    "CANNOT_EXCHANGE NOT_A_BOT STATE_KEY_UNKNOWN NO_LEDGER GAME_EXPIRED",
    Status("UNAUTHENTICATED", 401): "API_KEY_INVALID",
    Status("PERMISSION_DENIED", 403): "TOKEN_INVALID TOKEN_INSUFFICIENT",
    Status("NOT_FOUND", 404): "NO_SUCH_ROUTE",
    Status("DEADLINE_EXCEEDED", 408): "TIMED_OUT",
    Status("ABORTED", 409): "STALE_TURN ALREADY_PLAYED",
    Status("RESOURCE_EXHAUSTED", 413): "REQUEST_TOO_LARGE",
    Status("RESOURCE_EXHAUSTED", 429): "OVERLOADED",
    Status("INTERNAL", 500): "INTERNAL",
    Status("UNAVAILABLE", 503): "STATE_TOO_NEW LEDGER_UNAVAILABLE",
}
STATUSES = {reason: status for status, reasons in _REASONS.items() for reason in reasons.split()}


class Unread(Refusal):
    """The refusal of a request of which only the locale could be read."""

    def __init__(self, refusal: Refusal, locale: str) -> None:
        super().__init__(refusal.reason, refusal.message)
        self.locale = locale


def bad_request(message: str) -> Refusal:
    return Refusal(Reason.BAD_REQUEST, message)
