"""What `pinnacolo serve` says once it is ready."""

import ipaddress
from collections.abc import Callable

import structlog

from pinnacolo.server.process.settings import Settings, address
from pinnacolo.server.telemetry.output import Output
from pinnacolo.states.keys import fingerprint


def greet(settings: Settings, on_loss: Callable[[], None]) -> None:
    host, log = settings.host, structlog.get_logger()
    scheme = "https" if settings.tls_cert_file else "http"
    reachable = "localhost" if ipaddress.ip_address(host).is_unspecified else host
    site = f"{scheme}://{address(reachable, settings.http_port)}"
    key = " -H 'Authorization: Bearer YOUR_API_KEY'" if settings.api_keys else ""
    facts = {
        "grpc": address(host, settings.grpc_port),
        "rest": f"{scheme}://{address(host, settings.http_port)}",
        "admin": f"http://{address(host, settings.admin_port)}",
        "status": f"http://{address(reachable, settings.admin_port)}/",
        "keys": " ".join(map(fingerprint, settings.keys)),
        **({"play": f"{site}/play/"} if settings.web else {}),
        "docs": f"{site}/docs",
        "try": f"curl -s {site}/v1/games:new{key} -d '{{}}'",
    }
    if not settings.api_keys and not ipaddress.ip_address(host).is_loopback:
        advice = "whoever can reach this host can call the service: see --api-key-file"
        log.warning("no API keys", host=host, message=advice)
    if settings.log_format == "json":
        log.info("listening", **facts)
    else:
        lines = ["Pinnacolo is listening.", *(f"  {name:7}{fact}" for name, fact in facts.items())]
        Output(1, on_loss).msg("\n".join(lines))
