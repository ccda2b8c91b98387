"""Fits the weights of the expert's playouts by self-play, starting from the club player's.

Each step nudges every weight at random, plays the nudge against its opposite on the same deals,
and moves towards the winner (simultaneous perturbation). The result goes to standard output.
"""

import random
import sys

import click

from pinnacolo.bots import styles
from pinnacolo.bots.encoding import encode
from pinnacolo.bots.kernel.bits import ONE
from pinnacolo.bots.kernel.policy import Policy
from pinnacolo.bots.kernel.search import Search
from pinnacolo.bots.kernel.stakes import Stakes
from pinnacolo.bots.kernel.style import Style
from pinnacolo.game.dealing import start
from pinnacolo.game.rules import Rules
from pinnacolo.game.state import Setup
from pinnacolo.game.views import view_of

# The size of a nudge: in points, but for the weights that are shares or count for each card.
NUDGE = 2.5
NUDGES = {
    **dict.fromkeys(("twin", "urge", "stands", "exposed", "later"), 0.08),
    **dict.fromkeys(("hope", "missing", "hopeful", "turn_up", "late_catch", "late_forced"), 0.2),
    **dict.fromkeys(("length", "late_length", "late_trumps", "late_spare"), 0.6),
}


def openings(number):
    games = (start(Setup(Rules(), 1, f"tune:{at}")).game for at in range(number))
    return [encode(view_of(game)) for game in games]


def duel(first, second, hands, rng):
    """The first style's mean margin, over a few deals to each opening hand, from both sides."""
    first, second = Policy(first), Policy(second)
    total, deals = 0, 10
    for table, moves in hands:
        seed = rng.getrandbits(64)
        for mine, theirs, sign in ((first, second, 1), (second, first, -1)):
            _, lead = max(zip(mine.rate(table, moves), moves, strict=True))
            search = Search(table, Stakes(0, 0, 0, 0), mine, theirs, [ONE] * 24, seed)
            total += sign * search.play_out([lead], deals)[0][0]
    return total / (2 * deals * len(hands))


def first_weights():
    blank = Style()
    weights = {}
    for name in dir(blank):
        if not name.startswith("_"):
            row = getattr(blank, name)[0]
            weights[name] = [row if isinstance(row, list) else [row]] * 3
    return weights | styles.NORMAL_WEIGHTS


def nudge_for(weights, rng):
    """Half of a nudge is common to a weight's stages, which mostly want the same."""
    nudge = {}
    for name, stages in weights.items():
        size = NUDGES.get(name, NUDGE)
        common = [rng.random() - 0.5 for _ in stages[0]]
        nudge[name] = [[2 * size * (c + rng.random() - 0.5) for c in common] for _ in stages]
    return nudge


def moved(weights, nudge, by):
    return {
        name: [
            [value + by * step for value, step in zip(stage, steps, strict=True)]
            for stage, steps in zip(stages, nudge[name], strict=True)
        ]
        for name, stages in weights.items()
    }


def as_json(weights):
    def rows(stages):
        return ",\n".join(f"    {[round(value, 2) for value in stage]}" for stage in stages)

    return "{\n" + ",\n".join(f'  "{k}": [\n{rows(v)}\n  ]' for k, v in weights.items()) + "\n}"


@click.command()
@click.option("--steps", default=9000)
@click.option("--rate", default=0.008)
def tune(steps, rate):
    rng, hands = random.Random(steps), openings(5000)
    weights = first_weights()
    for step in range(1, steps + 1):
        nudge = nudge_for(weights, rng)
        rivals = (styles.style_of(moved(weights, nudge, by)) for by in (1, -1))
        lead = duel(*rivals, rng.sample(hands, 40), rng)
        weights = moved(weights, nudge, lead * rate * (1.05 - step / steps))
        if step % (steps // 10) == 0:
            margin = duel(styles.style_of(weights), styles.NORMAL, hands, rng)
            print(f"step {step}: {margin:+.1f} against NORMAL", file=sys.stderr)
    print(as_json(weights))


if __name__ == "__main__":
    tune()
