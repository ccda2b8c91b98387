"""The REST adapter, a Flask application. It knows no rule and no field."""

from functools import partial

import orjson
from flask import Flask, Response, request
from google.protobuf.json_format import MessageToDict
from werkzeug.exceptions import HTTPException

from pinnacolo.api.calls import Call
from pinnacolo.api.errors import STATUSES, Reason, Refusal, quoted
from pinnacolo.api.methods import METHODS, Method
from pinnacolo.api.status import status_of
from pinnacolo.server.codecs import JSON
from pinnacolo.server.http import card_table, greenlets, reference
from pinnacolo.server.http.exchange import call_headers
from pinnacolo.server.http.wsgi import EXCHANGE
from pinnacolo.server.pipeline import Pipeline, Request
from pinnacolo.server.telemetry.metrics import NO_METHOD

_JSON = "application/json"


def create_app(pipeline: Pipeline, web: bool) -> Flask:
    app = Flask(__name__, static_folder=None)
    for method in METHODS.values():
        app.add_url_rule(
            method.path,
            method.name,
            partial(_answer, pipeline, method.name, method),
            methods=[method.verb],
            provide_automatic_options=False,
            strict_slashes=False,
        )
    app.register_blueprint(reference.blueprint)
    if web:
        app.register_blueprint(card_table.blueprint)
    for status in (404, 405):
        app.register_error_handler(status, partial(_no_such_route, pipeline))
    return app


def _answer(pipeline: Pipeline, name: str, method: Method | Refusal) -> Response:
    exchange = request.environ[EXCHANGE]
    call = Call(name, "rest", exchange.request.headers)
    try:
        body = greenlets.wait_for(pipeline.serve(Request(call, method, exchange.read, JSON)))
    except Refusal as refusal:
        # A google.rpc.Status, as AIP-193 writes it.
        status = STATUSES[refusal.reason]
        error = MessageToDict(status_of(refusal, call))
        body = orjson.dumps({"error": error | {"code": status.http, "status": status.code}})
        return Response(body, status.http, call_headers(call, refusal), content_type=_JSON)
    return Response(body, headers=call_headers(call), content_type=_JSON)


def _no_such_route(pipeline: Pipeline, _: HTTPException) -> Response:
    meant = [method for method in METHODS.values() if method.path == request.path]
    routes = ", ".join(f"{method.verb} {method.path}" for method in meant or METHODS.values())
    asked = quoted(f"{request.method} {request.path}")
    refusal = Refusal(Reason.NO_SUCH_ROUTE, f"There is no {asked}. Try {routes}.")
    return _answer(pipeline, NO_METHOD, refusal)
