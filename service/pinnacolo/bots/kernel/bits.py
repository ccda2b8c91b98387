"""Sets of cards as bits. The compiled modules inline the twins of these from bits.pxd.

A face is 6 * suit + rank. Its two physical cards are numbered face and face + 24, so a set of
faces is also a set of cards. A move is a set of cards with a tag above them.
"""

FACES = 24
NONE = -1
# A declaration's tag is its place in `melds.SHAPES`.
RUN, PINNACOLO, DIS, SHAPES = 0, 9, 10, 11
EXCHANGE, PASS, PLAY = 11, 12, 13
# Weights and margins are in 256ths.
ONE = 256
# A chance of winning is in 65,536ths.
SURE = 65536
# No hand of twelve cards has nearly so many legal actions.
MOST_MOVES = 256
# The units in a network.
WIDTH = 32


def bit(card: int) -> int:
    return 1 << card


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def count(cards: int) -> int:
    return cards.bit_count()


def face_of(card: int) -> int:
    return card % FACES


def faces(cards: int) -> int:
    return (cards | cards >> FACES) & 0xFFFFFF


def pairs(cards: int) -> int:
    """The faces of which both cards are there."""
    return cards & cards >> FACES


def both(some_faces: int) -> int:
    return some_faces | some_faces << FACES


def move(tag: int, cards: int) -> int:
    return tag << 48 | cards


def tag_of(a_move: int) -> int:
    return a_move >> 48


def cards_of(a_move: int) -> int:
    return a_move & 0xFFFFFFFFFFFF


def scrambled(number: int) -> int:
    """One step of a linear congruential generator. Its top bits are the random ones."""
    return (number * 6364136223846793005 + 1442695040888963407) % 2**64


def add_row(sums: list[int], row: list[int]) -> None:
    for at in range(WIDTH):
        sums[at] += row[at]


def fire(own: list[int], suit: list[int], whole: list[int], weights: list[int]) -> int:
    """Leaves the three sums' total in `own`, cut off at 0, and weighs it."""
    own[:] = [max(0, sum(parts)) for parts in zip(own, suit, whole, strict=True)]
    return sum(unit * weight for unit, weight in zip(own, weights, strict=True))
