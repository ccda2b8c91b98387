"""A real Prometheus, with the shipped configuration, scrapes two replicas under traffic."""

import contextlib
import json
import math
import re
import shutil
import threading
import urllib.parse
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from tests.deploy.callers import Failed, RestCaller, on_every_transport
from tests.deploy.programs import MONITORING, ROOT, run, running
from tests.support.server import Server, fetch, free_port, wait_until
from tools.dashboard.__main__ import files

DASHBOARD = json.loads((MONITORING / "dashboard.json").read_text())
PANELS = [panel for panel in DASHBOARD["panels"] if panel["type"] != "row"]
VARIABLES = {"$job": "pinnacolo", "$instance": ".*", "$__rate_interval": "1m"}
# With no traffic, every other panel would still return zeros.
MAY_BE_ZERO = {"Queue in use", "Search pool", "Workers replaced"}


def traffic(caller, stop):
    with caller:
        while not stop.wait(0.5):
            caller.play_a_rich_game()
            new = caller.call("NewGame", binding=True)
            first, other, *_ = (legal.action for legal in new.game.legal_actions)
            caller.move(new.game, new.tokens.host, first)
            with pytest.raises(Failed, match="ALREADY_PLAYED"):
                caller.move(new.game, new.tokens.host, other)


@pytest.fixture(scope="module")
def prometheus(tmp_path_factory):
    """A function that calls Prometheus's API."""
    folder, address = tmp_path_factory.mktemp("prometheus"), f"127.0.0.1:{free_port()}"

    def ask(path, **parameters):
        query = urllib.parse.urlencode(parameters)
        status, _, body = fetch(f"http://{address}/api/v1/{path}?{query}")
        assert status == 200, body
        return json.loads(body)["data"]

    with contextlib.ExitStack() as stack:
        ledger = f"--ledger=sqlite:{folder}/ledger.sqlite"
        one, two = (stack.enter_context(Server(ledger, f"--workers={n}")) for n in (1, 2))
        config = yaml.safe_load((MONITORING / "prometheus.yaml").read_text())
        config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
        targets = [f"127.0.0.1:{server.admin_port}" for server in (one, two)]
        config["scrape_configs"][0]["static_configs"][0]["targets"] = targets
        (folder / "prometheus.yaml").write_text(yaml.dump(config))
        shutil.copy(MONITORING / "alerts.yaml", folder)
        stack.enter_context(
            running(
                "prometheus",
                f"--config.file={folder}/prometheus.yaml",
                f"--storage.tsdb.path={folder}/data",
                f"--web.listen-address={address}",
                log=folder / "prometheus.log",
                ready=lambda: fetch(f"http://{address}/-/ready")[0] == 200,
            )
        )
        pool, stop = stack.enter_context(ThreadPoolExecutor(8)), threading.Event()
        stack.callback(stop.set)
        callers = [*on_every_transport(one).values(), RestCaller(two.http_port)]
        players = [pool.submit(traffic, caller, stop) for caller in callers]

        def both_counted():
            for player in players:
                assert not player.done(), player.result()
            games = "sum by (instance) (increase(pinnacolo_games_finished_total[1m])) > 5"
            moves = "sum by (transport) (increase(pinnacolo_actions_total[1m])) > 0"
            return [len(ask("query", query=each)["result"]) for each in (games, moves)] == [2, 4]

        wait_until(both_counted, "Prometheus to see games on both replicas", seconds=120)
        yield ask


def filled_in(text):
    return re.sub(r"\$\w+", lambda variable: VARIABLES[variable[0]], text)


@pytest.mark.parametrize("panel", PANELS, ids=lambda panel: panel["title"])
def test_a_panels_queries_return_data(prometheus, panel):
    assert panel["targets"]
    for target in panel["targets"]:
        lines = prometheus("query", query=filled_in(target["expr"]))["result"]
        values = [float(line["value"][1]) for line in lines]
        least = 0 if panel["title"] in MAY_BE_ZERO else 1e-9
        assert any(least <= value < math.inf for value in values), (target["expr"], lines)
        named = set(re.findall(r"{{(\w+)}}", target["legendFormat"]))
        assert all(named <= line["metric"].keys() for line in lines), target


@pytest.mark.parametrize(
    "title", ["Actions by transport", "Requests by transport", "A move's p99 by transport"]
)
def test_every_transport_has_its_line(prometheus, title):
    ((target,),) = (panel["targets"] for panel in PANELS if panel["title"] == title)
    lines = prometheus("query", query=filled_in(target["expr"]))["result"]
    drawn = {line["metric"]["transport"] for line in lines if float(line["value"][1]) > 0}
    assert drawn == {"grpc", "rest", "connect", "grpc-web"}


def test_the_menus_offer_the_job_and_both_replicas(prometheus):
    offered = {}
    for variable in DASHBOARD["templating"]["list"]:
        if variable["type"] == "query":
            series, label = re.fullmatch(r"label_values\((.+), (\w+)\)", variable["query"]).groups()
            offered[label] = prometheus(f"label/{label}/values", **{"match[]": filled_in(series)})
    assert offered["job"] == ["pinnacolo"]
    assert len(offered["instance"]) == 2


def test_the_alerts_read_metrics_that_exist_and_are_quiet(prometheus):
    (group,) = prometheus("rules")["groups"]
    read = set(
        re.findall(r"(?:pinnacolo|process)_\w+", " ".join(rule["query"] for rule in group["rules"]))
    )
    assert read <= set(prometheus("label/__name__/values"))
    for rule in group["rules"]:
        assert rule["health"] == "ok", rule
        assert rule["state"] != "firing", rule


def test_the_dashboard_opens_on_throughput():
    rows = [panel["title"] for panel in DASHBOARD["panels"] if panel["type"] == "row"]
    assert rows[:6] == ["Throughput", "Latency", "Errors", "Saturation", "Games", "Bot searches"]


def test_grafanas_schema_takes_the_dashboard_and_not_a_faulty_one(tmp_path):
    def check(dashboard):
        checks = ROOT / "tools/dashboard"
        (tmp_path / "dashboard.ts").write_text(
            f'import type {{ DashboardJson }} from "{checks}/schema.ts";\n'
            f"export const dashboard: DashboardJson = {json.dumps(dashboard, indent=1)};"
        )
        options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "preserve"]
        run(checks / "node_modules/.bin/tsc", *options, "dashboard.ts", cwd=tmp_path)

    check(DASHBOARD)
    variable = {"type": "datasource", "name": "source", "current": {"value": "default"}}
    with pytest.raises(AssertionError, match="'text' is missing"):
        check(DASHBOARD | {"templating": {"list": [variable]}})


def test_the_committed_files_are_what_make_monitoring_writes():
    for path, text in files().items():
        assert path.read_text() == text, path
