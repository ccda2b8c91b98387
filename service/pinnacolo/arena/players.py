"""Players by name: a level, a strength, or `module:function`."""

from collections.abc import Callable
from functools import cache
from pkgutil import resolve_name

from pinnacolo.bots import STRENGTHS, Level
from pinnacolo.local import Game

Player = Callable[[Game], str]

_BOTS = {*(level.name.lower() for level in Level), *map(str, STRENGTHS)}


class UnknownPlayer(ValueError):
    pass


@cache
def player_named(name: str) -> Player:
    """Players go to other processes as their names, so a function need not be picklable."""
    if name.lower() in _BOTS:
        return lambda game: game.ask_bot(name.lower())
    if ":" not in name:
        raise UnknownPlayer(
            f"{name!r} is not random, easy, normal, expert, a strength from 1 to 100, "
            "or module:function."
        )
    if name.partition(":")[0].endswith(".py"):
        raise UnknownPlayer(f"{name!r} names a file. Name a module, as in my_bot:play.")
    try:
        agent = resolve_name(name)
    except (Exception, SystemExit) as error:  # importing runs the caller's code
        raise UnknownPlayer(f"Cannot load {name!r}: {type(error).__name__}: {error}") from error
    if not callable(agent):
        raise UnknownPlayer(f"{name!r} is a {type(agent).__name__}, not a function.")
    return lambda game: agent(game.view(game.to_act))
