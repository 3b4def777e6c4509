"""The webargs parser behind `@blueprint.arguments`, which ignores nothing that is sent."""

from typing import Any, ClassVar, NoReturn

from flask import Request, g, request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser

from mia_api.web import reading
from mia_api.web.faults import Invalid
from mia_api.web.schemas.fields import Closed

_NOTHING = Closed()


class StrictParser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION: ClassVar = {}  # type: ignore[misc]

    def use_args(self, argmap: Any, *args: Any, **options: Any) -> Any:
        """With one instance of the schema. webargs would make a new one for each request."""
        return super().use_args(argmap(), *args, **options)

    def load_json(self, req: Request, schema: Schema) -> dict[str, Any]:
        g.body = body = reading.json_body(req)
        return body

    def load_querystring(self, req: Request, schema: Schema) -> dict[str, str]:
        g.query = query = reading.parameters(req)
        return query

    def load_headers(self, req: Request, schema: Schema) -> dict[str, str]:
        names = (str(field.data_key) for field in schema.fields.values())
        return {name: value for name in names if (value := req.headers.get(name))}

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> NoReturn:
        [(location, messages)] = error.messages_dict.items()
        raise Invalid(messages, in_body=location == "json") from None

    def refuse_the_undeclared(self) -> dict[str, Any]:
        """Refuse a body or a query that the route takes none of. Returns the body as it came."""
        if "body" not in g:
            self.parse(_NOTHING, location="json")
        if request.query_string and "query" not in g:
            self.parse(_NOTHING, location="query")
        body: dict[str, Any] = g.body
        return body
