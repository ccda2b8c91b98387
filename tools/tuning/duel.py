"""The expert against the first release's or itself: who wins, and how true its chances are.

Each seed adds a line to the log, so a run can be stopped, reported on and taken up again.
"""

import json
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from statistics import fmean
from typing import Any

import click

from pinnacolo.arena.summary import summarise
from pinnacolo.bots import Goal, Level, advise
from pinnacolo.game.actions import Action
from pinnacolo.game.dealing import start
from pinnacolo.game.play import apply
from pinnacolo.game.rules import Rules
from pinnacolo.game.state import Game, Setup
from pinnacolo.game.views import view_of

Player = Callable[[Game], Action]


class Forecaster:
    """The expert, noting its chance at each choice that it makes while the stock lasts."""

    def __init__(self) -> None:
        self.chances: list[float] = []

    def __call__(self, game: Game) -> Action:
        view = view_of(game)
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        advice = advise(view, Level.EXPERT, Goal.WIN)
        action, _ = advice.suggestions[0]
        if not advice.exact:
            self.chances.append(round(advice.win_probability[action], 4))
        return action


def first_release(game: Game) -> Action:
    """`make duel-bots` builds that release's bots under another name."""
    bots = import_module("first_release.bots")
    action: Action = bots.choose(view_of(game), bots.Level.EXPERT)
    return action


def margin_of(players: tuple[Player, Player], rules: Rules, seed: str) -> int:
    """Seat 1's. The arena cannot play this game: its players' views are not the bots' own."""
    game = start(Setup(rules, dealer=1, seed=seed)).game
    while not game.result:
        game = apply(game, game.deal.to_act, players[game.deal.to_act - 1](game)).game
    return game.deal.player(1).score - game.deal.player(2).score


def against(rival: Player, rules: Rules, seed: str) -> list[tuple[int, list[float]]]:
    """The expert's margin and chances in each seat."""
    first, second = Forecaster(), Forecaster()
    return [
        (margin_of((first, rival), rules, seed), first.chances),
        (-margin_of((rival, second), rules, seed), second.chances),
    ]


def alone(rules: Rules, seed: str) -> list[tuple[int, list[float]]]:
    """With itself, one game gives both seats."""
    first, second = Forecaster(), Forecaster()
    margin = margin_of((first, second), rules, seed)
    return [(margin, first.chances), (-margin, second.chances)]


def share(margin: int) -> float:
    return 0.5 if margin == 0 else float(margin > 0)


def report_wins(lines: list[Any]) -> None:
    pairs = [(first[0], second[0]) for first, second in lines]
    summary = summarise(pairs)
    # The interval is that of the wins alone, moved by the draws' half share.
    rate = [part + summary.drawn / (4 * len(pairs)) for part in summary.win_rate]
    click.echo(f"{summary.won} won, {summary.drawn} drawn, {summary.lost} lost")
    click.echo("a draw as a half: {:.1%} ({:.1%} to {:.1%})".format(*rate))
    click.echo("margin: {:+.1f} ({:+.1f} to {:+.1f})".format(*summary.margin))


def report_chances(games: Iterable[tuple[int, list[float]]]) -> None:
    said = [(chance, share(margin)) for margin, chances in games for chance in chances]
    click.echo("tenth  forecasts   said    won")
    for tenth in range(10):
        if found := [each for each in said if min(9, int(10 * each[0])) == tenth]:
            chance, won = (fmean(column) for column in zip(*found, strict=True))
            click.echo(f"{tenth + 1:5}  {len(found):9}  {chance:5.1%}  {won:5.1%}")


@click.command()
@click.argument("rival", type=click.Choice(["first-release", "itself"]))
@click.argument("log", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--seeds", default=2000, help="To have in the log. With 0 it only reports.")
@click.option("--target-score", default=0)
def duel(rival: str, log: Path, seeds: int, target_score: int) -> None:
    rules = Rules(target_score=target_score)
    with log.open("a", buffering=1) as lines:
        for number in range(len(log.read_text().splitlines()), seeds):
            seed = f"{rival}:{number}"
            games = alone(rules, seed) if rival == "itself" else against(first_release, rules, seed)
            print(json.dumps(games), file=lines)
    logged = [json.loads(line) for line in log.read_text().splitlines()]
    click.echo(f"{len(logged)} seeds")
    if rival != "itself":
        report_wins(logged)
    report_chances(game for line in logged for game in line)


if __name__ == "__main__":
    duel()
