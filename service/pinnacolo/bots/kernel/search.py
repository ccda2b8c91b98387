# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Dealing the unseen cards, and playing each deal until the stock is gone."""

import cython

if not cython.compiled:
    from pinnacolo.bots.kernel.bits import MOST_MOVES, ONE, bit, face_of, lowest, scrambled
    from pinnacolo.bots.kernel.intuition import Intuition
    from pinnacolo.bots.kernel.solver import Solver
    from pinnacolo.bots.kernel.stakes import Stakes
    from pinnacolo.bots.kernel.table import Table

# About how far the network's value of an ending is from the solver's, in points.
DOUBT = 13


class Search:
    """Not for sharing between threads.

    The root is what seat 0 knows: all the unseen cards are in its `stock`, though only
    `stock_count` of them belong there. `kept` says, by face, how likely a card is to be in the
    opponent's hand instead, from 1 to 256. Margins are in 256ths of a point.
    """

    moves: list[int]
    totals: list[int]
    chances: list[int]
    unseen: list[int]
    move_count: int

    def __init__(
        self, root: Table, stakes: Stakes, intuition: Intuition, kept: list[int], seed: int
    ) -> None:
        self.root, self.world, self.table = root, Table(root.law), Table(root.law)
        self.stakes, self.intuition = stakes, intuition
        self.kept = kept
        self.state = seed

    def sample(self) -> Table:
        """One deal that fits all that seat 0 has seen."""
        self._deal()
        table = Table(self.root.law)
        table.copy(self.world)
        return table

    def play_out(self, moves: list[int], deals: int) -> list[tuple[int, int]]:
        """Each move's total margin and chance over the same fresh deals."""
        self._load(moves)
        with cython.nogil:
            self._play_out(deals)
        return self._results()

    def with_last_card(self, last_card: int) -> Table:
        """The deal in which the stock is this card, or 0, and the opponent has all the rest."""
        self.world.copy(self.root)
        self.world.stock = last_card
        self.world.held[1] |= self.root.stock ^ self.world.stock
        return self.world

    def estimate(self, moves: list[int], last_card: int) -> list[tuple[int, int]]:
        """Each move's margin and chance in that deal."""
        self._load(moves)
        self.with_last_card(last_card)
        self._play_world()
        return self._results()

    def solve(self, moves: list[int], solver: Solver, last_card: int) -> list[tuple[int, int]]:
        """The same, with perfect play from trick 13."""
        self._load(moves)
        self.with_last_card(last_card)
        with cython.nogil:
            self._solve(solver)
        return self._results()

    def _load(self, moves: list[int]) -> None:
        if len(moves) > MOST_MOVES:
            raise ValueError(f"A search takes at most {MOST_MOVES} moves, not {len(moves)}.")
        self.move_count = len(moves)
        for at in range(self.move_count):
            self.moves[at], self.totals[at], self.chances[at] = moves[at], 0, 0

    def _results(self) -> list[tuple[int, int]]:
        return [(self.totals[at], self.chances[at]) for at in range(self.move_count)]

    def _play_out(self, deals: int) -> None:
        for _ in range(deals):
            self._deal()
            self._play_world()

    def _play_world(self) -> None:
        for at in range(self.move_count):
            self._play_to_the_ending(self.moves[at])
            late = self.intuition.ending(self.table) // ONE
            self.totals[at] += ONE * self.table.margin_with(late)
            self.chances[at] += self.stakes.chance(self.table, late, DOUBT)

    def _solve(self, solver: Solver) -> None:
        for at in range(self.move_count):
            self._play_to_the_ending(self.moves[at])
            if self.root.stock:
                solver.guess = self.intuition.ending(self.table) // ONE
            late = solver.solve(self.table)
            self.totals[at] = ONE * self.table.margin_with(late)
            self.chances[at] = self.stakes.chance(self.table, late, 0)

    def _play_to_the_ending(self, a_move: int) -> None:
        self.table.copy(self.world)
        self.table.apply(a_move)
        while self.table.trick < 13:
            self.table.apply(self.intuition.pick(self.table))

    def _deal(self) -> None:
        self.world.copy(self.root)
        cards, left, dealt = self.root.stock, 0, 0
        while cards:
            self.unseen[left] = lowest(cards)
            cards &= cards - 1
            left += 1
        while left > self.root.stock_count:
            at = self._below(left)
            card = self.unseen[at]
            if self._below(ONE) < self.kept[face_of(card)]:
                dealt |= bit(card)
                left -= 1
                self.unseen[at] = self.unseen[left]
        self.world.held[1] = self.root.held[1] | dealt
        self.world.stock = self.root.stock ^ dealt
        while left:
            at = self._below(left)
            left -= 1
            self.world.draws[left] = self.unseen[at]
            self.unseen[at] = self.unseen[left]

    def _below(self, bound: int) -> int:
        self.state = scrambled(self.state)
        return (self.state >> 32) * bound >> 32
