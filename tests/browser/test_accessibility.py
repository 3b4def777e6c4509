"""axe-core, on every screen of the table."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.generated_clients.tools import npm_install
from tests.support.api import ok

pytestmark = pytest.mark.extra

REVIEW = "See how you played"
FAULTS = """async () => (await axe.run()).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)"""


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    npm_install(folder, Path(__file__).with_name("package.json"))
    return (folder / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def screens(tab, api):
    """Brings up each in turn, and yields its name."""
    public = api.create(start=False, visibility="public", open_dice=True)
    tab.open(f"/play#join={public.created['game']['join_code']}").shows("#preview", "invited")
    yield "invitation"

    tab.expect_failed_requests()
    tab.open("/play#join=AAAA-AAAA").shows("#preview", "No table")
    yield "wrong code"

    ok(api.request("PUT", "/v1/test/dice", {"rolls": [65]}))
    tab.fill_in_friends("Ann", "Bob")
    yield "friends"

    tab.press("Start the game")
    expect(tab.button("I am Ann")).to_be_enabled()
    yield "cover"

    tab.press("I am Ann", "Roll", "Claim Mia", "I am Bob", "Concede")
    tab.press("Someone is leaving", "Bob leaves", "See how you each played")
    yield "cover of the reviews"

    tab.press("I am Ann")
    expect(tab[".graded"]).to_be_visible()
    yield "review with a graded move"

    tab.fill_new_game("W" * 41)
    for panel in ("House rules", "Party rules", "requests, as curl"):
        tab.page.get_by_text(panel).click()
    tab.press("Invite players")
    tab.shows("#create .fault", "40")
    yield "home"

    tab["#create"].get_by_label("Your name").fill("Ann")
    tab.set_lives(1)
    tab.page.get_by_label("Open dice").check()
    tab["[name=turn_seconds]"].fill("600")
    tab.page.get_by_label("The reverse").select_option("41")
    tab.press("Invite players", "Add bot")
    guest = tab.add_guest("Script")
    tab.page.get_by_text("Change the rules").click()
    yield "lobby"

    tab.press("Remove Bot 2", "Start the game", "Roll")
    expect(tab.button("Claim 31")).to_be_enabled()
    yield "claiming"

    tab.press("Claim 31")
    tab.shows("#hand", "Waiting")
    for action, body in (("roll", None), ("claim", {"value": 21})):
        ok(api.post(f"{tab.game_path}/{action}", body, token=guest))
    expect(tab.button("Concede")).to_be_enabled()
    yield "answering"

    tab.press("Challenge")
    expect(tab.button("Rematch")).to_be_enabled()
    yield "ending"

    for button in ("Rules", "Habits", "React", REVIEW, "See every bluff, and check the dice"):
        tab.press(button)
        expect(tab["#sheet"]).to_be_visible()
        yield button
        tab.press("Close")

    tab.open().shows("#own", "Ann")
    yield "own games"

    tab.ask_for_strangers("Ann", seats=4)
    tab.shows("#lobby", "Looking for")
    yield "quick play"

    strangers = [ok(api.post("/v1/quick-play", tab.search)) for _ in range(3)]
    for each in strangers:
        ok(api.request("DELETE", f"{tab.game_path}/players/{each['seat']}", token=each["token"]))
    expect(tab.button("Search again")).to_be_enabled()
    yield "no-shows"

    tab.fill_new_game("Ann", "Against bots")
    tab["[name=bots]"].fill("19")
    tab["[name=turn_seconds]"].fill("600")
    tab.press("Play the bots", "Roll", "Hint")
    expect(tab[".advice"]).to_be_visible()
    yield "hint in a crowd"

    tab.press("Rules")
    expect(tab["#sheet-turn"]).to_be_visible()
    yield "sheet with a clock"


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1100, 800)])
def test_no_screen_has_a_serious_fault(new_tab, api, axe, width, height):
    tab, faults = new_tab(width=width, height=height), {}
    for name in screens(tab, api):
        tab.page.evaluate(axe)
        faults[name] = tab.page.evaluate(FAULTS)
        assert tab.fits_its_width(), name
    assert {name: found for name, found in faults.items() if found} == {}
