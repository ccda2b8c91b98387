"""Requests from every turn of games that club-level bots played."""

import random
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pinnacolo import bots
from pinnacolo.game.state import Deal
from pinnacolo.game.views import view_of
from tests.support.api import Api
from tests.support.grpc_caller import GrpcCaller
from tools.benchmark.generators import Json

PERSONS_DEALS = 30


class Turn(NamedTuple):
    deal: Deal
    request: Json
    has_choice: bool


class Workloads:
    def __init__(self, key: str) -> None:
        self._api = Api(key)
        self.deals = [self.play({}, self._api) for _ in range(25)]
        self.one_deal = [turn for deal in self.deals for turn in deal]
        self.longest_state = max(len(turn.request["state"]) for turn in self.one_deal)
        long = {"setup": {"rules": {"targetScore": 5000}}}
        matches = [self.play(long, self._api) for _ in range(8)]
        self.last_deal = [
            turn for turns in matches for turn in turns if turn.deal.number == turns[-1].deal.number
        ]
        self.persons_calls = {
            auto_play: [
                (name, GrpcCaller.encode(name, request))
                for seed in range(PERSONS_DEALS)
                for name, request in self._persons_deal(str(seed), auto_play)
            ]
            for auto_play in (False, True)
        }

    def play(self, new_game: Json, call: Callable[..., Json]) -> list[Turn]:
        reply = call("NewGame", **new_game)
        tokens, state, turns = reply["tokens"], reply["game"]["state"], []
        while not (game := self._api.opened(state).game).result:
            view = view_of(game)
            action = str(bots.choose(view, bots.Level.NORMAL))
            request = {"state": state, "token": tokens[f"seat{game.deal.to_act}"], "action": action}
            turns.append(Turn(game.deal, request, len(view.legal_actions) > 1))
            state = call("ApplyAction", **request)["game"]["state"]
        return turns

    def hints(self, wanted: Callable[[Deal], object], count: int) -> list[Json]:
        """A fresh sample of the turns with a choice, at which the deal is as `wanted`."""
        turns = [turn for turn in self.one_deal if turn.has_choice and wanted(turn.deal)]
        return [without_action(turn) for turn in random.sample(turns, count)]

    def _persons_deal(self, seed: str, auto_play: bool) -> Iterator[tuple[str, Json]]:
        """The calls of a frontend whose player has seat 1, against `NORMAL`."""
        request: Json = {"setup": {"seed": seed}, "bots": [{"seat": 2}], "autoPlay": auto_play}
        yield "NewGame", request
        reply = self._api("NewGame", **request)
        token = reply["tokens"]["seat1"]
        while not (game := self._api.opened(reply["game"]["state"]).game).result:
            name, request = "PlayBot", {"state": reply["game"]["state"], "token": token}
            if game.deal.to_act == 1:
                action = str(bots.choose(view_of(game), bots.Level.NORMAL))
                name, request = "ApplyAction", request | {"action": action, "autoPlay": auto_play}
            yield name, request
            reply = self._api(name, **request)


def without_action(turn: Turn) -> Json:
    return {"state": turn.request["state"], "token": turn.request["token"]}


def moves(turns: list[Turn]) -> list[Json]:
    """In random order, as many tables would send them."""
    return random.Random(0).sample([turn.request for turn in turns], len(turns))
