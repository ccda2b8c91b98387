"""The options that a game is played under, and the two presets."""

from dataclasses import dataclass
from enum import IntEnum

from pinnacolo.game.refusals import Fault, Refusal, quoted

# Rises if a change would ever replay a record differently.
REVISION = 1
HAND_SIZE = 12
LAST_DRAW_TRICK = 12
LAST_TRICK = 24
MAX_DEALS = 100
MAX_TARGET_SCORE = 5000


class MustBeat(IntEnum):
    NEVER = 1
    TRUMP_LEADS = 2
    ALWAYS = 3


class Rounding(IntEnum):
    UP = 1
    UP_OR_DOWN = 2
    LATE_TRICKS = 3
    NONE = 4


@dataclass(frozen=True, slots=True)
class Rules:
    preset: str = "pinnacolo"
    ace_value: int = 15
    packet_size: int = 3
    dis_is_free: bool = False
    must_beat: MustBeat = MustBeat.NEVER
    rounding: Rounding = Rounding.UP
    declare_after_last_draw: bool = False
    target_score: int = 0

    def __post_init__(self) -> None:
        if self.ace_value not in (15, 11):
            raise Refusal(Fault.BAD_RULES, f"aceValue is 15 or 11, not {self.ace_value}.")
        if self.packet_size not in (3, 4):
            raise Refusal(Fault.BAD_RULES, f"packetSize is 3 or 4, not {self.packet_size}.")
        if not 0 <= self.target_score <= MAX_TARGET_SCORE:
            raise Refusal(
                Fault.BAD_RULES,
                f"targetScore is 0 for one deal, or 1 to {MAX_TARGET_SCORE}, "
                f"not {self.target_score}.",
            )


PRESETS = {
    "pinnacolo": Rules(),
    "classic": Rules(
        preset="classic",
        ace_value=11,
        dis_is_free=True,
        must_beat=MustBeat.TRUMP_LEADS,
        rounding=Rounding.UP_OR_DOWN,
        target_score=1000,
    ),
}


def preset(name: str) -> Rules:
    rules = PRESETS.get(name.strip().lower())
    if rules is None:
        raise Refusal(
            Fault.BAD_RULES, f"There is no preset {quoted(name)}: use {' or '.join(PRESETS)}."
        )
    return rules
