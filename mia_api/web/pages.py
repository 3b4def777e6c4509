"""What is served for browsers and scrapers, outside the contract."""

from functools import cache

from flask import Blueprint, Response, abort, redirect, request
from msgspec import json
from werkzeug import Response as BaseResponse

from mia_api.web import responses
from mia_api.web.assets import Asset
from mia_api.web.blueprint import current_parts
from mia_api.web.contract import describe_api
from mia_api.web.linking import link_page
from mia_api.web.static_files import DOCS, PLAY, RETRY, FileSet
from mia_api.web.sub_path import find_sub_path

_OWN_ORIGIN_ONLY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
_FOR_SWAGGER_UI = f"{_OWN_ORIGIN_ONLY}; img-src 'self' data:; style-src 'self' 'unsafe-inline'"

_ASK_EACH_TIME = "no-cache"
_KEEP_FOR_GOOD = "max-age=31536000, immutable"

# By the first part of a file's name.
_FILE_SETS = {"play": PLAY, "mia-client": PLAY, "docs": DOCS, "retry.js": RETRY}

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def home() -> BaseResponse:
    response = redirect(f"{find_sub_path() or '.'}/docs")
    response.cache_control.no_store = True
    return response


@blueprint.get("/openapi.json")
def contract() -> Response:
    return _contract().respond(_ASK_EACH_TIME)


@blueprint.get("/docs", strict_slashes=False)
@blueprint.get("/docs/<file>")
def docs(file: str = "index.html") -> Response:
    return _current_file(DOCS, f"docs/{file}", _FOR_SWAGGER_UI)


@blueprint.get("/play", strict_slashes=False)
@blueprint.get("/play/<path:file>")
def play(file: str = "index.html") -> Response:
    return _current_file(PLAY, f"play/{file}", _OWN_ORIGIN_ONLY)


@blueprint.get("/mia-client/<file>")
def client_library(file: str) -> Response:
    return _current_file(PLAY, f"mia-client/{file}", _OWN_ORIGIN_ONLY)


@blueprint.get("/static/<version>/<path:name>")
def versioned_file(version: str, name: str) -> Response:
    files = _FILE_SETS.get(name.partition("/")[0])
    build = files and files.at(version)
    if not build or name not in build.files or _is_page(name):
        abort(404)
    return _with_policy(build.files[name].respond(_KEEP_FOR_GOOD), _OWN_ORIGIN_ONLY)


@blueprint.get("/metrics")
def metrics() -> Response:
    metrics = current_parts().service.metrics
    if not metrics.enabled:
        abort(404)
    return Response(metrics.exposition(), content_type="text/plain; version=0.0.4; charset=utf-8")


@cache
def _contract() -> Asset:
    # Relative to the document's own URL, so that it holds under a proxy's sub-path.
    document = describe_api(server_url=".").encode()
    # Even compressed, the indentation would be a quarter of it.
    return Asset(json.format(document, indent=-1), responses.CONTENT_TYPE)


def _current_file(files: FileSet, name: str, policy: str) -> Response:
    build = files.current()
    if name not in build.files:
        abort(404)
    asset = build.files[name]
    if _is_page(name):
        root = "." if request.path.count("/") == 1 else ".."  # from /play, or from /play/
        asset = link_page(name, build, RETRY.current(), root)
    return _with_policy(asset.respond(_ASK_EACH_TIME), policy)


def _is_page(name: str) -> bool:
    return name.endswith(".html")


def _with_policy(response: Response, policy: str) -> Response:
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
