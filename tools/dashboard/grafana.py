"""The panels as Grafana's JSON."""

import json
from collections.abc import Iterator

from tools.dashboard.panels import ROWS
from tools.dashboard.queries import Panel

DATASOURCE = {"type": "prometheus", "uid": "${datasource}"}
PAGE_WIDTH, PANEL_HEIGHT = 24, 8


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
    everyone = {"text": "All", "value": "$__all"}
    variables = [
        {"type": "datasource", "name": "datasource", "label": "Source", "query": "prometheus"}
        | {"current": {"text": "default", "value": "default"}},
        choice("job", "Job", "pinnacolo_build_info"),
        choice("instance", "Replica", 'pinnacolo_build_info{job="$job"}')
        | {"multi": True, "includeAll": True, "allValue": ".*", "current": everyone},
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
