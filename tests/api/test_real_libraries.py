"""What HTTP libraries, shells and chat apps really send, and what they make of our answers."""

import uuid

import pytest

from mia_api.config import TimeLimits
from tests.support.api import code, ok
from tests.support.routes import GAME_ROUTES


def create(api, content, **options):
    return api.request("POST", "/v1/games", content=content, **options)


@pytest.mark.parametrize("nothing", ["null", "[]", " null\n"])
def test_null_and_an_empty_list_are_an_empty_body(api, nothing):
    assert create(api, nothing).status_code == 201
    table = api.create()
    first = table.request(1, "POST", "roll", content=nothing, key="k")
    assert ok(first)["round"]["rolled"]
    assert table.post(1, "roll", key="k").content == first.content
    assert table.request(1, "POST", "claim", content=nothing).json()["params"]["field"] == "value"
    ok(table.request("host", "DELETE", content=nothing))


def test_an_empty_list_and_an_empty_object_stand_for_each_other_at_any_depth(api):
    body = {"settings": [], "metadata": [], "test": [], "players": {}}
    game = ok(api.post("/v1/games", body))["game"]
    assert (game["metadata"], game["is_test"], game["players"]) == ({}, True, [])
    assert code(api.post("/v1/games", {"settings": [{"lives": 3}]})) == "validation_failed"


def test_every_text_answer_names_its_charset(api):
    table = api.create([{"name": "Søren"}, {"name": "Bob"}])
    out_of_turn = table.post(2, "roll")
    ok(table.remove(2, 2))
    pages = ["/openapi.json", "/docs", "/docs/start.js", "/play/page.css", "/play/cup.svg", "/"]
    named = [table.get(), out_of_turn, table.get(None, "stream")]
    for response in (*named, *map(api.get, pages)):
        assert response.headers["Content-Type"].endswith("; charset=utf-8"), response.url
    assert all("Søren".encode() in response.content for response in named)


def test_a_polyfill_resumes_with_last_event_id_in_the_query(api):
    table = api.create()
    ok(table.remove(2, 2))

    def first(headers=None, **params):
        with table.stream(None, headers, **params) as stream:
            return next(stream)[1]["seq"]

    assert first(after=0, lastEventId=3) == 4
    assert first(after=1, lastEventId="") == 2
    assert first({"Last-Event-ID": "4"}, lastEventId=2) == 5
    assert table.get(None, "stream", lastEventId="x").json()["params"]["field"] == "lastEventId"


@pytest.mark.parametrize(("method", "route", "body"), GAME_ROUTES)
def test_a_cache_buster_changes_nothing(api, method, route, body):
    def status(**params):
        table = api.create()
        ok(table.remove(2, 2))
        return table.request(1, method, route, body, params=params).status_code

    assert status(_=1700000000) == status() != 422


@pytest.mark.parametrize(
    ("printed", "lowest"),
    [*((word, 32) for word in ("True", "TRUE", "1")), *((word, 31) for word in ("False", "0"))],
)
def test_a_switch_is_read_as_any_language_prints_it(api, printed, lowest):
    assert ok(api.get("/v1/ranking", little_mia=printed))["values"][0]["value"] == lowest


def test_numbers_and_choices_are_read_as_any_language_prints_them(own_api):
    api = own_api()
    table, _ = (api.create(start=start, visibility="public") for start in (True, False))
    for two in ("2.0", "2e0", "0.2E1", "%2B2", "+2", "02"):
        assert len(ok(api.request("GET", f"{table.path}/events?limit={two}"))["events"]) == 2
    for playing in ("PLAYING", "Playing", "GameStatus.playing"):
        assert [game["id"] for game in ok(api.get("/v1/games", status=playing))["games"]] == [
            table.id
        ]
    ok(table.remove(2, "2.0"))


@pytest.mark.parametrize("nothing", ["", "null", "None", "undefined"])
@pytest.mark.parametrize("name", ["limit", "status", "cursor"])
def test_a_printed_null_is_named_as_one(api, name, nothing):
    assert "leave the parameter out" in api.get("/v1/games", **{name: nothing}).json()["detail"]


def test_the_heartbeat_is_well_inside_okhttps_read_timeout():
    assert TimeLimits().heartbeat <= 10 / 2


def test_a_quoted_idempotency_key_is_the_same_key(api):
    key = uuid.uuid4()
    first, again = (ok(api.post("/v1/games", key=form)) for form in (f'"{key}"', str(key)))
    assert first == again
    table = api.create()
    assert ok(table.post(1, "roll", key=r'"a\"b"')) == ok(table.post(1, "roll", key='a"b'))
    ok(table.post(1, "claim", key=f'"{"k" * 255}"', value=53))


