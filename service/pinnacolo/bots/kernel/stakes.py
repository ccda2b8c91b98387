# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""What the points of a deal mean for the game: seat 0's chance of winning, a draw being a half."""

import cython

if not cython.compiled:
    from pinnacolo.bots.kernel.bits import ONE, SURE
    from pinnacolo.bots.kernel.table import Table

# Between good players: the standard deviation of a deal's margin, and what the leader scores in it.
SWING = 140
PACE = 270


class Stakes:
    """The scores before this deal, the target, and how many more deals the rules allow."""

    def __init__(self, mine: int, theirs: int, target: int, deals_left: int) -> None:
        self.mine, self.theirs, self.target = mine, theirs, target
        self.deals_left = deals_left if target else 0

    def chance(self, table: Table, late: int, doubt: int) -> int:
        """Once the stock is gone, if seat 0 takes `late` more points than seat 1 from here on."""
        left = table.points_left()
        return self.chance_after(
            table.points_with(0, late, left), table.points_with(1, late, left), doubt
        )

    def chance_after(self, mine: int, theirs: int, doubt: int) -> int:
        """With these points for the deal, their difference being uncertain by `doubt`.

        It is 0 or SURE only for a game that is beyond doubt over.
        """
        lead = self.mine + mine - self.theirs - theirs
        short = self.target - max(self.mine + mine, self.theirs + theirs)
        variance = doubt * doubt
        if short > 0:
            # The last deal is played out, however little is needed of it.
            deals = max(ONE, ONE * short // PACE + ONE // 2)
            variance += SWING * SWING * min(deals, ONE * self.deals_left) // ONE
        if lead == 0:
            return SURE // 2
        if variance == 0:
            return SURE if lead > 0 else 0
        # The logistic curve that is closest to the normal one, with four terms for its exponential.
        power = min(27 * ONE * (lead if lead > 0 else -lead) // _root(ONE * variance), 64 * ONE)
        odds = ONE + power + power * power // (2 * ONE) + power * power * power // (6 * ONE * ONE)
        upset = max(1, SURE * ONE // (ONE + odds))
        return SURE - upset if lead > 0 else upset


def _root(square: int) -> int:
    root, step = 0, SURE >> 2
    while step:
        root += step if (root + step) * (root + step) <= square else 0
        step >>= 1
    return root
