"""The kernel's copy of the rules agrees with the core, move by move."""

import sys
import threading
from collections import Counter

from pinnacolo.bots import expert, styles
from pinnacolo.bots.encoding import encode, face_number, stakes_of, tag_for
from pinnacolo.bots.kernel import bits
from pinnacolo.bots.kernel.policy import Policy
from pinnacolo.game.state import other
from pinnacolo.game.tricks import beats
from pinnacolo.game.views import view_of
from tests.bots.games import ALL_RULES, after, margin_of, random_game


def members(cards):
    return [card for card in range(48) if cards >> card & 1]


def described(table, cards):
    """Which twin has which number does not matter; what each may still do does."""
    return sorted(
        (bits.face_of(card), table.melded >> card & 1, [used >> card & 1 for used in table.used])
        for card in members(cards)
    )


def in_the_open(game):
    """The table with the hidden cards where they really are, and the moves."""
    deal = game.deal
    table, moves = encode(view_of(game))
    unseen = members(table.stock)
    stock = []
    for one in deal.stock:
        stock.append(next(card for card in unseen if bits.face_of(card) == face_number(one)))
        unseen.remove(stock[-1])
    table.held = [table.held[0], table.held[1] | sum(map(bits.bit, unseen))]
    table.stock = sum(map(bits.bit, stock))
    table.draws = stock[::-1] + [0] * (24 - len(stock))
    return table, moves


def summary(table):
    seats = table.to_act, table.to_act ^ 1
    return (
        [described(table, table.held[seat]) for seat in seats],
        [(table.card_points[seat], table.meld_points[seat]) for seat in seats],
        described(table, table.stock),
        table.turn_up if table.turn_up == bits.NONE else bits.face_of(table.turn_up),
        (table.stock_count, table.trick, table.declaring, table.lead),
    )


def games():
    return (game for seed, rules in enumerate(ALL_RULES) for game in random_game(rules, seed))


def test_every_declaration_and_a_play_in_each_state_lead_where_the_core_says():
    tags = Counter()
    for game in games():
        deal, actions = game.deal, view_of(game).legal_actions
        table, moves = in_the_open(game)
        tried = list(zip(actions, moves, strict=True))
        for action, move in tried if table.declaring else [tried[game.turn % len(tried)]]:
            tags[bits.tag_of(move)] += 1
            theirs, ours = after(game, action), table.after(move)
            if theirs.result:
                assert ours.margin() == margin_of(theirs, deal.to_act)
                continue
            assert summary(ours) == summary(in_the_open(theirs)[0]), (game, action)
            keeps_turn = table.declaring or (
                deal.lead and beats(action.cards[0], deal.lead, deal.trump)
            )
            assert theirs.deal.to_act == (deal.to_act if keeps_turn else other(deal.to_act))
            assert ours.to_act == (0 if keeps_turn else 1)
    assert set(tags) == set(range(bits.PLAY + 1)), "some kind of move never came up"


def test_the_kernel_offers_the_legal_actions_and_its_policies_pick_one():
    policies = [Policy(styles.EASY), Policy(styles.NORMAL), expert.intuition()]
    for game in games():
        view = view_of(game)
        table, moves = encode(view)

        def kinds(cards, table=table):
            return {repr(kind) for kind in described(table, cards)}

        legal = {}
        for action, move in zip(view.legal_actions, moves, strict=True):
            legal.setdefault(tag_for(action, view.trump), set()).update(kinds(bits.cards_of(move)))
        offered = {tag: kinds(cards) for tag, cards in table.options().items()}
        assert offered.keys() == legal.keys()
        # A melded card is usable, yet in no legal action, if its twin is the only new card.
        assert all(legal[tag] <= offered[tag] for tag in legal)
        assert table.declaring or offered == legal

        whole = [(bits.tag_of(move), described(table, bits.cards_of(move))) for move in moves]
        for pick in (policy.pick(table) for policy in policies):
            assert (bits.tag_of(pick), described(table, bits.cards_of(pick))) in whole


def test_sampled_deals_keep_melded_and_shown_cards_with_their_owner():
    melded = shown = 0
    for game in games():
        view = view_of(game)
        them = view.opponent
        if not view.stock_count or not (them.melded or them.shown) or game.turn % 3:
            continue
        melded, shown = melded + len(them.melded), shown + len(them.shown)
        root, _ = encode(view)
        search = expert.search_for(root, stakes_of(view), game.turn)
        deals = [search.sample() for _ in range(8)]
        for table in deals:
            mine, theirs = table.held
            hand = Counter(map(bits.face_of, members(theirs & ~table.melded)))
            stock = table.draws[: view.stock_count]
            assert mine == root.held[0]
            assert described(table, theirs & table.melded) == described(
                root, root.held[1] & root.melded
            )
            assert (theirs & table.melded).bit_count() == len(them.melded)
            assert hand.total() == them.hand_count
            assert sorted(stock) == members(table.stock)
            assert hand >= Counter(map(face_number, them.shown))
            assert hand + Counter(map(bits.face_of, stock)) == Counter(
                map(face_number, view.unseen + them.shown)
            )
        assert len({table.stock for table in deals}) > 1
    assert melded > 100
    assert shown > 20


def test_a_search_lets_other_threads_run():
    view = view_of(next(games()))
    table, moves = encode(view)
    search = expert.search_for(table, stakes_of(view), 0)
    noticed, searches = threading.Event(), []

    def keep_searching():
        while not noticed.is_set() and len(searches) < 500:
            searches.append(search.play_out(moves, 100))

    # With so long an interval, the main thread runs again only if the other gives up the GIL.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=keep_searching)
        thread.start()
        noticed.set()
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert len(searches) < 500
