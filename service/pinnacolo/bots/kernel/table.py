# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""The rules again, on bits. A differential test holds them to those of `game`."""

import cython

if not cython.compiled:
    from pinnacolo.bots.kernel.bits import (
        DIS,
        EXCHANGE,
        NONE,
        ONE,
        PASS,
        PLAY,
        RUN,
        SHAPES,
        bit,
        both,
        cards_of,
        face_of,
        faces,
        lowest,
        tag_of,
    )


class Law:
    """What one set of rules means under one trump. `encoding` fills it in by asking `game`."""

    trumps: int
    dis: int
    last_trick: int
    dis_is_free: bool
    declare_after_last_draw: bool
    roundable: int  # the faces that can be in a trick that is rounded
    # By face: its points, and four sets of faces.
    value: list[int]
    suit: list[int]
    above: list[int]
    beaters: list[int]
    must_beat: list[int]
    late_trick: list[int]  # what one of tricks 13 to 24 counts, by its cards' points
    rounding: list[int]  # by the last digit of a deal's card points
    # By shape.
    shape: list[int]
    points: list[int]
    meld: list[int]
    meld_class: list[int]

    def replies(self, held: int, lead: int) -> int:
        """The faces that may follow, once the stock is gone."""
        return held & self.must_beat[lead] or held & self.suit[lead] or held & self.trumps or held

    def rounded(self, card_points: int) -> int:
        # An estimate may fall below 0.
        return card_points + self.rounding[max(0, card_points) % 10]


