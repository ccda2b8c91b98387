# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""Rules of thumb: a score for each move, without looking ahead.

While the stock lasts, a policy reads the opponent's concealed cards only together with the stock,
so it plays no better for being in a sampled deal.
"""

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
        count,
        face_of,
        faces,
        lowest,
        move,
        pairs,
        tag_of,
    )
    from pinnacolo.bots.kernel.style import Style
    from pinnacolo.bots.kernel.table import Table


class Policy:
    """Not for sharing between threads."""

    score: list[int]  # by card

    def __init__(self, style: Style) -> None:
        self.style = style

    def rate(self, table: Table, moves: list[int]) -> list[int]:
        """What each move seems to gain, in 256ths of a point."""
        if table.declaring:
            return [self._rate_declaration(table, each) for each in moves]
        self._rate_cards(table)
        return [self.score[lowest(each)] for each in moves]

    def pick(self, table: Table) -> int:
        if table.declaring:
            return self._pick_declaration(table)
        cards = self._rate_cards(table)
        best = lowest(cards)
        while cards := cards & cards - 1:
            if self.score[lowest(cards)] > self.score[best]:
                best = lowest(cards)
        return move(PLAY, bit(best))

    def _rate_cards(self, table: Table) -> int:
        """Scores the playable cards, and returns them."""
        cards = table.playable()
        if table.trick <= 12:
            self._rate_with_stock(table)
        elif table.lead == NONE:
            self._rate_late_leads(table)
        else:
            self._rate_late_replies(table, cards)
        return cards

    def _weigh_melds(self, table: Table, hidden: int) -> int:
        """Charges each card for the melds that need it. Returns how they raise a trick's worth."""
        now = table.trick - 1
        draws = 11 - now + table.law.declare_after_last_draw
        single = draws * ONE // count(hidden)
        double = single * (2 * ONE - single) // ONE
        within_reach = bit(face_of(table.turn_up)) if table.can_exchange() else 0
        live = faces(hidden) | within_reach
        held = table.held[table.to_act]
        ready = 0
        for shape in range(SHAPES):
            usable = held & both(table.law.shape[shape]) & ~table.used[table.law.meld_class[shape]]
            missing = table.law.shape[shape] & ~faces(usable)
            if not usable or missing & ~live or not (missing or usable & ~table.melded):
                continue
            worth = table.law.points[shape] * ONE
            gaps = 0
            if missing:
                worth = worth * self.style.hope[now][table.law.meld[shape]] // ONE
                while missing:
                    face = missing & -missing
                    if not face & within_reach:
                        worth = worth * (double if face & pairs(hidden) else single) // ONE
                    missing ^= face
                    gaps += 1
            else:
                ready += worth
            worth = worth * self.style.missing[now][gaps] // ONE
            twins, spare = both(pairs(usable)), worth * self.style.twin[now] // ONE
            while usable:
                self.score[lowest(usable)] -= spare if usable & -usable & twins else worth
                usable &= usable - 1
        wanted = ready * self.style.urge[now] // ONE
        return wanted + (self.style.eager[now] if ready else 0)

    def _worth_of_trick(self, table: Table, hidden: int) -> int:
        now = table.trick - 1
        worth = self.style.tempo[now] + self._weigh_melds(table, hidden)
        run = table.law.shape[RUN]
        shown = table.held[table.to_act ^ 1] & table.seen & ~table.used[table.law.meld_class[RUN]]
        if faces(shown) & run and faces(shown | hidden) & run == run:
            worth += self.style.deny[now]
        return worth

    def _rate_with_stock(self, table: Table) -> None:
        now, lead = table.trick - 1, table.lead
        held, theirs = table.held[table.to_act], table.held[table.to_act ^ 1]
        out = theirs | table.stock
        for card in range(48):
            self.score[card] = 0
        worth = self._worth_of_trick(table, theirs & ~table.seen | table.stock)
        cards = held
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            face = face_of(card)
            trump = table.law.trumps >> face & 1
            kind, value = 6 * trump + face % 6, table.law.value[face]
            higher = count(out & both(table.law.above[face]))
            if lead == NONE:
                chance = self.style.stands[now][4 * trump + min(higher, 3)]
                gain = (2 * chance - ONE) * value + chance * worth // ONE
                use, cost = trump, self.style.lead[now][kind]
            elif table.law.beaters[lead] & bit(face):
                gain = (table.law.value[lead] + value) * ONE + worth
                use, cost = 2 + trump, self.style.win[now][kind]
            else:
                gain = -(table.law.value[lead] + value) * ONE
                use, cost = 4 + trump, self.style.lose[now][kind]
            length = count(held & both(table.law.suit[face]))
            cost += self.style.length[now][use] * length
            cost += self.style.melded[now] * (table.melded >> card & 1)
            self.score[card] += gain - cost

    def _rate_late_leads(self, table: Table) -> None:
        now = table.trick - 13
        held, theirs = table.held[table.to_act], table.held[table.to_act ^ 1]
        trumps = both(table.law.trumps)
        more_trumps = count(held & trumps) - count(theirs & trumps)
        for suit in range(4):
            in_suit = both(table.law.suit[6 * suit])
            cards, trump = held & in_suit, table.law.trumps >> 6 * suit & 1
            longer = count(cards) - count(theirs & in_suit)
            replies = faces(theirs & in_suit or theirs & trumps)
            catch = table.law.value[lowest(replies)] if replies else 0
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                face = face_of(card)
                if theirs & in_suit:
                    prospect = 1 if replies & table.law.above[face] else 0
                else:
                    prospect = 2 if replies or trump else 3
                prospect += 4 * trump
                self.score[card] = -(
                    self.style.late_lead[now][6 * prospect + face - 6 * suit]
                    + self.style.late_length[now][prospect] * longer
                    + self.style.late_trumps[now][prospect] * more_trumps
                    + self.style.late_catch[now][prospect] * catch
                )

    def _rate_late_replies(self, table: Table, cards: int) -> None:
        now = table.trick - 13
        theirs = table.held[table.to_act ^ 1]
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            face = face_of(card)
            trump = table.law.trumps >> face & 1
            kind = 6 * trump + face % 6
            pot = (table.law.value[table.lead] + table.law.value[face]) * ONE
            if table.law.beaters[table.lead] & bit(face):
                use, score = trump, pot - self.style.late_win[now][kind]
            else:
                use, score = 2 + trump, -pot
            if not faces(theirs) & table.law.above[face]:
                score -= self.style.late_master[now][use]
            self.score[card] = score

    def _pick_declaration(self, table: Table) -> int:
        best, best_score = move(PASS, 0), -1
        held = faces(table.held[table.to_act])
        for shape in range(SHAPES):
            if not table.law.shape[shape] & ~held and table.can_declare(shape):
                tag = EXCHANGE if shape == DIS and table.can_exchange() else shape
                each = move(tag, _copies_for(table, shape))
                score = self._rate_declaration(table, each)
                if score > best_score:
                    best, best_score = each, score
        return best

    def _rate_declaration(self, table: Table, a_move: int) -> int:
        """Its points, and a share of those that could still be declared after it."""
        now, tag, cards = table.trick - 1, tag_of(a_move), cards_of(a_move)
        held, melded = table.held[table.to_act], table.melded
        score, spent = 0, NONE
        if tag == EXCHANGE:
            held ^= cards | bit(table.turn_up)
            score = table.law.points[DIS] * ONE + self.style.exchange[now][table.turn_up % 6]
        elif tag != PASS:
            melded |= cards
            spent = table.law.meld_class[tag]
            # Between equals, keep more cards fresh and concealed.
            score = table.law.points[tag] * ONE - count(cards & ~table.melded)
        waiting = largest = 0
        for shape in range(SHAPES):
            usable = held & both(table.law.shape[shape]) & ~table.used[table.law.meld_class[shape]]
            if table.law.meld_class[shape] == spent or (tag == RUN and shape == RUN + 1):
                usable &= ~cards
            if faces(usable) == table.law.shape[shape] and usable & ~melded:
                waiting += table.law.points[shape]
                largest = max(largest, table.law.points[shape])
        if tag == PASS:
            # Two declarations may need the same new card, so waiting must not count on both.
            return largest * self.style.later[now]
        if table.law.dis_is_free and tag in (DIS, EXCHANGE):
            return score + largest * ONE + (waiting - largest) * self.style.later[now]
        return score + waiting * self.style.later[now]


def _copies_for(table: Table, shape: int) -> int:
    """One usable card for each face: melded ones where possible, but one from the hand."""
    usable = table.usable(shape)
    fresh = usable & ~table.melded
    cards = usable & table.melded
    if faces(cards) == table.law.shape[shape]:
        cards &= ~both(bit(face_of(lowest(fresh))))
    cards |= fresh & ~both(faces(cards))
    return cards & ~pairs(cards)
