"""The handlers in this process, called with the JSON that REST carries."""

import asyncio
import json
import random
from contextlib import nullcontext

import pytest

from pinnacolo.api.calls import Call
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import Refusal
from pinnacolo.api.json_reader import read_json
from pinnacolo.api.json_writer import write_json
from pinnacolo.api.methods import METHODS
from pinnacolo.api.status import batch_error
from pinnacolo.ledger import LedgerUnavailable
from pinnacolo.states import codec
from pinnacolo.states.keys import Keyring, new_key


class Immediate:
    """It stands for the server: nothing waits, and nothing is counted."""

    def __getattr__(self, _):
        return lambda *_: None

    def place(self):
        return nullcontext(self.run)

    async def run(self, search):
        return search()

    async def give_way(self, _call):
        pass


class Lines(dict):
    """A ledger that a test can look into, damage and switch off. It counts its round trips."""

    trips, down = 0, False

    def __bool__(self):
        return True

    async def create(self, game_id, line):
        await self.extend(game_id, line)
        self[game_id] = line

    async def extend(self, game_id, line):
        self.trips += 1
        if self.down:
            raise LedgerUnavailable
        if game_id in self and line.startswith(self[game_id]):
            self[game_id] = line
        return self.get(game_id)


def completed(coroutine):
    """The result of one that never has to wait."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("it waited")


class Api:
    def __init__(self, *keys, ledger=None):
        self.keys = Keyring(keys or [new_key()])
        self.engine = Engine(self.keys, Immediate(), Immediate(), Immediate(), ledger)
        self._run = asyncio.run if ledger else completed

    def __call__(self, name, **request):
        method = METHODS[name]
        message = read_json(json.dumps(request).encode(), method.request, method.max_values)
        reply = self._run(method.handler(self.engine, message, Call(name, "rest", {})))
        return json.loads(write_json(reply))

    def opened(self, state):
        return codec.unpack(*self.keys.open(state)[:2])

    def refusal(self, name, **request):
        with pytest.raises(Refusal) as caught:
            self(name, **request)
        return caught.value

    def reason(self, name, **request):
        return self.refusal(name, **request).reason

    def playthrough(self, setup, seed=0, locale="", **more):
        """The tokens, and the host's reply at each turn of a random game."""
        rng = random.Random(seed)
        replies = [self("NewGame", setup=setup, locale=locale, **more)]
        tokens = replies[0]["tokens"]
        while actions := replies[-1]["game"]["legalActions"]:
            action = rng.choice([each for each in actions if each["points"]] or actions)["action"]
            asked = {"state": replies[-1]["game"]["state"], "token": tokens["host"]}
            replies.append(self("ApplyAction", **asked, action=action, locale=locale))
        return tokens, replies


@pytest.fixture(scope="session")
def api():
    return Api()


def for_a_player(refusal, locale):
    return batch_error(refusal, locale or "", Call("", "rest", {})).localized_message


def options_of(rules):
    return {
        "aceValue": rules.ace_value,
        "packetSize": rules.packet_size,
        "disIsFree": rules.dis_is_free,
        "mustBeat": f"MUST_BEAT_{rules.must_beat.name}",
        "rounding": f"ROUNDING_{rules.rounding.name}",
        "declareAfterLastDraw": rules.declare_after_last_draw,
    }


def unsealed(game):
    """A game less what differs between two copies of it."""
    table = {k: v for k, v in game["table"].items() if k not in ("gameId", "seedCommitment")}
    return game | {"table": table, "state": None}
