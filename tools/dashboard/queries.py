"""A panel, and the PromQL that panels are made of."""

from typing import NamedTuple


class Panel(NamedTuple):
    title: str
    description: str
    unit: str
    queries: dict[str, str]  # by legend
    kind: str = "timeseries"


def chosen(metric: str, *matchers: str) -> str:
    """A metric of the replicas that are chosen at the top of the page."""
    return metric + "{" + ", ".join(['job="$job"', 'instance=~"$instance"', *matchers]) + "}"


def total(series: str, by: str = "") -> str:
    return f"sum by ({by}) ({series})" if by else f"sum({series})"


def gauge(name: str, by: str = "") -> str:
    return total(chosen(f"pinnacolo_{name}"), by)


def rate(name: str, *matchers: str, by: str = "") -> str:
    return total(f"rate({chosen(f'pinnacolo_{name}', *matchers)}[$__rate_interval])", by)


def quantile(share: float, name: str, *matchers: str, by: str = "") -> str:
    buckets = rate(f"{name}_seconds_bucket", *matchers, by=f"le, {by}" if by else "le")
    return f"histogram_quantile({share}, {buckets})"


def percentiles(name: str, *matchers: str) -> dict[str, str]:
    return {f"p{rank}": quantile(rank / 100, name, *matchers) for rank in (50, 90, 99)}


def split(title: str, description: str, counter: str, label: str, *matchers: str) -> Panel:
    """A counter's rate, with a line for each value of a label."""
    query = rate(f"{counter}_total", *matchers, by=label)
    return Panel(title, description, "cps", {"{{" + label + "}}": query})


def figure(title: str, description: str, unit: str, query: str) -> Panel:
    return Panel(title, description, unit, {title: query}, "stat")
