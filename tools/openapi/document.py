"""The document as a whole: an operation for each RPC, at the route where the gateway serves it."""

from importlib.metadata import version

from google.protobuf.descriptor import MethodDescriptor

from pinnacolo.api.methods import METHODS
from tools.openapi import errors, examples
from tools.openapi.contract import Contract
from tools.openapi.schemas import Json, ref, schemas

_INTRODUCTION = """\
Plays Pinnacolo, Italian two-handed pinochle, and keeps nothing: a game lives in the sealed \
`state` that you store and send back, with a token that says who you are. Any call may be retried.

**To try it,** execute `NewGame`, then paste `game.state` and `tokens.host` from its reply into \
`ApplyAction`, with one of `game.legalActions`.

{notation}

Bodies are the gRPC contract's messages in canonical proto3 JSON. An unknown field in a request is \
refused. Expect later releases to add reply fields, enum values, events and reasons."""


def document(contract: Contract) -> Json:
    paths: Json = {}
    for method in contract.service.methods:
        verb, path = METHODS[method.name].verb, METHODS[method.name].path
        paths.setdefault(path, {})[verb.lower()] = _operation(contract, method, verb)
    notation = contract.comment().split("\n\n")[-1]
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Pinnacolo",
            "version": version("pinnacolo"),
            "description": _INTRODUCTION.format(notation=notation),
        },
        # Relative to the document, so that it holds behind a proxy that adds a path prefix.
        "servers": [{"url": "."}],
        "security": [{}, {"apiKey": []}],
        "tags": [{"name": "Engine"}],
        "paths": paths,
        "components": {
            "securitySchemes": {
                "apiKey": {
                    "type": "http",
                    "scheme": "bearer",
                    "description": "Needed only if the service was started with --api-key-file.",
                }
            },
            "headers": {
                "RequestId": {
                    "description": "Finds the call in the service's log.",
                    "required": True,
                    "schema": {"type": "string"},
                }
            },
            "responses": {f"Error{http}": errors.response(http) for http in errors.HTTP_STATUSES},
            "schemas": dict(sorted((schemas(contract) | errors.SCHEMAS).items())),
        },
    }


def _operation(contract: Contract, method: MethodDescriptor, verb: str) -> Json:
    request, reply = method.input_type.name, method.output_type.name
    comment = contract.comment(contract.service.name, method.name)
    operation: Json = {
        "operationId": method.name,
        "tags": ["Engine"],
        "summary": f"{method.name}: {comment.split('. ')[0].rstrip('.')}",
        "description": comment,
    }
    if verb == "POST":
        named = {
            name: {"value": examples.checked(request, value)}
            for name, value in examples.requests(method).items()
        }
        operation["requestBody"] = {
            "required": True,
            "content": {"application/json": {"schema": ref(request), "examples": named}},
        }
    success = {
        "description": contract.comment(reply),
        "headers": {"x-request-id": ref("RequestId", "headers")},
        "content": {"application/json": {"schema": ref(reply)}},
    }
    failures = {str(http): ref(f"Error{http}", "responses") for http in errors.HTTP_STATUSES}
    return operation | {"responses": {"200": success} | failures}
