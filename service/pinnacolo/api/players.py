"""The service's own play: a bot's turn, and all that `autoPlay` does."""

from contextlib import AbstractAsyncContextManager
from functools import partial

from pinnacolo import bots
from pinnacolo.api import history
from pinnacolo.api.access import Seats
from pinnacolo.api.calls import Run
from pinnacolo.api.engine import Engine
from pinnacolo.api.errors import bad_request
from pinnacolo.api.history import Step
from pinnacolo.api.setups import Bot
from pinnacolo.bots import Level
from pinnacolo.game.actions import PASS
from pinnacolo.game.legality import legal_actions
from pinnacolo.states.codec import Saved
from pinnacolo.states.header import Header


def bot_on_turn(saved: Saved) -> Bot | None:
    if saved.game.result:
        return None
    at = saved.game.deal.to_act - 1
    if strength := saved.header.strengths[at]:
        return Bot(bots.nearest_level(strength), strength)
    level = saved.header.bots[at]
    return Bot(Level(level)) if level else None


def take_turn(bot: Bot, saved: Saved, max_actions: int = 0) -> list[Step]:
    """The bot's actions for the seat on turn, until the turn passes or the deal ends."""
    seat, deal = saved.game.deal.to_act, saved.game.deal.number
    steps: list[Step] = []
    while saved.game.deal.to_act == seat and saved.game.deal.number == deal:
        steps.append(history.advance(saved, seat, bot.choose(saved.game)))
        saved = steps[-1].after
        if len(steps) == max_actions:
            break
    return steps


def may_auto_play(header: Header) -> bool:
    """Between two people an instant pass would tell that there was nothing to declare."""
    if all(header.bots):
        raise bad_request("autoPlay needs a person to stop for: with two bots, call PlayBot.")
    return any(header.bots)


def room_to_play(engine: Engine, saved: Saved) -> AbstractAsyncContextManager[Run]:
    """For `auto_play`. A person who passes leads next, so a bot not on turn now will not be."""
    bot = bot_on_turn(saved)
    return engine.thinking(bot.level if bot else None)


async def auto_play(think: Run, saved: Saved, seats: Seats) -> list[Step]:
    """What follows by itself, until the person has something to do."""
    steps: list[Step] = []
    while True:
        seat = saved.game.deal.to_act
        if bot := bot_on_turn(saved):
            steps += await think(partial(take_turn, bot, saved))
        elif seat in seats and legal_actions(saved.game) == [PASS]:
            steps.append(history.advance(saved, seat, PASS))
        else:
            return steps
        saved = steps[-1].after
