"""`pinnacolo serve`: its flags, their checks, and what it prints on starting."""

import ipaddress
import math
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from pinnacolo.cli.greeting import greet
from pinnacolo.ledger.locations import open_ledger
from pinnacolo.server.process import key_files, ports
from pinnacolo.server.process.settings import Settings, StartError
from pinnacolo.server.process.tls import check_tls
from pinnacolo.server.telemetry.folder import fresh_folder

F = TypeVar("F", bound=Callable[..., Any])
_DAY = 86_400
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/?#*\s]+")


class _Number(click.FloatRange):
    name = "number"

    def convert(self, value: Any, param: Any, ctx: Any) -> Any:
        number = super().convert(value, param, ctx)
        return self.fail("nan is not a number.", param, ctx) if math.isnan(number) else number


_PORT = click.IntRange(0, 65535)
_FILE = click.Path(path_type=Path, readable=False)
_SECONDS = _Number(0.01, _DAY)
_WAIT = _Number(0, _DAY)


def _flag(name: str, kind: Any, default: object, help: str, **more: Any) -> Callable[[F], F]:
    variable = "PINNACOLO_" + name.split("/")[0].removeprefix("--").replace("-", "_").upper()
    more |= {"show_default": True, "show_envvar": True}
    return click.option(name, type=kind, default=default, help=help, envvar=variable, **more)


@click.command()
@_flag("--host", str, "127.0.0.1", "The address of all three ports.")
@_flag("--grpc-port", _PORT, 50051, "The gRPC port; 0 takes a free one.")
@_flag(
    "--http-port",
    _PORT,
    8080,
    "REST, Connect and gRPC-Web, with the card table and the API's page.",
)
@_flag("--admin-port", _PORT, 9464, "/healthz, /readyz and /metrics. Keep it private.")
@_flag("--workers", click.IntRange(1, 256), 1, "Processes that answer calls; each can use a core.")
@_flag(
    "--key-file",
    _FILE,
    None,
    "Sealing keys, one a line: the first seals and all open. Needed unless the host is loopback, "
    "where one is made in your data folder.",
)
@_flag(
    "--api-key-file", _FILE, None, "API keys, one a line. Calls then need one as a bearer token."
)
@_flag("--keyless-play", bool, False, "Calls on an existing game need no API key.", is_flag=True)
@_flag("--tls-cert-file", _FILE, None, "A PEM certificate chain, for TLS on both API ports.")
@_flag("--tls-key-file", _FILE, None, "That certificate's PEM private key.")
@_flag(
    "--cors-origin",
    str,
    (),
    "A site whose pages may call the HTTP port, or *. Repeat it, or separate by commas.",
    multiple=True,
)
@_flag("--web/--no-web", bool, True, "Serve the card table at /play/.")
@_flag(
    "--log-format", click.Choice(["auto", "json", "console"]), "auto", "auto: JSON off a terminal."
)
@_flag(
    "--log-level",
    click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    "info",
    "The least that is logged.",
)
@_flag("--log-sample", _Number(0, 1), 0.01, "The share of successful calls that is logged.")
@_flag(
    "--max-queue",
    click.IntRange(1, 4096),
    256,
    "Long calls that may wait in a worker, on each transport; more get OVERLOADED.",
)
@_flag(
    "--request-timeout",
    _SECONDS,
    10,
    "Seconds for a request to arrive, or for a reply to wait unread.",
)
@_flag("--idle-timeout", _SECONDS, 75, "Seconds before an idle connection is closed.")
@_flag("--max-connection-age", _SECONDS, 300, "Seconds before a client is asked to reconnect.")
@_flag("--shutdown-delay", _WAIT, 0, "Seconds to go on serving after readiness fails.")
@_flag("--shutdown-grace", _WAIT, 20, "Seconds then given to calls in flight.")
@_flag("--search-threads", click.IntRange(1, 256), 1, "Expert searches that a worker runs at once.")
@_flag("--search-queue", click.IntRange(0, 4096), 16, "Searches that may wait; more are shed.")
@_flag(
    "--ledger",
    str,
    None,
    "Where binding games keep their actions: sqlite:PATH, a redis:// or rediss:// URL, or none. "
    "On loopback, a SQLite file in your data folder; on any other host, none.",
)
@_flag(
    "--ledger-days", _Number(1e-6, 36_500), 30, "Days that a game is kept after its last action."
)
def serve(
    host: str,
    key_file: Path | None,
    api_key_file: Path | None,
    cors_origin: tuple[str, ...],
    log_format: str,
    ledger: str | None,
    **flags: Any,
) -> None:
    """Serve the engine over gRPC, REST, Connect and gRPC-Web."""
    _fill_standard_descriptors()
    host = ports.resolve(host)
    is_loopback = ipaddress.ip_address(host).is_loopback
    if not key_file and not is_loopback:
        raise StartError(
            f"--host {host} needs --key-file, shared by all replicas: "
            "make it with 'pinnacolo keygen > FILE'"
        )
    if log_format == "auto":
        log_format = "console" if os.isatty(2) else "json"
    settings = Settings(
        log_format=log_format,
        host=host,
        keys=key_files.read_keys(key_file or key_files.default_key_file()),
        api_keys=key_files.read_api_keys(api_key_file) if api_key_file else (),
        cors_origin=_origins(cors_origin),
        ledger=_ledger(ledger, is_loopback),
        **flags,
    )
    _check_ports(settings)
    check_tls(settings.tls_cert_file, settings.tls_key_file)
    with fresh_folder():
        from pinnacolo.server.process.supervisor import Supervisor

        supervisor = Supervisor(settings)
        supervisor.run(lambda: greet(supervisor.settings, supervisor.metrics.dropped_lines.inc))


def _origins(given: tuple[str, ...]) -> tuple[str, ...]:
    origins = tuple(each.lower().rstrip("/") for each in " ".join(given).replace(",", " ").split())
    for origin in origins:
        if not _ORIGIN.fullmatch(origin):
            raise StartError(f"--cors-origin {origin!r} should look like https://cards.example")
    return origins


def _ledger(given: str | None, is_loopback: bool) -> str | None:
    default = f"sqlite:{key_files.data_folder() / 'ledger.sqlite'}" if is_loopback else "none"
    location = (given or "").strip() or default
    if location.lower() == "none":
        return None
    try:
        open_ledger(location, days=1)
    except ValueError:  # its message may quote the password
        raise StartError(
            "--ledger should be none, sqlite:PATH, or a URL such as redis://:PASSWORD@HOST:6379/0, "
            "with the password's signs percent-encoded"
        ) from None
    return location


def _check_ports(settings: Settings) -> None:
    chosen = [
        port for port in (settings.grpc_port, settings.http_port, settings.admin_port) if port
    ]
    if len(set(chosen)) < len(chosen):
        raise StartError("--grpc-port, --http-port and --admin-port must all differ")


def _fill_standard_descriptors() -> None:
    """If one was closed, a socket would get its number, and with it the log."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
