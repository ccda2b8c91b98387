"""The game's enums to and from the contract's, which have the same names after a prefix."""

from enum import Enum
from typing import Any, Generic, TypeVar

from pinnacolo.api.errors import Reason
from pinnacolo.bots import Goal, Level, ReasonCode
from pinnacolo.game.actions import Kind
from pinnacolo.game.events import ScoreReason
from pinnacolo.game.melds import Meld
from pinnacolo.game.refusals import Fault, Refusal
from pinnacolo.game.rules import MustBeat, Rounding
from pinnacolo.game.state import Phase
from pinnacolo.v1 import engine_pb2 as pb

E = TypeVar("E", bound=Enum)


class Names(Generic[E]):
    def __init__(self, ours: type[E], theirs: Any, prefix: str) -> None:
        self._prefix = prefix
        self._members = {
            number: ours[name.removeprefix(prefix)] for name, number in theirs.items() if number
        }
        self.numbers: dict[Any, Any] = {member: number for number, member in self._members.items()}

    def write(self, member: E | None) -> str:
        return self._prefix + ("UNSPECIFIED" if member is None else member.name)

    def read(self, number: int, field: str, reason: Reason | Fault) -> E | None:
        """None if it is unspecified."""
        if number and number not in self._members:
            names = ", ".join(map(self.write, self._members.values()))
            raise Refusal(reason, f"{field} has no value {number}; it is one of {names}.")
        return self._members.get(number)


GOAL = Names(Goal, pb.Goal, "GOAL_")
KIND = Names(Kind, pb.ActionKind, "ACTION_KIND_")
LEVEL = Names(Level, pb.BotLevel, "BOT_LEVEL_")
MELD = Names(Meld, pb.Meld, "MELD_")
MUST_BEAT = Names(MustBeat, pb.MustBeat, "MUST_BEAT_")
PHASE = Names(Phase, pb.Phase, "PHASE_")
REASON_CODE = Names(ReasonCode, pb.ReasonCode, "REASON_CODE_")
ROUNDING = Names(Rounding, pb.Rounding, "ROUNDING_")
SCORE_REASON = Names(ScoreReason, pb.ScoreReason, "SCORE_REASON_")
