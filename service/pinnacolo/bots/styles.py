"""The two styles of play by rule of thumb. `kernel.style` says what each weight means."""

from collections.abc import Mapping, Sequence

from pinnacolo.bots.kernel.bits import ONE
from pinnacolo.bots.kernel.style import Style

# A weight's values at the first, the ninth and the last of twelve tricks. Between them it slides.
Stages = Sequence[Sequence[float]]
Weights = Mapping[str, Stages]


def style_of(weights: Weights) -> Style:
    """Weights that are not given are 0."""
    style = Style()
    for name, stages in weights.items():
        first, ninth, last = ([round(ONE * value) for value in stage] for stage in stages)
        rows = [_between(first, ninth, step, 8) for step in range(8)]
        rows += [_between(ninth, last, step, 3) for step in range(4)]
        setattr(style, name, rows if len(first) > 1 else [row[0] for row in rows])
    return style


def _between(start: list[int], end: list[int], step: int, steps: int) -> list[int]:
    return [a + (b - a) * step // steps for a, b in zip(start, end, strict=True)]


def _always(*values: float) -> Stages:
    return values, values, values


def _sliding(first: float, ninth: float, last: float) -> Stages:
    return [first], [ninth], [last]


# A beginner takes any trick that it can, and sees a meld only when it is complete.
EASY_WEIGHTS: Weights = {
    "lead": _always(0, 0, 0, 0, 0, 0, 5, 5, 5, 5, 10, 15),
    "win": _always(0, 3, 5, 7, 14, 20, 3, 6, 8, 10, 18, 25),
    "lose": _always(0, 0, 0, 0, 0, 0, 5, 5, 5, 5, 5, 5),
    "missing": _always(1, 0, 0, 0, 0),
    "stands": _always(1, 0.3, 0.3, 0.3, 1, 0.5, 0.5, 0.5),
    "tempo": _always(5),
    "exchange": _always(0, 1, 1, 1, 1, 1),
    "late_lead": _always(*[0, 1, 2, 3, 4, -5] * 7),
}

# A club player reckons what each card is worth if it is kept, and which melds may still come.
NORMAL_WEIGHTS: Weights = {
    "lead": _always(0, 0, 1, 1, 4, 22, 9, 11, 13, 15, 28, 40),
    "win": _always(0, 0, 0, 0, 0, 18, 12, 12, 13, 15, 24, 38),
    "lose": _always(0, 0, 0, 0, 6, 20, 9, 11, 13, 15, 22, 32),
    "length": _always(-1, 0, -1, 0, 0, 0),
    "melded": _always(-2),
    "hope": _always(0.5, 0.8, 0.6, 0.8, 0.8, 0.8, 0.8, 0.7, 0),
    "missing": _always(1.2, 1, 0.7, 0.4, 0.4),
    "twin": _always(0.1),
    "urge": _sliding(0.1, 0.3, 1),
    "eager": _always(4),
    "deny": _sliding(0, 8, 25),
    "tempo": _sliding(0, 4, 12),
    "stands": _always(0.6, 0.25, 0.25, 0.25, 1, 0.7, 0.6, 0.6),
    "later": _sliding(0.95, 0.85, 0),
    "exchange": _always(0, 4, 6, 7, 12, 16),
    # Cash plain winners, force out trumps with small cards, and keep tens from being caught.
    "late_lead": _always(
        *(-4, -5, -6, -7, -10, -12),
        *(2, 3, 4, 5, 18, 18),
        *(-3, -2, -1, 0, 12, 16),
        *(-4, -5, -6, -7, -10, -12),
        *(1, 1, 1, 1, 1, 1),
        *(6, 7, 8, 9, 22, 22),
        *(9, 9, 9, 9, 9, 9),
    ),
    "late_length": _always(0, -1, 0, 0, 0, 0, 0),
    "late_trumps": _always(0, 0, 0, 0, -4, -2, 0),
    "late_catch": _always(-0.5, 0, 0, 0, -0.5, 0, 0),
    "late_win": _always(0, 1, 2, 3, 6, 16, 0, 3, 5, 7, 12, 24),
    "late_master": _always(2, 6, 2, 6),
}

EASY = style_of(EASY_WEIGHTS)
NORMAL = style_of(NORMAL_WEIGHTS)
