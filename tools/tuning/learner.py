# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Gradient descent for the kernel's networks. It is compiled as the kernel is, for this machine.

The weights are kept as floats, and each change goes straight into the integer rows that play.
"""

import cython

if not cython.compiled:
    from math import log as logf
    from math import sqrt as sqrtf

    from pinnacolo.bots.kernel.bits import (
        FACES,
        NONE,
        ONE,
        PLAY,
        WIDTH,
        bit,
        face_of,
        lowest,
        move,
        scrambled,
    )
    from pinnacolo.bots.kernel.intuition import Intuition
    from pinnacolo.bots.kernel.policy import Policy
    from pinnacolo.bots.kernel.solver import Solver
    from pinnacolo.bots.kernel.table import Law, Table

    rintf = round

# The cards that are played out and compared at each turn.
RIVALS = 4
# As in `intuition`.
SUITS, CARDS = 1, 5


class Learner:
    weights: list[list[float]]
    travelled: list[float]  # by row, the sum of its squared gradients (AdaGrad)
    blame: list[list[float]]  # by slot, the gradient
    output_blame: list[float]
    error: list[float]  # by card, in points
    pack: list[int]
    rivals: list[int]
    rate: float

    def __init__(self, intuition: Intuition, rows: list[list[int]], seed: int) -> None:
        self.intuition, self.state = intuition, seed
        for at, row in enumerate(rows):
            self.weights[at] = [weight / 256 for weight in row]

    def rows(self, count: int) -> list[list[int]]:
        return [list(self.intuition.net.rows[at]) for at in range(count)]

    def solved_ending(self, law: Law, solver: Solver) -> tuple[Table, int]:
        """A deal at trick 13, after play with a slip now and then, and its margin from there."""
        table = self._dealt(law)
        while table.trick < 13:
            card = self._below(48)
            slips = not table.declaring and table.playable() >> card & 1 and not self._below(3)
            table.apply(move(PLAY, bit(card)) if slips else self.intuition.pick(table))
        solver.guess = self.intuition.ending(table) // ONE
        return table, solver.solve(table)

    def learn_ending(self, table: Table, margin: int) -> float:
        """Returns the error before the lesson."""
        error = self.intuition.ending(table) / 256.0 - margin
        suits = 0
        for suit in range(4):
            self.error[6 * suit] = -error if table.to_act else error
            suits |= bit(6 * suit)
        self._descend(suits)
        return error

    def learn_deal(self, law: Law) -> None:
        table, trial = self._dealt(law), Table(law)
        while table.trick < 13:
            if table.declaring:
                table.apply(self.intuition.pick(table))
            else:
                table.apply(move(PLAY, bit(self._learn_card(table, trial))))

    def duel(self, law: Law, rival: Policy) -> float:
        """The network's margin over a rule of thumb, on one deal from both sides."""
        dealt, table, margin = self._dealt(law), Table(law), 0.0
        for seat in range(2):
            table.copy(dealt)
            while table.trick < 13:
                table.apply(
                    self.intuition.pick(table) if table.to_act == seat else rival.pick(table)
                )
            margin += (0.5 - seat) * self._outcome(table)
        return margin

    def _learn_card(self, table: Table, trial: Table) -> int:
        """Plays out a few likely cards, and moves the gaps in their scores towards what came of it.

        Returns the likeliest, for the deal to go on with.
        """
        left, chosen = self.intuition.rate_cards(table), 0
        # Now and then the rivals are poor cards, whose scores the weaker bots rely on.
        blur = 4.0 if self._below(8) else 25.0
        cards = left
        while cards:
            noise = -logf(-logf((self._below(1 << 20) + 0.5) / (1 << 20)))
            self.error[lowest(cards)] = self.intuition.score[lowest(cards)] / 256.0 + blur * noise
            cards &= cards - 1
        for at in range(RIVALS):
            cards, best = left, lowest(left)
            while cards := cards & cards - 1:
                if self.error[lowest(cards)] > self.error[best]:
                    best = lowest(cards)
            self.rivals[at] = best
            left, chosen = left ^ bit(best), chosen | bit(best)
        for at in range(RIVALS):
            trial.copy(table)
            trial.apply(move(PLAY, bit(self.rivals[at])))
            while trial.trick < 13:
                trial.apply(self.intuition.pick(trial))
            self.error[self.rivals[at]] = (2 * table.to_act - 1) * self._outcome(trial)

        self.intuition.rate_cards(table)
        mean = 0.0
        for at in range(RIVALS):
            self.error[self.rivals[at]] += self.intuition.score[self.rivals[at]] / 256.0
            mean += self.error[self.rivals[at]] / RIVALS
        for at in range(RIVALS):
            self.error[self.rivals[at]] -= mean
        self._descend(chosen)
        return self.rivals[0] if blur < 5 else lowest(self.intuition.pick(table))

    def _outcome(self, table: Table) -> float:
        cards = table.card_points[0] - table.card_points[1]
        melds = table.meld_points[0] - table.meld_points[1]
        return cards + melds + self.intuition.ending(table) / 256.0

    def _descend(self, cards: int) -> None:
        """One step down the errors of these cards' outputs, in the network's last answer."""
        for slot in range(CARDS):
            for at in range(WIDTH):
                self.blame[slot][at] = 0
        left = cards
        while left:
            card = lowest(left)
            slot, suit = CARDS + card, SUITS + face_of(card) // 6
            row = self.intuition.output_row[slot]
            for at in range(WIDTH):
                unit = self.intuition.sums[slot][at]
                self.output_blame[at] = self.error[card] * unit
                self.blame[slot][at] = self.error[card] * self.weights[row][at] * (unit > 0)
                self.blame[suit][at] += self.blame[slot][at]
                self.blame[0][at] += self.blame[slot][at]
            self._nudge(row, self.output_blame)
            left &= left - 1
        for at in range(self.intuition.inputs):
            slot = self.intuition.input_slot[at]
            if slot < CARDS or cards >> slot - CARDS & 1:
                self._nudge(self.intuition.input_row[at], self.blame[slot])

    def _nudge(self, row: int, blame: list[float]) -> None:
        size = 0.0
        for at in range(WIDTH):
            size += blame[at] * blame[at]
        if size == 0:
            return
        self.travelled[row] += size / WIDTH
        step = self.rate / sqrtf(self.travelled[row] + 100_000)
        for at in range(WIDTH):
            self.weights[row][at] -= step * blame[at]
            self.intuition.net.rows[row][at] = cython.cast(
                cython.int, rintf(256 * self.weights[row][at])
            )

    def _dealt(self, law: Law) -> Table:
        table = Table(law)
        table.turn_up = law.dis + self._below(6)
        for at in range(48):
            other = self._below(at + 1)
            self.pack[at] = self.pack[other]
            self.pack[other] = at
        dealt = 0
        for at in range(48):
            card = self.pack[at]
            if card == table.turn_up:
                continue
            if dealt < FACES:
                table.held[dealt & 1] |= bit(card)
            else:
                table.stock |= bit(card)
                table.draws[dealt - FACES] = card
            dealt += 1
        table.stock_count, table.trick, table.lead = 23, 1, NONE
        return table

    def _below(self, bound: int) -> int:
        self.state = scrambled(self.state)
        return (self.state >> 32) * bound >> 32
