"""The manifests, as a real API server and its controllers take them."""

import json
import os
import subprocess

import pytest
import yaml

from tests.deploy.programs import KUBERNETES, MONITORING, OVERLAYS, container_of, kustomized, only
from tests.support.server import wait_until

COMPONENTS = [folder.name for folder in (KUBERNETES / "components").iterdir()]
NODE = {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}}


@pytest.fixture(scope="module")
def cluster(cluster):
    cluster.kubectl("apply", "--kustomize", KUBERNETES / "base")
    return cluster


@pytest.fixture(scope="module")
def pods(cluster):
    wait_until(lambda: len(cluster.get("pods")["items"]) == 2, "the autoscaler's two Pods")
    return cluster.get("pods")["items"]


def test_pods_are_admitted_under_the_restricted_policy(cluster, pods):
    labels = cluster.get("namespace", "pinnacolo")["metadata"]["labels"]
    assert labels["pod-security.kubernetes.io/enforce"] == "restricted"
    assert [pod["status"]["phase"] for pod in pods] == ["Pending", "Pending"]


def test_a_deployment_that_breaks_the_policy_would_fail_these_tests(cluster):
    deployment = only("Deployment", kustomized("base"))
    deployment["spec"]["template"]["spec"]["securityContext"]["runAsUser"] = 0
    done = subprocess.run(
        [*cluster.command, "apply", "--dry-run=server", "--filename=-"],
        input=json.dumps(deployment),
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert "would violate PodSecurity" in done.stderr


def test_applying_again_leaves_the_autoscalers_replicas_alone(cluster, pods):
    cluster.kubectl("apply", "--kustomize", KUBERNETES / "base")
    assert cluster.get("deployment", "pinnacolo")["spec"]["replicas"] == len(pods)


def test_the_disruption_budget_counts_the_pods(cluster, pods):
    def counted():
        return cluster.get("poddisruptionbudget", "pinnacolo")["status"]["expectedPods"]

    wait_until(lambda: counted() == len(pods), "the budget to count the Pods")


def test_the_services_lead_to_the_api_ports_and_never_to_the_admin_port(cluster, pods):
    # Stand in for a scheduler and a kubelet, so that the real controller resolves the Services.
    pod = pods[0]["metadata"]["name"]
    status = {"status": {"podIP": "2001:db8::1", "podIPs": [{"ip": "2001:db8::1"}]}}
    cluster.kubectl("patch", "pod", pod, "--subresource=status", "--patch", json.dumps(status))
    cluster.kubectl("create", "--filename=-", input=yaml.dump(NODE))
    binding = {"apiVersion": "v1", "kind": "Binding", "metadata": {"name": pod}}
    cluster.kubectl("create", "--filename=-", input=yaml.dump(binding | {"target": {"name": "a"}}))

    def ports():
        return {
            each["metadata"]["labels"]["kubernetes.io/service-name"]: {
                port["port"] for port in each["ports"]
            }
            for each in cluster.get("endpointslices")["items"]
            if each["endpoints"]
        }

    wait_until(lambda: len(ports()) == 2, "both Services to find the Pod")
    assert ports() == {"pinnacolo": {8080, 50051}, "pinnacolo-headless": {50051}}
    assert cluster.get("service", "pinnacolo")["spec"]["ipFamilies"] == ["IPv6"]
    assert cluster.get("service", "pinnacolo-headless")["spec"]["clusterIP"] == "None"


def test_the_network_policy_covers_the_pods_and_names_all_their_ports(cluster, pods):
    policy = cluster.get("networkpolicy", "pinnacolo")["spec"]
    assert policy["podSelector"]["matchLabels"].items() <= pods[0]["metadata"]["labels"].items()
    opened = [{port["port"] for port in rule["ports"]} for rule in policy["ingress"]]
    assert opened == [{"http", "grpc"}, {"admin"}]
    ports = pods[0]["spec"]["containers"][0]["ports"]
    assert {port["name"] for port in ports} == set.union(*opened)


@pytest.mark.parametrize("overlay", OVERLAYS)
def test_an_overlay_builds_and_is_accepted(cluster, overlay):
    objects = kustomized(overlay)
    assert len(objects) > len(kustomized("base"))
    assert "Secret" not in {each["kind"] for each in objects}
    cluster.kubectl("apply", "--dry-run=server", "--filename=-", input=yaml.dump_all(objects))


def test_the_ingresses_lead_to_the_services_ports():
    objects = kustomized("overlays/ingress")
    offered = {
        (each["metadata"]["name"], port["name"])
        for each in objects
        if each["kind"] == "Service"
        for port in each["spec"]["ports"]
    }
    backends = [
        each["spec"]["rules"][0]["http"]["paths"][0]["backend"]["service"]
        for each in objects
        if each["kind"] == "Ingress"
    ]
    assert len(backends) == 2
    assert {(backend["name"], backend["port"]["name"]) for backend in backends} <= offered


def test_the_ledger_is_the_only_way_out_and_its_url_is_a_secret():
    def ways_out(objects):
        policies = (each["spec"] for each in objects if each["kind"] == "NetworkPolicy")
        return [rule for policy in policies for rule in policy.get("egress", [])]

    assert ways_out(kustomized("base")) == []
    objects = kustomized("overlays/ledger")
    opened = [
        (peer["podSelector"]["matchLabels"], {port["port"] for port in rule["ports"]})
        for rule in ways_out(objects)
        for peer in rule["to"]
    ]
    assert opened == [({"pinnacolo/ledger": "true"}, {6379}), ({"k8s-app": "kube-dns"}, {53})]
    (url,) = (each for each in container_of(objects)["env"] if each["name"] == "PINNACOLO_LEDGER")
    assert url["valueFrom"] == {"secretKeyRef": {"name": "pinnacolo-ledger", "key": "url"}}


def test_the_operator_is_given_the_pods_the_alerts_and_the_dashboard():
    objects = kustomized("overlays/prometheus-operator")
    pod = only("Deployment", objects)["spec"]["template"]
    monitor = only("PodMonitor", objects)["spec"]
    assert monitor["selector"]["matchLabels"].items() <= pod["metadata"]["labels"].items()
    assert pod["metadata"]["labels"][monitor["jobLabel"]] == "pinnacolo"
    assert [endpoint["port"] for endpoint in monitor["podMetricsEndpoints"]] == ["admin"]
    alerts = yaml.safe_load((MONITORING / "alerts.yaml").read_text())
    assert only("PrometheusRule", objects)["spec"] == alerts
    dashboard = (MONITORING / "dashboard.json").read_text()
    assert only("ConfigMap", objects)["data"] == {"pinnacolo.json": dashboard}


def test_an_operators_own_overlay_can_take_all_the_components(tmp_path):
    kubernetes = os.path.relpath(KUBERNETES, tmp_path)
    kustomization = {
        "namespace": "cards",
        "resources": [f"{kubernetes}/base"],
        "components": [f"{kubernetes}/components/{name}" for name in COMPONENTS],
        "images": [{"name": "pinnacolo", "newName": "registry.example.com/pinnacolo"}],
    }
    (tmp_path / "kustomization.yaml").write_text(yaml.dump(kustomization))
    objects = kustomized(tmp_path)
    assert {"Ingress", "PodMonitor"} <= {each["kind"] for each in objects}
    assert only("Namespace", objects)["metadata"]["name"] == "cards"
    assert container_of(objects)["image"].startswith("registry.example.com/pinnacolo:")
