"""The contract lets the service grow without breaking the clients that were made from it."""

import pytest

from tests.support.contract import DOCUMENT, operations


def within(node):
    """Every JSON object in this part of the contract, through references and without examples."""
    if isinstance(node, list):
        for item in node:
            yield from within(item)
    elif isinstance(node, dict):
        yield node
        if "$ref" in node:
            _, _, kind, name = node["$ref"].split("/")
            yield from within(DOCUMENT["components"][kind][name])
        yield from within([node[key] for key in node.keys() - {"example", "examples"}])


def objects(nodes):
    return [node for node in nodes if node.get("type") == "object" and "properties" in node]


@pytest.fixture(scope="module")
def in_answers():
    responses = [operation["responses"] for _, _, operation in operations()]
    return list(within([responses, DOCUMENT["webhooks"]]))


@pytest.fixture(scope="module")
def in_requests():
    parts = ("parameters", "requestBody")
    return list(within([each.get(part) for _, _, each in operations() for part in parts]))


def test_answers_may_gain_properties(in_answers):
    assert {node.get("additionalProperties", "left out") for node in objects(in_answers)} == {
        "left out"
    }


def test_answers_may_gain_values(in_answers):
    assert [node for node in in_answers if node.keys() & {"enum", "const"}] == []


def test_requests_take_no_unknown_property(in_requests):
    assert {node.get("additionalProperties") for node in objects(in_requests)} == {False}


def test_requests_have_no_default_for_a_client_to_send_unasked(in_requests):
    assert [node for node in in_requests if "default" in node] == []
