"""The error's shape, and a response for each HTTP status."""

from http import HTTPStatus

from openapi import examples

from pinnacolo.api.errors import DOMAIN, STATUSES
from tools.openapi.schemas import Json, ref

_TYPE = "type.googleapis.com/google.rpc.ErrorInfo"
# NO_SUCH_ROUTE is no answer of a route that exists.
HTTP_STATUSES = sorted({status.http for status in STATUSES.values()} - {HTTPStatus.NOT_FOUND})


def _object(description: str, properties: Json) -> Json:
    return {
        "type": "object",
        "description": description,
        "properties": properties,
        "required": list(properties),
    }


def _text(description: str) -> Json:
    return {"type": "string", "description": description}


SCHEMAS = {
    "ErrorResponse": _object("The reply to any call that fails.", {"error": ref("ErrorStatus")}),
    "ErrorStatus": _object(
        "A google.rpc.Status.",
        {
            "code": {"type": "integer", "format": "int32", "description": "The HTTP status."},
            "status": _text('The name of the gRPC code, such as "FAILED_PRECONDITION".'),
            "message": _text("What was wrong and what would be right. Its wording may change."),
            "details": {"type": "array", "items": ref("ErrorInfo"), "minItems": 1},
        },
    ),
    "ErrorInfo": _object(
        "A google.rpc.ErrorInfo.",
        {
            "@type": _text(f'Always "{_TYPE}".'),
            "reason": _text('What a program should act on, such as "NOT_YOUR_TURN".'),
            "domain": _text(f'Always "{DOMAIN}".'),
            "metadata": _text("Has requestId, which finds the call in the service's log.")
            | {"type": "object", "additionalProperties": {"type": "string"}},
        },
    ),
}


def response(http: int) -> Json:
    reasons = ", ".join(f"`{reason}`" for reason, s in STATUSES.items() if s.http == http)
    reason, message = next(e for e in examples.ERRORS.items() if STATUSES[e[0]].http == http)
    info = {"@type": _TYPE, "reason": reason, "domain": DOMAIN}
    error = {
        "code": http,
        "status": STATUSES[reason].code,
        "message": message,
        "details": [info | {"metadata": {"requestId": examples.REQUEST_ID}}],
    }
    return {
        "description": f"Refused with {reasons}.",
        "headers": {"x-request-id": ref("RequestId", "headers")},
        "content": {
            "application/json": {"schema": ref("ErrorResponse"), "example": {"error": error}}
        },
    }
