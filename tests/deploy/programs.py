"""The outside programs that these tests run, and the files that they are run on."""

import contextlib
import subprocess
import tomllib
from pathlib import Path

import yaml

from tests.support.server import wait_until

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
KUBERNETES = DEPLOY / "kubernetes"
MONITORING = DEPLOY / "monitoring"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
OVERLAYS = sorted(f"overlays/{folder.name}" for folder in (KUBERNETES / "overlays").iterdir())


def run(*command, **options):
    """What a command prints. It has to succeed."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, f"{words}\n{done.stdout}\n{done.stderr}"
    return done.stdout


@contextlib.contextmanager
def running(*command, log, ready=lambda: True, **options):
    """Keeps a server up, with its output in a file. `ready` may raise OSError until it is."""
    with log.open("wb") as output:
        words = [str(word) for word in command]
        process = subprocess.Popen(words, stdout=output, stderr=output, **options)

    def answers():
        assert process.poll() is None, log.read_text()
        with contextlib.suppress(OSError):
            return ready()

    try:
        wait_until(answers, log.stem, seconds=120)
        yield process
    finally:
        process.kill()
        process.wait()


def kustomized(folder):
    """The objects that a kustomization builds. No cluster is asked."""
    return list(yaml.safe_load_all(run("kubectl", "kustomize", KUBERNETES / folder)))


def only(kind, objects):
    (found,) = (each for each in objects if each["kind"] == kind)
    return found


def pod_of(objects):
    return only("Deployment", objects)["spec"]["template"]["spec"]


def container_of(objects):
    (container,) = pod_of(objects)["containers"]
    return container
