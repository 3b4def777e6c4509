"""/docs."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.extra


def opened(tab, path):
    operation = tab[".opblock"].filter(has=tab[f"[data-path='{path}']"])
    operation.locator(".opblock-summary-control").click()
    return operation


@pytest.mark.parametrize("field", ["playerToken", "apiKey"])
def test_a_player_token_makes_a_move_whichever_field_it_is_pasted_into(tab, api, field):
    table = api.create(rolls=[65])
    tab.open("/docs")[".auth-wrapper button"].click()
    expect(tab[".auth-container:has-text('playerToken') input"].first).to_be_focused()
    tab[".auth-container"].filter(has=tab[f"h4:has-text('{field}')"]).locator("input").fill(
        table.token(1)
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
        operation = tab[f".opblock[id$='-{name}']"]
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
