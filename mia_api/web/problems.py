"""Turning every kind of failure into a problem document (RFC 9457)."""

import json
from typing import Any

from flask import Flask, Response, g, request
from werkzeug.exceptions import BadHost, HTTPException, MethodNotAllowed, SecurityError
from werkzeug.routing import WebsocketMismatch

from mia_api.errors import Refusal, Unavailable
from mia_api.logs import describe_fault
from mia_api.web.catalogue import CATALOGUE
from mia_api.web.faults import Invalid, pointer
from mia_api.web.sub_path import find_sub_path

CONTENT_TYPE = "application/problem+json; charset=utf-8"


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, _respond)
    app.register_error_handler(HTTPException, _respond_to_http_error)
    app.register_error_handler(Exception, _respond_to_fault)


def document(refusal: Refusal, sub_path: str = "") -> bytes:
    code, entry = refusal.code, CATALOGUE[refusal.code]
    params = dict.fromkeys(entry.params) | refusal.params
    body: dict[str, Any] = {
        "type": f"{sub_path}/problems/{code}",
        "title": entry.title,
        "status": entry.status,
        "detail": refusal.detail,
        "code": code,
        "params": params,
    }
    if isinstance(refusal, Invalid):
        body["errors"] = refusal.errors
    elif field := params.get("field"):
        path = tuple(field.split("."))
        where = {"parameter": field} if refusal.in_query else {"pointer": pointer(path)}
        body["errors"] = [{"detail": refusal.detail, **where, "params": params}]
    # A field's name, quoted back, may hold half a surrogate pair, which UTF-8 cannot.
    text = json.dumps(body, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace") + b"\n"


def internal_error() -> Refusal:
    return Refusal("internal_error", "Something went wrong on our side.")


def _respond(refusal: Refusal) -> Response:
    why = {"why": refusal.why} if isinstance(refusal, Unavailable) else {}
    g.about_error = {"code": refusal.code} | why  # for the request's line in the log
    status = CATALOGUE[refusal.code].status
    headers = {"Content-Type": CONTENT_TYPE, "Cache-Control": "no-store"}
    if seconds := refusal.params.get("retry_after"):
        headers["Retry-After"] = str(seconds)
    if methods := refusal.params.get("methods"):
        headers["Allow"] = ", ".join(methods)
    if status == 401:
        is_invalid = refusal.code == "invalid_token"
        headers["WWW-Authenticate"] = 'Bearer error="invalid_token"' if is_invalid else "Bearer"
    return Response(document(refusal, find_sub_path()), status, headers)


def _respond_to_http_error(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        method, methods = request.method, sorted(error.valid_methods or ())
        detail = f"Use {', '.join(methods)} here, not {method}."
        return _respond(Refusal("method_not_allowed", detail, method=method, methods=methods))
    if error.code == 404:
        detail = f"There is nothing at this path. {find_sub_path()}/docs lists the routes."
        return _respond(Refusal("not_found", detail))
    if isinstance(error, WebsocketMismatch):
        why = "There are no WebSockets here. A game's /stream sends Server-Sent Events."
        return _respond(Invalid({"Upgrade": [why]}, in_body=False))
    if isinstance(error, BadHost | SecurityError):
        return _respond(Invalid({"Host": ["Must be a host name or an address."]}, in_body=False))
    return _respond_to_fault(error)


def _respond_to_fault(error: Exception) -> Response:
    response = _respond(internal_error())
    g.about_error |= describe_fault(error)
    return response
