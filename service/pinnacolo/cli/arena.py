"""`pinnacolo arena`: a duplicate match between two players."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from pinnacolo.game.rules import MAX_TARGET_SCORE, PRESETS

if TYPE_CHECKING:
    from pinnacolo.bots.arena import Player


def _player(name: str, hint: str) -> "Player":
    from pinnacolo.bots import STRENGTHS, Level
    from pinnacolo.bots.arena import Bot

    skills = {level.name.lower(): level for level in Level} | {str(n): n for n in STRENGTHS}
    if name.lower() not in skills:
        raise click.BadParameter(
            f"{name!r} is not random, easy, normal, expert or a strength from 1 to 100.",
            param_hint=hint,
        )
    return Bot(skills[name.lower()])


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@click.command(context_settings={"show_default": True})
@click.argument("first")
@click.argument("second")
@click.option(
    "--pairs",
    type=click.IntRange(2, 1_000_000),
    default=100,
    help="Decks to play, each from both sides.",
)
@click.option("--seed", default="arena", help="Names the decks: the same seed, the same match.")
@click.option(
    "--preset",
    type=click.Choice(list(PRESETS)),
    default="pinnacolo",
    help="The rules. A game is one deal, unless --target-score is given.",
)
@click.option(
    "--target-score",
    type=click.IntRange(0, MAX_TARGET_SCORE),
    default=0,
    help="Play whole matches to this score.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=_cores,
    show_default="all cores",
    help="Processes to play in.",
)
def arena(
    first: str, second: str, pairs: int, seed: str, preset: str, target_score: int, jobs: int
) -> None:
    """Play two bots against each other.

    Each is random, easy, normal, expert, or a strength from 1 to 100.
    Prints the first one's win rate and mean margin, with 95% intervals.
    """
    # Imported here, so that the other commands do not wait for them.
    from tqdm import tqdm

    from pinnacolo.bots.arena import play_match, summarise

    players = _player(first, "FIRST"), _player(second, "SECOND")
    rules = replace(PRESETS[preset], target_score=target_score)
    game, games = ("match", "matches") if target_score else ("deal", "deals")
    match = play_match(players, rules, seed, pairs, jobs)
    summary = summarise(list(tqdm(match, total=pairs, unit="pair", leave=False, disable=None)))
    rate, margin = summary.win_rate, summary.margin
    click.echo(
        f"{first.lower()} against {second.lower()}: {pairs} duplicate pairs, {preset} rules\n"
        f"{games:10}{summary.won} won, {summary.drawn} drawn, {summary.lost} lost\n"
        f"win rate  {rate.mean:.1%} (95% interval {rate.low:.1%} to {rate.high:.1%})\n"
        f"margin    {margin.mean:+.1f} points a {game} "
        f"(95% interval {margin.low:+.1f} to {margin.high:+.1f})"
    )
