# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Two small learned networks: one scores the cards in tricks 1 to 12, one values the ending.

Each fact about a table names a row of weights, which is added to a slot: that of the whole table,
of a suit or of a card. A card's slot, its suit's and the table's are summed and cut off at 0, and
an output row weighs the result. The ending is the sum of one such output for each suit.

While the stock lasts, it reads the opponent's concealed cards only together with the stock, so it
plays no better for being in a sampled deal. After any change here, run `make tune-bots`.
"""

import cython

if not cython.compiled:
    from pinnacolo.bots.kernel.bits import (
        FACES,
        NONE,
        ONE,
        PLAY,
        SHAPES,
        WIDTH,
        add_row,
        bit,
        both,
        count,
        face_of,
        faces,
        fire,
        lowest,
        move,
        pairs,
    )
    from pinnacolo.bots.kernel.policy import Policy
    from pinnacolo.bots.kernel.table import Table

    MOST_ROWS = 3200

# The first slot of each sort.
WHOLE, SUITS, CARDS = 0, 1, 5

rows_taken = 0


def _block(rows: int) -> int:
    global rows_taken
    rows_taken += rows
    return rows_taken - rows


# The first row of each block. A kind is a rank, plain or trump; a use is to lead, win or lose.
PLAY_SUIT = _block(2 * 208 * 2)  # see `_see_suits`
PLAY_RULES = _block(4)
TRICK = _block(12 * 2)  # leading or not
LEAD = _block(12)  # by kind
TURN_UP = _block(6 * 2)  # by rank, within reach or not
SHOWN = _block(12 * 2)  # a card that the opponent shows: by kind, for the table and for its suit
THREAT = _block(9 * 6)  # a meld that the opponent may yet make, by the cards shown for it
HOPE = _block(9 * 10 * 4)  # a meld of one's own, by what it lacks and the stage
NEEDED = _block(9 * 10 * 4)  # likewise, for each card that it needs
SPARE = _block(9 * 10)  # or that has a twin to stand in
USE = _block(3 * 12 * 4)  # by kind and stage
REPLY = _block(12 * 12 * 2)  # by the kinds of lead and reply, in one suit or not
HIGHER = _block(3 * 2 * 5 * 2)  # by use, trump, higher cards out, and whether one is shown
MELDED = _block(12)  # by kind
PLAY_OUTPUT = _block(3 * 2)  # by use and trump
END_SUIT = _block(2 * 208 * 2)
END_RULES = _block(4)
END_OUTPUT = _block(2)

ROWS = rows_taken
OUTPUT_ROWS = *range(PLAY_OUTPUT, PLAY_OUTPUT + 6), END_OUTPUT, END_OUTPUT + 1


class Net:
    """The weights of both networks, in 256ths. Threads may share it."""

    rows: list[list[int]]

    def __init__(self, rows: list[list[int]]) -> None:
        if len(rows) != rows_taken or rows_taken > MOST_ROWS:
            raise ValueError(f"The networks take {rows_taken} rows, not {len(rows)}.")
        for at in range(rows_taken):
            self.rows[at] = rows[at]


class Intuition:
    """Not for sharing between threads. It leaves declarations to a rule of thumb."""

    score: list[int]  # by card
    sums: list[list[int]]  # by slot
    # What the last answer was made of, which is all that training needs.
    inputs: int
    input_slot: list[int]
    input_row: list[int]
    output_row: list[int]  # by slot

    def __init__(self, net: Net, declarer: Policy) -> None:
        self.net, self.declarer = net, declarer

    def rate(self, table: Table, moves: list[int]) -> list[int]:
        """In 256ths of a point. Only the differences mean anything."""
        if table.declaring or table.trick > 12:
            return self.declarer.rate(table, moves)
        cards = self.rate_cards(table)
        return [
            self.score[lowest(each) if each & cards else lowest(each) - FACES] for each in moves
        ]

    def pick(self, table: Table) -> int:
        if table.declaring or table.trick > 12:
            return self.declarer.pick(table)
        cards = self.rate_cards(table)
        best = lowest(cards)
        while cards := cards & cards - 1:
            if self.score[lowest(cards)] > self.score[best]:
                best = lowest(cards)
        return move(PLAY, bit(best))

    def rate_cards(self, table: Table) -> int:
        """Scores the cards held, but only the first of two concealed twins, and returns them."""
        held = table.held[table.to_act]
        cards = left = held & ~(pairs(held & ~table.melded) << FACES)
        while left:
            self._clear(CARDS + lowest(left))
            left &= left - 1
        self._see_suits(table, PLAY_SUIT, held, table.held[table.to_act ^ 1] | table.stock)
        self._see_rules(table, PLAY_RULES)
        self._see_table(table)
        self._see_melds(table, cards)
        left = cards
        while left:
            self.score[lowest(left)] = self._rate_card(table, lowest(left))
            left &= left - 1
        return cards

    def ending(self, table: Table) -> int:
        """Before the lead to trick 13: seat 0's margin in the tricks left, in 256ths of a point."""
        self._see_suits(table, END_SUIT, table.held[table.to_act], table.held[table.to_act ^ 1])
        self._see_rules(table, END_RULES)
        margin = 0
        for suit in range(4):
            self._clear(CARDS + 6 * suit)
            row = END_OUTPUT + (table.law.trumps >> 6 * suit & 1)
            margin += self._output(CARDS + 6 * suit, suit, row)
        return -margin if table.to_act else margin

    def _see_table(self, table: Table) -> None:
        self._add(WHOLE, TRICK + 2 * (table.trick - 1) + (table.lead != NONE))
        if table.lead != NONE:
            self._add(WHOLE, LEAD + _kind(table, table.lead))
        self._add(WHOLE, TURN_UP + 2 * (table.turn_up % 6) + table.can_exchange())
        shown = table.held[table.to_act ^ 1] & table.seen
        while shown:
            face = face_of(lowest(shown))
            self._add(WHOLE, SHOWN + 2 * _kind(table, face))
            self._add(SUITS + face // 6, SHOWN + 2 * _kind(table, face) + 1)
            shown &= shown - 1

    def _see_melds(self, table: Table, cards: int) -> None:
        held, theirs = table.held[table.to_act], table.held[table.to_act ^ 1]
        hidden = theirs & ~table.seen | table.stock
        within_reach = bit(face_of(table.turn_up)) if table.can_exchange() else 0
        for shape in range(SHAPES):
            needs, meld = table.law.shape[shape], table.law.meld[shape]
            fit = both(needs) & ~table.used[table.law.meld_class[shape]]
            shown = faces(theirs & table.seen & fit)
            if table.law.points[shape] > 20 and not needs & ~(shown | faces(hidden)):
                self._add(WHOLE, THREAT + 6 * meld + count(shown))
            usable = held & fit
            missing = needs & ~faces(usable)
            if not usable or missing & ~(faces(hidden) | within_reach):
                continue
            gaps = count(missing & ~within_reach)
            if gaps > 3 or not (missing or usable & ~table.melded):
                continue
            doubles = count(missing & ~within_reach & pairs(hidden))
            hope = 10 * meld + gaps * (gaps + 1) // 2 + doubles
            staged = 4 * hope + _stage(table)
            self._add(WHOLE, HOPE + staged)
            twins = both(pairs(usable))
            usable &= cards
            while usable:
                row = SPARE + hope if usable & -usable & twins else NEEDED + staged
                self._add(CARDS + lowest(usable), row)
                usable &= usable - 1

    def _rate_card(self, table: Table, card: int) -> int:
        face, slot, lead = face_of(card), CARDS + card, table.lead
        kind, theirs = _kind(table, face), table.held[table.to_act ^ 1]
        use = pot = 0
        if lead != NONE:
            use = 2 - (table.law.beaters[lead] >> face & 1)
            pot = (3 - 2 * use) * (table.law.value[lead] + table.law.value[face])
            follows = table.law.suit[lead] >> face & 1
            self._add(slot, REPLY + 2 * (12 * _kind(table, lead) + kind) + follows)
        self._add(slot, USE + 4 * (12 * use + kind) + _stage(table))
        use = 2 * use + kind // 6
        higher = min(4, count((theirs | table.stock) & both(table.law.above[face])))
        exposed = 1 if faces(theirs & table.seen) & table.law.above[face] else 0
        self._add(slot, HIGHER + 2 * (5 * use + higher) + exposed)
        if table.melded >> card & 1:
            self._add(slot, MELDED + kind)
        return ONE * pot + self._output(slot, face // 6, PLAY_OUTPUT + use)

    def _see_suits(self, table: Table, block: int, mine: int, others: int) -> None:
        """Starts afresh. A suit is four facts: how each two ranks are split, and the two lengths.

        Those are 3 * 36 + 100 cases, plain or trump, each with a row for the table and the suit.
        """
        self.inputs = 0
        self._clear(WHOLE)
        for suit in range(4):
            self._clear(SUITS + suit)
            first = block + 2 * 208 * (table.law.trumps >> 6 * suit & 1)
            for part in range(3):
                face = 6 * suit + 2 * part
                case = 36 * part + 6 * _split(mine, others, face) + _split(mine, others, face + 1)
                self._add(WHOLE, first + 2 * case)
                self._add(SUITS + suit, first + 2 * case + 1)
            in_suit = both(table.law.suit[6 * suit])
            case = 108 + 10 * min(9, count(mine & in_suit)) + min(9, count(others & in_suit))
            self._add(WHOLE, first + 2 * case)
            self._add(SUITS + suit, first + 2 * case + 1)

    def _see_rules(self, table: Table, block: int) -> None:
        """Where they differ from the default: a cheap ace, and the duties to beat."""
        if table.law.value[5] != 15:
            self._add(WHOLE, block)
        if table.law.must_beat[table.law.dis]:
            self._add(WHOLE, block + 1)
        if table.law.must_beat[(table.law.dis + 6) % FACES]:
            self._add(WHOLE, block + 2)
        if table.law.dis_is_free:
            self._add(WHOLE, block + 3)

    def _clear(self, slot: int) -> None:
        for at in range(WIDTH):
            self.sums[slot][at] = 0

    def _add(self, slot: int, row: int) -> None:
        self.input_slot[self.inputs], self.input_row[self.inputs] = slot, row
        self.inputs += 1
        add_row(self.sums[slot], self.net.rows[row])

    def _output(self, slot: int, suit: int, row: int) -> int:
        """Leaves the units' values in the slot."""
        self.output_row[slot] = row
        weights = self.net.rows[row]
        return fire(self.sums[slot], self.sums[SUITS + suit], self.sums[WHOLE], weights) >> 8


def _split(mine: int, others: int, face: int) -> int:
    """How a face's two cards lie between two sets, from 0 to 5."""
    held = (mine >> face & 1) + (mine >> face + FACES & 1)
    return held * (7 - held) // 2 + (others >> face & 1) + (others >> face + FACES & 1)


def _kind(table: Table, face: int) -> int:
    return 6 * (table.law.trumps >> face & 1) + face % 6


def _stage(table: Table) -> int:
    return 3 if table.trick == 12 else (table.trick - 1) >> 2
