from collections.abc import Mapping

import grpc


class EngineError(Exception):
    """A failed call.

    `reason` is the service's name for the refusal, such as "NOT_YOUR_TURN", and `request_id` finds
    the call in its log. Both are "" if the service did not answer. `localized_message` is for a
    player, if the request had a locale, and `metadata` has the facts, such as the card led.
    """

    def __init__(
        self,
        code: grpc.StatusCode,
        reason: str,
        message: str,
        request_id: str,
        *,
        localized_message: str = "",
        metadata: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(code, reason, message, request_id)
        self.code = code
        self.reason = reason
        self.message = message
        self.request_id = request_id
        self.localized_message = localized_message
        self.metadata = dict(metadata or {})

    def __str__(self) -> str:
        return f"{self.reason or self.code.name}: {self.message}"
