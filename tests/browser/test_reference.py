"""/docs."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.contract import operations

pytestmark = pytest.mark.extra


def opened(tab, path):
    operation = tab[".opblock"].filter(has=tab[f"[data-path='{path}']"]).last
    operation.locator(".opblock-summary-control").click()
    return operation


@pytest.mark.parametrize("field", ["playerToken", "apiKey"])
def test_a_player_token_makes_a_move_whichever_field_it_is_pasted_into(tab, api, field):
    table = api.create(rolls=[65])
    tab.open("/docs")[".auth-wrapper button"].click()
    expect(tab[".auth-container:has-text('playerToken') input"].first).to_be_focused()
    tab[".auth-container"].filter(has=tab[f"h4:has-text('{field}')"]).locator("input").fill(
        f' "{table.token(1)}",'  # as it is copied from a response
    )
    tab.page.keyboard.press("Enter")
    tab[".close-modal"].click()

    roll = opened(tab, "/v1/games/{id}/roll")
    expect(roll.get_by_placeholder("id", exact=True)).to_be_empty()
    roll.get_by_placeholder("id", exact=True).fill(table.id)
    roll.locator("textarea").fill("{}")
    roll.get_by_role("button", name="Execute").click()
    expect(roll.locator(".live-responses-table")).to_contain_text('"value": 65')


def test_with_both_tokens_a_game_is_read_as_the_player_and_started_as_the_host(tab, api):
    table = api.create(start=False)
    tab.open("/docs")[".auth-wrapper button"].click()
    for field, who in (("playerToken", 1), ("hostToken", "host")):
        box = tab[".auth-container"].filter(has=tab[f"h4:has-text('{field}')"])
        box.locator("input").fill(table.token(who))
        tab.page.keyboard.press("Enter")
    tab[".close-modal"].click()

    for name, words in (("startGame", '"playing"'), ("getGame", '"you": {')):
        operation = tab[f".opblock[id$='-{name}']"].last
        operation.locator(".opblock-summary-control").click()
        operation.get_by_placeholder("id", exact=True).fill(table.id)
        operation.get_by_role("button", name="Execute").click()
        expect(operation.locator(".live-responses-table")).to_contain_text(words)


def test_a_stream_says_what_to_use_in_place_of_spinning_and_the_page_leads_to_the_table(tab):
    stream = opened(tab.open("/docs"), "/v1/games/{id}/stream")
    expect(stream).to_contain_text("cannot show a stream")
    expect(stream.get_by_role("button", name="Execute")).to_have_count(0)
    tab.follow("Play in the browser")
    expect(tab["#create"]).to_be_visible()


def list_rows(tab):
    """The ids of the operations, from the top."""
    tab[".opblock"].first.wait_for()
    return tab[".opblock"].evaluate_all("rows => rows.map((row) => row.id.split('-').pop())")


def authorize(tab, token):
    tab[".auth-wrapper button"].click()
    tab[".auth-container input"].first.fill(token)
    tab.page.keyboard.press("Enter")
    tab[".close-modal"].click()


def execute(tab, link, game_id=None, body=None):
    """Follow a link of "Start here", and give the response to its operation."""
    id = tab.page.get_by_role("link", name=link, exact=True).get_attribute("href").split("/")[-1]
    tab.follow(link)
    operation = tab[f"#operations-Basics-{id}"]
    expect(operation.locator(".opblock-summary")).to_be_in_viewport()
    if game_id:
        operation.get_by_placeholder("id", exact=True).fill(game_id)
    if body:
        operation.locator("textarea").fill(json.dumps(body))
    with tab.page.expect_response("**/v1/games**") as sent:
        operation.get_by_role("button", name="Execute").click()
    assert "idempotency-key" not in sent.value.request.headers
    assert "?" not in sent.value.url
    assert sent.value.ok, sent.value.text()
    return sent.value.json()


def test_a_newcomers_operations_come_first_and_the_service_routes_last(tab):
    rows = list_rows(tab.open("/docs"))
    assert rows[:5] == ["createGame", "roll", "claim", "challenge", "getGame"]
    routes = [id for id in rows if not id.startswith("on")]
    assert routes[-7:-3] == ["listProblemTypes", "getProblemType", "checkHealth", "checkReadiness"]
    assert set(routes[-3:]) == {"getClock", "advanceClock", "setDice"}
    assert set(routes) == {operation["operationId"] for _, _, operation in operations()}
    expect(tab[".opblock-tag"].last).to_contain_text("Testing")


def test_the_steps_of_start_here_play_a_round(tab, set_dice):
    set_dice(53, 66)
    created = execute(tab.open("/docs"), "Create a game")
    id = created["game"]["id"]
    authorize(tab, created["player_tokens"][0]["token"])
    tab[".operation-filter-input"].fill("health")  # which hides where the next link leads
    assert execute(tab, "Roll", id)["you"]["roll"]["value"] == 53
    assert execute(tab, "Claim", id, {"value": 31})["round"]["claim"]["seat"] == 2
    assert execute(tab, "challenge", id)["last_result"]["roll"]["value"] == 66
    assert execute(tab, "Read the game", id)["you"]["seat"] == 1
    assert tab.page.context.pages == [tab.page]
    tab.page.reload()
    expect(tab["#operations-Basics-getGame.is-open"]).to_be_in_viewport()


def test_an_open_operation_fits_a_phone(new_tab):
    tab = new_tab(width=375).open("/docs")
    execute(tab, "Create a game")
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_filter_finds_an_operation_by_any_of_its_words(tab):
    field = tab.open("/docs").page.get_by_label("Filter by path, method or summary")
    for phrase, found in {
        "CLAIM challenge": ["challenge"],
        "delete /v1/user ": ["revokeAllTokens", "revokeUserToken", "eraseUser"],
        "rematch": ["rematch", "onRematchCreated"],
    }.items():
        field.fill(phrase)
        expect(tab[".opblock"]).to_have_count(len(found))
        assert sorted(list_rows(tab)) == sorted(found)
    field.fill("")
    expect(tab["#operations-Basics-roll"]).to_be_visible()


def test_a_token_outlasts_a_reload_but_not_its_tab_or_a_logout(tab, new_tab, api):
    table = api.create()
    authorize(tab.open("/docs"), table.token(1))
    tab.page.reload()
    assert execute(tab, "Read the game", table.id)["you"]["seat"] == 1
    assert "mia_p_" not in json.dumps(tab.page.context.storage_state())
    assert execute(new_tab(beside=tab).open("/docs"), "Read the game", table.id)["you"] is None

    tab[".auth-wrapper button"].click()
    tab.page.get_by_role("button", name="Remove authorization").click()
    assert "mia_p_" not in tab.page.evaluate("JSON.stringify(sessionStorage)")
    assert execute(tab.open("/docs"), "Read the game", table.id)["you"] is None


def test_an_unchanged_swagger_ui_sends_none_of_the_examples_for_postman(browser, server):
    with closing(browser.new_page()) as page:
        page.goto(f"{server.url}/healthz")
        page.set_content("<main></main>")
        page.add_script_tag(url="/docs/swagger-ui-bundle.js")
        options = {"url": "/openapi.json", "dom_id": "main", "validatorUrl": None}
        page.evaluate("options => void SwaggerUIBundle(options)", options)
        for id in ("listGames", "createGame"):
            operation = page.locator(f"#operations-Games-{id}")
            operation.locator(".opblock-summary-control").click()
            expect(operation.locator(".parameter__name").first).to_be_visible()
            operation.get_by_role("button", name="Try it out").click()
            with page.expect_response("**/v1/games*") as sent:
                operation.get_by_role("button", name="Execute").click()
            assert (sent.value.ok, sent.value.url) == (True, f"{server.url}/v1/games")
            assert "idempotency-key" not in sent.value.request.headers
