"""What is committed is what the code gives. `make openapi` mends a failure here."""

import json

from tests.contract import record
from tests.support.commands import mia_api
from tests.support.contract import DOCUMENT, PATH


def test_the_committed_contract_is_what_the_command_prints(new_database):
    printed = mia_api(new_database("sqlite"), "openapi").stdout
    # As lines, of which pytest shows the first that differs.
    assert printed.splitlines() == PATH.read_text(encoding="utf-8").splitlines(), "make openapi"


def test_the_committed_contract_is_the_one_that_is_served(api):
    servers = [server | {"url": "."} for server in DOCUMENT["servers"]]
    assert api.get("/openapi.json").json() == DOCUMENT | {"servers": servers}, "make openapi"


def test_the_examples_are_what_the_service_answers_today(new_database):
    recorded = record.record(new_database("sqlite", empty=True))
    assert json.loads(recorded) == json.loads(record.PATH.read_bytes()), "make openapi"
