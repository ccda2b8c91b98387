"""The Helm chart, and values that turn on every part of it."""

import yaml

from tests.deploy.programs import DEPLOY, run

CHART = DEPLOY / "helm/pinnacolo"
EVERYTHING = {
    "image": {"repository": "registry.example.com:5000/cards", "pullSecrets": ["registry"]},
    "keys": {"secret": "my-keys", "key": "keys.txt"},
    "apiKeys": {"enabled": True, "keylessPlay": True},
    "tls": {"enabled": True},
    "ingress": {"enabled": True, "className": "mine", "grpc": {"annotations": {"h2": "true"}}},
    "prometheusOperator": {"enabled": True, "labels": {"release": "prometheus"}},
    "ledger": {"enabled": True, "days": 7},
    "tracing": {"enabled": True, "endpoint": "http://[::1]:4318", "sampleRatio": 0.25},
    "env": {"PINNACOLO_WORKERS": 2, "PINNACOLO_CORS_ORIGIN": "*"},
    "envFrom": [{"secretRef": {"name": "more"}}],
    "podLabels": {"team": "cards"},
    "podAnnotations": {"note": "a: b"},
    "nodeSelector": {"pool": "games"},
    "tolerations": [{"key": "games", "operator": "Exists"}],
}


def rendered(values, release="pinnacolo"):
    """The objects that the chart makes. No cluster is asked."""
    command = ["helm", "template", release, CHART, "--namespace=pinnacolo", "--values=-"]
    return [each for each in yaml.safe_load_all(run(*command, input=yaml.dump(values))) if each]
