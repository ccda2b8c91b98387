"""Tricks 1 to 11, by successive halving: each round plays the better half on through more deals."""

from typing import NamedTuple

from pinnacolo.bots.kernel.bits import ONE, SURE
from pinnacolo.bots.kernel.search import Search

# Tricks played out for one decision, valuing the ending being as much work as one.
TRICKS = 12_000
# A move's score at a glance weighs as much as this many deals.
PRIOR_DEALS = 100
# The points that winning the game is worth, for each trick played. Early on, the margin tells
# more of the chance than a count of the wins does, being less noisy.
PRIZE = 100
# Points of margin that multiply the odds of winning by e, in the middle of a deal.
_SCALE = 60


class Rating(NamedTuple):
    margin: int  # in 256ths of a point
    chance: int  # out of SURE


def ratings(search: Search, moves: list[int]) -> dict[int, Rating]:
    """The chances fall in the order in which the expert would choose the moves."""
    table = search.root
    glance = dict(zip(moves, search.intuition.rate(table, moves), strict=True))
    # There are few declarations to choose from, and the choice is mostly plain.
    tricks = TRICKS // 3 if table.declaring else TRICKS
    rounds = max(1, (len(moves) - 1).bit_length())
    playouts = tricks // (14 - table.trick) // rounds
    totals = dict.fromkeys(moves, Rating(0, 0))
    alive, deals = moves, 0
    history: list[dict[int, Rating]] = []
    for _ in range(rounds):
        more = max(1, playouts // len(alive))
        for move, (margin, chance) in zip(alive, search.play_out(alive, more), strict=True):
            totals[move] = Rating(totals[move].margin + margin, totals[move].chance + chance)
        deals += more
        ranked = _ranked({move: totals[move] for move in alive}, deals, glance, table.trick)
        history.append(ranked)
        # The hint for points needs its own favourite searched to the end.
        richest = max(ranked, key=lambda move: ranked[move].margin)
        alive = list(dict.fromkeys([*list(ranked)[: (len(ranked) + 1) // 2], richest]))
    return _merged(history, Rating(*(total // deals for total in totals[alive[0]])))


def _ranked(
    totals: dict[int, Rating], deals: int, glance: dict[int, int], trick: int
) -> dict[int, Rating]:
    """Best first. The ratings take in the glance, so only their differences mean anything."""
    chance = max(total.chance for total in totals.values()) // deals
    slope = chance * (SURE - chance) // SURE // _SCALE
    blended = {
        move: Rating(
            (total.margin + PRIOR_DEALS * glance[move]) // (deals + PRIOR_DEALS),
            (total.chance + PRIOR_DEALS * glance[move] * slope // ONE) // (deals + PRIOR_DEALS),
        )
        for move, total in totals.items()
    }

    def worth(move: int) -> int:
        return blended[move].margin + PRIZE * trick * ONE * blended[move].chance // SURE

    return {move: blended[move] for move in sorted(blended, key=worth, reverse=True)}


def _merged(history: list[dict[int, Rating]], forecast: Rating) -> dict[int, Rating]:
    """Places each move by how far it trailed the best when it was dropped, below the finalists."""
    best = next(iter(history[-1]))
    found: dict[int, Rating] = {}
    most_chance, ceiling = forecast.chance, None
    for ranked in reversed(history):
        for move, rating in ranked.items():
            if move not in found:
                margin = forecast.margin + rating.margin - ranked[best].margin
                chance = max(
                    1, min(most_chance, forecast.chance + rating.chance - ranked[best].chance)
                )
                found[move] = Rating(margin if ceiling is None else min(margin, ceiling), chance)
                most_chance = chance - 1
        ceiling = min(found[move].margin for move in history[-1]) - 1
    return found
