"""A field that is sent in the query, or a parameter in the body, is told where it belongs."""

import re

from tests.support.api import code, ok
from tests.support.contract import DOCUMENT, operations

IN_BODY = "Belongs in the JSON body, not in the URL's query."
IN_QUERY = "Belongs in the URL's query, not in the body."


def list_fields(operation):
    if "requestBody" not in operation:
        return []
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return list(DOCUMENT["components"]["schemas"][reference.rpartition("/")[2]]["properties"])


def list_parameters(operation):
    return [each["name"] for each in operation.get("parameters", ()) if each.get("in") == "query"]


def each_name(list_names):
    for method, template, operation in operations():
        for name in list_names(operation):
            yield method, re.sub(r"{\w+}", "1", template), name


def test_every_field_of_every_body_is_sent_back_from_the_query(own_api):
    api = own_api(test_routes=True)
    for method, path, name in each_name(list_fields):
        [error] = api.request(method, path, params={name: 1}).json()["errors"]
        assert (error["parameter"], error["detail"]) == (name, IN_BODY), path


def test_every_parameter_of_every_query_is_sent_back_from_the_body(api):
    for method, path, name in each_name(list_parameters):
        [error] = api.request(method, path, {name: 1}).json()["errors"]
        assert (error["pointer"], error["detail"]) == (f"#/{name}", IN_QUERY), path


def test_a_misplaced_field_changes_nothing_and_is_named_in_the_detail(api):
    table = api.create()
    rolled = ok(table.post(1, "roll"))
    refused = table.request(1, "POST", "claim", {"value": 53}, params={"expected_version": 6})
    assert code(refused) == "validation_failed"
    assert refused.json()["detail"] == f"expected_version: {IN_BODY}"
    assert table.view(1) == rolled


def test_a_name_that_belongs_nowhere_is_still_unknown(api):
    table = api.create()
    for options in ({"params": {"wait": 1}}, {"body": {"wait": 1}}):
        refused = table.request(1, "POST", "roll", **options)
        assert refused.json()["detail"].startswith("wait: Unknown name.")
