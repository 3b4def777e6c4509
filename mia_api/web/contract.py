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
from mia_api.web.problem_notes import NOTES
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

# /docs shows this above "Start here", so it must stay short.
_DESCRIPTION = """\
Hosts games of Mia (Meier, Mäxchen), a bluffing game with two dice. Each player sends their own \
token, and `you.actions` and `you.claims` in the game list their legal moves.

Each player has a numbered **seat**. A game waits in its **lobby** until it starts, and its \
**host** is whoever created it. Every change adds **events** to its **log**. A **user** is an \
account in your app, which you name by an `external_id`. Their **record** counts their games and \
wins.

Request bodies are JSON, and unknown fields are rejected. Responses may get new fields and \
values, so ignore those that you do not know. Every error has a `code`, which \
`GET /problems/{code}` explains in full."""

_CREDENTIALS = {
    "playerToken": "`mia_p_…`: makes the moves of one player in one game, and sees their dice. "
    "You get it when you join a game or add a player.",
    "hostToken": "`mia_h_…`: manages one game: its settings, its players, its start and its "
    "deletion. It cannot see hidden dice. You get it when you create a game.",
    "apiKey": "`mia_k_…`: for your backend. It creates games, is the host of those games, and "
    "manages your users. The server's operator creates it with `mia-api keys create`.",
    "userToken": "`mia_u_…`: for one device of one user. It works as that user's player token in "
    "every game of an API key. Your backend creates it with `POST /v1/user/tokens`.",
}

_HEADERS = {
    "RequestId": ("string", "The id of this request in the server's log."),
    "IdempotentReplayed": (
        "string",
        "`true` if this is the stored response to an earlier request with this `Idempotency-Key`.",
    ),
    "Location": (
        "string",
        "The path of the game or the token. It starts with any `X-Forwarded-Prefix` of a proxy.",
    ),
    "GamesFound": (
        "integer",
        "The number of games in which the user (in a merge, the guest) has had a seat. 0 can mean "
        "that the id is mistyped, or that an earlier request has already erased or merged them.",
    ),
    "RetryAfter": ("integer", "How many seconds to wait before you retry."),
    "WWWAuthenticate": ("string", "The authentication scheme, which is `Bearer`."),
}

_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "description": """\
Makes a retry safe. Send a new random UUID with each request, and the same one when you retry it. \
For at least 24 hours, a retry gets the first successful response and has no second effect, even \
if both arrive at once.

- A retry must have the same credential, path, query and body. An API key and its replacement \
count as the same credential, unless the response contains tokens.
- The key must be a secret, random UUID if you send no credential or replace a token, because \
the key can then fetch the tokens in the response.
- A request that changes nothing stores no response. Deleting a game deletes its stored responses.
- Quotes around the key are ignored. The placeholders that API tools fill in, such as `string`, \
count as no key.""",
    "schema": {
        "type": "string",
        "minLength": 1,
        "maxLength": 255,
        "examples": [request_examples.NEW_UUID],
    },
}

# No route may share this tag: generators would write the webhooks' class over that route's.
_WEBHOOKS_TAG = {"name": "Notifications", "description": "Webhooks that the server sends to you."}

_WEBHOOK_CAUSES = {
    "game_started": "Sent when the first round of a game starts.",
    "turn_started": "Sent when the turn of a human player starts.",
    "game_finished": "Sent when a game ends, even if it was aborted.",
    "player_joined": "Sent when a player takes a seat without an invitation.",
    "player_left": "Sent when a player leaves a game or is removed from it.",
    "player_eliminated": "Sent when a player loses their last life.",
    "timed_out": "Sent when a player's turn times out.",
    "rematch_created": "Sent when the first player asks for a rematch.",
    "game_deleted": "Sent when a game is deleted. It replaces the game's other webhooks.",
    "turn_expiring": "Sent `remind_seconds` before the time limit of a turn, unless the turn is "
    "shorter than that. A reminder does not raise `game.version`, so use `webhook-id` to detect "
    "a duplicate.",
    "player_invited": "Sent instead of `player_joined` when a user is invited.",
    "player_accepted": "Sent when a user accepts an invitation.",
}

_DELIVERY = (
    "It goes to the webhook URL of the API key that owns the game, and is signed as Standard "
    "Webhooks specifies. Webhooks can arrive more than once and in any order."
)
_NEWEST = " To find the newest state of a game, compare `game.version`."

_SIGNING_HEADERS = {
    "webhook-id": "The `id` of the feed item. It is the same in every attempt.",
    "webhook-timestamp": "The time of this attempt, in seconds since 1970.",
    "webhook-signature": "`v1,` and an HMAC-SHA256 made with the API key's `webhook_secret`. "
    "While an old secret is still valid, the header has two signatures, separated by a space.",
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
        note = {"description": NOTES[code]} if code in NOTES else {}
        components.example(code, {"summary": problem["title"], **note, "value": problem})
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
    schema, newest = ("DeletionWebhook", "") if name == "game_deleted" else ("Webhook", _NEWEST)
    example = EXAMPLES["webhooks"].get(name)
    media = {"schema": {"$ref": f"#/components/schemas/{schema}"}, "example": example}
    only_if = "" if name in DEFAULT_WEBHOOK_TYPES else " To get it, add it to the key's `--events`."
    operation = {
        "operationId": f"on{name.title().replace('_', '')}",
        "summary": ITEM_TYPES[name],
        "description": f"{_WEBHOOK_CAUSES[name]}{only_if}\n\n{_DELIVERY}{newest}",
        "tags": [_WEBHOOKS_TAG["name"]],
        "security": [],
        "parameters": [
            {"in": "header", "name": header, "required": True, "description": about}
            | {"schema": {"type": "string"}}
            for header, about in _SIGNING_HEADERS.items()
        ],
        "requestBody": {"required": True, "content": {"application/json": media}},
        "responses": {
            "2XX": {"description": "Respond with any 2xx status within 15 seconds."},
            "410": {"description": "Stops all webhooks until the operator sets the URL again."},
            "4XX": {
                "description": "After any other status, including a redirect, or no response, "
                "the server retries for three days. It respects `Retry-After`, and gives up at "
                "once if that ends after the three days."
            },
        },
    }
    return {"post": operation}
