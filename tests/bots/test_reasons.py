"""Each reason's claim is checked by playing on with the real rules, over random games."""

from collections import Counter

from pinnacolo.bots import ReasonCode, reasons
from pinnacolo.game.actions import PASS, PLAYS, Kind
from pinnacolo.game.cards import Rank, without
from pinnacolo.game.legality import legal_actions
from pinnacolo.game.scoring import value
from pinnacolo.game.state import Phase, other
from pinnacolo.game.views import view_of
from tests.bots.games import ALL_RULES, after, random_game, seat_one_holding

HIGH = Rank.TEN, Rank.ACE


def holding(game, seat, held):
    hand, melded = (tuple(one for one in held if bool(one.marks) is up) for up in (False, True))
    player = game.deal.player(seat)._replace(hand=hand, melded=melded)
    return game._replace(deal=game.deal._replace(players=game.deal.seating(seat, player)))


class Claims:
    """One method for each code, which says whether the reason is true of the action."""

    def __init__(self, game, action, reason):
        self.game, self.action, self.deal = game, action, game.deal
        self.cards, self.meld = reason.cards, reason.meld
        self.seat, self.lead, self.trump = self.deal.to_act, self.deal.lead, self.deal.trump
        self.legal = legal_actions(game)
        self.held = self.deal.player(self.seat).held
        self.card = action.cards[0] if action.kind is Kind.PLAY else None
        self.names_card, self.names_lead = self.cards == (self.card,), self.cards == (self.lead,)
        self.next = after(game, action)

    def takes(self, game):
        return game.deal.last_trick.winner == self.seat

    def replies(self):
        """While the stock lasts, the opponent may hold any of its cards."""
        game, them = self.next, other(self.seat)
        game = holding(game, them, game.deal.player(them).held + game.deal.stock)
        return {reply.cards[0]: after(game, reply) for reply in legal_actions(game)}

    def declarations(self, held):
        game = holding(self.game, self.seat, held)
        game = game._replace(deal=game.deal._replace(phase=Phase.DECLARE))
        return [action for action in legal_actions(game) if action.meld]

    def is_whole(self, held, cards):
        faces = {one.face for one in cards}
        return any(faces == {one.face for one in each.cards} for each in self.declarations(held))

    def is_best(self, held):
        points = {(each.meld, each.cards): each.points for each in self.declarations(held)}
        return points[self.meld, self.cards] == max(points.values())

    def left(self):
        """The cards after the action, and before any draw."""
        if self.card:
            return without(self.held, self.card)
        player = self.next.deal.player(self.seat)
        drew = self.next.deal.stock != self.deal.stock
        return without(player.held, player.last_drawn) if drew else player.held

    def only_action(self):
        return self.legal == [self.action] and not self.cards

    def takes_trick(self):
        return self.names_lead and self.takes(self.next) and self.lead.rank not in HIGH

    def takes_high_card(self):
        return self.names_lead and self.takes(self.next) and self.lead.rank in HIGH

    def banks_high_card(self):
        return self.names_card and self.takes(self.next) and self.card.rank in HIGH

    def loses_trick(self):
        return self.names_lead and not self.takes(self.next) and self.card.rank not in HIGH

    def gives_high_card(self):
        return self.names_card and not self.takes(self.next) and self.card.rank in HIGH

    def spends_trump(self):
        free = any(each.cards[0].suit is not self.trump for each in self.legal)
        return self.names_card and free and self.card.suit is self.trump is not self.lead.suit

    def saves_trumps(self):
        winners = [each.cards[0] for each in self.legal if self.takes(after(self.game, each))]
        trumps = tuple(one for one in winners if one.suit is self.trump)
        lost = not self.takes(self.next) and self.card.suit is not self.trump
        return lost and self.cards == trumps != ()

    def cheapest_card(self):
        values = [value(each.cards[0], self.game.setup.rules) for each in self.legal]
        cheapest = value(self.card, self.game.setup.rules) == min(values) < max(values)
        return self.names_card and cheapest and not (self.lead and self.takes(self.next))

    def plays_melded_card(self):
        melded = self.deal.player(self.seat).melded
        return self.names_card and self.card in melded and self.deal.trick <= 12

    def sure_winner(self):
        return self.names_card and all(map(self.takes, self.replies().values()))

    def may_be_beaten(self):
        return self.names_card and not all(map(self.takes, self.replies().values()))

    def forces_trump(self):
        trumps = {one.suit for one in self.replies()} == {self.trump}
        return self.names_card and trumps and self.card.suit is not self.trump

    def draws_trump(self):
        return self.names_card and {one.suit for one in (self.card, *self.replies())} == {
            self.trump
        }

    def wins_right_to_declare(self):
        ends = [self.next] if self.lead else self.replies().values()
        return self.is_best(self.left()) and all(
            self.takes(game)
            and (self.meld, self.cards) in {(each.meld, each.cards) for each in legal_actions(game)}
            for game in ends
        )

    def keeps_meld(self):
        kept = (self.meld, self.cards) in {
            (a.meld, a.cards) for a in self.declarations(self.left())
        }
        fragile = any(not self.is_whole(without(self.held, one), self.cards) for one in self.held)
        return self.deal.trick < 12 and kept and (fragile or not self.card)

    def breaks_meld(self):
        was = (self.meld, self.cards) in {(a.meld, a.cards) for a in self.declarations(self.held)}
        return self.deal.trick <= 12 and was and not self.is_whole(self.left(), self.cards)

    def keeps_meld_chance(self):
        return self.deal.trick < 12 and any(
            each.meld is self.meld
            and set(each.cards) == {*self.cards, drawn}
            and not self.is_whole(self.left(), each.cards)
            and any(
                not self.is_whole((*without(self.held, one), drawn), each.cards)
                for one in self.cards
            )
            for drawn in set(view_of(self.game).unseen)
            for each in self.declarations((*self.left(), drawn))
        )

    def scores_meld(self):
        return (self.meld, self.cards) == (self.action.meld, self.action.cards)

    def takes_turn_up(self):
        shown = self.next.deal.player(self.seat).shown
        return self.cards == (self.deal.turn_up,) and self.deal.turn_up in shown

    def passes_up_meld(self):
        return self.action == PASS and self.is_best(self.held)


