"""PettingZoo's turn-by-turn (AEC) interface on a `local.Game`."""

import operator
from contextlib import suppress
from typing import Any, SupportsIndex

from gymnasium import logger, spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from pinnacolo.api.errors import bad_request
from pinnacolo.game.refusals import Fault
from pinnacolo.local import Game, Refusal
from pinnacolo.pettingzoo import observations, rendering
from pinnacolo.pettingzoo.numbering import ACTIONS
from pinnacolo.pettingzoo.observations import Observation

_SEATS = {"player_1": 1, "player_2": 2}
_RENDER_MODES = ("ansi", "human")


def env(*, render_mode: str | None = None, **rules: Any) -> AECEnv[str, Observation, Any]:
    """Any other keyword is a rule option, as in `env(preset="classic", target_score=0)`."""
    return OrderEnforcingWrapper(Environment(rules, render_mode))


class Environment(AECEnv[str, Observation, Any]):
    def __init__(self, rules: dict[str, Any], render_mode: str | None) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise bad_request(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.metadata = {
            "name": "pinnacolo_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(_SEATS)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in _SEATS}
        self.observation_spaces = {agent: observations.observation_space() for agent in _SEATS}
        self.game = Game(rules)  # refuses bad rules now, and not at the first reset
        self._rules = rules
        self._seed: int | None = None
        self._games_since_seed = 0

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.game = Game(self._rules, seed=seed)
            self._seed, self._games_since_seed = seed, 0
        elif self._seed is not None:
            self._games_since_seed += 1
            self.game = Game(self._rules, seed=f"{self._seed}:{self._games_since_seed}")
        else:
            self.game = Game(self._rules)
        self.agents = list(_SEATS)
        self.rewards = dict.fromkeys(_SEATS, 0)
        self._cumulative_rewards = dict.fromkeys(_SEATS, 0)
        self.terminations = dict.fromkeys(_SEATS, False)
        self.truncations = dict.fromkeys(_SEATS, False)
        self.infos = {agent: {} for agent in _SEATS}
        self._follow_game()

    def observe(self, agent: str) -> Observation:
        return observations.observe(self.game.view(_SEATS[agent]))

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        text = _action(action)
        after = self.game.apply(text)
        # The game takes a bare card for its melded copy, which has a number of its own here.
        if text not in self.game.legal_actions:
            raise Refusal(Fault.CARD_NOT_HELD, f"'{text}' names a copy that you do not hold.")
        self.game = after
        self._follow_game()

    def _follow_game(self) -> None:
        result = self.game.result
        if result is None:
            self.agent_selection = self.possible_agents[self.game.to_act - 1]
        else:
            self.terminations = dict.fromkeys(_SEATS, True)
            if result.winner:
                self.rewards = {a: 1 if seat == result.winner else -1 for a, seat in _SEATS.items()}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn("Nothing is rendered without a render_mode: give env 'ansi' or 'human'.")
            return None
        text = rendering.render(self.game.view(_SEATS[self.agent_selection]))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""


def _action(number: Any) -> str:
    with suppress(TypeError, IndexError):
        if (at := operator.index(number)) >= 0:
            return ACTIONS[at]
    message = f"An action is a number from 0 to {len(ACTIONS) - 1}, not {number!r}."
    raise Refusal(Fault.MALFORMED_ACTION, message)
