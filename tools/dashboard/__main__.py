"""Writes dashboard.json from the panels below, and prometheus-rule.yaml from alerts.yaml."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

MONITORING = Path(__file__).parents[2] / "deploy/monitoring"
DATASOURCE = {"type": "prometheus", "uid": "${datasource}"}
PAGE_WIDTH, PANEL_HEIGHT = 24, 8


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


ACTIONS = "Actions applied, a batch's and a bot's included."
CALLS = "Calls answered, refusals included."

# Each row is a list of lines, and the panels of a line share the page's width.
ROWS = {
    "Throughput": [
        [
            figure("Actions a second", ACTIONS, "short", rate("actions_total")),
            figure("Requests a second", CALLS, "short", rate("requests_total")),
            figure(
                "Games started a minute",
                "New and replayed games.",
                "short",
                f"60 * {rate('games_started_total')}",
            ),
            figure("Workers ready", "Over all replicas.", "short", gauge("workers")),
        ],
        [
            split("Actions by transport", ACTIONS, "actions", "transport"),
            split("Actions by replica", ACTIONS, "actions", "instance"),
        ],
        [
            split("Requests by transport", CALLS, "requests", "transport"),
            split(
                "Requests by replica",
                "Uneven lines mean that gRPC is balanced by connection, not by call.",
                "requests",
                "instance",
            ),
            split("Requests by method", CALLS, "requests", "method"),
        ],
    ],
    "Latency": [
        [
            Panel(
                "A move",
                "ApplyAction, as timed inside the service.",
                "s",
                percentiles("request_duration", 'method="ApplyAction"'),
            ),
            Panel(
                "p99 by method",
                "PlayBot and SuggestAction include their search.",
                "s",
                {"{{method}}": quantile(0.99, "request_duration", by="method")},
            ),
        ],
    ],
    "Errors": [
        [
            split(
                "Failed calls by code",
                "INTERNAL is a bug, and RESOURCE_EXHAUSTED mostly load. The rest are callers'.",
                "requests",
                "code",
                'code!="OK"',
            ),
            split("Refusals by reason", "An illegal move is a refusal too.", "refusals", "reason"),
        ],
    ],
    "Saturation": [
        [
            Panel(
                "CPU",
                "In cores. A worker's moves fill one, and each search thread one more.",
                "short",
                {"{{instance}}": f"rate({chosen('process_cpu_seconds_total')}[$__rate_interval])"},
            ),
            Panel(
                "Queue in use",
                "Calls in flight against their limit. At 100% calls are shed as OVERLOADED.",
                "percentunit",
                {
                    "{{instance}} {{transport}}": gauge("requests_in_flight", "instance, transport")
                    + " / on (instance) group_left max by (instance) "
                    + f"({chosen('pinnacolo_requests_in_flight_limit')})"
                },
            ),
            Panel(
                "Memory",
                "Resident memory of all of a replica's processes.",
                "bytes",
                {"{{instance}}": chosen("process_resident_memory_bytes")},
            ),
        ],
    ],
    "Games": [
        [
            Panel(
                "Games a minute",
                "Started, and finished by outcome. The gap is games that were abandoned.",
                "short",
                {
                    "started": f"60 * {rate('games_started_total')}",
                    "{{outcome}}": f"60 * {rate('games_finished_total', by='outcome')}",
                },
            ),
            split("Actions by kind", ACTIONS, "actions", "kind"),
            split("Declarations", "Declarations laid down.", "declarations", "meld"),
        ],
    ],
    "Bot searches": [
        [
            split(
                "Searches by outcome",
                "Shed: the queue was full. Expired: the caller's deadline passed first.",
                "searches",
                "outcome",
            ),
            Panel(
                "Search pool",
                "Searches wait once all threads are running one.",
                "short",
                {
                    "{{state}}": gauge("searches_in_flight", "state"),
                    "threads": gauge("search_threads"),
                },
            ),
        ],
        [
            Panel("Time searching", "On a thread.", "s", percentiles("search_duration")),
            Panel("Time waiting", "For a thread.", "s", percentiles("search_wait")),
        ],
    ],
    "Keys and releases": [
        [
            split(
                "States opened by key",
                "By fingerprint. A key that still opens states is still needed.",
                "states_opened",
                "key",
            ),
            Panel(
                "Replicas by release",
                "Two lines show a rollout.",
                "short",
                {"{{version}}": gauge("build_info", "version")},
            ),
            Panel(
                "Workers replaced",
                "Since each replica started.",
                "short",
                {"{{instance}}": gauge("worker_restarts_total", "instance")},
            ),
        ],
    ],
}


def drawn(panel: Panel) -> dict[str, object]:
    return {
        "type": panel.kind,
        "title": panel.title,
        "description": panel.description,
        "datasource": DATASOURCE,
        "fieldConfig": {
            "defaults": {"unit": panel.unit, "min": 0, "color": {"mode": "palette-classic"}},
            "overrides": [],
        },
        "targets": [
            {"refId": chr(ord("A") + index), "expr": query, "legendFormat": legend}
            for index, (legend, query) in enumerate(panel.queries.items())
        ],
    }


def laid_out() -> Iterator[dict[str, object]]:
    top = 0
    for title, lines in ROWS.items():
        place = {"x": 0, "y": top, "w": PAGE_WIDTH, "h": 1}
        yield {"type": "row", "title": title, "collapsed": False, "panels": [], "gridPos": place}
        top += 1
        for line in lines:
            width = PAGE_WIDTH // len(line)
            height = PANEL_HEIGHT // 2 if line[0].kind == "stat" else PANEL_HEIGHT
            for column, panel in enumerate(line):
                place = {"x": column * width, "y": top, "w": width, "h": height}
                yield drawn(panel) | {"gridPos": place}
            top += height


def choice(name: str, label: str, series: str) -> dict[str, object]:
    return {
        "type": "query",
        "name": name,
        "label": label,
        "datasource": DATASOURCE,
        "query": f"label_values({series}, {name})",
        "refresh": 2,  # whenever the time range changes, since replicas come and go
    }


def dashboard() -> str:
    variables = [
        {"type": "datasource", "name": "datasource", "label": "Source", "query": "prometheus"},
        choice("job", "Job", "pinnacolo_build_info"),
        choice("instance", "Replica", 'pinnacolo_build_info{job="$job"}')
        | {"multi": True, "includeAll": True, "allValue": ".*", "current": {"value": "$__all"}},
    ]
    page = {
        "uid": "pinnacolo",
        "title": "Pinnacolo",
        "schemaVersion": 39,
        "graphTooltip": 1,  # one crosshair over all panels
        "refresh": "15s",
        "time": {"from": "now-30m", "to": "now"},
        "templating": {"list": variables},
        "panels": [{"id": number} | panel for number, panel in enumerate(laid_out(), 1)],
    }
    return json.dumps(page, indent=2) + "\n"


def prometheus_rule() -> str:
    return (
        "# Written from alerts.yaml by `make monitoring`.\n"
        "apiVersion: monitoring.coreos.com/v1\n"
        "kind: PrometheusRule\n"
        "metadata:\n"
        "  name: pinnacolo\n"
        "spec:\n"
    ) + textwrap.indent((MONITORING / "alerts.yaml").read_text(), "  ")


if __name__ == "__main__":
    (MONITORING / "dashboard.json").write_text(dashboard())
    (MONITORING / "prometheus-rule.yaml").write_text(prometheus_rule())
