"""Writes what the client libraries take from the contract: types, and a method for each operation.

`make openapi` runs it.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HERE = Path(__file__).parent
PYTHON, JS = HERE / "python/mia_client", HERE / "js"
CONTRACT = json.loads((HERE.parent / "openapi.json").read_bytes())
SCHEMAS = CONTRACT["components"]["schemas"]
NOTICE = "Generated from the contract by `make openapi`. Do not edit."

GAME_PATH = "/v1/games/{id}"
WRITTEN_BY_HAND = ("streamGame", "streamFeed")
# What a deletion gets when it is repeated, because the answer to the first attempt was lost.
GONE = {"deleteGame": "game_not_found", "revokeUserToken": "not_found"}
IDEMPOTENCY_KEY = {"type": "string", "description": "To make two calls one. Use a random UUID."}


class Method:
    """Its arguments are the path's parameters and the required fields. The rest are `params`."""

    def __init__(self, verb: str, path: str, operation: Json, shared: list[Json]) -> None:
        self.verb, self.id, self.summary = verb, operation["operationId"], operation["summary"]
        self.is_on_game = path.startswith(GAME_PATH)
        self.name = self.id.removesuffix("Game") if self.is_on_game else self.id
        self.path = path.removeprefix(GAME_PATH)

        parameters = [*shared, *operation.get("parameters", [])]
        in_path = {k: v for k, v in _find(parameters, "path").items() if f"{{{k}}}" in self.path}
        query = {k: _allow_null(k, v) for k, v in _find(parameters, "query").items()}
        body = _resolve(_find_schema(operation.get("requestBody", {})))
        optional = dict(body.get("properties", {}))
        self.required = {name: optional.pop(name) for name in body.get("required", [])}
        self.arguments = in_path | self.required
        self.in_query = list(query) if verb not in ("GET", "DELETE") else []
        self.is_move = body in (SCHEMAS["MoveRequest"], SCHEMAS["ClaimRequest"])
        self.params = query | optional
        if verb == "POST":
            self.params["idempotency_key"] = IDEMPOTENCY_KEY
        self.params_type = f"{self.id[0].upper()}{self.id[1:]}Params"

        success = operation["responses"][min(operation["responses"])]
        counts_games = "Mia-Games-Found" in success["headers"]
        self.answer = _find_schema(success) or {"type": "integer" if counts_games else "null"}
        fields = _resolve(self.answer).get("properties", {})
        # The feed has pages too, but no last one.
        is_listing = self.id != "readFeed" and fields.keys() & {"next_cursor", "has_more"}
        lists = ((name, field["items"]) for name, field in fields.items() if "items" in field)
        self.listed = next(lists) if is_listing else None


def _find(parameters: list[Json], place: str) -> Json:
    return {
        each["name"]: each["schema"] | {"description": each.get("description", "")}
        for each in parameters
        if each.get("in") == place
    }


def _allow_null(name: str, schema: Json) -> Json:
    """The libraries leave a null out of a query, unless it stands for a user."""
    nullable = {"anyOf": [schema, {"type": "null"}], "description": schema["description"]}
    return schema if name == "external_id" else nullable


def _find_schema(message: Json) -> Json:
    schema: Json = message.get("content", {}).get("application/json", {}).get("schema", {})
    return schema


