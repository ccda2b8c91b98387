"""The Helm chart: against the kustomize manifests, against bad values, and on a real API server."""

import json

import pytest
import yaml

from tests.deploy.chart import CHART, EVERYTHING, rendered
from tests.deploy.programs import VERSION, container_of, kustomized, only, run
from tests.support.server import wait_until


def comparable(value, field=""):
    """Without what only Helm needs, and with the lists whose order means nothing in order."""
    if isinstance(value, dict):
        helms = {f"app.kubernetes.io/{name}" for name in ("instance", "version", "managed-by")}
        if field == "metadata" and "name" in value:
            # kustomize labels only some of its objects.
            value = value | {
                "labels": {"app.kubernetes.io/name": "pinnacolo"} | value.get("labels", {})
            }
        return {key: comparable(each, key) for key, each in value.items() if key not in helms}
    if isinstance(value, list):
        items = [comparable(each) for each in value]
        unordered = field in {"env", "volumes", "volumeMounts"}
        return sorted(items, key=lambda each: each["name"]) if unordered else items
    return value


def by_name(objects):
    return {(each["kind"], each["metadata"]["name"]): comparable(each) for each in objects}


@pytest.mark.parametrize(
    ("folder", "parts"),
    [
        ("base", []),
        ("overlays/ingress", ["ingress", "apiKeys"]),
        ("overlays/ledger", ["ledger"]),
        ("overlays/prometheus-operator", ["prometheusOperator"]),
    ],
)
def test_the_chart_makes_what_kustomize_makes(folder, parts):
    expected = by_name(kustomized(folder))
    del expected["Namespace", "pinnacolo"]
    assert by_name(rendered({part: {"enabled": True} for part in parts})) == expected


def test_the_chart_and_the_deployment_name_this_release():
    chart = yaml.safe_load((CHART / "Chart.yaml").read_text())
    assert chart["version"] == chart["appVersion"] == VERSION
    assert container_of(kustomized("base"))["image"] == f"pinnacolo:{VERSION}"


@pytest.mark.parametrize("values", [{}, EVERYTHING], ids=["defaults", "everything"])
def test_helm_lint_has_no_warning(values):
    run("helm", "lint", "--strict", CHART, "--values=-", input=yaml.dump(values))


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"ledgr": {"enabled": True}}, "ledgr"),
        ({"ledger": {"enable": True}}, "'enable' not allowed"),
        ({"ledger": {"enabled": "false"}}, "/ledger/enabled"),
        ({"image": {"tag": 1.10}}, "/image/tag"),
        ({"keys": {"secret": ""}}, "/keys/secret"),
        ({"keys": {"key": "../sealing"}}, "/keys/key"),
        ({"ingress": {"http": {"host": "https://cards.example"}}}, "/ingress/http/host"),
        ({"tracing": {"enabled": True, "endpoint": "collector:4318"}}, "/tracing/endpoint"),
        ({"tracing": {"sampleRatio": 10}}, "/tracing/sampleRatio"),
        ({"tracing": {"enabled": True}}, "needs tracing.endpoint"),
        ({"ingress": {"enabled": True}}, "would let anyone call the service"),
        ({"autoscaling": {"minReplicas": 11}}, "above autoscaling.maxReplicas"),
    ],
)
def test_a_bad_value_is_refused_by_name(values, complaint):
    with pytest.raises(AssertionError, match=complaint):
        rendered(values)


def test_an_ingress_can_be_open_and_for_http_alone():
    ingress = {"enabled": True, "withoutApiKeys": True, "tlsSecret": "", "grpc": {"host": ""}}
    spec = only("Ingress", rendered({"ingress": ingress}))["spec"]
    assert list(spec) == ["rules"]


