# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Dealing the unseen cards, and playing each deal to its end."""

import cython

if not cython.compiled:
    from pinnacolo.bots.kernel.bits import MOST_MOVES, ONE, bit, face_of, lowest, scrambled
    from pinnacolo.bots.kernel.policy import Policy
    from pinnacolo.bots.kernel.solver import Solver
    from pinnacolo.bots.kernel.stakes import Stakes
    from pinnacolo.bots.kernel.table import Table


class Search:
    """Not for sharing between threads.

    The root is what seat 0 knows: all the unseen cards are in its `stock`, though only
    `stock_count` of them belong there. `kept` says, by face, how likely a card is to be in the
    opponent's hand instead, from 1 to 256.
    """

    moves: list[int]
    totals: list[int]
    chances: list[int]
    unseen: list[int]
    move_count: int

    def __init__(
        self, root: Table, stakes: Stakes, mine: Policy, theirs: Policy, kept: list[int], seed: int
    ) -> None:
        self.root, self.world, self.table = root, Table(root.law), Table(root.law)
        self.stakes, self.mine, self.theirs = stakes, mine, theirs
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
        return [(self.totals[at], self.chances[at]) for at in range(self.move_count)]

    def solve(self, moves: list[int], solver: Solver, last_card: int) -> list[tuple[int, int]]:
        """Margins and chances with perfect play from trick 13. `last_card` is the stock, or 0."""
        self._load(moves)
        self.world.copy(self.root)
        self.world.stock = last_card
        self.world.held[1] |= self.root.stock ^ self.world.stock
        with cython.nogil:
            self._solve(solver)
        return [(self.totals[at], self.chances[at]) for at in range(self.move_count)]

    def _load(self, moves: list[int]) -> None:
        if len(moves) > MOST_MOVES:
            raise ValueError(f"A search takes at most {MOST_MOVES} moves, not {len(moves)}.")
        self.move_count = len(moves)
        for at in range(self.move_count):
            self.moves[at], self.totals[at], self.chances[at] = moves[at], 0, 0

    def _play_out(self, deals: int) -> None:
        for _ in range(deals):
            self._deal()
            for at in range(self.move_count):
                self._play_until(self.moves[at], 25)
                self.totals[at] += self.table.margin()
                self.chances[at] += self.stakes.chance(self.table, 0, 10)

    def _solve(self, solver: Solver) -> None:
        for at in range(self.move_count):
            self._play_until(self.moves[at], 13)
            late = solver.solve(self.table)
            self.totals[at] = self.table.margin_with(late)
            self.chances[at] = self.stakes.chance(self.table, late, 0)

    def _play_until(self, a_move: int, trick: int) -> None:
        self.table.copy(self.world)
        self.table.apply(a_move)
        while self.table.trick < trick:
            if self.table.to_act:
                self.table.apply(self.theirs.pick(self.table))
            else:
                self.table.apply(self.mine.pick(self.table))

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
