"""How the service is to run. `pinnacolo.cli.serve` holds the defaults and the help."""

from dataclasses import dataclass, field
from pathlib import Path


class StartError(Exception):
    """Why the service cannot start, in one line."""


@dataclass(frozen=True, slots=True)
class Settings:
    host: str  # an IP address
    grpc_port: int
    http_port: int
    admin_port: int
    workers: int
    keys: tuple[str, ...] = field(repr=False)
    api_keys: tuple[str, ...] = field(repr=False)
    keyless_play: bool
    tls_cert_file: Path | None
    tls_key_file: Path | None
    cors_origin: tuple[str, ...]
    web: bool
    log_format: str  # "json" or "console"
    log_level: str
    log_sample: float
    max_queue: int
    request_timeout: float
    idle_timeout: float
    max_connection_age: float
    shutdown_delay: float
    shutdown_grace: float
    search_threads: int
    search_queue: int
    ledger: str | None = field(repr=False)  # its location, which may hold a password
    ledger_days: float


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
