"""Duplicate matches: each deck is played from both sides, so that most of its luck cancels."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from multiprocessing import get_context
from statistics import NormalDist, fmean, stdev, variance
from typing import NamedTuple

from pinnacolo.bots.levels import Level, choose
from pinnacolo.bots.strengths import choose_by_strength
from pinnacolo.game.actions import Action
from pinnacolo.game.dealing import start
from pinnacolo.game.play import apply
from pinnacolo.game.rules import Rules
from pinnacolo.game.state import Game, Setup
from pinnacolo.game.views import view_of

Player = Callable[[Game], Action]
Players = tuple[Player, Player]
# The first player's margin in the two games of one seed.
Pair = tuple[int, int]

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Bot:
    """A level or a strength, as a player."""

    skill: Level | int

    def __call__(self, game: Game) -> Action:
        if isinstance(self.skill, Level):
            return choose(view_of(game), self.skill)
        return choose_by_strength(view_of(game), self.skill)


class Played(NamedTuple):
    setup: Setup
    actions: tuple[Action, ...]
    margin: int  # seat 1's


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


def play_game(players: Players, rules: Rules, seed: str) -> Played:
    """The first player has seat 1, and deals first."""
    game, actions = start(Setup(rules, dealer=1, seed=seed)).game, []
    while not game.result:
        seat = game.deal.to_act
        actions.append(players[seat - 1](game))
        game = apply(game, seat, actions[-1]).game
    return Played(game.setup, tuple(actions), game.deal.player(1).score - game.deal.player(2).score)


def play_pair(players: Players, rules: Rules, seed: str) -> Pair:
    return play_game(players, rules, seed).margin, -play_game(players[::-1], rules, seed).margin


def play_match(players: Players, rules: Rules, seed: str, pairs: int, jobs: int) -> Iterator[Pair]:
    """The pairs in order, whatever the number of processes."""
    # Any text may name a match, even an argument that was not UTF-8.
    seeds = (f"{seed!a}:{number}" for number in range(pairs))
    play = partial(play_pair, players, rules)
    if jobs == 1:
        yield from map(play, seeds)
        return
    # Ctrl-C is for the parent alone, which then drops the pairs that have not begun.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(min(jobs, pairs), get_context("spawn"), deaf) as pool:
        yield from pool.map(play, seeds, chunksize=1 + pairs // 20_000)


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
