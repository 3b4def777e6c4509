"""The contract as both libraries see it: a method for each operation, and the types."""

import json
from collections.abc import Iterator
from typing import Any

from generate.tools import LIBRARIES

Json = dict[str, Any]

CONTRACT = json.loads((LIBRARIES.parent / "openapi.json").read_bytes())
SCHEMAS = CONTRACT["components"]["schemas"]

GAME_PATH = "/v1/games/{id}"
WRITTEN_BY_HAND = ("streamGame", "streamFeed")
# What a deletion gets when it is repeated, because the answer to the first attempt was lost.
GONE = {"deleteGame": "game_not_found"}
# With an API key, these take the seat for the user in `external_id`.
SEATING_A_USER = ("joinGame", "quickPlay")


def _refer_to(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


# Each language widens these two strings with its own classes.
ID, TIME = _refer_to("Id"), _refer_to("Time")
IDEMPOTENCY_KEY = ID | {"description": "To make two calls one. Use a random UUID."}
_PLAYER = SCHEMAS["NewPlayer"]["properties"]
_PLAYER["external_id"] = {
    "anyOf": [ID, {"type": "null"}],
    "description": _PLAYER["external_id"]["description"],
}


class Method:
    """Its arguments are the path's parameters and the required fields. The rest are `params`."""

    def __init__(self, verb: str, path: str, operation: Json, shared: list[Json]) -> None:
        self.verb, self.id, self.summary = verb, operation["operationId"], operation["summary"]
        self.is_on_game = path.startswith(GAME_PATH)
        self.name = self.id.removesuffix("Game") if self.is_on_game else self.id
        self.path = path.removeprefix(GAME_PATH)

        parameters = [*shared, *operation.get("parameters", [])]
        in_path = {k: v for k, v in _find(parameters, "path").items() if f"{{{k}}}" in self.path}
        query = {k: _widen(k, v) for k, v in _find(parameters, "query").items()}
        body = _resolve(_find_schema(operation.get("requestBody", {})))
        optional = dict(body.get("properties", {}))
        self.seats_a_user = self.id in SEATING_A_USER
        if self.seats_a_user:
            optional["external_id"] = _widen("external_id", optional["external_id"])
        self.gone = GONE.get(self.id)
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


def _widen(name: str, schema: Json) -> Json:
    """The libraries leave a null out of a query, unless it stands for a user."""
    about = {"description": schema["description"]}
    if name == "external_id":
        return ID | about
    value = TIME if schema.get("format") == "date-time" else schema
    return {"anyOf": [value, {"type": "null"}]} | about


def _find_schema(message: Json) -> Json:
    schema: Json = message.get("content", {}).get("application/json", {}).get("schema", {})
    return schema


def _find_name(reference: Json) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _resolve(schema: Json) -> Json:
    return SCHEMAS[_find_name(schema)] if "$ref" in schema else schema


def name_type(schema: Json, language: dict[str, str]) -> str:
    if "$ref" in schema:
        return language["$ref"].format(_find_name(schema))
    inner = name_type(schema["items"], language) if "items" in schema else None
    return language[schema["type"]].format(inner)


def list_methods() -> Iterator[Method]:
    for path, item in CONTRACT["paths"].items():
        for verb, operation in item.items():
            if verb != "parameters" and operation["operationId"] not in WRITTEN_BY_HAND:
                yield Method(verb.upper(), path, operation, item.get("parameters", []))


def describe_types(methods: list[Method]) -> str:
    """The contract's schemas, each method's `params`, the game that `turns` yields, and events."""
    game = SCHEMAS["Game"]
    never_null = {name: game["properties"][name]["anyOf"][0] for name in ("you", "round")}
    turn = game | {
        "description": "A game in which you can act.",
        "properties": game["properties"] | never_null,
    }
    params = {
        m.params_type: {"type": "object", "properties": m.params} for m in methods if m.params
    }
    strings = {name: {"type": "string"} for name in ("Id", "Time")}
    components = {"schemas": SCHEMAS | {"Turn": turn} | strings | _describe_events() | params}
    return json.dumps({"openapi": "3.1.0", "info": CONTRACT["info"], "components": components})


def _describe_events() -> Json:
    """Make `Event` a union, so that a check of its `type` narrows its `data`."""
    event, any_data = SCHEMAS["Event"], SCHEMAS["EventData"]
    schemas: Json = {}

    def add_event(name: str, type: str, data: str, about: str) -> Json:
        own = {"type": {"enum": [type], "type": "string"}, "data": _refer_to(data)}
        schemas[name] = event | {"description": about, "properties": event["properties"] | own}
        return _refer_to(name)

    kinds = []
    for type, fields in any_data["x-fields-by-type"].items():
        name = type.title().replace("_", "")
        schemas[f"{name}Data"] = {
            "type": "object",
            "properties": {
                (key := each.rstrip("?")): any_data["properties"][key] for each in fields
            },
            "required": [each for each in fields if not each.endswith("?")],
        }
        kinds.append(add_event(f"{name}Event", type, f"{name}Data", ""))
    # With any string as its type, it would stay in the union after every check.
    about = "An event that only a newer service has. `...` stands for its type."
    kinds.append(add_event("UnknownEvent", "...", "EventData", about))
    return schemas | {"Event": {"description": event["description"], "oneOf": kinds}}
