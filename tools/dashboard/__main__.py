import textwrap
from pathlib import Path

from tools.dashboard.grafana import dashboard

DEPLOY = Path(__file__).parents[2] / "deploy"
NOTICE = "# Written from deploy/monitoring/alerts.yaml by `make monitoring`.\n"
RULE = """apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: pinnacolo
spec:
"""


def files() -> dict[Path, str]:
    alerts = (DEPLOY / "monitoring/alerts.yaml").read_text()
    return {
        DEPLOY / "monitoring/dashboard.json": dashboard(),
        DEPLOY / "monitoring/prometheus-rule.yaml": NOTICE + RULE + textwrap.indent(alerts, "  "),
        # A chart can read only its own folder.
        DEPLOY / "helm/pinnacolo/files/dashboard.json": dashboard(),
        DEPLOY / "helm/pinnacolo/files/alerts.yaml": NOTICE + alerts,
    }


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text)
