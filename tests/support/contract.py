"""Holding every response that a test sees to the committed contract."""

import json
import re
from functools import cache
from pathlib import Path

import jsonschema_rs

from mia_api.web.catalogue import CATALOGUE

PATH = Path(__file__).parents[2] / "openapi/openapi.json"
DOCUMENT = json.loads(PATH.read_text(encoding="utf-8"))


def operations():
    for path, item in DOCUMENT["paths"].items():
        for method in sorted(item.keys() - {"parameters"}):
            yield method.upper(), path, item[method]


_PATTERNS = [
    (method, re.compile(re.sub(r"{\w+}", "[^/]+", template)), operation)
    for method, template, operation in operations()
]


def operation_for(method, path):
    found = (each for its, pattern, each in _PATTERNS if its == method and pattern.fullmatch(path))
    return next(found, None)


def check_schema(name, value):
    _validator(name).validate(value)


def check_problem(problem):
    check_schema("Problem", problem)
    assert tuple(problem["params"]) == CATALOGUE[problem["code"]].params


def check_response(response):
    operation = operation_for(response.request.method, response.request.url.path)
    if operation is None:
        if response.is_error and response.request.method != "HEAD":
            assert response.headers["Content-Type"] == "application/problem+json; charset=utf-8"
            check_problem(response.json())
        return
    documented = operation["responses"].get(str(response.status_code))
    assert documented, f"{operation['operationId']} does not list {response.text}"
    for header in documented.get("headers", {}).keys() - {"Idempotent-Replayed"}:
        assert header in response.headers
    if "content" not in documented:
        assert response.content == b""
        return
    schema = documented["content"][response.headers["Content-Type"].partition(";")[0]]["schema"]
    if "$ref" in schema:
        check_schema(schema["$ref"].rpartition("/")[2], response.json())
    assert response.headers["Content-Type"].endswith("; charset=utf-8")
    if response.is_error:
        check_problem(response.json())
        assert f"`{response.json()['code']}`" in documented["description"], response.text


@cache
def _validator(name):
    # Clients must tolerate more properties, but we must send none that we do not describe.
    closed = {
        each: schema | {"additionalProperties": False}
        for each, schema in DOCUMENT["components"]["schemas"].items()
    }
    closed["Event"] |= {"allOf": list(_describe_event_data())}
    schema = {"$ref": f"#/components/schemas/{name}", "components": {"schemas": closed}}
    return jsonschema_rs.Draft202012Validator(schema, validate_formats=True)


def _describe_event_data():
    """The client libraries' types promise each type's fields, and no others."""
    for type, fields in DOCUMENT["components"]["schemas"]["EventData"]["x-fields-by-type"].items():
        data = {
            "required": [name for name in fields if not name.endswith("?")],
            "propertyNames": {"enum": [name.rstrip("?") for name in fields]},
        }
        yield {
            "if": {"properties": {"type": {"const": type}}},
            "then": {"properties": {"data": data}},
        }
