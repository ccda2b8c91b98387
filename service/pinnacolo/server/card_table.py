"""Serves the card table, a folder of static files that uses only the public REST API."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, redirect, send_from_directory
from werkzeug.wrappers import Response as BaseResponse

_FILES = str(files("pinnacolo.web") / "public")

# Not left to the system's registry, which on some machines calls a module plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

blueprint = Blueprint("card_table", __name__)


@blueprint.get("/")
@blueprint.get("/play")
def to_the_table() -> BaseResponse:
    # Relative, so that it holds behind a proxy that adds a prefix.
    return redirect("play/")


@blueprint.get("/play/")
@blueprint.get("/play/<path:name>")
def file(name: str = "index.html") -> Response:
    response = send_from_directory(_FILES, name, mimetype=_TYPES.get(Path(name).suffix))
    response.headers.update(_HEADERS)
    return response