def test_every_reason_is_true_and_every_code_comes_up():
    seen = Counter()
    for seed, rules in enumerate(ALL_RULES[::5]):
        for game in random_game(rules, seed):
            view = view_of(game)
            for action in view.legal_actions[game.turn % 2 :: 2] or view.legal_actions:
                given = reasons(view, action)
                assert 1 <= len({reason.code for reason in given}) == len(given) <= 3
                for reason in given:
                    claim = getattr(Claims(game, action, reason), reason.code.name.lower())
                    assert claim(), (reason, action, game.deal)
                    seen[reason.code] += 1
    assert set(seen) == set(ReasonCode)


def test_the_weightiest_reasons_come_first():
    view = view_of(
        seat_one_holding("QS JD QH 9D 9D JS JS TD KD TS AD AS", trick=5, seed=0, lead="TC")
    )
    told = {
        one.text: [f"{each.code.name} {each.cards}" for each in reasons(view, PLAYS[one])]
        for one in view.me.hand
    }
    assert told["QH"] == [
        "WINS_RIGHT_TO_DECLARE (QS, JD)",
        "TAKES_HIGH_CARD (TC,)",
        "SPENDS_TRUMP (QH,)",
    ]
    assert told["9D"] == ["LOSES_TRICK (TC,)", "KEEPS_MELD (QS, JD)", "SAVES_TRUMPS (QH,)"]
    assert told["JD"][:2] == ["BREAKS_MELD (QS, JD)", "LOSES_TRICK (TC,)"]
