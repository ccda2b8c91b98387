"""Runs the image as a runtime would.

The command is process 1, with a real user id and no privilege, on a read-only root. It has a
network of its own, with only loopback, so it can have its real host and ports.
"""

import contextlib
import json
import shutil
import subprocess
from pathlib import Path

from tests.deploy.programs import run, running
from tests.support.server import wait_until


class Network:
    """A network namespace whose only address is `host`."""

    def __init__(self, holder, host):
        self.enter = [shutil.which("nsenter"), f"--target={holder.pid}", "--net"]
        self.host = f"[{host}]" if ":" in host else host

    def fetch(self, port, path, *options):
        """The status, which is 0 if nothing answers, and the body."""
        curl = ["curl", "--silent", "--noproxy", "*", "--write-out", "\n%{http_code}", *options]
        command = [*self.enter, *curl, f"{self.host}:{port}{path}"]
        body, _, status = subprocess.run(command, capture_output=True).stdout.rpartition(b"\n")
        return int(status or 0), body

    def play(self, *options, **request):
        """A whole game over REST. It gives a request for its first state, and its last view."""
        new = self.post("new", request, *options)
        game = new["game"]
        first = {"state": game["state"], "token": new["tokens"]["host"]}
        while game["legalActions"]:
            move = {"state": game["state"], "action": game["legalActions"][0]["action"]}
            game = self.post("apply", first | move, *options)["game"]
        return first, game

    def post(self, verb, body, *options):
        status, reply = self.fetch(8080, f"/v1/games:{verb}", "--json", json.dumps(body), *options)
        assert status == 200, reply
        return json.loads(reply)


@contextlib.contextmanager
def network(host, folder):
    other = "127.0.0.1/8" if ":" in host else "::1/128"
    script = f"ip link set lo up && ip address del {other} dev lo && echo up && exec sleep infinity"
    log = folder / "network.log"
    with running(
        "unshare", "--net", "sh", "-c", script, log=log, ready=lambda: log.read_text() == "up\n"
    ) as holder:
        yield Network(holder, host)


def confined(image, user, mounts):
    """The start of a command that runs in the image."""
    uid, gid = user.split(":")
    return [
        *(shutil.which("bwrap"), "--die-with-parent", "--unshare-pid", "--as-pid-1"),
        *("--bind", image.root, "/", "--proc", "/proc", "--dev", "/dev"),
        *("--perms", "1777", "--tmpfs", "/dev/shm", *mounts, "--remount-ro", "/", "--chdir", "/"),
        *("setpriv", f"--reuid={uid}", f"--regid={gid}", "--clear-groups", "--pdeathsig=keep"),
        *("--inh-caps=-all", "--bounding-set=-all", "--no-new-privs"),
    ]


def run_in(image, net, command, user, mounts=()):
    return run(*net.enter, *confined(image, user, mounts), *command, env=image.env)


@contextlib.contextmanager
def started(image, net, command, *, env, user, mounts, log, probe):
    """Once the probe passes: the sandbox, which exits as process 1 does, and the latter's pid."""
    with running(
        *(*net.enter, *confined(image, user, mounts), *command),
        env=image.env | env,
        log=log,
        ready=lambda: net.fetch(*probe)[0] == 200,
    ) as sandbox:
        children = Path(f"/proc/{sandbox.pid}/task/{sandbox.pid}/children")
        wait_until(children.read_text, "the container's process")
        yield sandbox, int(children.read_text())
