"""A kubelet's part: from a Pod's spec and its Secrets to a running container."""

import json
import os
from pathlib import Path

from tests.deploy.containers import started


class Pod:
    def __init__(self, spec, secrets, folder):
        self.spec, self.secrets, self.folder = spec, secrets, folder
        (self.container,) = spec["containers"]
        self.env = {each["name"]: self._value(each) for each in self.container["env"]}
        self.ports = {port["name"]: port["containerPort"] for port in self.container["ports"]}
        self.grace, self.log = spec["terminationGracePeriodSeconds"], folder / "container.log"
        # What `started` takes for granted.
        assert self.container["securityContext"]["readOnlyRootFilesystem"]
        assert not spec["enableServiceLinks"]
        shutdown = (int(self.env[f"PINNACOLO_SHUTDOWN_{part}"]) for part in ("DELAY", "GRACE"))
        assert sum(shutdown) < self.grace

    def probe(self, kind):
        get = self.container[f"{kind}Probe"]["httpGet"]
        return self.ports[get["port"]], get["path"]

    def started(self, image, net):
        return started(
            image,
            net,
            self.container["command"] + self.container["args"],
            env=self.env,
            user="{runAsUser}:{runAsGroup}".format_map(self.spec["securityContext"]),
            mounts=[*self._mounts()],
            log=self.log,
            probe=self.probe("startup"),
        )

    def complaints(self):
        lines = map(json.loads, self.log.read_text().splitlines())
        return [line["event"] for line in lines if line["level"] != "info"]

    def _value(self, variable):
        if "value" in variable:
            return variable["value"]
        reference = variable["valueFrom"]["secretKeyRef"]
        return self.secrets[reference["name"]][reference["key"]]

    def _mounts(self):
        """A Secret's files are root's, and in the Pod's group."""
        volumes = {volume["name"]: volume for volume in self.spec["volumes"]}
        for mount in self.container["volumeMounts"]:
            source, target = self.folder / mount["name"], Path(mount["mountPath"])
            source.mkdir()
            source.chmod(0o777)
            if secret := volumes[mount["name"]].get("secret"):
                for name, text in self.secrets[secret["secretName"]].items():
                    (source / name).write_text(text)
                    (source / name).chmod(secret["defaultMode"])
                    os.chown(source / name, 0, self.spec["securityContext"]["fsGroup"])
            yield from ("--perms", "0755", "--dir", target.parent)
            yield from ("--ro-bind" if mount.get("readOnly") else "--bind", source, target)
