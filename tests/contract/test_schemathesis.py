"""Schemathesis makes requests from the contract, and judges the answers by it.

Left alone it would guess ids and tokens, and see little but 401 and 404. So each operation is
first tried in every scene, and then fuzzed in the scenes where it worked.
"""

from functools import cache
from itertools import cycle

import hypothesis
import pytest
import schemathesis
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import (
    ignored_auth,
    negative_data_rejection,
    positive_data_acceptance,
)

from mia_api.rules.values import PAIRS, PLAIN, VALUES
from mia_api.server.parse_errors import MOST_URL_BYTES
from tests.contract.scenes import SCENES, SEAT, Tables
from tests.support.api import bearer, ok
from tests.support.contract import PATH, operations

CASES = 8  # valid ones for each operation, and as many invalid ones
SEED = 21
NEVER_ENDS = "/v1/feed/stream"  # it takes nothing that /v1/feed does not
PARTY_ROLLS = {"toast_roll": PLAIN, "reverse_roll": PAIRS}  # The two must differ.

SCHEMES = {
    SEAT: "playerToken",
    "host": "hostToken",
    "key": "apiKey",
    "user": "userToken",
    None: None,
}

# Refusals of valid requests, for rules that JSON Schema cannot state. The descriptions do.
BEYOND_JSON_SCHEMA = (
    "Must be a random UUID here",  # depends on who calls
    "This Idempotency-Key was used",  # depends on earlier requests
    "cursor: ",  # a cursor is opaque
    "Needs a user token, or an API key and external_id",  # depends on who calls
    "order=updated also needs external_id",
    "Listing games by their finish time needs",
    "unless the user's profile has a name",
    "from: Must be different",
    "Impossible",  # a position
    "not_solved",
    "Cannot be combined with",
    "Needs a ladder",
    "Required for every human player in a rated game",
    "a bot cannot accept",
    "Required when invited is true",
    "Allowed only in a roll or a reroll",
    "Must be a cursor from this feed",
    "external_id: Required with an API key",
    "what a program prints for a missing value",  # a person's external_id, but not a bot's
    "max_players: Must be at least",  # depends on who is seated
)


@cache
def contract():
    config = schemathesis.Config.from_dict({"generation": {"with-security-parameters": False}})
    return schemathesis.openapi.from_path(PATH, config=config)


