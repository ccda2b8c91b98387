"""Requests from every turn of games that two club-level bots played."""

import random

from pinnacolo import bots
from pinnacolo.game.views import view_of
from tests.support.api import Api


class Workloads:
    def __init__(self, key):
        self._api = Api(key)
        self.longest_state = 0
        self.one_deal = [turn for _ in range(25) for turn in self._turns(0)]
        matches = [self._turns(5000) for _ in range(8)]
        self.first_deal = [turn for match in matches for turn in match if turn[0].number == 1]
        self.last_deal = [
            turn for match in matches for turn in match if turn[0].number == match[-1][0].number
        ]

    def _turns(self, target_score):
        """Each deal as it stood, the request made there, and whether there was a choice."""
        reply = self._api("NewGame", setup={"rules": {"targetScore": target_score}})
        tokens, state, turns = reply["tokens"], reply["game"]["state"], []
        while not (game := self._api.opened(state).game).result:
            view = view_of(game)
            action = str(bots.choose(view, bots.Level.NORMAL))
            request = {"state": state, "token": tokens[f"seat{game.deal.to_act}"], "action": action}
            turns.append((game.deal, request, len(view.legal_actions) > 1))
            state = self._api("ApplyAction", **request)["game"]["state"]
            if not target_score:
                self.longest_state = max(self.longest_state, len(state))
        return turns

    def hints(self, wanted, count):
        """A fresh sample of the turns with a choice, at which the deal is as `wanted`."""
        turns = [request for deal, request, choice in self.one_deal if choice and wanted(deal)]
        return [{"state": r["state"], "token": r["token"]} for r in random.sample(turns, count)]


def moves(turns):
    """In random order, as many tables would send them."""
    return random.Random(0).sample([request for _, request, _ in turns], len(turns))
