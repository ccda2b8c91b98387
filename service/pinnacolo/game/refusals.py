"""Why the game says no."""

from enum import StrEnum


class Fault(StrEnum):
    BAD_RULES = "BAD_RULES"
    BAD_DECK = "BAD_DECK"
    BAD_POSITION = "BAD_POSITION"
    MALFORMED_ACTION = "MALFORMED_ACTION"
    AMBIGUOUS_CARD = "AMBIGUOUS_CARD"
    GAME_OVER = "GAME_OVER"
    NOT_YOUR_TURN = "NOT_YOUR_TURN"
    WRONG_PHASE = "WRONG_PHASE"
    CARD_NOT_HELD = "CARD_NOT_HELD"
    MUST_FOLLOW_SUIT = "MUST_FOLLOW_SUIT"
    MUST_TRUMP = "MUST_TRUMP"
    MUST_BEAT = "MUST_BEAT"
    NOT_A_MELD = "NOT_A_MELD"
    CARD_ALREADY_USED = "CARD_ALREADY_USED"
    NO_NEW_CARD = "NO_NEW_CARD"
    CANNOT_EXCHANGE = "CANNOT_EXCHANGE"


class Refusal(Exception):
    """A named reason, with a message and facts that tell only what the acting player may know."""

    def __init__(self, reason: StrEnum, message: str, **facts: object) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.reason}: {self.message}"


def quoted(text: str) -> str:
    """A caller's text, short and printable enough to stand in a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
