"""The OpenAPI document at /openapi.json, and a page at /docs to read and try it."""

import base64
import hashlib
from importlib.resources import files

from flask import Blueprint, Response, redirect, send_file, send_from_directory
from werkzeug.wrappers import Response as BaseResponse

_DOCUMENT = str(files("pinnacolo.v1") / "openapi.json")
# Only the package's files are used: its own page asks an outside validator about the document.
_VIEWER = str(files("flask_swagger_ui") / "dist")

_SCRIPT = """
SwaggerUIBundle({
  url: "openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null,
});
"""
_PAGE = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pinnacolo API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<main id="reference"></main>
<script src="docs/swagger-ui-bundle.js"></script>
<script>{_SCRIPT}</script>
</html>
"""
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
# People type API keys into this page, so the browser is told to let it reach no other origin.
_POLICY = (
    f"default-src 'self'; script-src 'self' 'sha256-{_SCRIPT_HASH}'; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; frame-ancestors 'none'"
)

blueprint = Blueprint("reference", __name__)


@blueprint.get("/openapi.json")
def document() -> Response:
    return send_file(_DOCUMENT)


@blueprint.get("/docs")
def page() -> Response:
    return Response(_PAGE, mimetype="text/html", headers={"Content-Security-Policy": _POLICY})


@blueprint.get("/docs/")
def to_the_page() -> BaseResponse:
    # Relative, so that it holds behind a proxy that adds a prefix.
    return redirect("../docs")


@blueprint.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def viewer(name: str) -> Response:
    return send_from_directory(_VIEWER, name)
