"""Players that see only a seat's view. docs/bots.md tells how each level plays."""

from pinnacolo.bots.facts import Reason, ReasonCode, reasons
from pinnacolo.bots.levels import Advice, Goal, Level, Verdict, advise, choose, review
from pinnacolo.bots.strengths import STRENGTHS, choose_by_strength, nearest_level

__all__ = [
    "STRENGTHS",
    "Advice",
    "Goal",
    "Level",
    "Reason",
    "ReasonCode",
    "Verdict",
    "advise",
    "choose",
    "choose_by_strength",
    "nearest_level",
    "reasons",
    "review",
]
