import pytest

from tests.support.api import ok

ORIGIN = {"Origin": "https://app.example"}


def test_answers_and_errors_are_open_to_every_origin_and_never_cached(api):
    table = api.create()
    for who in (1, "nonsense"):
        headers = table.request(who, "GET", headers=ORIGIN).headers
        assert headers["Access-Control-Allow-Origin"] == "*"
        assert headers["Cache-Control"] == "no-store"
        exposed = set(headers["Access-Control-Expose-Headers"].split(", "))
        assert {"Date", "Idempotent-Replayed", "Location", "Retry-After"} <= exposed


def test_a_preflight_allows_what_a_client_sends(api):
    asking = {
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization, idempotency-key",
    }
    headers = api.create().request(None, "OPTIONS", "settings", headers=ORIGIN | asking).headers
    assert "PATCH" in headers["Access-Control-Allow-Methods"]
    assert headers["Access-Control-Allow-Headers"] == "authorization, idempotency-key"


def test_an_operator_can_name_the_origins(own_api):
    api = own_api(cors_origins=("https://app.example", "http://[::1]:3000"))

    def allowed(origin):
        headers = api.request("GET", "/healthz", headers={"Origin": origin}).headers
        return headers.get("Access-Control-Allow-Origin") == origin

    assert allowed("https://app.example")
    assert allowed("http://[::1]:3000")
    assert not any(
        map(allowed, ["https://appxexample", "https://app.example.org", "http://1:3000"])
    )


def test_a_cache_keeps_the_responses_to_named_origins_apart(own_api):
    api = own_api(cors_origins=("https://App.example",))
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "x-mine"}

    def preflight(**origin):
        headers = api.request("OPTIONS", "/v1/games", headers=asking | origin).headers
        return headers["Vary"], headers.get("Access-Control-Allow-Headers")

    assert preflight(Origin="https://app.example") == ("Origin", "x-mine")
    assert preflight(Origin="https://other.example") == preflight() == ("Origin", None)


def test_the_front_page_leads_to_the_reference(api):
    assert api.get("/").headers["Location"] == "./docs"
    assert "swagger-ui-bundle.js" in api.get("/docs").text


@pytest.mark.parametrize("key", ["string", "<string>", "{{$guid}}"])
def test_a_tools_placeholder_for_an_idempotency_key_replays_nothing(api, key):
    first, second = (ok(api.post("/v1/games", key=key))["game"]["id"] for _ in range(2))
    assert first != second
    table = api.create(rolls=[53, 64])
    assert ok(table.post(1, "roll", key=key))["you"]["roll"]["value"] == 53
    ok(table.post(1, "claim", key=key, value=54))
    ok(table.post(2, "challenge", key=key))
    assert ok(table.post(1, "roll", key=key))["you"]["roll"]["value"] == 64
