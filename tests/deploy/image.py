"""The image, built by buildah from the real Dockerfile.

No registry is asked. Each of its two bases is stood in for by Debian 12's packages, whose Python is
3.11 too, unpacked into an empty image of the same name.
"""

import json
import os
import re
import ssl
from pathlib import Path

from tests.deploy.programs import DEPLOY, ROOT, run

SLIM = ["base-files", "coreutils", "dash", "libc-bin", "libstdc++6", "python3-venv", "util-linux"]
BASES = {
    "python:3.11-slim-trixie": SLIM,
    "python:3.11-trixie": [*SLIM, "gcc", "python3-dev"],
}
# How this machine reaches its package index.
INDEX = [f"--env={name}={value}" for name, value in os.environ.items() if re.match("PIP_", name)]
TRUSTED = ssl.get_default_verify_paths().cafile or "/etc/ssl/certs/ca-certificates.crt"
# Where buildah may not raise its limits, as in a container, it must be told not to try.
LIMITS = ["--ulimit=nofile=1024:1024", "--ulimit=nproc=1024:1024"]


class Image:
    def __init__(self, folder):
        assert os.geteuid() == 0, "building the image, and running it as its own user, needs root"
        self.folder = folder
        policy = folder / "policy.json"
        policy.write_text(json.dumps({"default": [{"type": "insecureAcceptAnything"}]}))
        self._unsigned = f"--signature-policy={policy}"
        self._local = [self._unsigned, "--pull=never", "--isolation=chroot", *LIMITS]
        for name, packages in BASES.items():
            self._stand_in(name, packages)
        self._buildah("build", *self._local, f"--file={DEPLOY}/Dockerfile", "--tag=pinnacolo", ROOT)

        inspected = json.loads(self._buildah("inspect", "--type=image", "pinnacolo"))
        config = inspected["OCIv1"]["config"]
        self.user, self.command = config["User"], config["Entrypoint"] + config["Cmd"]
        self.env = dict(each.split("=", 1) for each in config["Env"])
        self.ports = {int(port.removesuffix("/tcp")) for port in config["ExposedPorts"]}
        self._container = self._buildah("from", *self._local, "pinnacolo")
        self.root = Path(self._buildah("mount", self._container))

    def run(self, *command):
        """What a command prints, when buildah runs it as the image says."""
        return self._buildah("run", "--isolation=chroot", self._container, "--", *command)

    def _buildah(self, *arguments):
        # A store of its own, so that the developer's images are neither used nor changed.
        store = [f"--root={self.folder}/store", f"--runroot={self.folder}/run"]
        return run("buildah", *store, "--storage-driver=vfs", *arguments).strip()

    def _stand_in(self, name, packages):
        container = self._buildah("from", *self._local, "scratch")
        root = self._buildah("mount", container)
        run("mmdebstrap", "--variant=extract", f"--include={','.join(packages)}", "bookworm", root)
        self._buildah(
            "copy", container, Path(TRUSTED).resolve(), "/etc/ssl/certs/ca-certificates.crt"
        )
        self._buildah("config", "--env=PATH=/usr/bin:/bin", *INDEX, container)
        self._buildah("commit", self._unsigned, "--rm", container, name)
