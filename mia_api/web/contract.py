"""The OpenAPI document: all of it that belongs to no single operation."""

import json
from functools import cache
from typing import Any

import flask_smorest
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.common import resolve_schema_instance
from flask import Flask
from marshmallow import fields
from werkzeug.routing import IntegerConverter

from mia_api import __version__
from mia_api.auth.store.api_keys import DEFAULT_WEBHOOK_TYPES, ITEM_TYPES
from mia_api.web import operation_docs, request_examples
from mia_api.web.operation_docs import EXAMPLES, Doc
from mia_api.web.routes import (
    games,
    health,
    ladders,
    moves,
    notifications,
    players,
    reference,
    testing,
    users,
    watching,
)
from mia_api.web.schemas.notifications import DeletionWebhook, Webhook
from mia_api.web.schemas.problems import Problem
from mia_api.web.schemas.url_fields import Query

_ROUTES = games, moves, watching, players, users, ladders, notifications, reference, health, testing

_DESCRIPTION = """\
Hosts games of Mia (Meier, Mäxchen), the two-dice bluffing game. Each player has a token, and \
`you.actions` and `you.claims` always list what they can do.

A body is read as JSON whatever its `Content-Type`. An unknown field or parameter is refused, \
and null for an optional field means that it is absent. Answers may gain properties and \
values, so ignore what you do not know."""

_CREDENTIALS = {
    "playerToken": "`mia_p_…`: moves for one seat, and sees its roll.",
    "hostToken": "`mia_h_…`: runs the lobby and deletes the game. It sees no hidden roll.",
    "apiKey": "`mia_k_…`: creates games, and is the host of each that it created.",
    "userToken": "`mia_u_…`: one device of a key's user. Plays their seat in each of its games.",
}

_HEADERS = {
    "RequestId": ("string", "Names this request in the server's log."),
    "IdempotentReplayed": ("string", "`true` if this is the stored answer to an earlier request."),
    "Location": ("string", "The path of what was made."),
    "GamesFound": ("integer", "How many games the user had sat in. With 0, check the id."),
    "RetryAfter": ("integer", "How many seconds to wait."),
    "WWWAuthenticate": ("string", "`Bearer`."),
}

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "description": "Makes a retry safe for 24 hours: a repeat gets the first answer, and has no "
    "second effect. A request that changes nothing stores no answer. "
    "Without a credential, and on a token rotation, it must be a random UUID. "
    "It is the same key with or without quotes around it. "
    "A tool's placeholder, such as `string`, counts as no key.",
    "schema": {
        "type": "string",
        "minLength": 1,
        "maxLength": 255,
        "examples": [request_examples.NEW_UUID],
    },
}

# No route may share this tag: generators would write the webhooks' class over that route's.
_WEBHOOKS_TAG = {"name": "Notifications", "description": "What the service sends to a backend."}

_SIGNING_HEADERS = {
    "webhook-id": "The same in every attempt to deliver this webhook.",
    "webhook-timestamp": "When this attempt was made, in seconds since 1970.",
    "webhook-signature": "`v1,` and an HMAC-SHA256 made with the key's `webhook_secret`. In a "
    "grace time, a space and the same with the old secret.",
}


