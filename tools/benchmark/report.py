"""The rounds' figures as Markdown tables and a chart."""

from statistics import median

# What is measured, what it is divided by, and the most that the ratio should be.
RATIOS = {
    "`ApplyAction` over gRPC, to an empty gRPC call": ("grpc", "empty grpc", 1.6),
    "`ApplyAction` over REST, to an empty Flask route": ("rest", "empty flask", 1.75),
    "A move in a batch of 100, to an empty gRPC call": ("batch", "empty grpc", 0.35),
    "A move over gRPC, to boardgame.io's": ("grpc", "peer", 1),
    "A move over REST, to boardgame.io's": ("rest", "peer", 1),
    "A move in a batch, to boardgame.io's": ("batch", "peer", 0.2),
    "A 5,000-point match's last deal to its first, gRPC": (
        "grpc last deal",
        "grpc first deal",
        1.3,
    ),
    "The same over REST": ("rest last deal", "rest first deal", 1.3),
    "Two workers to one": ("two workers", "grpc", 1.2),
    "An expert's decision, median, to an empty gRPC call": ("expert p50", "empty grpc", 500),
    "The same at p99": ("expert p99", "empty grpc", 1500),
    "An exact 12-card ending, median, to an empty gRPC call": ("ending p50", "empty grpc", 25),
    "A move's median latency beside a full search pool, to idle": (
        "searching p50 ms",
        "idle p50 ms",
        2,
    ),
}
FIGURES = {
    "Moves a second, gRPC": "grpc a second",
    "Moves a second, REST": "rest a second",
    "Moves a second, in batches": "batch a second",
    "gRPC latency at half load, p50, ms": "grpc p50 ms",
    "gRPC latency at half load, p99, ms": "grpc p99 ms",
    "REST latency at half load, p50, ms": "rest p50 ms",
    "REST latency at half load, p99, ms": "rest p99 ms",
    "CPU for an expert's decision, median, µs": "expert p50",
}
BARS = {
    "boardgame.io, a move": ("peer", False),
    "Empty Flask route": ("empty flask", False),
    "Pinnacolo, a move over REST": ("rest", True),
    "Empty gRPC call": ("empty grpc", False),
    "Pinnacolo, a move over gRPC": ("grpc", True),
    "Pinnacolo, a move in a batch": ("batch", True),
}


def _spread(values):
    digits = 0 if median(values) >= 20 else 2
    return "{:,.{d}f} | {:,.{d}f} to {:,.{d}f}".format(
        median(values), min(values), max(values), d=digits
    )


def tables(rounds, longest_state):
    lines = ["| Ratio | Median | Range | At most | Met |", "|---|---|---|---|---|"]
    for label, (name, base, most) in RATIOS.items():
        ratios = [got[name] / got[base] for got in rounds]
        met = "yes" if median(ratios) <= most else "**no**"
        lines.append(f"| {label} | {_spread(ratios)} | {most:,} | {met} |")
    for label, value, most in (
        ("The longest one-deal state, characters", longest_state, 600),
        ("A worker's peak memory, MB", rounds[-1]["megabytes"], 120),
    ):
        lines.append(
            f"| {label} | {value:.0f} | | {most} | {'yes' if value <= most else '**no**'} |"
        )
    lines += ["", "| One worker | Median | Range |", "|---|---|---|"]
    costs = {f"CPU, µs: {label}": name for label, (name, _) in BARS.items()}
    for label, name in (costs | FIGURES).items():
        lines.append(f"| {label} | {_spread([got[name] for got in rounds])} |")
    return "\n".join(lines)


def chart(rounds):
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
