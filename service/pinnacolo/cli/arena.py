"""`pinnacolo arena`: a duplicate match between two players."""

import json
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pinnacolo.arena.summary import Pair, summarise
from pinnacolo.game.rules import MAX_TARGET_SCORE, PRESETS

# The engine is imported in the functions, so that the other commands do not wait for it.
if TYPE_CHECKING:
    from pinnacolo.arena.matches import Match


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _player(_context: click.Context, _parameter: click.Parameter, name: str) -> str:
    from pinnacolo.arena.players import UnknownPlayer, player_named

    # As `python -m` does; an installed command does not look in the current folder.
    if ":" in name and str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        player_named(name)
    except UnknownPlayer as unknown:
        raise click.BadParameter(str(unknown)) from None
    return name if ":" in name else name.lower()


def _rules(_context: click.Context, _parameter: click.Parameter, text: str | None) -> Any:
    from pinnacolo.local import Game, Refusal

    if text is None:
        return None
    try:
        rules = json.loads(text)
        Game(rules)
    except json.JSONDecodeError as error:
        example = '{"aceValue": 11}'
        raise click.BadParameter(f"It is not JSON, such as '{example}': {error}.") from None
    except Refusal as refusal:
        raise click.BadParameter(refusal.message) from None
    return rules or {}


@click.command(context_settings={"show_default": True})
@click.argument("first", callback=_player)
@click.argument("second", callback=_player)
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
    show_default="pinnacolo",
    help="The rules. A game is one deal, unless --target-score is given.",
)
@click.option(
    "--target-score",
    type=click.IntRange(0, MAX_TARGET_SCORE),
    help="Play whole matches to this score.",
)
@click.option(
    "--rules",
    metavar="JSON",
    callback=_rules,
    help="The rules as NewGame takes them, instead of --preset and --target-score.",
)
@click.option(
    "--records",
    type=click.Path(dir_okay=False, allow_dash=True),
    metavar="FILE",
    help="Write each game's record there, as a line of JSON.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=_cores,
    show_default="all cores",
    help="Processes to play in.",
)
def arena(
    first: str,
    second: str,
    pairs: int,
    seed: str,
    preset: str | None,
    target_score: int | None,
    rules: Any,
    records: str | None,
    jobs: int,
) -> None:
    """Play two bots against each other.

    Each is random, easy, normal, expert, a strength from 1 to 100, or module:function for a
    function of yours that takes a seat's view and returns an action.

    Prints the first one's win rate and mean margin, with 95% intervals.
    """
    from pinnacolo.arena.matches import Match
    from pinnacolo.local import Game

    named = "the given"
    if rules is None:
        named = preset or "pinnacolo"
        rules = {"preset": named, "targetScore": target_score or 0}
    elif preset or target_score is not None:
        raise click.UsageError("With --rules, give the preset and the targetScore in its JSON.")
    match = Match((first, second), rules, seed, recorded=records is not None)
    summary = summarise(_margins(match, pairs, jobs, records))
    rate, margin = summary.win_rate, summary.margin
    whole = Game(rules).view(1).table.rules.target_score
    game, games = ("match", "matches") if whole else ("deal", "deals")
    click.echo(
        f"{first} against {second}: {pairs} duplicate pairs, {named} rules\n"
        f"{games:10}{summary.won} won, {summary.drawn} drawn, {summary.lost} lost\n"
        f"win rate  {rate.mean:.1%} (95% interval {rate.low:.1%} to {rate.high:.1%})\n"
        f"margin    {margin.mean:+.1f} points a {game} "
        f"(95% interval {margin.low:+.1f} to {margin.high:+.1f})",
        err=records == "-",
    )


def _margins(match: "Match", pairs: int, jobs: int, records: str | None) -> list[Pair]:
    from concurrent.futures import BrokenExecutor

    from tqdm import tqdm

    from pinnacolo.arena.matches import PlayerFailed, play_match

    margins = []
    try:
        with click.open_file(records or os.devnull, "w") as lines:
            playing = play_match(match, pairs, jobs)
            for played in tqdm(playing, total=pairs, unit="pair", leave=False, disable=None):
                margins.append(played.margins)
                for record in played.records:
                    click.echo(record, lines)
    except PlayerFailed as failure:
        # Not as a ClickException, which is put on one line.
        click.echo(failure, err=True)
        raise SystemExit(1) from None
    except BrokenExecutor:
        raise click.ClickException("A player's process died. Try --jobs 1 to see why.") from None
    except OSError as error:
        raise click.ClickException(f"The match has stopped: {error}") from None
    return margins
