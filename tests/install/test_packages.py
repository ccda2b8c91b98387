"""The service works when it is installed outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.grpc_caller import GrpcCaller
from tests.support.server import Server, fetch

ROOT = Path(__file__).parents[2]


def run(*command):
    # Optimizing would take most of the time, and shows nothing here.
    subprocess.run(command, check=True, env=os.environ | {"CFLAGS": "-O0"})


def wheel(folder):
    """Built from the source distribution of a clone, so that a file missing from either shows."""
    run("git", "clone", "--quiet", "--config=core.symlinks=false", ROOT, folder / "clone")
    run(sys.executable, "-m", "build", "--quiet", "--outdir", folder, folder / "clone")
    return next(folder.glob("*.whl"))


def git_url(_folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_service_serves_everything(tmp_path, source):
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    pins = "--constraint", ROOT / "service/requirements.txt"
    pip = sys.executable, "-m", "pip", "--quiet", "--python", python
    run(*pip, "install", "--no-compile", *pins, source(tmp_path))

    (package,) = tmp_path.glob("env/lib/*/site-packages/pinnacolo")
    compiled = [{so.name for so in root.rglob("*.so")} for root in (package, ROOT / "service")]
    assert compiled[0] == compiled[1] != set()
    with Server(command=[str(python.with_name("pinnacolo"))]) as server, GrpcCaller(server) as rpc:
        move = server.first_move()
        assert rpc("ApplyAction", move)["events"]
        assert rpc("SuggestAction", {"state": move["state"], "token": move["token"]})["suggestions"]
        pages = ("/play/", "/play/cards.svg", "/docs", "/openapi.json")
        assert [fetch(server.url + page)[0] for page in pages] == [200] * len(pages)
