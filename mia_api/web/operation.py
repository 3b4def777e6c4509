"""One declaration per route, from which both its handling and its documentation follow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import wraps
from typing import Any

import orjson
from flask import Response, current_app, request
from marshmallow import Schema

from mia_api.core.service import Call, Service
from mia_api.core.writing import Answer
from mia_api.games.views import Json
from mia_api.web import reading
from mia_api.web.schemas.fields import Closed

View = Callable[..., Answer | Json | Response | None]

# JSON needs no charset, but some clients decode an answer without one as Latin-1.
JSON = "application/json; charset=utf-8"

_NOTHING = Closed()


class By(Enum):
    """Who may call a route, as the security schemes that it accepts. None is no credential."""

    NOBODY = ()
    NOBODY_OR_KEY = (None, "apiKey")
    WATCHER = (None, "playerToken", "hostToken", "apiKey")
    HOST = ("hostToken", "apiKey")
    PLAYER = ("playerToken",)
    PLAYER_OR_HOST = ("playerToken", "hostToken", "apiKey")
    PLAYER_OR_KEY = ("playerToken", "apiKey")


@dataclass(frozen=True)
class Operation:
    id: str
    method: str
    path: str
    by: By  # for the contract; it is the use case that checks
    answer: type[Schema] | None = None
    status: int = 200
    body: Schema | None = None
    query: Schema | None = None
    headers: Schema | None = None
    errors: Sequence[str] = ()  # beyond those that follow from the rest
    always_guards_tokens: bool = False

    def handler(self, view: View) -> Callable[..., Response]:
        """Call the view with the caller and, by name, every field of the request."""

        @wraps(view)
        def handle(**fields: Any) -> Response:
            call = self._read(fields)
            return self._respond(view(call, **fields))

        return handle

    def _read(self, fields: dict[str, Any]) -> Call:
        body = reading.json_body(request)
        if body or self.body:
            fields |= reading.load(self.body or _NOTHING, body, in_body=True)
        if query := reading.parameters(request):
            fields |= reading.load(self.query or _NOTHING, query, in_body=False)
        if self.headers:
            names = (str(field.data_key) for field in self.headers.fields.values())
            given = {name: value for name in names if (value := request.headers.get(name))}
            fields |= reading.load(self.headers, given, in_body=False)

        call = Call(current_service(), reading.credential(request), None, request.remote_addr or "")
        if self.method == "POST":
            is_anonymous = call.credential is None and self.by in (By.NOBODY, By.NOBODY_OR_KEY)
            guards_tokens = is_anonymous or self.always_guards_tokens
            call.retry = reading.retry(request, body, guards_tokens=guards_tokens)
        return call

    def _respond(self, result: Answer | Json | Response | None) -> Response:
        if isinstance(result, Response):
            return result
        if result is None:
            return no_content()
        body, replayed = result if isinstance(result, Answer) else Answer(result)
        headers = [("Content-Type", JSON), ("Cache-Control", "no-store")]
        if replayed:
            headers.append(("Idempotent-Replayed", "true"))
        if self.status == 201:
            headers.append(("Location", f"{request.script_root}/v1/games/{body['game']['id']}"))
        return Response(orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE), self.status, headers)


def no_content() -> Response:
    response = Response(status=204, headers={"Cache-Control": "no-store"})
    del response.headers["Content-Type"]
    return response


def current_service() -> Service:
    service: Service = current_app.extensions["mia_api"]
    return service
