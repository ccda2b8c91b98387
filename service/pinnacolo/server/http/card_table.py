"""Serves the card table, a folder of static files that uses only the public REST API."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, redirect, send_from_directory
from werkzeug.wrappers import Response as BaseResponse

from pinnacolo.server import pages

_FILES = str(files("pinnacolo.web") / "public")

blueprint = Blueprint("card_table", __name__)


@blueprint.get("/")
@blueprint.get("/play")
def to_the_table() -> BaseResponse:
    # Relative, so that it holds behind a proxy that adds a prefix.
    return redirect("play/")


@blueprint.get("/play/")
@blueprint.get("/play/<path:name>")
def file(name: str = "index.html") -> Response:
    response = send_from_directory(_FILES, name, mimetype=pages.TYPES.get(Path(name).suffix))
    response.headers.update(pages.HEADERS)
    return response
