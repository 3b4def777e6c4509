"""The examples of a request, written so that Postman imports a request that works.

Postman fills in every parameter and sends them all. Swagger UI fills in a parameter's own example,
but not one that is in its schema.
"""

from typing import Any

Doc = dict[str, Any]

# Postman's variables: a new UUID in each request, and two that its user sets once for all routes.
NEW_UUID = "{{$guid}}"
GAME_ID = "{{gameId}}"
EXTERNAL_ID = "{{externalId}}"  # A made-up id could be a real user's, whom a run would erase.


def add_to_body(media: Doc, body: Doc) -> None:
    if body.keys() == {"value"}:  # Postman would take this for a wrapper, and send the bare value.
        media["examples"] = {"example": {"value": body}}
    else:
        media["example"] = body


def add_to_parameter(parameter: Doc, recorded: object, *, names_user: bool) -> None:
    """The example is the default, if there is one. Of the others, only the user's id is sent."""
    schema = parameter["schema"]
    if "examples" in schema:
        return
    if names_user:
        schema["examples"] = [EXTERNAL_ID]
    else:
        # Postman takes the first. For one with no value it leaves a parameter out, and a header
        # empty. Swagger UI fails on that one if the schema has examples too.
        parameter["examples"] = {"absent": {}, "example": {"value": recorded}}
