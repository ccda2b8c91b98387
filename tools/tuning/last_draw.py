"""Checks the expert's choice at trick 12 by a search that shares nothing with its proofs.

Each last card, reply and declaration is played by the real rules, and each ending is solved whole.
"""

import random
from collections import Counter
from collections.abc import Iterator
from functools import cache

import click

from pinnacolo.bots import Level, advise, choose
from pinnacolo.game.actions import Action
from pinnacolo.game.cards import PACK, Card, without
from pinnacolo.game.dealing import start
from pinnacolo.game.legality import legal_actions
from pinnacolo.game.play import apply
from pinnacolo.game.rules import LAST_DRAW_TRICK, PRESETS, Rules
from pinnacolo.game.scoring import LAST_TRICK_POINTS, deal_rounding, result_after, value
from pinnacolo.game.state import Game, Setup, other
from pinnacolo.game.views import view_of

LOST, OPEN, WON = -1, 0, 1
RULES = Rules(), PRESETS["classic"], Rules(target_score=1000, declare_after_last_draw=True)


def after(game: Game, action: Action) -> Game:
    return apply(game, game.deal.to_act, action).game


def close_position(seed: str, rules: Rules) -> Game:
    """A lead or a reply at trick 12, with scores that leave the game in the balance."""
    rng = random.Random(seed)
    game = start(Setup(rules, 1, seed)).game
    while game.deal.trick < LAST_DRAW_TRICK:
        game = after(game, choose(view_of(game), Level.NORMAL))
    if rng.random() < 0.5:
        game = after(game, choose(view_of(game), Level.NORMAL))
    deal, (_, margin) = game.deal, advise(view_of(game), Level.EXPERT).suggestions[0]
    # In a match, this deal may or may not bring the opponent to the target.
    theirs = 1000 - rng.randrange(120) - deal.player(other(deal.to_act)).score
    for seat, before in (other(deal.to_act), theirs), (deal.to_act, theirs - round(margin)):
        player = deal.player(seat)
        player = player._replace(score=player.score + before + rng.randint(-20, 20))
        deal = deal._replace(players=deal.seating(seat, player))
    return game._replace(deal=deal)


def with_last_card(game: Game, last: Card) -> Game:
    deal, seat = game.deal, other(game.deal.to_act)
    hand = without(tuple(sorted(deal.player(seat).hand + deal.stock)), last)
    players = deal.seating(seat, deal.player(seat)._replace(hand=hand))
    return game._replace(deal=deal._replace(stock=(last,), players=players))


def fate_of_ending(game: Game, seat: int) -> int:
    deal, rules = game.deal, game.setup.rules
    _, margin = advise(view_of(game), Level.EXPERT).suggestions[0]
    first, second = deal.player(deal.to_act), deal.player(other(deal.to_act))
    whole = sum(value(one, rules) for one in PACK) + LAST_TRICK_POINTS
    splits = ([n + deal_rounding(n, rules) for n in (x, whole - x)] for x in range(whole + 1))
    split = next(
        s for s in splits if s[0] + first.meld_points - s[1] - second.meld_points == margin
    )
    for each, points in zip((deal.to_act, other(deal.to_act)), split, strict=True):
        player = deal.player(each)
        scored = player._replace(score=player.score - player.card_points + points)
        deal = deal._replace(players=deal.seating(each, scored))
    result = result_after(deal, rules)
    return {seat: WON, other(seat): LOST}.get(result.winner, OPEN) if result else OPEN


def fate(game: Game, seat: int) -> int:
    """With best play on both sides."""
    if game.deal.trick > LAST_DRAW_TRICK:
        return fate_of_ending(game, seat)
    sign, best = WON if game.deal.to_act == seat else LOST, LOST
    for action in legal_actions(game):
        best = max(best, sign * fate(after(game, action), seat))
        if best == WON:
            break
    return sign * best


def judge(game: Game) -> str:
    view = view_of(game)
    chosen, cards = choose(view, Level.EXPERT), sorted(set(view.unseen))

    @cache
    def fate_with(action: Action, last: Card) -> int:
        return fate(after(with_last_card(game, last), action), game.deal.to_act)

    def fates(action: Action) -> Iterator[int]:
        return (fate_with(action, last) for last in cards)

    def always(action: Action, result: int) -> bool:
        return all(each == result for each in fates(action))

    if always(chosen, WON):
        return "took a sure win"
    # Where the chosen play fails, another is the likeliest to fail too.
    cards.insert(0, next(last for last in cards if fate_with(chosen, last) != WON))
    if any(always(action, WON) for action in view.legal_actions):
        return "FAULT: passed over a sure win"
    if not always(chosen, LOST):
        return "kept a chance, and no win was sure"
    if all(always(action, LOST) for action in view.legal_actions):
        return "every play was lost"
    return "FAULT: took a sure loss"


@click.command()
@click.option("--positions", default=1000)
def check(positions: int) -> None:
    verdicts: Counter[str] = Counter()
    for number in range(positions):
        verdicts[judge(close_position(f"last draw:{number}", RULES[number % len(RULES)]))] += 1
        if (number + 1) % 100 == 0 or number + 1 == positions:
            click.echo(f"{number + 1}: {dict(sorted(verdicts.items()))}")
    if any(verdict.startswith("FAULT") for verdict in verdicts):
        raise SystemExit(1)


if __name__ == "__main__":
    check()
