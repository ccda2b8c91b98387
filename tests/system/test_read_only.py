"""Containers that leave little to write in."""

import subprocess

import pytest

from tests.support.server import COMMAND, Server, new_key

READ_ONLY = [
    "bwrap",
    "--ro-bind",
    "/",
    "/",
    "--dev",
    "/dev",
    "--remount-ro",
    "/dev",
    "--die-with-parent",
]


@pytest.mark.parametrize("writable", ["/dev/shm", "/var/tmp"])
def test_either_shared_memory_or_a_temporary_folder_will_do(writable):
    command = [*READ_ONLY, "--tmpfs", writable, *COMMAND]
    with Server(command=command) as server:
        assert server.post("new", {})[0] == 200
        assert server.metric("pinnacolo_games_started_total") == 1
        server.kill()


def test_with_neither_the_start_stops_with_one_line(tmp_path):
    (tmp_path / "keys").write_text(new_key())
    flags = f"--key-file={tmp_path}/keys", "--grpc-port=0", "--http-port=0", "--admin-port=0"
    done = subprocess.run(
        [*READ_ONLY, *COMMAND, "serve", *flags], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "writable folder" in done.stderr