def test_a_setting_reaches_the_container_once_and_as_it_was_written():
    given = {"A": 1_000_000, "B": False, "C": 0.5, "D": 'a: "b"\n# c', "PINNACOLO_HOST": "0.0.0.0"}
    env = container_of(rendered({"env": given}))["env"]
    written = [each["value"] for each in env if each["name"] in given]
    assert written == ["1000000", "false", "0.5", 'a: "b"\n# c', "0.0.0.0"]


def test_the_grace_period_follows_the_shutdown():
    deployment = only("Deployment", rendered({"shutdown": {"delay": 0, "grace": 60}}))
    assert deployment["spec"]["template"]["spec"]["terminationGracePeriodSeconds"] == 65


@pytest.mark.parametrize(
    ("endpoint", "protocol", "port"),
    [
        ("http://collector.tracing:4317", "grpc", 4317),
        ("http://[fd00::1]:4318/", "http/protobuf", 4318),
        ("http://[fd00::1]", "http/protobuf", 80),
        ("https://traces.example/otlp", "http/protobuf", 443),
    ],
)
def test_tracing_opens_the_collectors_port_to_the_given_peers(endpoint, protocol, port):
    peers = [{"ipBlock": {"cidr": "fd00::/64"}}]
    tracing = {"enabled": True, "endpoint": endpoint, "protocol": protocol, "peers": peers}
    policy = by_name(rendered({"tracing": tracing}))["NetworkPolicy", "pinnacolo-collector"]
    assert policy["spec"]["egress"][0] == {"to": peers, "ports": [{"port": port}]}


def test_two_releases_in_a_namespace_share_no_name_and_no_pod():
    one, two = rendered(EVERYTHING, "ranked"), rendered(EVERYTHING, "c" * 53)
    assert not by_name(one).keys() & by_name(two).keys()
    assert max(len(name) for _, name in by_name(two)) <= 63
    labels = only("Deployment", two)["spec"]["template"]["metadata"]["labels"]
    for service in (each for each in one if each["kind"] == "Service"):
        assert not service["spec"]["selector"].items() <= labels.items()


def test_it_installs_upgrades_rolls_back_and_uninstalls(cluster):
    def helm(*arguments, values=None):
        home = {"HELM_CACHE_HOME": cluster.folder, "HELM_CONFIG_HOME": cluster.folder}
        where = [f"--kubeconfig={cluster.kubeconfig}", "--namespace=charted"]
        settings = [f"{name}={value}" for name, value in home.items()]
        return run("env", *settings, "helm", *where, *arguments, input=yaml.dump(values or {}))

    def get(*what):
        return cluster.get(*what, "--namespace=charted")

    def images():
        return sorted(pod["spec"]["containers"][0]["image"] for pod in get("pods")["items"])

    namespace = only("Namespace", kustomized("base"))
    namespace["metadata"]["name"] = "charted"
    cluster.kubectl("create", "--filename=-", input=json.dumps(namespace))
    old = f"pinnacolo:{VERSION}"

    notes = helm("install", "cards", CHART)
    assert "wait for these Secrets: pinnacolo-keys." in notes
    wait_until(lambda: images() == [old, old], "the autoscaler's two Pods")

    helm("upgrade", "cards", CHART, "--values=-", values=EVERYTHING)
    # With no kubelet the new Pod never becomes ready, so no old one may be stopped.
    new = f"{EVERYTHING['image']['repository']}:{VERSION}"
    wait_until(lambda: images() == [old, old, new], "a new Pod beside the old ones")
    assert len(get("ingresses,podmonitors,prometheusrules")["items"]) == 4

    helm("rollback", "cards")
    assert container_of(get("deployments")["items"])["image"] == old
    assert get("ingresses")["items"] == []

    helm("upgrade", "cards", CHART, "--set=autoscaling.enabled=false,replicas=3")
    (deployment,) = get("deployments,horizontalpodautoscalers")["items"]
    assert deployment["spec"]["replicas"] == 3

    helm("uninstall", "cards")
    assert get("deployments,services,networkpolicies,poddisruptionbudgets")["items"] == []
