"""The expert's search. Margins are in 256ths of a point, and every budget counts work."""

from collections import Counter
from typing import NamedTuple

from pinnacolo.bots import styles
from pinnacolo.bots.kernel import bits
from pinnacolo.bots.kernel.bits import ONE, SURE
from pinnacolo.bots.kernel.policy import Policy
from pinnacolo.bots.kernel.search import Search
from pinnacolo.bots.kernel.solver import Solver
from pinnacolo.bots.kernel.stakes import Stakes
from pinnacolo.bots.kernel.table import Table

# Tricks played out for one decision.
TRICKS = 60_000
# A move's score by rule of thumb weighs as much as this many deals.
PRIOR_DEALS = 100
# At trick 12, no further move is solved once the solver has searched this many positions.
SOLVER_NODES = 200_000

# The percentage of such cards that a player has shed by trick 12, from nine to ace: in a plain
# suit, then in trumps. What it keeps is the more likely to be in its hand than in the stock.
_SHED = (80, 45, 48, 38, 46, 5), (72, 20, 36, 30, 0, 0)


class Rating(NamedTuple):
    margin: int
    chance: int


def search_for(table: Table, stakes: Stakes, seed: int) -> Search:
    # Most of the shedding is done in the first few tricks.
    ramp = ONE * 14 * (table.trick - 1) // (11 * (table.trick + 2))
    kept = [
        ONE - _SHED[table.law.trumps >> face & 1][face % 6] * ramp // 100
        for face in range(bits.FACES)
    ]
    policy = Policy(styles.EXPERT)
    return Search(table, stakes, policy, policy, kept, seed)


def ratings(table: Table, stakes: Stakes, moves: list[int], seed: int) -> list[Rating]:
    search = search_for(table, stakes, seed)
    if not table.stock_count:
        solved = search.solve(moves, Solver(table.law), 0)
        return [Rating(ONE * margin, chance) for margin, chance in solved]
    if table.stock_count > 1:
        # There are few declarations to choose from, and the choice is mostly plain.
        found = _halving(search, table, moves, TRICKS // 3 if table.declaring else TRICKS)
    else:
        found = _with_exact_endings(search, table, _halving(search, table, moves, TRICKS // 10))
    return [found[move] for move in moves]


def _halving(search: Search, table: Table, moves: list[int], tricks: int) -> dict[int, Rating]:
    """Successive halving: each round plays the better half of the moves on through more deals."""
    scores = Policy(styles.EXPERT).rate(table, moves)
    totals = {move: PRIOR_DEALS * score for move, score in zip(moves, scores, strict=True)}
    prior, chances = dict(totals), dict.fromkeys(moves, 0)
    rounds = max(1, (len(moves) - 1).bit_length())
    playouts = tricks // (25 - table.trick) // rounds
    alive, deals = moves, 0
    history: list[dict[int, Rating]] = []
    for _ in range(rounds):
        more = max(1, playouts // len(alive))
        for move, (total, chance) in zip(alive, search.play_out(alive, more), strict=True):
            totals[move] += ONE * total
            chances[move] += chance
        deals += more
        alive = sorted(alive, key=lambda move: -totals[move])
        history.append(
            {m: Rating(totals[m] // (deals + PRIOR_DEALS), chances[m] // deals) for m in alive}
        )
        alive = alive[: (len(alive) + 1) // 2]
    best = alive[0]
    found = {best: Rating((totals[best] - prior[best]) // deals, chances[best] // deals)}
    for estimates in reversed(history):
        _append(found, estimates, best)
    return found


def _append(found: dict[int, Rating], estimates: dict[int, Rating], best: int) -> None:
    """Ranks moves that had less search below the others, by how far they trailed the best."""
    ceiling = min(found.values()).margin - 1
    for move, estimate in estimates.items():
        margin = found[best].margin + estimate.margin - estimates[best].margin
        chance = found[best].chance + min(0, estimate.chance - estimates[best].chance)
        found.setdefault(move, Rating(min(ceiling, margin), min(SURE, max(0, chance))))


def _with_exact_endings(
    search: Search, table: Table, rough: dict[int, Rating]
) -> dict[int, Rating]:
    """With one card in the stock, there are few enough deals to solve each for the best moves."""
    unseen = [card for card in range(2 * bits.FACES) if table.stock >> card & 1]
    card_of = {bits.face_of(card): card for card in unseen}
    odds: Counter[int] = Counter()
    for face in map(bits.face_of, unseen):
        odds[bits.bit(card_of[face])] += ONE * ONE // search.kept[face]
    solver = Solver(table.law)
    found: dict[int, Rating] = {}
    for move in rough:
        solved = [(share, *search.solve([move], solver, card)[0]) for card, share in odds.items()]
        found[move] = Rating(
            ONE * sum(share * margin for share, margin, _ in solved) // odds.total(),
            sum(share * chance for share, _, chance in solved) // odds.total(),
        )
        if solver.nodes > SOLVER_NODES:
            break
    _append(found, rough, max(found, key=found.__getitem__))
    return found
