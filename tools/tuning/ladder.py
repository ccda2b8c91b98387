"""Plays every tenth strength against NORMAL on the same decks, and draws the result."""

from collections.abc import Mapping
from pathlib import Path

import click

from pinnacolo.arena.matches import Match, play_match
from pinnacolo.arena.summary import Pair, Summary, summarise

RUNGS = 1, *range(10, 101, 10)
_GREEN, _GREY = "#1f7a4d", "#a8adb3"


def chart(rungs: Mapping[int, Summary], levels: Mapping[str, float]) -> str:
    def x(strength: int) -> float:
        return 60 + 4.9 * strength

    def y(margin: float) -> float:
        return round(130 - 0.7 * margin, 1)

    def text(across: float, down: float, words: object, anchor: str = "middle") -> str:
        return f'<text x="{across:.0f}" y="{down:.0f}" text-anchor="{anchor}">{words}</text>'

    shapes = [text(50, y(margin) + 5, margin, "end") for margin in range(-300, 101, 100)]
    for level, margin in levels.items():
        shapes += [
            f'<path d="M60 {y(margin)}H560" stroke="{_GREY}" stroke-dasharray="4"/>',
            text(566, y(margin) + 5, level, "start"),
        ]
    line = " ".join(f"{x(at):.0f},{y(rung.margin.mean)}" for at, rung in rungs.items())
    shapes.append(f'<polyline points="{line}" fill="none" stroke="{_GREEN}" stroke-width="2"/>')
    for at, rung in rungs.items():
        mean, low, high = map(y, rung.margin)
        shapes += [
            f'<path d="M{x(at):.0f} {low}V{high}" stroke="{_GREEN}"/>',
            f'<circle cx="{x(at):.0f}" cy="{mean}" r="3" fill="{_GREEN}"/>',
            text(x(at), high - 9, f"{rung.win_rate.mean:.0%}"),
            text(x(at), 362, at),
        ]
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="395" '
            'font-family="sans-serif" font-size="14" fill="#222">',
            '<rect width="640" height="395" fill="#fff"/>',
            '<text x="16" y="28" font-weight="bold">'
            "Points a deal against NORMAL, and the share of deals won</text>",
            *shapes,
            text(x(50), 384, "strength"),
            "</svg>\n",
        ]
    )


@click.command()
@click.argument("picture", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--pairs", default=300)
@click.option("--seed", default="strength")
def ladder(picture: Path, pairs: int, seed: str) -> None:
    def played(player: str) -> list[Pair]:
        return [each.margins for each in play_match(Match((player, "normal"), {}, seed), pairs, 1)]

    def told(summary: Summary) -> str:
        return "{:+.0f} ({:+.0f} to {:+.0f})".format(*summary.margin)

    rungs: dict[int, Summary] = {}
    below: list[Pair] = []
    for strength in RUNGS:
        found = played(str(strength))
        rungs[strength] = rung = summarise(found)
        gains = [(a - c, b - d) for (a, b), (c, d) in zip(found, below, strict=False)]
        step = told(summarise(gains)) if gains else ""
        click.echo(f"| {strength} | {rung.win_rate.mean:.1%} | {told(rung)} | {step} |")
        below = found
    levels = {level: summarise(played(level)).margin.mean for level in ("RANDOM", "EASY")}
    click.echo(", ".join(f"{level} {margin:+.0f}" for level, margin in levels.items()))
    picture.write_text(chart(rungs, levels | {"NORMAL": 0}))


if __name__ == "__main__":
    ladder()
