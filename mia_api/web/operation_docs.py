"""Finishing each operation in the contract with what all of them share, and with its examples."""

import json
from importlib.resources import files
from itertools import groupby
from typing import Any

from mia_api.errors import Code
from mia_api.web import request_examples
from mia_api.web.catalogue import CATALOGUE

Doc = dict[str, Any]

# Recorded from real games by `make openapi`, and checked by a test.
EXAMPLES: Doc = json.loads(files("mia_api.web").joinpath("examples.json").read_bytes())

_ERROR_HEADERS = {
    "401": {"WWW-Authenticate": "WWWAuthenticate"},
    "429": {"Retry-After": "RetryAfter"},
    "503": {"Retry-After": "RetryAfter"},
}


def finish(path: str, operation: Doc) -> None:
    codes = operation.pop("problems")
    headers = {"X-Request-Id": "RequestId"}
    # Generated clients take parameters by position, so their order is part of the contract.
    operation.get("parameters", []).sort(key=lambda parameter: parameter["in"] == "header")
    if path.startswith("/v1/games/{id}"):
        # Postman takes the first choice, and with no credential a player would not get `you`.
        operation["security"].sort(key=lambda choice: not choice)
    if "idempotency_key_reused" in codes:
        headers["Idempotent-Replayed"] = "IdempotentReplayed"
        operation.setdefault("parameters", []).append(_reference("parameters", "IdempotencyKey"))

    responses = operation["responses"]
    in_order = (code for code in CATALOGUE if code in codes)
    for status, group in groupby(in_order, key=lambda code: str(CATALOGUE[code].status)):
        responses[status] = _describe_problems(list(group))
        _add_headers(responses[status], _ERROR_HEADERS.get(status, {}))
    operation["responses"] = dict(sorted(responses.items()))
    success = responses[min(responses)]
    _add_headers(success, headers)
    _add_examples(operation, success)


def _describe_problems(codes: list[Code]) -> Doc:
    media = {
        "schema": _reference("schemas", "Problem"),
        "examples": {code: _reference("examples", code) for code in codes},
    }
    return {
        "description": "\n".join(f"- `{code}`: {CATALOGUE[code].description}" for code in codes),
        "content": {"application/problem+json": media},
    }


def _add_examples(operation: Doc, success: Doc) -> None:
    recorded = EXAMPLES.get(operation["operationId"], {})
    if "body" in recorded and "requestBody" in operation:
        media = operation["requestBody"]["content"]["application/json"]
        request_examples.add_to_body(media, recorded["body"])
    for media in success.get("content", {}).values() if "answer" in recorded else ():
        media["example"] = recorded["answer"]
    used = EXAMPLES["parameters"].get(operation["operationId"], {})
    for parameter in operation.get("parameters", ()):
        if (name := parameter.get("name")) in used:
            names_user = name == "external_id" and operation["tags"] == ["Users"]
            request_examples.add_to_parameter(parameter, used[name], names_user=names_user)


def _add_headers(response: Doc, headers: dict[str, str]) -> None:
    if headers:
        references = {name: _reference("headers", each) for name, each in headers.items()}
        response["headers"] = references | response.get("headers", {})


def _reference(kind: str, name: str) -> Doc:
    return {"$ref": f"#/components/{kind}/{name}"}
