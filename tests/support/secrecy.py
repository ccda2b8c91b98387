from collections import Counter

from pinnacolo.game.cards import FACES
from pinnacolo.game.state import SEATS
from pinnacolo.states import codec


def reshuffled(api, state, viewer, rng):
    """The same game as far as `viewer` (0 for a spectator) can tell."""
    saved = api.opened(state)
    deal = saved.game.deal
    others = [seat for seat in SEATS if seat != viewer]
    hidden = {
        seat: list((Counter(deal.player(seat).hand) - Counter(deal.player(seat).shown)).elements())
        for seat in others
    }
    pool = [*deal.stock, *(one for cards in hidden.values() for one in cards)]
    rng.shuffle(pool)
    for seat in others:
        player = deal.player(seat)
        hand = tuple(sorted([*player.shown, *(pool.pop() for _ in hidden[seat])]))
        player = player._replace(hand=hand, last_drawn=player.last_drawn and rng.choice(FACES))
        deal = deal._replace(players=deal.seating(seat, player))
    saved = saved._replace(game=saved.game._replace(deal=deal._replace(stock=tuple(pool))))
    return api.keys.seal(*codec.pack(saved))
