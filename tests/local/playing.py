import random
from collections import Counter

from pinnacolo.local import Game

HOUSE_RULES = {"preset": "classic", "declareAfterLastDraw": True, "targetScore": 400}


def games(game, seed=0):
    """Each turn of a random game whose players declare when they can."""
    rng = random.Random(seed)
    yield game
    while actions := game.legal_actions:
        game = game.apply(rng.choice([each for each in actions if each != "pass"] or actions))
        yield game


def finished(game):
    *_, last = games(game)
    return last


def twins(game, viewer, rng):
    """Two games at this position, with all that `viewer` has not seen shuffled in the second."""
    setup, position = game.record()["setup"], game.position()
    opponent = position["players"][2 - viewer]
    hidden = list((Counter(opponent["hand"]) - Counter(opponent["shown"])).elements())
    pool = hidden + position["stock"]
    rng.shuffle(pool)
    opponent["hand"], position["stock"] = (
        opponent["shown"] + pool[: len(hidden)],
        pool[len(hidden) :],
    )
    return [
        Game(setup["rules"], dealer=setup["dealer"], position=each)
        for each in (game.position(), position)
    ]
