"""Finding the address to listen on, and making sure that its ports are ours alone."""

import os
import socket
from contextlib import suppress

from pinnacolo.server.process.settings import StartError, address

BACKLOG = 1024


def resolve(host: str) -> str:
    if host == "::" and not socket.has_dualstack_ipv6():
        return "0.0.0.0"
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise StartError(f"--host {host!r} is no address or known name") from None
    return str(min(found, key=lambda each: each[0] != socket.AF_INET)[4][0])


def listen(host: str, port: int, shared: bool = False) -> socket.socket:
    """On "::", for IPv4 too."""
    return socket.create_server(
        (host, port),
        family=_family(host),
        backlog=BACKLOG,
        reuse_port=shared,
        dualstack_ipv6=host == "::",
    )


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def claim(host: str, port: int, flag: str) -> tuple[int, socket.socket]:
    """The port, which is a free one if 0 was asked for, and a socket that holds it.

    Workers share a port through SO_REUSEPORT, which would let a second server share it too, in
    silence. A bind without that option finds any server that is already there.
    """
    family = _family(host)
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
            port = probe.getsockname()[1]
    except OSError as error:
        raise cannot_listen(host, port, flag, error) from None
    # It does not listen: it makes that bind fail for others while no worker is up.
    holder = socket.socket(family)
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    with suppress(OSError):  # another program's closed connections may still linger on the port
        holder.bind((host, port))
    return port, holder


def cannot_listen(host: str, port: int, flag: str, error: OSError) -> StartError:
    why = os.strerror(error.errno or 0)
    return StartError(f"cannot listen on {address(host, port)}: {why}; change {flag} or --host")
