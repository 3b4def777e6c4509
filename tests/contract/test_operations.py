"""Every operation is in the contract, fully described, with examples that are true."""

import re

import jsonschema_rs
import pytest

from mia_api.web.catalogue import CATALOGUE
from tests.support.api import Table, ok
from tests.support.contract import DOCUMENT, operations

COMPONENTS = DOCUMENT["components"]
ROUTES = {operation["operationId"]: operation for _, _, operation in operations()}
WEBHOOKS = {item["post"]["operationId"]: item["post"] for item in DOCUMENT["webhooks"].values()}


def each_of(named):
    return pytest.mark.parametrize("operation", named.values(), ids=named)


def validate(schema, value):
    schema = schema | {"components": COMPONENTS}
    jsonschema_rs.Draft202012Validator(schema, validate_formats=True).validate(value)


def find_example(media):
    return media["example"] if "example" in media else media["examples"]["example"]["value"]


def example_body(id):
    return find_example(ROUTES[id]["requestBody"]["content"]["application/json"])


def test_every_v1_route_is_in_the_contract_and_the_contract_invents_none(api):
    served = {
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in api.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    described = {(method, path) for method, path, _ in operations()}
    assert {route for route in served if route[1].startswith("/v1")} <= described <= served


def test_no_two_operations_share_an_id():
    assert len(ROUTES | WEBHOOKS) == len(list(operations())) + len(DOCUMENT["webhooks"])


@each_of(ROUTES | WEBHOOKS)
def test_an_operation_says_what_it_does_and_who_may_call_it(operation):
    assert re.fullmatch(r"[a-z][A-Za-z]+", operation["operationId"])
    assert operation["summary"]
    assert operation["description"]
    schemes = {name for choice in operation["security"] for name in choice}
    assert schemes <= COMPONENTS["securitySchemes"].keys()


@each_of(ROUTES)
def test_an_operation_lists_its_problems_each_with_a_true_example(operation):
    errors = {status: each for status, each in operation["responses"].items() if status >= "400"}
    assert errors.keys() >= ({"401", "422", "500"} if operation["security"] else {"422", "500"})
    for status, response in errors.items():
        media = response["content"]["application/problem+json"]
        codes = re.findall(r"^- `(\w+)`", response["description"], re.MULTILINE)
        assert list(media["examples"]) == codes != []
        for code, reference in media["examples"].items():
            problem = COMPONENTS["examples"][reference["$ref"].rpartition("/")[2]]["value"]
            validate(media["schema"], problem)
            assert (problem["code"], problem["status"]) == (code, int(status))


def test_every_code_that_an_operation_can_give_has_an_example():
    before_routing = {
        "method_not_allowed",
        "malformed_request",
        "url_too_long",
        "headers_too_large",
    }
    assert COMPONENTS["examples"].keys() == CATALOGUE.keys() - before_routing


@each_of(ROUTES | WEBHOOKS)
def test_an_operations_body_and_answer_have_examples_that_fit_their_schemas(operation):
    successes = [each for status, each in operation["responses"].items() if status < "300"]
    assert successes
    for message in (operation.get("requestBody", {}), *successes):
        for media in message.get("content", {}).values():
            validate(media["schema"], find_example(media))


def test_every_path_and_query_parameter_has_an_example_that_fits_its_schema():
    for _, path, operation in operations():
        for parameter in DOCUMENT["paths"][path].get("parameters", ()):
            validate(parameter["schema"], parameter["example"])
        for parameter in operation.get("parameters", ()):
            if parameter.get("in") == "query":
                [example] = parameter["schema"].get("examples") or [find_example(parameter)]
                validate(parameter["schema"], example)


def test_the_examples_sent_as_they_are_begin_a_game_against_a_bot(api):
    table = Table(api, ok(api.post("/v1/games", example_body("createGame"))))
    assert [bool(player["bot"]) for player in table.view()["players"]] == [False, True]
    for move in ("roll", "claim"):
        ok(table.request(1, "POST", move, example_body(move)))
    assert table.view(1)["you"]["actions"]
