"""Trains the expert's two networks from nothing, by self-play, and writes their weights.

The ending's network learns from solved endings. The cards' network learns from playing rival
cards out to trick 13, where the other one says what is left to be had.
"""

import json
import random
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

import click

from pinnacolo.bots import styles
from pinnacolo.bots.encoding import law_of
from pinnacolo.bots.kernel.bits import ONE, WIDTH
from pinnacolo.bots.kernel.intuition import OUTPUT_ROWS, ROWS, Intuition, Net
from pinnacolo.bots.kernel.policy import Policy
from pinnacolo.bots.kernel.solver import Solver
from pinnacolo.bots.kernel.table import Table
from pinnacolo.game.cards import Suit
from pinnacolo.game.rules import PRESETS, MustBeat, Rules
from tools.tuning.learner import Learner

# Endings to solve and deals to learn from. The first round is only to make the endings lifelike.
ROUNDS = (6_000, 20_000), (80_000, 400_000)
EPOCHS = 12
ENDING_RATE, CARD_RATE = 0.4, 0.25
RULES = *[Rules()] * 6, PRESETS["classic"], Rules(must_beat=MustBeat.ALWAYS)
LAWS = [law_of(rules, trump) for rules in RULES for trump in Suit]


def first_rows(rng: random.Random) -> list[list[int]]:
    rows = [[round(rng.gauss(0, 20)) for _ in range(WIDTH)] for _ in range(ROWS)]
    for row in OUTPUT_ROWS:
        rows[row] = [400, -400] * (WIDTH // 2)
    return rows


def learn_endings(learner: Learner, endings: list[tuple[Table, int]], rng: random.Random) -> None:
    for epoch in range(EPOCHS):
        learner.rate = ENDING_RATE * (1 - epoch / EPOCHS)
        for table, margin in rng.sample(endings, len(endings)):
            learner.learn_ending(table, margin)


def learn_cards(learner: Learner, deals: int) -> None:
    for done, law in enumerate(islice(cycle(LAWS), deals)):
        learner.rate = CARD_RATE * (1 - done / deals)
        learner.learn_deal(law)


@click.command()
@click.argument("weights", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--share", default=1.0, help="Of the whole training, for a quick trial.")
def train(weights: Path, share: float) -> None:
    rng = random.Random(0)
    rows, normal = first_rows(rng), Policy(styles.NORMAL)
    intuition = Intuition(Net(rows), normal)
    learner, solvers = Learner(intuition, rows, seed=1), {law: Solver(law) for law in LAWS}
    endings: list[tuple[Table, int]] = []
    for to_solve, deals in ROUNDS:
        laws = islice(cycle(LAWS), round(share * to_solve))
        solved = [learner.solved_ending(law, solvers[law]) for law in laws]
        held_out, endings = solved[::40], endings + [e for at, e in enumerate(solved) if at % 40]
        learn_endings(learner, endings, rng)
        error = fmean((intuition.ending(table) / ONE - late) ** 2 for table, late in held_out)
        click.echo(f"{len(endings)} endings: off by {error**0.5:.1f} points on others")
        learn_cards(learner, round(share * deals))
        margin = fmean(learner.duel(law, normal) for law in LAWS[:4] * round(share * 10_000))
        click.echo(f"{round(share * deals)} deals: {margin:+.1f} against NORMAL's first 12 tricks")
    lines = (json.dumps(row, separators=(",", ":")) for row in learner.rows(ROWS))
    weights.write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    train()
