"""The image, started as the manifests, the chart and the Compose file start it."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest
import yaml

from tests.deploy.chart import EVERYTHING, rendered
from tests.deploy.containers import network, run_in, started
from tests.deploy.image import Image
from tests.deploy.pods import Pod
from tests.deploy.programs import DEPLOY, MONITORING, kustomized, pod_of, run, running
from tests.support.certificates import write_certificate
from tests.support.server import wait_until

CALL_OVER_GRPC = """
import grpc, sys
target, key, certificate = sys.argv[1:]
trust = grpc.ssl_channel_credentials(certificate.encode())
name = [("grpc.ssl_target_name_override", "127.0.0.1")]
channel = grpc.secure_channel(target, trust, name) if certificate else grpc.insecure_channel(target)
call = channel.unary_unary("/pinnacolo.v1.EngineService/NewGame")
assert call(b"", timeout=60, metadata=[("authorization", f"Bearer {key}")])
"""
COLLECTOR = """
import http.server, socket
class Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
http.server.HTTPServer.address_family = socket.AF_INET6
http.server.HTTPServer(("::1", 4318), Handler).serve_forever()
"""


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    folder = tmp_path_factory.mktemp("image")
    yield Image(folder)
    shutil.rmtree(folder)  # some gigabytes


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    # A socket that does not exist, so that the developer's own Docker is never asked.
    env = os.environ | {"DOCKER_HOST": f"unix://{tmp_path_factory.mktemp('docker')}/none"}
    command = ["docker-compose", "--file", DEPLOY / "compose.yaml", "config", "--format=json"]
    return json.loads(run(*command, env=env))["services"]


@pytest.fixture
def secrets(image, tmp_path):
    """What docs/deploying.md says to put in each Secret."""
    key = image.run("pinnacolo", "keygen")
    certificate, private_key = (file.read_text() for file in write_certificate(tmp_path))
    return {
        "pinnacolo-keys": {"sealing": key},
        "my-keys": {"keys.txt": key},
        "pinnacolo-api-keys": {"api": key},
        "pinnacolo-tls": {"tls.crt": certificate, "tls.key": private_key},
        "pinnacolo-ledger": {"url": "redis://:secret@[::1]:6379"},
    }


def valkey(net, command, folder):
    log = folder / "valkey.log"
    return running(
        *net.enter, *command, cwd=folder, log=log, ready=lambda: "Ready to" in log.read_text()
    )


def call_over_grpc(net, key, certificate=""):
    run(*net.enter, sys.executable, "-c", CALL_OVER_GRPC, f"{net.host}:50051", key, certificate)


@pytest.mark.parametrize(
    ("folder", "host", "without_a_key", "warnings"),
    [("base", "::1", 200, ["no API keys"]), ("overlays/ingress", "127.0.0.1", 401, [])],
)
def test_a_pod_passes_its_probes_plays_and_drains(
    image, secrets, folder, host, without_a_key, warnings, tmp_path
):
    pod = Pod(pod_of(kustomized(folder)), secrets, tmp_path)
    key = secrets["pinnacolo-api-keys"]["api"]
    assert set(pod.ports.values()) == image.ports

    with network(host, tmp_path) as net, pod.started(image, net) as (sandbox, pid):
        assert Path(f"/proc/{pid}").stat().st_uid == 65532
        assert net.fetch(*pod.probe("readiness"))[0] == net.fetch(*pod.probe("liveness"))[0] == 200
        assert b"<title>Pinnacolo status" in net.fetch(9464, "/")[1]
        assert net.fetch(8080, "/v1/presets")[0] == without_a_key
        for page in ("/play/", "/docs", "/openapi.json"):
            assert net.fetch(8080, page)[0] == 200, page
        call_over_grpc(net, key)
        first, last = net.play("--oauth2-bearer", key)
        assert last["table"]["phase"] == "PHASE_OVER"
        assert net.post("suggest", first, "--oauth2-bearer", key)["suggestions"]

        os.kill(pid, signal.SIGTERM)
        wait_until(lambda: net.fetch(*pod.probe("readiness"))[0] == 503, "readiness to fail")
        assert net.post("get", first, "--oauth2-bearer", key)["game"]["legalActions"]
        assert sandbox.wait(pod.grace) == 0
    assert pod.complaints() == warnings


def test_the_charts_pod_has_api_keys_tls_a_ledger_and_traces(image, secrets, tmp_path):
    pod, key = Pod(pod_of(rendered(EVERYTHING)), secrets, tmp_path), secrets["my-keys"]["keys.txt"]
    tls, exports = ["--proto-default", "https", "--insecure"], tmp_path / "collector.log"

    with (
        network("::1", tmp_path) as net,
        valkey(net, ["valkey-server", "--bind", "::1", "--requirepass", "secret"], tmp_path),
        running(*net.enter, sys.executable, "-c", COLLECTOR, log=exports),
        pod.started(image, net),
    ):
        assert net.fetch(8080, "/v1/presets", *tls)[0] == 401
        call_over_grpc(net, key, secrets["pinnacolo-tls"]["tls.crt"])
        first, last = net.play(*tls, "--oauth2-bearer", key, binding=True)
        assert net.post("get", first, *tls)["game"]["table"] == last["table"]
        assert b"pinnacolo_workers 2.0" in net.fetch(9464, "/metrics")[1]
        wait_until(lambda: "POST /v1/traces" in exports.read_text(), "traces")
    assert pod.complaints() == []


def test_the_image_runs_as_its_own_user(image):
    assert image.user == "65532:65532"
    assert image.run("id", "--user") == "65532"


def test_the_image_has_the_compiled_kernel_and_no_build_tools(image):
    (packages,) = image.root.glob("opt/pinnacolo/lib/python*/site-packages")
    assert list(packages.glob("pinnacolo/bots/**/*.so"))
    assert not {"Cython", "setuptools", "pip"} & {each.name for each in packages.iterdir()}


def test_compose_makes_a_key_once_and_keeps_binding_games(image, compose, tmp_path):
    keygen, service, ledger = compose["keygen"], compose["pinnacolo"], compose["valkey"]
    volume, hosts, log = tmp_path / "volume", tmp_path / "hosts", tmp_path / "container.log"
    volume.mkdir()
    hosts.write_text("127.0.0.1 valkey")
    mounts = [
        *("--ro-bind", volume, service["volumes"][0]["target"]),
        *("--ro-bind", hosts, "/etc/hosts"),
        *("--perms", "1777", "--tmpfs", *service["tmpfs"]),
    ]
    how = {"env": service["environment"], "user": image.user, "mounts": mounts, "log": log}

    with network("127.0.0.1", tmp_path) as net:

        def make_key():
            writable = ["--bind", volume, keygen["volumes"][0]["target"]]
            run_in(image, net, keygen["entrypoint"] + keygen["command"], keygen["user"], writable)
            return [file.read_text() for file in volume.iterdir()]

        assert make_key() == make_key()
        with started(image, net, image.command, probe=(9464, "/readyz"), **how):
            run_in(image, net, service["healthcheck"]["test"][1:], image.user)
            with valkey(net, ledger["command"], tmp_path):
                first, last = net.play(binding=True)
            with valkey(net, ledger["command"], tmp_path):
                retrying = ["--retry", "3", "--fail"]
                assert net.post("get", first, *retrying)["game"]["table"] == last["table"]


def test_compose_wires_its_parts_together_on_loopback(compose):
    def mounted(service):
        binds = (each for each in compose[service]["volumes"] if each["type"] == "bind")
        return {Path(each["target"]): Path(each["source"]).read_text() for each in binds}

    published = [port for service in compose.values() for port in service.get("ports", [])]
    assert {port["host_ip"] for port in published} == {"127.0.0.1"}
    assert {port["target"] for port in published} == {8080, 50051, 9464, 9090, 3000}

    sharing = {name for name, service in compose.items() if "ledger" in service.get("networks", {})}
    assert sharing == {"pinnacolo", "valkey"}
    assert list(compose["valkey"]["networks"]) == ["ledger"]

    files = mounted("prometheus")
    config = yaml.safe_load(files[Path("/etc/prometheus/prometheus.yml")])
    assert config["scrape_configs"][0]["static_configs"] == [{"targets": ["pinnacolo:9464"]}]
    assert all(Path("/etc/prometheus", name) in files for name in config["rule_files"])

    files, provisioning = mounted("grafana"), Path("/etc/grafana/provisioning")
    (source,) = yaml.safe_load(files[provisioning / "datasources/pinnacolo.yaml"])["datasources"]
    assert source["url"] == "http://prometheus:9090"
    (provider,) = yaml.safe_load(files[provisioning / "dashboards/pinnacolo.yaml"])["providers"]
    home = Path(compose["grafana"]["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"])
    assert home.parent == Path(provider["options"]["path"])
    assert files[home] == (MONITORING / "dashboard.json").read_text()
