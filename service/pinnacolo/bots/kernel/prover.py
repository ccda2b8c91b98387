# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Trick 12 with the last card known: what seat 0 can force against any play."""

import cython

if not cython.compiled:
    from pinnacolo.bots.kernel.bits import (
        DIS,
        EXCHANGE,
        FACES,
        PASS,
        PLAY,
        SHAPES,
        bit,
        lowest,
        move,
        pairs,
    )
    from pinnacolo.bots.kernel.intuition import Intuition
    from pinnacolo.bots.kernel.solver import Solver
    from pinnacolo.bots.kernel.stakes import Stakes
    from pinnacolo.bots.kernel.table import Table


class Prover:
    """Not for sharing between threads. It holds one table, and a deeper prover holds the next.

    The longest way to trick 13 is a lead, a reply, two free dis and a declaration.
    """

    deeper: "Prover"

    def __init__(
        self, stakes: Stakes, solver: Solver, intuition: Intuition, depth: int = 5
    ) -> None:
        self.table = Table(solver.law)
        self.stakes, self.solver, self.intuition = stakes, solver, intuition
        if depth > 1:
            self.deeper = Prover(stakes, solver, intuition, depth - 1)

    def forces(self, table: Table, a_move: int, chance: int) -> bool:
        """Whether, after this move, seat 0 can end the deal with at least this chance."""
        with cython.nogil:
            return self._forces(table, a_move, chance)

    def _forces(self, before: Table, a_move: int, chance: int) -> bool:
        self.table.copy(before)
        self.table.apply(a_move)
        if self.table.trick > 12:
            return self._by_the_ending(chance)
        return self._by_a_declaration(chance) if self.table.declaring else self._by_a_card(chance)

    def _by_a_card(self, chance: int) -> bool:
        mine, held = self.table.to_act == 0, self.table.playable()
        cards = held & ~(pairs(held & ~self.table.melded) << FACES)
        card = lowest(self.intuition.pick(self.table))
        while self.deeper._forces(self.table, move(PLAY, bit(card)), chance) != mine:
            cards &= ~bit(card)
            if not cards:
                return not mine
            card = lowest(cards)
        return mine

    def _by_a_declaration(self, chance: int) -> bool:
        """It is the last, so of those that end the step and change no hand, the highest will do."""
        mine, best, most = self.table.to_act == 0, move(PASS, 0), 0
        for shape in range(SHAPES):
            if self.table.law.points[shape] > most and self.table.can_declare(shape):
                best, most = move(shape, self.table.usable(shape)), self.table.law.points[shape]
        dis = self.table.usable(DIS)
        dis &= -dis
        if dis and self.table.law.dis_is_free:
            best = move(DIS, dis)
        if self.deeper._forces(self.table, best, chance) == mine:
            return mine
        if self.table.can_exchange():
            return self.deeper._forces(self.table, move(EXCHANGE, dis), chance)
        return not mine

    def _by_the_ending(self, chance: int) -> bool:
        """The chance rises with the margin, so one margin is all that has to be proved."""
        low, high = -400, 400
        while low < high:
            middle = (low + high) >> 1
            if self.stakes.chance(self.table, middle, 0) >= chance:
                high = middle
            else:
                low = middle + 1
        return self.solver.reaches(self.table, low)
