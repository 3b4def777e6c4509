"""Reading a request: strict about what it says, and easy on how a library has written it."""

import errno
import json
import re
from collections import Counter
from itertools import count
from typing import Any, ClassVar, NoReturn

import webencodings
from flask import Request, current_app, g
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import ClientDisconnected

from mia_api.auth.external_ids import ENDS_WITH_LINE_BREAK, ends_with_line_break
from mia_api.config import MOST_CHUNKS
from mia_api.core.call import IdempotencyKey
from mia_api.errors import Refusal
from mia_api.web.faults import Fault, Invalid
from mia_api.web.json_mistakes import Cause, explain, malformed
from mia_api.web.middleware import current_request
from mia_api.web.misplaced import refuse_misplaced
from mia_api.web.request_examples import NEW_UUID
from mia_api.web.schemas.fields import Closed

_NOTHING = Closed()
MOST_BYTES = 64 * 1024
MOST_OBJECTS = 100  # far more than any valid body has
_UUID = re.compile(r"(?!^[0-]*$)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])+)"')  # a string of RFC 8941
# Programs spell these in more ways than the Encoding Standard lists.
_WESTERN = re.compile(r"(iso.?8859|latin).?1|(windows|cp).?1252", re.IGNORECASE)
_ID_WITH_PLUS = re.compile(rb"(^|&)external(_|%5f)id=[^&]*\+", re.IGNORECASE)
_CACHE_BUSTER = "_"  # which jQuery and React Native add to a URL
# API tools fill these in. Taken for a key, one would make every roll replay the first.
_PLACEHOLDER_KEYS = ("string", "<string>", NEW_UUID)


class StrictParser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar = {}  # type: ignore[misc]

    def use_args(self, argmap: Any, *args: Any, **options: Any) -> Any:
        """Make the schema once. webargs would make a new one for each request."""
        return super().use_args(argmap(), *args, **options)

    def get_default_request(self) -> Request:
        return current_request()

    def load_json(self, req: Request, schema: Schema) -> dict[str, Any]:
        g.body = body = read_body(req)
        return body

    def load_querystring(self, req: Request, schema: Schema) -> dict[str, str]:
        g.query = query = read_query(req)
        return query

    def load_headers(self, req: Request, schema: Schema) -> dict[str, str]:
        names = (str(field.data_key) for field in schema.fields.values())
        return {name: value for name in names if (value := req.headers.get(name))}

    def handle_error(self, error: ValidationError, req: Request, *_: Any, **__: Any) -> NoReturn:
        # This comes first, because "value: Required" would puzzle a caller who sent ?value=53.
        taken = vars(current_app.view_functions[str(req.endpoint)]).get("takes", {})
        refuse_misplaced({"json": g.get("body", {}), "query": read_query(req)}, taken)
        [(location, messages)] = error.messages_dict.items()
        raise Invalid(messages, in_body=location == "json") from None

    def refuse_the_undeclared(self, request: Request) -> dict[str, Any]:
        """Refuse a body or a query that the route takes none of. Returns the body as it came."""
        if "body" not in g:
            self.parse(_NOTHING, location="json")
        if request.query_string and "query" not in g:
            self.parse(_NOTHING, location="query")
        body: dict[str, Any] = g.body
        return body


def read_body(request: Request) -> dict[str, Any]:
    """The body as JSON, whatever its Content-Type says, so that a bare `curl -d` works."""
    data = _read_bytes(request)
    g.body_bytes = len(data)
    text = _decode(request, data) if data else ""
    try:
        body = _parse(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise explain(error) from None
    except RecursionError:
        raise malformed("too_deep", text) from None
    except ValueError:
        raise malformed("bad_number", text) from None
    if body is None or body == []:  # axios sends null for no body, and PHP [] for {}
        return {}
    if not isinstance(body, dict):
        twice = " This is a string: was it encoded twice?" if isinstance(body, str) else ""
        raise Invalid([Fault("type", f"Must be a JSON object.{twice}")], in_body=True)
    return body


def read_query(request: Request) -> dict[str, str]:
    if not request.query_string:
        return {}
    try:
        query = {name: values for name, values in request.args.lists() if name != _CACHE_BUSTER}
    except UnicodeDecodeError:
        raise Invalid({"query": ["Must be percent-encoded UTF-8."]}, in_body=False) from None
    if repeated := [name for name, values in query.items() if len(values) > 1]:
        raise Invalid({name: ["Give it only once."] for name in repeated}, in_body=False)
    if "external_id" in query:
        _refuse_mangled_id(request, *query["external_id"])
    return {name: value for name, [value] in query.items()}


def _refuse_mangled_id(request: Request, id: str) -> None:
    """It would name another user than was meant, and erasing that one would seem to succeed."""
    if _ID_WITH_PLUS.search(request.query_string):
        why = "Has a + that is not escaped. Write %2B for a plus, and %20 for a space."
    elif ends_with_line_break(id):
        why = ENDS_WITH_LINE_BREAK
    else:
        return
    raise Invalid({"external_id": [Fault("characters", why)]}, in_body=False)


def read_credential(request: Request) -> str | None:
    """Return None only without the header: an empty or odd one must not pass for a spectator."""
    header: str | None = request.environ.get("HTTP_AUTHORIZATION")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def read_idempotency_key(
    request: Request, body: dict[str, Any], *, needs_uuid_key: bool
) -> IdempotencyKey | None:
    sent = request.environ.get("HTTP_IDEMPOTENCY_KEY")
    if sent is None or sent in _PLACEHOLDER_KEYS:
        return None
    quoted = _QUOTED.fullmatch(sent)
    key = re.sub(r"\\(.)", r"\1", quoted[1]) if quoted else sent
    if not 1 <= len(key) <= 255:
        why: str = Fault("length", "Must be 1 to 255 characters.", min=1, max=255)
        raise Invalid({"Idempotency-Key": [why]}, in_body=False)
    if needs_uuid_key and not _UUID.fullmatch(key):
        why = "Must be a random UUID here, because anyone who knows it can get the same response."
        raise Invalid({"Idempotency-Key": [why]}, in_body=False)
    asked = [request.path, body, query] if (query := read_query(request)) else [request.path, body]
    return IdempotencyKey(key, json.dumps(asked, sort_keys=True))


def _read_bytes(request: Request) -> bytes:
    promised = request.content_length
    data = b""
    try:
        if promised is None or 0 < promised <= MOST_BYTES:
            while len(data) <= MOST_BYTES and (more := request.stream.read(MOST_BYTES + 1)):
                data += more
    except (ClientDisconnected, OSError) as error:
        if getattr(error, "errno", None) == errno.E2BIG:
            detail = (
                f"A body is at most 64 KiB, in up to {MOST_CHUNKS:,} chunks. "
                "Chunk extensions and trailers must be short."
            )
            raise Refusal("body_too_large", detail, max_bytes=MOST_BYTES) from None
        raise malformed("cut_off") from None
    if max(len(data), promised or 0) > MOST_BYTES:
        raise Refusal("body_too_large", "A body is at most 64 KiB.", max_bytes=MOST_BYTES)
    if len(data) < (promised or 0):
        raise malformed("cut_off")
    return data


def _decode(request: Request, data: bytes) -> str:
    """Go by a byte-order mark, or else by the declared charset, or else read it as UTF-8."""
    label = request.mimetype_params.get("charset", "")
    declared = webencodings.lookup("windows-1252" if _WESTERN.fullmatch(label) else label)
    try:
        return str(webencodings.decode(data, declared or "utf-8", errors="strict")[0])
    except UnicodeError:
        cause: Cause = "compressed" if request.content_encoding else "not_utf8"
        raise malformed(cause, data.decode(errors="replace")) from None


class _TooManyObjects(Exception):
    pass


def _parse(text: str) -> Any:
    objects = count()

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if next(objects) > MOST_OBJECTS:
            raise _TooManyObjects
        if len(found := dict(pairs)) < len(pairs):
            [(name, _)] = Counter(name for name, _ in pairs).most_common(1)
            raise malformed("repeated_field", text, f"the field {name!r} is given twice")
        return found

    try:  # `int` raises ValueError for NaN and Infinity.
        return json.loads(text, object_pairs_hook=without_repeats, parse_constant=int)
    except _TooManyObjects:  # it will be refused by name, and that should be cheap
        return json.loads(text, parse_constant=int)
