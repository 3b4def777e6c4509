"""What is served for browsers and scrapers, outside the contract."""

from pathlib import Path

import flask_swagger_ui
from flask import Blueprint, Response, abort, redirect, request, send_from_directory
from werkzeug import Response as BaseResponse
from werkzeug.http import is_resource_modified

from mia_api.web import responses
from mia_api.web.blueprint import current_parts
from mia_api.web.contract import describe_api

_STATIC = Path(__file__).parent / "static"
# Inside the package in a wheel, and beside it in a checkout.
_CLIENT_LIBRARY = next(
    folder
    for folder in (_STATIC / "mia-client", Path(__file__).parents[2] / "openapi/clients/js/src")
    if folder.exists()
)
_SWAGGER_UI = Path(flask_swagger_ui.__file__).parent / "dist"

_OWN_ORIGIN_ONLY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_FOR_SWAGGER_UI = f"{_OWN_ORIGIN_ONLY}; img-src 'self' data:; style-src 'self' 'unsafe-inline'"

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def home() -> BaseResponse:
    return redirect("/docs")


@blueprint.get("/openapi.json")
def contract() -> Response:
    response = Response(describe_api(), content_type=responses.CONTENT_TYPE)
    response.cache_control.no_cache = True
    response.add_etag()
    return _unless_cached(response)


@blueprint.get("/docs", strict_slashes=False)
@blueprint.get("/docs/<file>")
def docs(file: str = "index.html") -> Response:
    folder = _SWAGGER_UI if file.startswith(("swagger-ui", "favicon")) else _STATIC / "docs"
    return _file(folder, file, _FOR_SWAGGER_UI)


@blueprint.get("/play", strict_slashes=False)
@blueprint.get("/play/<path:file>")
def play(file: str = "index.html") -> Response:
    return _file(_STATIC / "play", file, _OWN_ORIGIN_ONLY)


@blueprint.get("/mia-client/<file>")
def client_library(file: str) -> Response:
    return _file(_CLIENT_LIBRARY, file, _OWN_ORIGIN_ONLY)


@blueprint.get("/metrics")
def metrics() -> Response:
    metrics = current_parts().service.metrics
    if not metrics.enabled:
        abort(404)
    return Response(metrics.exposition(), content_type="text/plain; version=0.0.4; charset=utf-8")


def _file(folder: Path, name: str, policy: str) -> Response:
    response = send_from_directory(folder, name, conditional=False)
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return _unless_cached(response)


def _unless_cached(response: Response) -> Response:
    """Answer 304 if the client has it. Range and If-Match are ignored: we have no 412 or 416."""
    asked = ("HTTP_IF_NONE_MATCH", "HTTP_IF_MODIFIED_SINCE")
    environ = {name: request.environ[name] for name in asked if name in request.environ}
    if not is_resource_modified(environ, response.get_etag()[0], None, response.last_modified):
        response.status_code = 304
    return response