class Api(flask_smorest.Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None  # each operation lists its own problems
    ERROR_SCHEMA = Problem


class _Schemas(MarshmallowPlugin):
    """Describes schemas so that code generators give their types good names."""

    def init_spec(self, spec: APISpec) -> None:
        super().init_spec(spec)
        assert self.converter
        self._components = spec.components
        self.converter.attribute_functions.append(self._finish_field)

    def schema_helper(self, name: str, *args: Any, **options: Any) -> Doc | None:
        if "schema" not in options:
            return None
        doc: Doc = super().schema_helper(name, *args, **options)  # type: ignore[no-untyped-call]
        schema = resolve_schema_instance(options["schema"])
        if about := type(schema).__doc__:
            doc["description"] = about
        # True is the default, and spelled out it makes generated Kotlin classes extend HashMap.
        if doc.get("additionalProperties") is True:
            del doc["additionalProperties"]
        return doc | getattr(schema, "keywords", {})

    def _finish_field(self, field: fields.Field[Any], ret: Doc) -> Doc:
        """`ret` is what apispec has made of the field so far."""
        # The description has the default. Here, a generated client would send it unasked.
        default = ret.pop("default", None)
        if default is not None and isinstance(field.parent, Query):
            ret["examples"] = [default]
        if isinstance(field, fields.Dict):
            ret["title"] = str(field.name).title()
        keywords: Doc = getattr(field, "keywords", {})
        if not (name := getattr(field, "type_name", None)):
            return keywords
        ret.pop("enum", None)
        type = ret.pop("type")
        if name not in self._components.schemas:
            self._components.schema(
                name, {"type": type[0] if field.allow_none else type} | keywords
            )
        reference = {"$ref": f"#/components/schemas/{name}"}
        return {"anyOf": [reference, {"type": "null"}]} if field.allow_none else reference


class _Seat(IntegerConverter):
    regex = r"[0-9]{1,100}(?:\.0+)?"  # `int` takes digits of any script, and raises on thousands

    def to_python(self, value: str) -> int:
        return int(value.partition(".")[0])  # some languages print every number as 2.0


def add_api(app: Flask) -> None:
    """Register every operation."""
    app.url_map.merge_slashes = False  # or a doubled slash is answered with a page of HTML
    app.url_map.converters["seat"] = _Seat
    for routes in _ROUTES:
        app.register_blueprint(routes.blueprint)


@cache
def describe_api(server_url: str = "/") -> str:
    """The document. It is written when it is first asked for, so that no start waits for it.

    A file keeps the default `server_url`: from ".", generators would make the host `http://.`.
    """
    app = Flask(__name__)
    app.url_map.converters["seat"] = _Seat
    options = {
        "title": "Mia API",
        "version": __version__,
        "openapi_version": "3.1.0",
        "info": {"description": _DESCRIPTION},
        "servers": [{"url": server_url, "description": "The server that this document came from."}],
        "marshmallow_plugin": _Schemas(),
    }
    api = Api(app, spec_kwargs=options)
    components = api.spec.components
    for name, about in _CREDENTIALS.items():
        components.security_scheme(name, {"type": "http", "scheme": "bearer", "description": about})
    for name, (type, about) in _HEADERS.items():
        components.header(name, {"description": about, "schema": {"type": type}})
    components.parameter("IdempotencyKey", "header", _IDEMPOTENCY_KEY)
    for code, problem in EXAMPLES["problems"].items():
        components.example(code, {"summary": problem["title"], "value": problem})
    for routes in _ROUTES:
        api.register_blueprint(routes.blueprint)
    api.spec.tag(_WEBHOOKS_TAG)
    components.schema("Webhook", schema=Webhook())
    components.schema("DeletionWebhook", schema=DeletionWebhook())
    document = api.spec.to_dict() | {"webhooks": {name: _webhook(name) for name in ITEM_TYPES}}
    # These are flask-smorest's, and unused.
    del document["components"]["schemas"]["PaginationMetadata"], document["components"]["responses"]
    for path, item in document["paths"].items():
        for method in item.keys() - {"parameters"}:
            operation_docs.finish(path, item[method])
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def _webhook(name: str) -> Doc:
    schema = "DeletionWebhook" if name == "game_deleted" else "Webhook"
    example = EXAMPLES["webhooks"].get(name)
    media = {"schema": {"$ref": f"#/components/schemas/{schema}"}, "example": example}
    only_if = "" if name in DEFAULT_WEBHOOK_TYPES else " Only if the key's `--events` names it."
    operation = {
        "operationId": f"on{name.title().replace('_', '')}",
        "summary": ITEM_TYPES[name],
        "description": "Sent to the URL of the key that owns the game, signed as Standard "
        f"Webhooks specifies, at least once and in no promised order.{only_if}",
        "tags": [_WEBHOOKS_TAG["name"]],
        "security": [],
        "parameters": [
            {"in": "header", "name": header, "required": True, "description": about}
            | {"schema": {"type": "string"}}
            for header, about in _SIGNING_HEADERS.items()
        ],
        "requestBody": {"required": True, "content": {"application/json": media}},
        "responses": {
            "2XX": {"description": "Delivered."},
            "410": {"description": "Stops all deliveries until the operator sets the URL again."},
            "4XX": {"description": "Retried for three days, as any other answer or none is."},
        },
    }
    return {"post": operation}
