"""A seat's view as arrays. They are made from the view alone, so they cannot tell more."""

from itertools import accumulate
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pinnacolo.game.cards import FACES, PACK, Suit
from pinnacolo.game.rules import HAND_SIZE, LAST_TRICK, MAX_DEALS
from pinnacolo.local import View
from pinnacolo.pettingzoo.numbering import ACTIONS, CARDS
from pinnacolo.v1 import engine_pb2 as pb

Observation = dict[str, NDArray[Any]]

_CARD_NUMBERS = {text: number for number, text in enumerate(CARDS)}
_ACTION_NUMBERS = {text: number for number, text in enumerate(ACTIONS)}
_SUITS = [suit.letter for suit in Suit]

# Where each of `_piles` begins. Only the first two can hold cards with marks.
*_STARTS, _COUNTS = accumulate([len(CARDS)] * 2 + [len(FACES)] * 6, initial=0)
# More than one deal can give.
_CARD_POINTS, _MELD_POINTS = 400, 2000
_SCORE = MAX_DEALS * (_CARD_POINTS + _MELD_POINTS)
# The most that each of `_figures` can be.
_HIGHEST = [
    *[1] * (len(_SUITS) + 4),
    *(MAX_DEALS, LAST_TRICK, len(PACK) - 2 * HAND_SIZE - 1),
    *(HAND_SIZE, LAST_TRICK, _CARD_POINTS, _MELD_POINTS, _SCORE) * 2,
]


def observation_space() -> spaces.Space[Any]:
    highest = np.array([2] * _COUNTS + _HIGHEST, np.float32)
    return spaces.Dict(
        observation=spaces.Box(0, highest, dtype=np.float32),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


def observe(view: View) -> Observation:
    players = view.table.players
    me, opponent = players[view.seat - 1], players[2 - view.seat]
    places = [
        start + _CARD_NUMBERS[card]
        for start, pile in zip(_STARTS, _piles(view, me, opponent), strict=True)
        for card in pile
        if card
    ]
    values = np.bincount(places, minlength=_COUNTS + len(_HIGHEST)).astype(np.float32)
    values[_COUNTS:] = _figures(view, me, opponent)
    mask = np.zeros(len(ACTIONS), np.int8)
    mask.put([_ACTION_NUMBERS[action] for action in view.legal_actions], 1)
    return {"observation": values, "action_mask": mask}


def _piles(view: View, me: pb.Player, opponent: pb.Player) -> list[list[str]]:
    table = view.table
    last_trick = table.last_trick.cards
    return [
        [*view.hand, *me.melded[:]],
        opponent.shown[:] + opponent.melded[:],
        me.shown[:],
        [*view.played],
        [table.turn_up],
        [table.lead],
        last_trick[:1],
        last_trick[1:],
    ]


def _figures(view: View, me: pb.Player, opponent: pb.Player) -> list[int]:
    table, seat = view.table, view.seat
    return [
        *(table.trump == suit for suit in _SUITS),
        table.to_act == seat,
        table.phase == pb.PHASE_DECLARE,
        table.dealer == seat,
        table.last_trick.leader == seat,
        table.deal,
        table.trick,
        table.stock_count,
        *_standing(me),
        *_standing(opponent),
    ]


def _standing(player: pb.Player) -> list[int]:
    return [player.hand_count, player.tricks, player.card_points, player.meld_points, player.score]
