"""Duplicate matches: each deck is played from both sides, so that most of its luck cancels."""

import json
import signal
import traceback
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from multiprocessing import get_context
from typing import Any, NamedTuple

from pinnacolo.arena.players import player_named
from pinnacolo.arena.summary import Pair
from pinnacolo.local import Game, Refusal

# Leaves room for a pair's number in the 128 bytes of a game's seed.
_LONGEST_NAME = 120


class Match(NamedTuple):
    players: tuple[str, str]
    rules: Mapping[str, Any]  # as REST has them
    seed: str
    recorded: bool = False


class Played(NamedTuple):
    """One seed, with the first player in seat 1 and then in seat 2."""

    margins: Pair
    records: tuple[str, ...]  # as lines of JSON, if the match is recorded


class PlayerFailed(Exception):
    """Its text names the player and the turn, and ends with the record so far."""


def play_match(match: Match, pairs: int, jobs: int) -> Iterator[Played]:
    """The pairs in order, whatever the number of processes."""
    play = partial(_play_pair, match)
    if jobs == 1:
        yield from map(play, range(pairs))
        return
    # Ctrl-C is for the parent alone, which then drops the pairs that have not begun.
    deaf = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(min(jobs, pairs), get_context("spawn"), deaf) as pool:
        yield from pool.map(play, range(pairs), chunksize=1 + pairs // 20_000)


def _play_pair(match: Match, number: int) -> Played:
    # Any text may name a match, even an argument that was not UTF-8.
    name = ascii(match.seed)
    if len(name) > _LONGEST_NAME:
        name = sha256(name.encode()).hexdigest()
    dealt = Game(match.rules, seed=f"{name}:{number}", dealer=1)
    games = _play_game(dealt, match.players), _play_game(dealt, match.players[::-1])
    there, back = (game.scores[0] - game.scores[1] for game in games)
    return Played((there, -back), tuple(map(_line, games)) if match.recorded else ())


def _play_game(game: Game, names: tuple[str, str]) -> Game:
    while seat := game.to_act:
        name = names[seat - 1]
        try:
            action = player_named(name)(game)
        except (Exception, SystemExit):
            raise _failure(name, game, f"raised:\n{traceback.format_exc().rstrip()}") from None
        try:
            game = game.apply(action)
        except Refusal as refusal:
            what = f"returned {action!r}, which is none of its legal actions: {refusal.message}"
            raise _failure(name, game, what) from None
    return game


def _failure(name: str, game: Game, what: str) -> PlayerFailed:
    return PlayerFailed(
        f"At turn {game.turn}, {name} in seat {game.to_act} {what}\n"
        f"The record so far:\n{_line(game)}"
    )


def _line(game: Game) -> str:
    return json.dumps(game.record(), separators=(",", ":"))
