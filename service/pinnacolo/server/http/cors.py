"""Which other sites' pages may call the HTTP port."""

from collections.abc import Collection

_ALLOWED = (
    "authorization, content-encoding, content-type, x-request-id, "
    "traceparent, tracestate, baggage, connect-protocol-version, connect-timeout-ms, "
    "grpc-encoding, grpc-timeout, x-grpc-web, x-user-agent"
)
_EXPOSED = (
    "x-request-id, pinnacolo-reason, retry-after, "
    "grpc-status, grpc-message, grpc-status-details-bin"
)
PREFLIGHT = [
    ("access-control-allow-methods", "GET, POST"),
    ("access-control-allow-headers", _ALLOWED),
    ("access-control-max-age", "7200"),
]


def headers_for(origin: str | None, allowed: Collection[str]) -> list[tuple[str, str]]:
    headers = [("vary", "Origin")]
    if origin and (origin in allowed or "*" in allowed):
        headers.append(("access-control-allow-origin", origin if origin in allowed else "*"))
        headers.append(("access-control-expose-headers", _EXPOSED))
    return headers
