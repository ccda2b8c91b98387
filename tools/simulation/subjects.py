"""Each subject plays one whole game at random, and returns the number of players' actions."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import version
from random import Random
from typing import Any, NamedTuple

import pyspiel
from pettingzoo import AECEnv

from pinnacolo.local import Game
from pinnacolo.pettingzoo import env


class Subject(NamedTuple):
    name: str
    play: Callable[[Random], int]


def pairs() -> list[tuple[Subject, Subject]]:
    """Ours, and the peer that it is set beside."""
    # By name, since the later PettingZoo that mypy sees has no such module.
    gin_rummy = import_module("pettingzoo.classic.gin_rummy_v4").env()
    return [
        (
            Subject("`pinnacolo.pettingzoo`", partial(_episode, _seeded(env()))),
            Subject(
                f"PettingZoo {version('pettingzoo')}, `gin_rummy_v4`",
                partial(_episode, _seeded(gin_rummy)),
            ),
        ),
        (
            Subject("`pinnacolo.local`", _local),
            Subject(
                f"OpenSpiel {version('open-spiel')}, `gin_rummy`",
                partial(_open_spiel, pyspiel.load_game("gin_rummy")),
            ),
        ),
    ]


def _seeded(environment: AECEnv[str, Any, Any]) -> AECEnv[str, Any, Any]:
    """Once only: gin rummy builds itself anew for each seed, which would count against it."""
    environment.reset(seed=0)
    for number, agent in enumerate(environment.possible_agents):
        environment.action_space(agent).seed(number)
    return environment


def _episode(environment: AECEnv[str, Any, Any], _: Random) -> int:
    """PettingZoo's usual loop, with an observation at every step."""
    steps = 0
    environment.reset()
    for agent in environment.agent_iter():
        observation, _reward, terminated, truncated, _info = environment.last()
        if terminated or truncated:
            environment.step(None)
        else:
            assert observation is not None
            environment.step(environment.action_space(agent).sample(observation["action_mask"]))
            steps += 1
    return steps


def _local(rng: Random) -> int:
    game = Game(seed=rng.getrandbits(32))
    while game.to_act:
        game = game.apply(rng.choice(game.legal_actions))
    return game.turn


def _open_spiel(game: Any, rng: Random) -> int:
    state, steps = game.new_initial_state(), 0
    over = int(pyspiel.PlayerId.TERMINAL)
    while (player := state.current_player()) != over:
        # Its chance nodes deal one card each, uniformly. Like our shuffle, they are no steps.
        state.apply_action(rng.choice(state.legal_actions()))
        steps += player >= 0
    return steps
