import json
import os
import re
import subprocess

import pytest

from pinnacolo.server.process.key_files import read_keys
from tests.support.certificates import write_certificate
from tests.support.server import COMMAND, Server, fetch, new_key, wait_until

ANY_PORTS = ["--grpc-port=0", "--http-port=0", "--admin-port=0"]


@pytest.fixture
def home(tmp_path):
    """An environment whose data folder is empty."""
    return os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}


def run(*arguments, **more):
    return subprocess.run(
        [*COMMAND, *arguments], capture_output=True, text=True, timeout=60, **more
    )


def refused_start(*flags, **more):
    done = run("serve", *flags, **more)
    assert done.returncode != 0
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    return done.stderr


def test_version_and_help():
    assert re.fullmatch(r"pinnacolo \d+\.\d+\.\d+\n", run("--version").stdout)
    assert all(name in run("--help").stdout for name in ("serve", "keygen", "arena"))
    assert "PINNACOLO_KEY_FILE" in run("serve", "--help").stdout


def test_a_key_file_may_come_from_windows_and_have_comments(tmp_path):
    keys = new_key(), new_key()
    assert keys[0] != keys[1]
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (tmp_path / "keys").write_bytes(f"# new\r\n{keys[0]} \r\n\r\n{keys[1]}".encode(encoding))
        assert read_keys(tmp_path / "keys") == keys


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--workers=0", "--workers"),
        ("--http-port=eighty", "--http-port"),
        ("--log-sample=nan", "--log-sample"),
        ("--prot=1", "--prot"),
        ("--host=0.0.0.0", "needs --key-file"),
        ("--host=a..b", "--host"),
        ("--key-file=missing", "cannot read the key file missing"),
        ("--key-file=.", "cannot read the key file"),
        ("--key-file=empty", "holds no key"),
        ("--key-file=junk", "line 1 of the key file"),
        ("--api-key-file=empty", "holds no key"),
        ("--tls-cert-file=junk", "needs both"),
        ("--tls-cert-file=junk --tls-key-file=junk", "PEM"),
        ("--ledger=postgres://:hunter2@db", "--ledger"),
        ("--ledger=redis://:hunter2/x@db", "percent-encoded"),
        ("--ledger=sqlite:", "--ledger"),
        ("--ledger-days=0", "--ledger-days"),
        ("--cors-origin=example.org", "--cors-origin"),
        ("--http-port=9 --grpc-port=9", "must all differ"),
    ],
)
def test_a_bad_setting_gives_one_line(tmp_path, home, flags, words):
    (tmp_path / "empty").touch()
    (tmp_path / "junk").write_text("hunter2")
    line = refused_start(*ANY_PORTS, *flags.split(), cwd=tmp_path, env=home)
    assert words in line
    assert "hunter2" not in line


@pytest.mark.parametrize("kind", ["Ed25519", "P-521"])
def test_a_certificate_that_grpc_cannot_serve_gives_one_line(tmp_path, home, kind):
    cert, key = write_certificate(tmp_path, kind)
    line = refused_start(*ANY_PORTS, f"--tls-cert-file={cert}", f"--tls-key-file={key}", env=home)
    assert "needs an RSA, P-256 or P-384 key" in line


def test_an_open_host_without_api_keys_is_warned_of(server):
    with Server("--host=::") as public:
        wait_until(lambda: '"listening"' in public.output(), "the greeting")
        assert [line["event"] for line in public.log() if line["level"] == "warning"] == [
            "no API keys"
        ]
        assert public.post("new", {})[0] == 200
    assert "warning" not in server.output()


def test_settings_come_from_the_environment_too(home):
    assert "PINNACOLO_WORKERS" in refused_start(env=home | {"PINNACOLO_WORKERS": "many"})


@pytest.mark.parametrize("name", ["grpc", "http", "admin"])
def test_a_second_server_does_not_share_a_port(server, home, name):
    port = getattr(server, f"{name}_port")
    line = refused_start(*ANY_PORTS, f"--{name}-port={port}", env=home)
    assert f"127.0.0.1:{port}" in line
    assert f"--{name}-port" in line


def test_a_first_start_makes_a_private_key_and_prints_a_call_that_works(tmp_path, home):
    state = None
    for _ in range(2):
        with subprocess.Popen(
            [*COMMAND, "serve", "--log-format=console", *ANY_PORTS],
            stdout=subprocess.PIPE,
            text=True,
            env=home,
        ) as process:
            try:
                url = next(line for line in process.stdout if "curl" in line).split()[3]
                state = state or json.loads(fetch(url, b"{}")[2])["game"]["state"]
                body = json.dumps({"state": state}).encode()
                assert fetch(url.replace(":new", ":get"), body)[0] == 200
            finally:
                process.terminate()
        assert process.returncode == 0
    (key_file,) = tmp_path.rglob("keys")
    assert key_file.stat().st_mode & 0o777 == 0o600