def _find_name(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _resolve(schema: Json) -> Json:
    return SCHEMAS[_find_name(schema)] if "$ref" in schema else schema


def _name_type(schema: Json, language: dict[str, str]) -> str:
    if "$ref" in schema:
        return language["$ref"].format(_find_name(schema))
    inner = _name_type(schema["items"], language) if "items" in schema else None
    return language[schema["type"]].format(inner)


def list_methods() -> Iterator[Method]:
    for path, item in CONTRACT["paths"].items():
        for verb, operation in item.items():
            if verb != "parameters" and operation["operationId"] not in WRITTEN_BY_HAND:
                yield Method(verb.upper(), path, operation, item.get("parameters", []))


def describe_types(methods: list[Method]) -> str:
    """The contract's schemas, with each method's `params` and the game that `turns` yields."""
    game = SCHEMAS["Game"]
    never_null = {name: game["properties"][name]["anyOf"][0] for name in ("you", "round")}
    turn = game | {
        "description": "A game in which you can act.",
        "properties": game["properties"] | never_null,
    }
    params = {
        m.params_type: {"type": "object", "properties": m.params} for m in methods if m.params
    }
    components = {"schemas": SCHEMAS | {"Turn": turn} | params}
    return json.dumps({"openapi": "3.1.0", "info": CONTRACT["info"], "components": components})


PYTHON_TYPES = {
    "$ref": "types.{}",
    "array": "list[{}]",
    "integer": "int",
    "null": "None",
    "string": "str",
}
PYTHON_MODULE = """# {notice}
# mypy: disable-error-code="no-any-return"

from abc import ABC, abstractmethod
from typing import Any, Unpack

from mia_client import types
from mia_client.listing import Listing
from mia_client.transport import Transport, segment

class ServiceOperations:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
{service}
class GameOperations(ABC):
    def __init__(self, transport: Transport, path: str) -> None:
        self._transport = transport
        self._path = path

    @abstractmethod
    def move(self, action: str, **params: Any) -> types.Game: ...
{game}"""


def write_python_method(method: Method) -> str:
    names = {name: "from_" if name == "from" else name for name in method.arguments}
    signature = [f"{names[k]}: {_name_type(v, PYTHON_TYPES)}" for k, v in method.arguments.items()]
    fields = [f"{name!r}: {names[name]}" for name in method.required]
    if method.params:
        signature.append(f"**params: Unpack[types.{method.params_type}]")
        fields.append("**params")
    params = "params" if fields == ["**params"] else f"{{{', '.join(fields)}}}"
    path = re.sub(r"{(\w+)}", r"{segment(\1)}", method.path)
    if method.is_on_game:
        path = f"f'{{self._path}}{path}'" if path else "self._path"
    else:
        path = f"f{path!r}" if "{" in path else repr(path)

    answer = _name_type(method.answer, PYTHON_TYPES)
    if method.is_move:
        values = "".join(f"{name}={name}, " for name in method.required)
        call = f"self.move({method.path[1:]!r}, {values}**params)"
    elif method.listed:
        field, item = method.listed
        answer = f"Listing[{_name_type(item, PYTHON_TYPES)}, {answer}]"
        call = f"Listing(self._transport, {path}, {params}, {field!r})"
    else:
        options = {"in_query": tuple(method.in_query), "gone": GONE.get(method.id)}
        more = "".join(f", {name}={value!r}" for name, value in options.items() if value)
        call = f"self._transport.request({method.verb!r}, {path}, {params}{more})"
    name = re.sub("([A-Z])", r"_\1", method.name).lower()
    return f'''
    def {name}({", ".join(["self", *signature])}) -> {answer}:
        """{method.summary}."""
        return {call}
'''


JS_TYPES = {
    "$ref": "types.{}",
    "array": "{}[]",
    "integer": "number",
    "null": "void",
    "string": "string",
}
JS_MODULE = """// {notice}

import {{ Listing }} from "./listing.js";
import {{ segment }} from "./params.js";

/** @import * as types from "../types/contract.js" */
/** @import {{ Abortable, Params, Transport }} from "./transport.js" */

export class ServiceOperations {{
  /** @param {{Transport}} transport */
  constructor(transport) {{
    /** @protected */
    this._transport = transport;
  }}
{service}}}

export class GameOperations {{
  /**
   * @param {{Transport}} transport
   * @param {{string}} path
   */
  constructor(transport, path) {{
    /** @protected */
    this._transport = transport;
    /** @protected */
    this._path = path;
  }}

  /**
   * @param {{string}} action
   * @param {{Params}} [params]
   * @returns {{Promise<types.Game>}}
   */
  move(action, params) {{
    return this._transport.request("POST", `${{this._path}}/${{segment(action)}}`, params);
  }}
{game}}}
"""


def write_js_method(method: Method) -> str:
    tags = [f"@param {{{_name_type(v, JS_TYPES)}}} {k}" for k, v in method.arguments.items()]
    params_type = f"types.{method.params_type} & Abortable" if method.params else "Abortable"
    params = f"{{ {', '.join(method.required)}, ...params }}" if method.required else "params"
    path = re.sub(r"{(\w+)}", r"${segment(\1)}", method.path)
    if method.is_on_game:
        path = f"`${{this._path}}{path}`" if path else "this._path"
    else:
        path = f"`{path}`" if "{" in path else f'"{path}"'

    named = _name_type(method.answer, JS_TYPES)
    answer = f"Promise<{named}>"
    if method.is_move:
        call = f'this.move("{method.path[1:]}", {params})'
    elif method.listed:
        field, item = method.listed
        answer = f"Listing<{_name_type(item, JS_TYPES)}, {named}>"
        call = f'new Listing(this._transport, {path}, {params}, "{field}")'
    else:
        options = {"inQuery": method.in_query, "gone": GONE.get(method.id)}
        more = "".join(f", {{ {k}: {json.dumps(v)} }}" for k, v in options.items() if v)
        call = f'this._transport.request("{method.verb}", {path}, {params}{more})'
    tags += [f"@param {{{params_type}}} [params]", f"@returns {{{answer}}}"]
    comment = "\n   * ".join([f"{method.summary}.", *tags])
    return f"""
  /**
   * {comment}
   */
  {method.name}({", ".join([*method.arguments, "params"])}) {{
    return {call};
  }}
"""


def run(*command: str | Path, input: str = "") -> None:
    subprocess.run(command, input=input, cwd=HERE, check=True, encoding="utf-8")


def main() -> None:
    methods = list(list_methods())
    for file, module, write in (
        (PYTHON / "operations.py", PYTHON_MODULE, write_python_method),
        (JS / "src/operations.js", JS_MODULE, write_js_method),
    ):
        service = "".join(write(each) for each in methods if not each.is_on_game)
        game = "".join(write(each) for each in methods if each.is_on_game)
        file.write_text(module.format(notice=NOTICE, service=service, game=game), "utf-8")

    types = describe_types(methods)
    run(
        *(sys.executable, "-m", "datamodel_code_generator", "--input-file-type=openapi"),
        *("--output-model-type=typing.TypedDict", "--target-python-version=3.11"),
        *("--no-use-closed-typed-dict", "--use-field-description", "--use-schema-description"),
        *(f"--custom-file-header=# {NOTICE}", "--no-formatters", "--output", PYTHON / "types.py"),
        input=types,
    )
    generated = PYTHON / "types.py", PYTHON / "operations.py"
    run(sys.executable, "-m", "ruff", "check", "--quiet", "--fix-only", *generated)
    run(sys.executable, "-m", "ruff", "format", "--quiet", *generated)
    run(
        *("node_modules/.bin/openapi-typescript", "--output", JS / "types/contract.d.ts"),
        *("--root-types", "--root-types-no-schema-prefix"),
        input=types,
    )
    run("node_modules/.bin/tsc")


if __name__ == "__main__":
    main()
