"""A real Kubernetes control plane, for an IPv6-only cluster. With no node, Pods stay Pending."""

import contextlib
import json
import secrets
import ssl

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.deploy.programs import run, running
from tests.support.server import fetch, free_port, wait_until

CONTROLLERS = (
    "deployment,replicaset,serviceaccount,horizontalpodautoscaling,disruption,endpointslice"
)


class Cluster:
    def __init__(self, folder):
        self.folder, self.token = folder, secrets.token_hex()
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = folder / "apiserver.crt"
        self.kubeconfig = folder / "kubeconfig"
        # Named in every command, so that no test can reach the developer's own cluster.
        self.command = ["kubectl", f"--kubeconfig={self.kubeconfig}", f"--cache-dir={folder}/cache"]
        self.command += ["--warnings-as-errors", "--namespace=pinnacolo"]

    def kubectl(self, *arguments, **options):
        return run(*self.command, *arguments, **options)

    def get(self, *what):
        return json.loads(self.kubectl("get", *what, "--output=json"))

    @contextlib.contextmanager
    def started(self):
        self._write_credentials()
        store, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        etcd = running(
            "etcd",
            f"--data-dir={self.folder}/etcd",
            f"--listen-client-urls={store}",
            f"--advertise-client-urls={store}",
            f"--listen-peer-urls={peers}",
            f"--initial-advertise-peer-urls={peers}",
            f"--initial-cluster=default={peers}",
            log=self.folder / "etcd.log",
            ready=lambda: fetch(f"{store}/health")[0] == 200,
        )
        api_server = running(
            "kube-apiserver",
            f"--etcd-servers={store}",
            "--bind-address=127.0.0.1",
            "--advertise-address=::1",
            f"--secure-port={self.port}",
            f"--cert-dir={self.folder}",
            f"--token-auth-file={self.folder}/tokens.csv",
            f"--service-account-issuer={self.url}",
            f"--service-account-key-file={self.folder}/accounts.pem",
            f"--service-account-signing-key-file={self.folder}/accounts.pem",
            "--service-cluster-ip-range=fd00:10::/112",
            "--endpoint-reconciler-type=none",
            log=self.folder / "kube-apiserver.log",
            ready=self._ready,
        )
        controllers = running(
            "kube-controller-manager",
            f"--kubeconfig={self.kubeconfig}",
            f"--controllers={CONTROLLERS}",
            "--horizontal-pod-autoscaler-sync-period=1s",
            "--leader-elect=false",
            "--secure-port=0",
            log=self.folder / "kube-controller-manager.log",
        )
        with etcd, api_server, controllers:
            self._define_the_operators_kinds()
            yield self

    def _define_the_operators_kinds(self):
        """Without the operator's own schemas, so any spec is taken."""
        schema = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
        version = {"name": "v1", "served": True, "storage": True}
        for kind in ("PodMonitor", "PrometheusRule"):
            plural, group = f"{kind.lower()}s", "monitoring.coreos.com"
            definition = {
                "apiVersion": "apiextensions.k8s.io/v1",
                "kind": "CustomResourceDefinition",
                "metadata": {"name": f"{plural}.{group}"},
                "spec": {
                    "group": group,
                    "scope": "Namespaced",
                    "names": {"kind": kind, "plural": plural},
                    "versions": [version | {"schema": {"openAPIV3Schema": schema}}],
                },
            }
            self.kubectl("create", "--filename=-", input=json.dumps(definition))
        wait_until(
            lambda: self.kubectl("api-resources", "--output=name").count(group) == 2,
            "the operator's kinds",
        )

    def _ready(self):
        trust = ssl.create_default_context(cafile=self.certificate)
        headers = {"Authorization": f"Bearer {self.token}"}
        return fetch(f"{self.url}/readyz", headers=headers, context=trust)[0] == 200

    def _write_credentials(self):
        (self.folder / "tokens.csv").write_text(f"{self.token},tester,1,system:masters\n")
        (self.folder / "accounts.pem").write_bytes(
            ec.generate_private_key(ec.SECP256R1()).private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.TraditionalOpenSSL,
                serialization.NoEncryption(),
            )
        )
        address = {"server": self.url, "certificate-authority": str(self.certificate)}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "test", "cluster": address}],
            "users": [{"name": "test", "user": {"token": self.token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "current-context": "test",
        }
        self.kubeconfig.write_text(json.dumps(config))
