# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""The last twelve tricks, solved: null-window alpha-beta with a table of known bounds."""

import cython

if not cython.compiled:
    from pinnacolo.bots.kernel.bits import (
        FACES,
        NONE,
        bit,
        both,
        count,
        faces,
        lowest,
        pairs,
        scrambled,
    )
    from pinnacolo.bots.kernel.table import Law, Table

    class Bounds:
        """On the leader's margin from here on, with the lead that did best. A struct in C."""

        leader: int
        follower: int
        low: int
        high: int
        lead: int


class Solver:
    """Not for sharing between threads. Hands are tidy here: a lone card has its face's number."""

    known: "list[Bounds]"
    nodes: int  # the work done so far
    guess: int  # where the next search starts

    def __init__(self, law: Law) -> None:
        self.law = law

    def solve(self, table: Table) -> int:
        """Seat 0's margin in the tricks that are left, if both play perfectly.

        The players share a fixed sum, and rounding it never makes more points worth less: so the
        best play for this margin is the best for the deal, and for the game.
        """
        leading = table.to_act if table.lead == NONE else table.to_act ^ 1
        leader, follower = _tidy(table.held[leading]), _tidy(table.held[leading ^ 1])
        if not follower:
            return 0
        left = table.points_left()
        sign = 1 - 2 * leading
        low, high, margin = -1000, 1000, sign * self.guess
        while low < high:
            goal = max(margin, low + 1)
            if table.lead == NONE:
                margin = self._lead(leader, follower, left, goal)
            else:
                margin = self._follow(leader, follower, table.lead, left, goal)
            if margin >= goal:
                low = margin
            else:
                high = margin
        self.guess = margin = sign * margin
        return margin

    def reaches(self, table: Table, goal: int) -> bool:
        """Whether `solve` would give at least the goal. Before a lead only, and much quicker."""
        leader, follower = _tidy(table.held[table.to_act]), _tidy(table.held[table.to_act ^ 1])
        if table.to_act:
            return self._lead(leader, follower, table.points_left(), 1 - goal) < 1 - goal
        return self._lead(leader, follower, table.points_left(), goal) >= goal

    def _lead(self, leader: int, follower: int, left: int, goal: int) -> int:
        """A bound on the leader's margin: from below if it reaches the goal, else from above.

        `left` is the points still to be taken, before any rounding.
        """
        if not leader & leader - 1:
            lead, reply = lowest(leader), lowest(follower)
            points = self.law.late_trick[left - self.law.last_trick] + self.law.last_trick
            return -points if self.law.beaters[lead] & bit(reply) else points
        most, roundable = left, both(self.law.roundable)
        if roundable:
            most += (count(leader & roundable) + count(follower & roundable)) // 2 * 3
        if goal > most:
            return most
        if goal <= -most:
            return -most
        mine, theirs = faces(leader), faces(follower)
        slot = scrambled(scrambled(leader) >> 7 ^ follower) >> 49
        low, high, first = -most, most, NONE
        if self.known[slot].leader == leader and self.known[slot].follower == follower:
            low, high, first = self.known[slot].low, self.known[slot].high, self.known[slot].lead
            if low >= goal:
                return low
            if high < goal:
                return high
        self.nodes += 1

        winners = losers = 0
        cards = mine
        while cards:
            lead = lowest(cards)
            replies = self.law.replies(theirs, lead)
            if not replies & self.law.beaters[lead]:
                winners |= bit(lead)
            elif not replies & ~self.law.beaters[lead]:
                losers |= bit(lead)
            cards &= cards - 1
        cards = mine & ~(winners | losers)
        winners, losers = self._thinned(winners, theirs, True), self._thinned(losers, theirs, False)
        cards |= winners | losers

        best = -1000
        lead = first
        while cards:
            if lead == NONE:
                plain = cards & ~self.law.trumps
                lead = lowest(plain & winners or plain & losers or plain or cards)
            margin = self._follow(_without(leader, lead), follower, lead, left, goal)
            if margin > best:
                best, first = margin, lead
                if best >= goal:
                    break
            cards &= ~bit(lead)
            lead = NONE
        self.known[slot].leader, self.known[slot].follower = leader, follower
        self.known[slot].low = best if best >= goal else low
        self.known[slot].high = high if best >= goal else best
        self.known[slot].lead = first
        return best

    def _follow(self, leader: int, follower: int, lead: int, left: int, goal: int) -> int:
        """As `_lead`, once the lead has left the leader's hand."""
        replies = self.law.replies(faces(follower), lead)
        winners = self._thinned(replies & self.law.beaters[lead], faces(leader), True)
        losers = self._thinned(replies & ~self.law.beaters[lead], faces(leader), False)
        best = 1000
        while (winners or losers) and best >= goal:
            reply = lowest(winners or losers)
            rest = _without(follower, reply)
            pot = self.law.value[lead] + self.law.value[reply]
            points = self.law.late_trick[pot]
            if not rest:
                margin = (points + self.law.last_trick) * (-1 if winners else 1)
            elif winners:
                margin = -points - self._lead(rest, leader, left - pot, 1 - goal - points)
            else:
                margin = points + self._lead(leader, rest, left - pot, goal - points)
            best = min(best, margin)
            winners &= ~bit(reply)
            losers &= ~bit(reply)
        return best

    def _thinned(self, moves: int, others: int, winning: bool) -> int:
        """Of cards that are equals in rank now, win with the dearest and lose the cheapest.

        That is not safe for cards whose single point can round a trick up.
        """
        cards = kept = moves
        while cards & cards - 1:
            card = cards & -cards
            above = (moves | others) & self.law.above[lowest(cards)]
            neighbour = above & -above
            if neighbour and not (card | neighbour) & (others | self.law.roundable):
                kept &= ~(card if winning else neighbour)
            cards ^= card
        return kept


def _tidy(cards: int) -> int:
    return faces(cards) | pairs(cards) << FACES


def _without(hand: int, face: int) -> int:
    return hand ^ (hand & bit(face + FACES) or bit(face))
