"""The error's shape, and a response for each HTTP status."""

from http import HTTPStatus

from pinnacolo.api.errors import DOMAIN, STATUSES
from tools.openapi import examples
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
    # One schema for both kinds of detail, since generators make poor code of a choice.
    "ErrorInfo": _object(
        "A detail of an error. The first is a google.rpc.ErrorInfo, with `reason`, `domain` and "
        "`metadata`. A google.rpc.LocalizedMessage may follow, with `locale` and `message`.",
        {
            "@type": _text(f'Which of the two it is, such as "{_TYPE}".'),
            "reason": _text('What a program should act on, such as "NOT_YOUR_TURN".'),
            "domain": _text(f'Always "{DOMAIN}".'),
            "metadata": {
                "type": "object",
                "description": "The refusal's facts, and requestId, which finds it in the log.",
                "additionalProperties": {"type": "string"},
            },
            "locale": _text('The language of `message`, such as "it".'),
            "message": _text("The refusal in words for a player."),
        },
    )
    | {"required": ["@type"]},
}


def response(http: int) -> Json:
    reasons = [reason for reason, status in STATUSES.items() if status.http == http]
    body = {"schema": ref("ErrorResponse")}
    for reason in examples.ERRORS.keys() & reasons:
        body["example"] = {"error": _example(reason)}
    return {
        "description": f"Refused with {', '.join(f'`{reason}`' for reason in reasons)}.",
        "headers": {"x-request-id": ref("RequestId", "headers")},
        "content": {"application/json": body},
    }


def _example(reason: str) -> Json:
    info = {"@type": _TYPE, "reason": reason, "domain": DOMAIN}
    return {
        "code": STATUSES[reason].http,
        "status": STATUSES[reason].code,
        "message": examples.ERRORS[reason],
        "details": [info | {"metadata": {"requestId": examples.REQUEST_ID}}],
    }
