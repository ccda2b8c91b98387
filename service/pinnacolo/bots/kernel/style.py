# cython: annotation_typing=False, infer_types=True, cdivision=True, auto_pickle=False
"""The weights that make a policy a beginner or a club player."""

ByTrick = list[int]
TableByTrick = list[list[int]]


class Style:
    """Each weight has twelve values: for tricks 1 to 12 or, if it is a late one, 13 to 24.

    A table by card runs from nine to ace in a plain suit, then from nine to ace of trump.
    """

    # What it costs to part with a card, in points.
    lead: TableByTrick  # by card
    win: TableByTrick  # by card, when it follows and wins
    lose: TableByTrick  # by card, when it follows and loses
    length: TableByTrick  # for each card of its suit: to lead, win or lose; plain, then trump
    melded: ByTrick  # if it lies on the table

    # What share of a declaration's points each of its cards is worth.
    hope: TableByTrick  # by meld, while a card is missing
    missing: TableByTrick  # by the number of cards missing
    twin: ByTrick  # if the card's twin could serve instead

    # What taking the trick is worth beyond its cards.
    tempo: ByTrick  # always
    eager: ByTrick  # with anything to declare
    urge: ByTrick  # as a share of the points ready to declare
    deny: ByTrick  # if the opponent shows part of a run that may yet come

    # The chance that a lead takes the trick.
    stands: TableByTrick  # by the higher cards out, 0 to 3 or more; plain, then trump

    # Declaring.
    later: ByTrick  # the chance of making a declaration that is put off
    exchange: TableByTrick  # the worth of the turn-up, by rank

    # The last twelve tricks. A lead's prospect is one of seven: a plain card stands, is beaten,
    # is trumped or meets a discard; a trump stands, is beaten or meets a discard.
    late_lead: TableByTrick  # a lead's cost, by prospect and then rank
    late_length: TableByTrick  # by prospect, for each card more than the opponent in the suit
    late_trumps: TableByTrick  # by prospect, for each trump more than the opponent
    late_catch: TableByTrick  # by prospect, as a share of the value of the lowest reply
    late_win: TableByTrick  # by card
    late_master: TableByTrick  # if the opponent has none higher: to win or lose; plain, then trump
