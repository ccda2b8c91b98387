"""What a match's margins say, with 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev, variance
from typing import NamedTuple

# The first player's margin in the two games of one seed.
Pair = tuple[int, int]

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float


class Summary(NamedTuple):
    won: int
    drawn: int
    lost: int
    win_rate: Estimate  # a draw is not a win
    margin: Estimate


def summarise(pairs: Sequence[Pair]) -> Summary:
    """The two games of a pair are not independent, so the intervals count pairs."""
    games = [margin for pair in pairs for margin in pair]
    margins = [fmean(pair) for pair in pairs]
    mean, reach = fmean(margins), _Z * stdev(margins) / sqrt(len(pairs))
    return Summary(
        won=sum(margin > 0 for margin in games),
        drawn=games.count(0),
        lost=sum(margin < 0 for margin in games),
        win_rate=_share([fmean(margin > 0 for margin in pair) for pair in pairs]),
        margin=Estimate(mean, mean - reach, mean + reach),
    )


def _share(shares: Sequence[float]) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1, for as many trials as the spread says."""
    mean, spread = fmean(shares), variance(shares)
    trials = len(shares) * (mean * (1 - mean) / spread if spread else 1)
    centre = (mean * trials + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * sqrt(trials * mean * (1 - mean) + _Z**2 / 4) / (trials + _Z**2)
    return Estimate(mean, max(0.0, centre - reach), min(1.0, centre + reach))
