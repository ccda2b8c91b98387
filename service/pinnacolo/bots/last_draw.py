"""Trick 12. One card is left in the stock, so there are few enough deals to look at each."""

from collections import Counter

from pinnacolo.bots.halving import Rating
from pinnacolo.bots.kernel import bits
from pinnacolo.bots.kernel.bits import ONE, SURE
from pinnacolo.bots.kernel.prover import Prover
from pinnacolo.bots.kernel.search import Search
from pinnacolo.bots.kernel.solver import Solver

# No further move's margin is solved once the solver has searched this many positions.
SOLVER_NODES = 200_000
# After this many more, a proof stops as soon as its move cannot have the best chance.
PROOF_NODES = 300_000

# By what the last card may be.
Ratings = dict[int, Rating]


def ratings(search: Search, moves: list[int]) -> dict[int, Rating]:
    """A chance of 0 or SURE is proved. A sure win is always found, and so is any hope."""
    odds, solver = _last_cards(search), Solver(search.root.law)
    rated: dict[int, Ratings] = {move: {} for move in moves}
    for card in odds:
        for move, estimate in zip(moves, search.estimate(moves, card), strict=True):
            rated[move][card] = Rating(*estimate)

    def mean(move: int) -> Rating:
        margin = sum(share * rated[move][card].margin for card, share in odds.items())
        chance = sum(share * rated[move][card].chance for card, share in odds.items())
        return Rating(margin // odds.total(), chance // odds.total())

    unsolved, solved = sorted(moves, key=mean, reverse=True), list[int]()
    while unsolved and solver.nodes <= SOLVER_NODES:
        solved.append(move := unsolved.pop(0))
        rated[move] = {card: Rating(*search.solve([move], solver, card)[0]) for card in odds}
    solved.sort(key=mean, reverse=True)
    for move in unsolved:
        rated[move] = {card: _below(rated[move][card], rated[solved[0]][card]) for card in odds}

    prover, budget = Prover(search.stakes, solver, search.intuition), solver.nodes + PROOF_NODES
    best = -1
    for move in solved + unsolved:
        possible = SURE * odds.total()
        for card, (margin, chance) in sorted(rated[move].items(), key=lambda item: item[1]):
            chance = min(max(chance, ONE), SURE - ONE)
            if solver.nodes <= budget or possible > best * odds.total():
                chance = _proved(prover, search, move, card, chance)
                possible -= (SURE - chance) * odds[card]
            rated[move][card] = Rating(margin, chance)
        best = max(best, mean(move).chance)
    return {move: mean(move) for move in moves}


def _last_cards(search: Search) -> Counter[int]:
    """One card for each unseen face, with the odds of its being the one in the stock."""
    unseen = [card for card in range(2 * bits.FACES) if search.root.stock >> card & 1]
    card_of = {bits.face_of(card): card for card in unseen}
    odds: Counter[int] = Counter()
    for face in map(bits.face_of, unseen):
        odds[bits.bit(card_of[face])] += ONE * ONE // search.kept[face]
    return odds


def _below(estimate: Rating, solved: Rating) -> Rating:
    """A guess must not outrank what is known."""
    return Rating(min(estimate.margin, solved.margin - 1), min(estimate.chance, solved.chance))


def _proved(prover: Prover, search: Search, move: int, card: int, estimate: int) -> int:
    """The chance if that is the last card. The likelier result is tried first."""
    table = search.with_last_card(card)
    if estimate > SURE // 2 and prover.forces(table, move, SURE):
        return SURE
    if not prover.forces(table, move, 1):
        return 0
    if estimate <= SURE // 2 and prover.forces(table, move, SURE):
        return SURE
    return estimate if search.stakes.deals_left else SURE // 2