@pytest.mark.parametrize(
    ("content", "cause", "named"),
    [
        ("'{players:[{name:Ann}]}'", "shell_quotes", "Windows cmd"),
        ("{players:[{name:Ann}]}", "shell_quotes", "are missing"),
        ('{\\"start\\": true}', "shell_quotes", "escaped"),
        ("'{\"start\": false}'", "shell_quotes", "inside single ones"),
        ("%7b%22start%22%3atrue%7d", "form", "percent-encoded"),
        ("name=Ann&code=1", "form", "form"),
        ("@body.json", "file_name", "file"),
        ("{'start': true}", "syntax", "double quotes"),
        ("{\u201cstart\u201d: true}", "syntax", "double quotes"),
        ('{"start": True}', "syntax", "(line 1, column 11): expecting value"),
        ('{"players": [{"bot": "easy"} ,\n]}', "syntax", "line "),
        ('{"joinable": \xa0false}', "syntax", "\\xa0"),
        ('{"players": [{"name": "An', "syntax", "unterminated string"),
        ('{"start" true}', "syntax", "':'"),
        ('{"a": 1, "a": 2}', "repeated_field", "'a'"),
    ],
)
def test_a_body_that_is_not_json_is_told_the_cause_and_shown_its_start(api, content, cause, named):
    problem = create(api, content).json()
    assert (problem["code"], problem["params"]["cause"]) == ("malformed_json", cause)
    assert named in problem["detail"]
    assert content[:12] in problem["detail"]


@pytest.mark.parametrize(
    "pasted", ["{}\u200b", "\u2066{}\u2069", "\ufeff {}\n", "\u201c{}\u201d.", "`{}`", "{}\u3164"]
)
def test_a_code_pasted_from_a_chat_joins(api, pasted):
    join_code = api.create(start=False).view(1)["join_code"]
    ok(api.post("/v1/join", {"code": pasted.format(join_code), "name": "Cy"}))


def test_a_code_typed_in_full_width_joins(api):
    wide = "".join(chr(ord(char) + 0xFEE0) for char in api.create(start=False).view(1)["join_code"])
    ok(api.post("/v1/join", {"code": wide, "name": "Cy"}))


@pytest.mark.parametrize(
    ("typed", "could_be"),
    [("K7QM-2XPD", True), ("K7QM-2XP", False), ("K7QM-2XPU", False), ("", False)],
)
def test_a_code_that_cannot_be_one_says_so(api, typed, could_be):
    problem = api.post("/v1/join", {"code": typed, "name": "Cy"}).json()
    assert (problem["code"], problem["params"]) == (
        "join_code_not_found",
        {"well_formed": could_be},
    )
    assert ("is not a join code" in problem["detail"]) != could_be


@pytest.mark.parametrize(
    "name",
    ["\u200b", "\xad", "\u200d \u2060", "\u3164", "\u2800", "\u202e", "\ufe0f", "\U000e0041"],
    ids=ascii,
)
def test_a_name_that_shows_nothing_is_refused(api, name):
    problem = api.post("/v1/games", {"players": [{"name": name}]}).json()
    assert problem["errors"][0]["pointer"] == "#/players/0/name"


PERSIAN = "\u0645\u06cc\u200c\u062e\u0648\u0627\u0647\u0645"
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("Ann \u202e", "Ann"),
        ("\u2067A\u202dnn\u200f", "Ann"),
        *((whole, whole) for whole in (PERSIAN, SCOTLAND, "👩\u200d👩\u200d👧", "❤\ufe0f")),
    ],
    ids=ascii,
)
def test_a_name_loses_its_direction_controls_and_nothing_else(api, sent, kept):
    assert api.create([{"name": sent}], start=False).view()["players"][0]["name"] == kept


@pytest.mark.parametrize("path", ["/docs/swagger-ui-bundle.js", "/play", "/openapi.json"])
def test_a_page_that_the_browser_has_is_not_sent_again(api, path):
    tag = api.get(path).headers["ETag"]

    def get(**headers):
        return api.request(
            "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )

    for same in (tag, f"W/{tag}"):  # a proxy that compresses makes the tag weak
        assert (get(If_None_Match=same).status_code, get(If_None_Match=same).content) == (304, b"")
    assert get(If_None_Match='"old"').status_code == 200
    assert get(Range="bytes=99999999-", If_Match='"old"').status_code == 200
