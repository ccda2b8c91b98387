"""The expert: which search rates the moves at each stage of a deal."""

import json
from functools import cache
from importlib.resources import files

from pinnacolo.bots import halving, last_draw, styles
from pinnacolo.bots.halving import Rating
from pinnacolo.bots.kernel import bits
from pinnacolo.bots.kernel.bits import ONE
from pinnacolo.bots.kernel.intuition import Intuition, Net
from pinnacolo.bots.kernel.policy import Policy
from pinnacolo.bots.kernel.search import Search
from pinnacolo.bots.kernel.solver import Solver
from pinnacolo.bots.kernel.stakes import Stakes
from pinnacolo.bots.kernel.table import Table

# The percentage of such cards that a player has shed by trick 12, from nine to ace: in a plain
# suit, then in trumps. What it keeps is the more likely to be in its hand than in the stock.
_SHED = (80, 45, 48, 38, 46, 5), (72, 20, 36, 30, 0, 0)


@cache
def _net() -> Net:
    """`make tune-bots` writes the file."""
    return Net(json.loads(files(__package__).joinpath("expert.json").read_bytes()))


def intuition() -> Intuition:
    return Intuition(_net(), Policy(styles.NORMAL))


def search_for(table: Table, stakes: Stakes, seed: int) -> Search:
    # Most of the shedding is done in the first few tricks.
    ramp = ONE * 14 * (table.trick - 1) // (11 * (table.trick + 2))
    kept = [
        ONE - _SHED[table.law.trumps >> face & 1][face % 6] * ramp // 100
        for face in range(bits.FACES)
    ]
    return Search(table, stakes, intuition(), kept, seed)


def ratings(table: Table, stakes: Stakes, moves: list[int], seed: int) -> list[Rating]:
    search = search_for(table, stakes, seed)
    if not table.stock_count:
        return [Rating(*solved) for solved in search.solve(moves, Solver(table.law), 0)]
    found = (halving if table.stock_count > 1 else last_draw).ratings(search, moves)
    return [found[move] for move in moves]