class Table:
    """A deal in play, changed in place."""

    held: list[int]
    stock: int
    stock_count: int
    # The stock, bottom first. Of each two cards, seat 0 draws the upper whoever took the trick.
    # In a shuffled stock that changes no odds, and it gives rival moves the same luck.
    draws: list[int]
    turn_up: int
    melded: int
    seen: int  # held cards that both players know of
    used: list[int]  # by class of declaration, the cards that may not serve in it
    trick: int
    declaring: bool
    to_act: int
    lead: int  # a face
    card_points: list[int]
    meld_points: list[int]

    def __init__(self, law: Law) -> None:
        self.law = law

    def copy(self, other: "Table") -> None:
        for seat in range(2):
            self.held[seat] = other.held[seat]
            self.card_points[seat] = other.card_points[seat]
            self.meld_points[seat] = other.meld_points[seat]
        for at in range(5):
            self.used[at] = other.used[at]
        for at in range(24):
            self.draws[at] = other.draws[at]
        self.stock, self.stock_count, self.turn_up = other.stock, other.stock_count, other.turn_up
        self.melded, self.seen, self.declaring = other.melded, other.seen, other.declaring
        self.trick, self.to_act, self.lead = other.trick, other.to_act, other.lead

    def playable(self) -> int:
        held = self.held[self.to_act]
        if self.lead == NONE or self.trick <= 12:
            return held
        return held & both(self.law.replies(faces(held), self.lead))

    def usable(self, shape: int) -> int:
        """The cards of the seat on turn that may serve in a declaration."""
        barred = self.used[self.law.meld_class[shape]]
        return self.held[self.to_act] & both(self.law.shape[shape]) & ~barred

    def can_declare(self, shape: int) -> bool:
        usable = self.usable(shape)
        return faces(usable) == self.law.shape[shape] and usable & ~self.melded != 0

    def can_exchange(self) -> bool:
        if self.turn_up == NONE or face_of(self.turn_up) == self.law.dis:
            return False
        return self.usable(DIS) != 0

    def margin(self) -> int:
        """Seat 0's points less seat 1's, were the deal to end now."""
        cards = self.law.rounded(self.card_points[0]) - self.law.rounded(self.card_points[1])
        return cards + self.meld_points[0] - self.meld_points[1]

    def points_left(self) -> int:
        """The card points still to be taken, before any rounding, once the stock is gone."""
        cards = self.held[0] | self.held[1]
        points = self.law.last_trick if cards else 0
        while cards:
            points += self.law.value[face_of(lowest(cards))]
            cards &= cards - 1
        return points if self.lead == NONE else points + self.law.value[self.lead]

    def points_with(self, seat: int, late: int, left: int) -> int:
        """A seat's points for the deal, if seat 0 takes `late` more than seat 1 of those `left`.

        Where single tricks are still to be rounded up, both seats may get a few more than this.
        """
        share = (left + (-late if seat else late) + 2 * ONE) // 2 - ONE
        return self.law.rounded(self.card_points[seat] + share) + self.meld_points[seat]

    def margin_with(self, late: int) -> int:
        left = self.points_left()
        return self.points_with(0, late, left) - self.points_with(1, late, left)

    def apply(self, a_move: int) -> None:
        tag, cards, seat = tag_of(a_move), cards_of(a_move), self.to_act
        if tag == PLAY:
            self._play(lowest(cards))
            return
        if tag == EXCHANGE:
            self.held[seat] ^= cards | bit(self.turn_up)
            self.seen |= bit(self.turn_up)
            self.turn_up = lowest(cards)
            self.meld_points[seat] += self.law.points[DIS]
        elif tag != PASS:
            self.lay_down(tag, cards)
            self.meld_points[seat] += self.law.points[tag]
        if self.law.dis_is_free and tag in (DIS, EXCHANGE):
            return
        if self.stock_count:
            self._draw()
        self.declaring = False
        self.trick += 1

    def lay_down(self, shape: int, cards: int) -> None:
        self.melded |= cards
        self.seen |= cards
        self.used[self.law.meld_class[shape]] |= cards
        if shape == RUN:
            # The royal marriage, which is the next shape, may not follow the run.
            self.used[self.law.meld_class[RUN + 1]] |= cards

    def _play(self, card: int) -> None:
        face = face_of(card)
        self.held[self.to_act] ^= bit(card)
        if self.lead == NONE:
            self.lead = face
            self.to_act ^= 1
            return
        if not self.law.beaters[self.lead] & bit(face):
            self.to_act ^= 1
        points = self.law.value[self.lead] + self.law.value[face]
        self.lead = NONE
        if self.trick <= 12:
            self.declaring = True
            if self.trick == 12 and self.law.declare_after_last_draw:
                self._draw()
        else:
            points = self.law.late_trick[points] + (self.law.last_trick if self.trick == 24 else 0)
            self.trick += 1
        self.card_points[self.to_act] += points

    def _draw(self) -> None:
        if self.stock_count == 1:
            self.held[self.to_act] |= self.stock
            self.held[self.to_act ^ 1] |= bit(self.turn_up)
            self.stock, self.stock_count, self.turn_up = 0, 0, NONE
            return
        for seat in range(2):
            self.stock_count -= 1
            card = bit(self.draws[self.stock_count])
            self.held[seat] |= card
            self.stock ^= card

    # Python's ways in.

    def declarable(self, without: int) -> list[int]:
        """The shapes that the seat on turn could declare, were it to lose these cards."""
        table = Table(self.law)
        table.copy(self)
        table.held[self.to_act] &= ~without
        return [shape for shape in range(SHAPES) if table.can_declare(shape)]

    def after(self, a_move: int) -> "Table":
        table = Table(self.law)
        table.copy(self)
        table.apply(a_move)
        return table

    def options(self) -> dict[int, int]:
        """By each tag that is open to the seat on turn, the cards that it may use."""
        if not self.declaring:
            return {PLAY: self.playable()}
        options = {shape: self.usable(shape) for shape in self.declarable(without=0)}
        if self.can_exchange():
            options[EXCHANGE] = self.usable(DIS)
        return options | {PASS: 0}


if not cython.compiled:
    raise ImportError("The bots' kernel is not compiled: install Pinnacolo with pip, or run make.")
