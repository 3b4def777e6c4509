"""An operation as the contract has it."""

import json
from http import HTTPStatus
from importlib.resources import files
from itertools import groupby
from typing import Any

from marshmallow import Schema, ValidationError

from mia_api.web.catalogue import CATALOGUE
from mia_api.web.operation import By, Operation
from mia_api.web.schemas.problems import Problem

Doc = dict[str, Any]

# Recorded from a real game by `make openapi`, and checked by a test.
EXAMPLES: Doc = json.loads(files("mia_api.web").joinpath("examples.json").read_bytes())

_IN_PATHS = {
    "<id>": ("id", "The game's `id`.", {"type": "string"}, f"g_{'0123456789abcdef' * 2}"),
    "<seat:seat>": ("seat", "A player's `seat`.", {"type": "integer", "minimum": 0}, 2),
    "<code>": ("code", "A problem's `code`.", {"type": "string"}, "not_your_turn"),
}

_STREAM = (
    "Server-Sent Events. `event: event` carries an Event, with its `seq` as the `id`, and "
    "`event: game` carries the Game as the caller sees it, with the `id` to resume from."
)


def path_parameters(path: str) -> list[Doc]:
    return [
        {"in": "path", "name": name, "description": about, "schema": schema, "example": example}
        for placeholder, (name, about, schema, example) in _IN_PATHS.items()
        if placeholder in path
    ]


def describe(operation: Operation) -> Doc:
    example = EXAMPLES.get(operation.id, {})
    doc: Doc = {
        "operationId": operation.id,
        "security": [{scheme: []} if scheme else {} for scheme in operation.by.value],
        "responses": _successes(operation, example.get("answer")) | _problems(operation),
    }
    schemas = {"query": operation.query, "header": operation.headers}
    parameters: list[Any] = [{"in": at, "schema": each} for at, each in schemas.items() if each]
    if operation.method == "POST":
        parameters.append("IdempotencyKey")
    if parameters:
        doc["parameters"] = parameters
    if operation.body:
        doc["requestBody"] = {
            "required": _needs_a_body(operation.body),
            "content": content("application/json", operation.body, example.get("body")),
        }
    return doc


def add_parameter_examples(document: Doc) -> None:
    """In each parameter's schema: /docs would fill in, and send, an example of its own."""
    for item in document["paths"].values():
        for operation in (item[method] for method in item.keys() - {"parameters"}):
            recorded = EXAMPLES["parameters"].get(operation["operationId"], {})
            for parameter in operation.get("parameters", ()):
                if parameter.get("name") in recorded:
                    parameter["schema"]["examples"] = [recorded[parameter["name"]]]


def content(media_type: str, schema: Any, example: Any = None) -> Doc:
    return {media_type: {"schema": schema} | ({} if example is None else {"example": example})}


def _needs_a_body(schema: Schema) -> bool:
    try:
        schema.load({})
    except ValidationError:
        return True
    return False


def _successes(operation: Operation, example: Any) -> Doc:
    headers = {"X-Request-Id": "RequestId"}
    if operation.method == "POST":
        headers["Idempotent-Replayed"] = "IdempotentReplayed"
    if operation.status == 201:
        headers["Location"] = "Location"
    success: Doc = {"description": HTTPStatus(operation.status).phrase, "headers": headers}
    if operation.answer:
        success["content"] = content("application/json", operation.answer, example)
    elif operation.status == 200:
        success["description"] = _STREAM
        # No type: some tools take this schema for the whole text, and others for each message.
        success["content"] = content("text/event-stream", {}, example)
        return {"200": success, "204": {"description": "The game is over, and you have it all."}}
    return {str(operation.status): success}


def _problems(operation: Operation) -> Doc:
    codes = {"malformed_json", "body_too_large", "validation_failed", "internal_error"}
    codes |= set(operation.errors)
    if operation.by is not By.NOBODY:
        codes |= {"invalid_token", "unavailable"}
    if operation.by.value and None not in operation.by.value:
        codes |= {"missing_token", "forbidden"}
    if "<id>" in operation.path:
        codes |= {"game_not_found", "not_found"}
    if operation.method == "POST":
        codes |= {"idempotency_key_reused", "unavailable"}

    responses = {}
    listed = [code for code in CATALOGUE if code in codes]
    for status, group in groupby(listed, key=lambda code: CATALOGUE[code].status):
        of_status = list(group)
        examples = {code: {"$ref": f"#/components/examples/{code}"} for code in of_status}
        response: Doc = {
            "description": "\n".join(f"- `{c}`: {CATALOGUE[c].description}" for c in of_status),
            "content": {"application/problem+json": {"schema": Problem, "examples": examples}},
        }
        if status == 401:
            response["headers"] = {"WWW-Authenticate": "WWWAuthenticate"}
        if status in (429, 503):
            response["headers"] = {"Retry-After": "RetryAfter"}
        responses[str(status)] = response
    return responses
