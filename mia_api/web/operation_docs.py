"""Finishing each operation in the contract with what all of them share, and with its examples."""

import json
from importlib.resources import files
from typing import Any

from mia_api.web.catalogue import CATALOGUE

Doc = dict[str, Any]

# Recorded from real games by `make openapi`, and checked by a test.
EXAMPLES: Doc = json.loads(files("mia_api.web").joinpath("examples.json").read_bytes())

_ERROR_HEADERS = {
    "401": {"WWW-Authenticate": "WWWAuthenticate"},
    "429": {"Retry-After": "RetryAfter"},
    "503": {"Retry-After": "RetryAfter"},
}


def finish(operation: Doc) -> None:
    headers = {"X-Request-Id": "RequestId"}
    # Generated clients take parameters by position, so their order is part of the contract.
    operation.get("parameters", []).sort(key=lambda parameter: parameter["in"] == "header")
    if "idempotency_key_reused" in str(operation["responses"]):
        headers["Idempotent-Replayed"] = "IdempotentReplayed"
        operation.setdefault("parameters", []).append(_reference("parameters", "IdempotencyKey"))
    responses = operation["responses"] = dict(sorted(operation["responses"].items()))
    success = next(iter(responses.values()))
    _add_headers(success, headers)
    for status, response in responses.items():
        if status >= "400":
            _list_the_codes(response)
            _add_headers(response, _ERROR_HEADERS.get(status, {}))
    _add_examples(operation, success)


def _list_the_codes(response: Doc) -> None:
    media = response["content"]["application/problem+json"]
    codes = [code for code in CATALOGUE if code in media["examples"]]
    media["examples"] = {code: media["examples"][code] for code in codes}
    response["description"] = "\n".join(f"- `{c}`: {CATALOGUE[c].description}" for c in codes)


def _add_examples(operation: Doc, success: Doc) -> None:
    recorded = EXAMPLES.get(operation["operationId"], {})
    for name, message in (("body", operation.get("requestBody", {})), ("answer", success)):
        for media in message.get("content", {}).values() if name in recorded else ():
            media["example"] = recorded[name]
    # In each parameter's schema: /docs would fill in, and send, an example of the parameter's own.
    used = EXAMPLES["parameters"].get(operation["operationId"], {})
    for parameter in operation.get("parameters", ()):
        if parameter.get("name") in used:
            parameter["schema"]["examples"] = [used[parameter["name"]]]


def _add_headers(response: Doc, headers: dict[str, str]) -> None:
    if headers:
        references = {name: _reference("headers", each) for name, each in headers.items()}
        response["headers"] = references | response.get("headers", {})


def _reference(kind: str, name: str) -> Doc:
    return {"$ref": f"#/components/{kind}/{name}"}
