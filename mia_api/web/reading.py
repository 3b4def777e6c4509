"""Reading a request strictly: nothing in it is ignored or coerced."""

import json
import re
from typing import Any, NoReturn

from flask import Request
from marshmallow import Schema, ValidationError
from werkzeug.exceptions import ClientDisconnected

from mia_api.rules.refusal import Refusal
from mia_api.service.service import Retry
from mia_api.web.problems import Invalid

MOST_BYTES = 64 * 1024

_UUID = re.compile(r"(?!^[0-]*$)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)


def json_body(request: Request) -> dict[str, Any]:
    """The body as JSON, whatever its Content-Type says, so that a bare `curl -d` works."""
    data = _bytes(request)
    try:
        # By way of the bytes, json tells UTF-8 from UTF-16 and drops a byte-order mark.
        text = data.decode(json.detect_encoding(data))
        body = _DECODER.decode(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        _malformed(f"{error.msg} at line {error.lineno}, column {error.colno}")
    except UnicodeDecodeError:
        _malformed("it is not UTF-8")
    except RecursionError:
        _malformed("it is nested too deeply")
    except ValueError:
        _malformed("a number in it is too long")
    if not isinstance(body, dict):
        raise Invalid(["Must be a JSON object."], in_body=True)
    return body


def parameters(request: Request) -> dict[str, str]:
    if not request.query_string:
        return {}
    try:
        query = request.args
    except UnicodeDecodeError:
        raise Invalid({"query": ["Must be percent-encoded UTF-8."]}, in_body=False) from None
    if repeated := [name for name, values in query.lists() if len(values) > 1]:
        raise Invalid({name: ["Give it only once."] for name in repeated}, in_body=False)
    return query.to_dict()


def load(schema: Schema, data: dict[str, Any], *, in_body: bool) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(data)
    except ValidationError as error:
        raise Invalid(error.messages, in_body=in_body) from None
    return loaded


def credential(request: Request) -> str | None:
    """None only without the header: one that is empty or odd must not pass for a spectator."""
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def retry(request: Request, body: dict[str, Any], *, guards_tokens: bool) -> Retry | None:
    key = request.headers.get("Idempotency-Key")
    if key is None:
        return None
    if not 1 <= len(key) <= 255:
        raise Invalid({"Idempotency-Key": ["Must be 1 to 255 characters."]}, in_body=False)
    if guards_tokens and not _UUID.fullmatch(key):
        why = "Must be a random UUID here, because whoever knows it can get the tokens again."
        raise Invalid({"Idempotency-Key": [why]}, in_body=False)
    return Retry(key, json.dumps([request.path, body], sort_keys=True))


def _bytes(request: Request) -> bytes:
    promised = request.content_length
    data = b""
    try:
        if promised is None or 0 < promised <= MOST_BYTES:
            while len(data) <= MOST_BYTES and (more := request.stream.read(MOST_BYTES + 1)):
                data += more
    except (ClientDisconnected, OSError):
        _malformed("it broke off, or took too long to arrive")
    if max(len(data), promised or 0) > MOST_BYTES:
        raise Refusal("body_too_large", "A body is at most 64 KiB.")
    if len(data) < (promised or 0):
        _malformed("it is shorter than its Content-Length")
    return data


def _malformed(why: str) -> NoReturn:
    raise Refusal("malformed_json", f"The body cannot be read as JSON: {why}.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {}
    for name, value in pairs:
        if name in found:
            _malformed(f"the field {name!r} is given twice")
        found[name] = value
    return found


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_constant=lambda name: _malformed(f"{name} is not a number")
)