@cache
def generate(id, mode):
    """The simplest case comes first."""
    cases = []

    @hypothesis.seed(SEED)
    @hypothesis.settings(
        max_examples=CASES,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(contract().find_operation_by_id(id).as_strategy(mode))
    def collect(case):
        cases.append(case)

    collect()
    return cases


def aim(case, table):
    """Put real values in place of well-formed guesses. What is malformed stays so."""
    if "id" in case.path_parameters:
        case.path_parameters["id"] = table.id
    if case.path_parameters.get("code"):
        is_join_code = case.path.startswith("/v1/join")
        case.path_parameters["code"] = (
            table.created["game"]["join_code"] if is_join_code else "not_found"
        )
    if case.path_parameters.get("webhook_id"):
        case.path_parameters["webhook_id"] = table.webhook_id
    if case.path_parameters.get("token_id"):
        case.path_parameters["token_id"] = table.token_id
    if case.path.startswith("/v1/user") and case.meta.generation.mode == GenerationMode.POSITIVE:
        case.query["external_id"] = table.user
    if is_within(case.path_parameters.get("seat"), 2**63):
        case.path_parameters["seat"] = SEAT
    if is_within(case.query.get("wait"), 60):
        case.query["wait"] = 0  # or the test would sit it out
    if isinstance(case.body, dict):
        if case.path in ("/v1/join", "/v1/quick-play") and case.body.get("name") is None:
            case.body["name"] = "Ann"  # No scene's user has one in their profile.
        if isinstance(case.body.get("code"), str):
            case.body["code"] = table.created["game"]["join_code"] or "K7QM-2XPD"
        if type(version := case.body.get("expected_version")) is int and 0 <= version < 2**31:
            case.body["expected_version"] = table.view()["version"]
        for name in case.body.keys() & {"value", "to_beat", "roll", "claim"}:
            case.body[name] = as_dice(case.body[name])
        for part in (case.body, case.body.get("test")):
            if isinstance(part, dict) and type(part.get("rolls")) is list:
                part["rolls"] = list(map(as_dice, part["rolls"]))
        if isinstance(settings := case.body.get("settings", case.body), dict):
            for name, rolls in PARTY_ROLLS.items():
                if settings.get(name) in range(1, 67) and settings[name] is not True:
                    settings[name] = rolls[int(settings[name]) % len(rolls)]


def as_dice(value):
    """The contract gives a value's range, and lists the 21 in it only in words."""
    return VALUES[int(value) % len(VALUES)] if value in range(11, 67) else value


def is_within(parameter, most):
    text = str(parameter).strip("[']")  # in a URL, a list of one number is that number
    return text.isdecimal() and int(text) <= most


def wrong_checks(case, response):
    """The checks that do not hold for this exchange, by design."""
    if response.status_code == 422 and any(rule in response.text for rule in BEYOND_JSON_SCHEMA):
        yield positive_data_acceptance
    if case.method == "DELETE" and case.path == "/v1/games/{id}":
        yield ignored_auth  # it repeats the request without a token, when the game is gone
    if case.headers.get("Last-Event-ID") == "":
        yield negative_data_rejection  # in Server-Sent Events, an empty id is no id
    body = response.request.body or b""
    if body and body.decode(errors="replace").strip() in ("", "null", "[]"):
        yield negative_data_rejection  # these are read as {}


def succeeds(case, scene, tables):
    """Send the case, and hold the answer to Schemathesis's checks."""
    table = tables.at(scene.stage)
    aim(case, table)
    if case.path == "/v1/join" and scene.caller == "user":
        ok(table.remove("host", SEAT))  # or they would be seated already
        tables.discard(scene.stage)
    url, headers = table.api.server.url, bearer(table.token(scene.caller))
    response = case.call(url, headers=headers, timeout=30)
    if len(f"{case.method} {response.request.path_url} HTTP/1.1") > MOST_URL_BYTES:
        assert response.json()["code"] == "url_too_long"  # before routing, so no operation lists it
        return False
    case.validate_response(
        response,
        headers=headers,
        excluded_checks=list(wrong_checks(case, response)),
        transport_kwargs={"base_url": url, "timeout": 30},
    )
    is_success = response.status_code < 300
    if is_success and case.method != "GET":
        tables.discard(scene.stage)
    return is_success


def scenes_for(path):
    if path.endswith("/stream"):  # only a finished game's stream ends by itself
        return [scene for scene in SCENES if scene.stage == "finished"]
    if "{id}" in path:
        return SCENES
    return [scene for scene in SCENES if scene.stage == "lobby"]


@pytest.fixture
def tables(path, serve, serve_for_tests, receiver):
    is_steered = path.startswith("/v1/test")
    server = serve_for_tests() if is_steered else serve(workers=1, MIA_RATE_LIMIT="off")
    return Tables(server.api, receiver.url)


@pytest.mark.parametrize(
    ("path", "operation"),
    [
        pytest.param(path, each, id=each["operationId"])
        for _, path, each in operations()
        if path != NEVER_ENDS
    ],
)
@pytest.mark.databases("postgres", pytest.param("sqlite", marks=pytest.mark.extra))
def test_an_operation_keeps_to_the_contract_whatever_it_is_sent(path, operation, tables):
    id = operation["operationId"]
    simplest, *cases = generate(id, GenerationMode.POSITIVE)
    if operation.keys() & {"parameters", "requestBody"} or "{seat}" in path:
        cases += generate(id, GenerationMode.NEGATIVE)

    working = [scene for scene in scenes_for(path) if succeeds(simplest, scene, tables)]
    for case, scene in zip(cases, cycle(working)):
        succeeds(case, scene, tables)

    assert working, "it never succeeded, so nothing was fuzzed"
    if operation["security"]:
        promised = {next(iter(choice), None) for choice in operation["security"]}
        assert {SCHEMES[scene.caller] for scene in working} == promised
