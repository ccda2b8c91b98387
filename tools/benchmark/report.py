"""The rounds' figures as Markdown tables and a chart."""

from statistics import median
from typing import NamedTuple

from tools.benchmark.rounds import Figures


class Row(NamedTuple):
    label: str
    figure: str
    base: str = ""  # what it is divided by
    most: float | None = None
    least: float | None = None


TARGETS = [
    Row("A gRPC move, to an empty call on the same kind of server", "grpc", "empty grpc", 1.4),
    Row("A gRPC move, to boardgame.io's", "grpc", "peer", 1),
    Row("A REST move, to boardgame.io's", "rest", "peer", 1),
    Row("A binary Connect move, to boardgame.io's", "connect", "peer", 0.7),
    Row("A move in a batch of 100, to boardgame.io's", "batch", "peer", 0.25),
    Row("A gRPC move with 1,000 in flight, to one with 16", "1000 in flight", "16 in flight", 1.1),
    Row(
        "Moves a second with 2,560 in flight, to those with 16",
        "2560 in flight a second",
        "16 in flight a second",
        least=0.7,
    ),
    Row("A deal against `NORMAL` with `autoPlay`, to one without", "auto deal", "deal", 0.7),
    Row("That deal's calls with `autoPlay`", "auto deal calls", most=30),
    Row("A binding move with Valkey, to an ordinary one", "binding", "16 in flight", 1.6),
    Row("A binding deal in Valkey, bytes", "ledger bytes", most=1000),
    Row("An expert's decision, median, to an empty gRPC call", "expert p50", "empty grpc", 250),
    Row("A deal's review, to an expert's decision", "review p50", "expert p50", 30),
    Row("A worker's peak memory, MB", "megabytes", most=130),
]
BARS = {
    "boardgame.io, a move": ("peer", False),
    "Pinnacolo, a move over REST": ("rest", True),
    "Pinnacolo, a move over gRPC": ("grpc", True),
    "Empty gRPC call": ("empty grpc", False),
    "Pinnacolo, a move over Connect": ("connect", True),
    "Pinnacolo, a move in a batch": ("batch", True),
}
FIGURES = [
    *(Row(f"CPU, µs: {label}", name) for label, (name, _) in BARS.items()),
    Row("CPU, µs: a deal against `NORMAL` with `autoPlay`", "auto deal"),
    Row("CPU, µs: an expert's decision, median", "expert p50"),
    Row("CPU, µs: the same at p95", "expert p95"),
    Row("CPU, µs: an exact 12-card ending, median", "ending p50"),
    Row("Moves a second, gRPC", "grpc a second"),
    Row("Moves a second, REST", "rest a second"),
    Row("Moves a second, Connect", "connect a second"),
    Row("Moves a second, in batches", "batch a second"),
    Row("gRPC latency at half load, p50, ms", "grpc half p50 ms"),
    Row("gRPC latency at half load, p99, ms", "grpc half p99 ms"),
    Row("REST latency at half load, p50, ms", "rest half p50 ms"),
    Row("REST latency at half load, p99, ms", "rest half p99 ms"),
    Row(
        "A move's median latency beside a full search pool, to idle",
        "searching p50 ms",
        "idle p50 ms",
    ),
    Row(
        "A move in a 5,000-point match's last deal, to a usual one, gRPC", "grpc last deal", "grpc"
    ),
    Row("The same over REST", "rest last deal", "rest"),
    Row("A move's CPU with two workers, to one", "two workers", "grpc"),
    Row("A deal's calls against `NORMAL` without `autoPlay`", "deal calls"),
    Row("The longest one-deal state, characters", "longest state"),
]


def _line(row: Row, rounds: list[Figures]) -> str:
    values = [got[row.figure] / (got[row.base] if row.base else 1) for got in rounds]
    middle = median(values)
    form = ",.0f" if middle >= 100 else ".1f" if middle >= 10 else ".2f"
    low, high = format(min(values), form), format(max(values), form)
    cells = [row.label, format(middle, form), "" if low == high else f"{low} to {high}"]
    if row.most:
        cells += [f"at most {row.most:,}", "yes" if middle <= row.most else "**no**"]
    elif row.least:
        cells += [f"at least {row.least:,}", "yes" if middle >= row.least else "**no**"]
    return f"| {' | '.join(cells)} |"


def tables(rounds: list[Figures]) -> str:
    return "\n".join(
        [
            "| Server CPU, unless named | Median | Range | Target | Met |\n|---|---|---|---|---|",
            *(_line(row, rounds) for row in TARGETS),
            "\n| One worker | Median | Range |\n|---|---|---|",
            *(_line(row, rounds) for row in FIGURES),
        ]
    )


def chart(rounds: list[Figures]) -> str:
    costs = {name: median(got[name] for got in rounds) for name, _ in BARS.values()}
    shapes = []
    for row, (label, (name, ours)) in enumerate(BARS.items()):
        y, width = 48 + 30 * row, 340 * costs[name] / max(costs.values())
        colour = "#1f7a4d" if ours else "#a8adb3"
        shapes += [
            f'<text x="225" y="{y + 15}" text-anchor="end">{label}</text>',
            f'<rect x="235" y="{y}" width="{width:.0f}" height="21" fill="{colour}"/>',
            f'<text x="{242 + width:.0f}" y="{y + 15}">{costs[name]:.0f}</text>',
        ]
    return "\n".join(
        [
            '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="240" '
            'font-family="sans-serif" font-size="14" fill="#222">',
            '<rect width="640" height="240" fill="#fff"/>',
            '<text x="16" y="28" font-weight="bold">Server CPU in µs (less is better)</text>',
            *shapes,
            "</svg>\n",
        ]
    )
