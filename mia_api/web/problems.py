"""Turning every kind of failure into a problem document (RFC 9457)."""

import json
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from flask import Flask, Response, g, request
from werkzeug.exceptions import BadHost, HTTPException, MethodNotAllowed, SecurityError
from werkzeug.routing import WebsocketMismatch

from mia_api.logs import describe_fault
from mia_api.rules.refusal import Refusal
from mia_api.store.database import Unavailable
from mia_api.web.catalogue import CATALOGUE

MOST_ERRORS = 50

Path = tuple[str | int, ...]


class Invalid(Refusal):
    """A request of the wrong form. `messages` is a tree of them, as marshmallow makes it."""

    def __init__(self, messages: Any, *, in_body: bool) -> None:
        found = list(_leaves(messages, ()))[:MOST_ERRORS]
        self.errors = [
            {"detail": text, "pointer": _pointer(path)}
            if in_body
            else {"detail": text, "parameter": path[0]}
            for path, text in found
        ]
        named = (f"{'.'.join(map(str, path)) or 'body'}: {text}" for path, text in found[:3])
        super().__init__("validation_failed", " ".join(named))


def _leaves(messages: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _leaves(inner, path if key == "_schema" and path else (*path, key))
    else:
        yield from ((path, text) for text in messages)


def _pointer(path: Path) -> str:
    steps = (str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return "#" + "".join(f"/{quote(step, errors='replace')}" for step in steps)


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(HTTPException, _refused_by_flask)
    app.register_error_handler(Exception, _failed)


def _refused(refusal: Refusal) -> Response:
    extra: dict[str, Any] = {}
    if isinstance(refusal, Invalid):
        extra["errors"] = refusal.errors
    elif refusal.field:
        extra["errors"] = [{"detail": refusal.detail, "pointer": _pointer((refusal.field,))}]
    if refusal.reason:
        extra["reason"] = refusal.reason
    response = _problem(refusal.code, refusal.detail, **extra)
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    if isinstance(refusal, Unavailable):
        g.log["why"] = refusal.why
    return response


def _refused_by_flask(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = _problem("method_not_allowed", f"Use {allowed} here, not {request.method}.")
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        return _problem("not_found", "There is nothing at this path. /docs lists the routes.")
    if isinstance(error, WebsocketMismatch):
        why = "There are no WebSockets here. A game's /stream sends Server-Sent Events."
        return _refused(Invalid({"Upgrade": [why]}, in_body=False))
    if isinstance(error, BadHost | SecurityError):
        return _refused(Invalid({"Host": ["Must be a host name or an address."]}, in_body=False))
    return _failed(error)


def _failed(error: Exception) -> Response:
    g.log |= describe_fault(error)
    return _problem("internal_error", "Something went wrong on our side.")


def _problem(code: str, detail: str, **extra: Any) -> Response:
    status, title, _ = CATALOGUE[code]
    g.log["code"] = code
    body = {"type": f"/problems/{code}", "title": title, "status": status, "detail": detail}
    # A field's name, quoted back, may hold half a surrogate pair, which UTF-8 cannot.
    text = json.dumps({**body, "code": code, **extra}, ensure_ascii=False, separators=(",", ":"))
    response = Response(
        text.encode(errors="replace") + b"\n", status, content_type="application/problem+json"
    )
    response.headers["Cache-Control"] = "no-store"
    if status == 401:
        is_invalid = code == "invalid_token"
        response.headers["WWW-Authenticate"] = "Bearer" + is_invalid * ' error="invalid_token"'
    return response
