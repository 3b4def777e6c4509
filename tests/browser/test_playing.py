"""Making a game, playing it, and playing again."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from tests.support.api import ok

NOTE_EACH_REVEAL = """() => {
    window.leads = new Set();
    const caption = document.querySelector("#caption");
    const note = () => leads.add(caption.querySelector(".lead").textContent);
    new MutationObserver(note).observe(caption, { childList: true });
}"""


def everything_in(document):
    """Each list and value within, but for the lists that name every value for every viewer."""
    yield document
    if isinstance(document, dict):
        document = [value for key, value in document.items() if key not in ("claims", "values")]
    if isinstance(document, list):
        for each in document:
            yield from everything_in(each)


def has_received(tab, roll):
    signs = (roll, str(roll), list(divmod(roll, 10)))
    return any(each in signs for each in everything_in(tab.wire.documents()))


def test_two_browsers_play_a_game_and_neither_receives_a_roll_that_was_not_lifted(new_tab, seat):
    ann, bob = new_tab(), new_tab(reduced_motion="no-preference")
    seat({"Ann": ann, "Bob": bob}, rolls=[64, 52, 43, 63], lives=2)

    ann.press("Roll")
    ann.shows_dice(6, 4)
    ann.press("Claim 53")
    bob.shows("#caption", "Ann claims5320 in 36 rolls beat it (56%).")
    bob.shows("[aria-current]", "Bob")
    expect(ann["#hand button"]).to_have_count(0)
    bob.press("Roll")
    expect(bob["#hand button"].first).to_have_text("54")
    bob.press("Claim 61")
    ann.press("Roll", "Claim 65")
    bob.press("Challenge")
    for tab in (ann, bob):
        tab.shows("#caption", "Bob doubts Ann\u2019s 65 and finds 43. Ann loses 1 life.")
        tab.shows_dice(4, 3)
    expect(bob["#others .life"]).to_have_count(1)

    ann.press("Roll", "Claim Mia")
    bob.press("Concede")
    bob.press("Roll", "Claim Mia")
    ann.press("Concede")
    for tab in (ann, bob):
        tab.shows("#hand", "Bob wins!")
        tab.shows("#log", "Bob wins!")
        assert "event: game" in tab.wire.received()
    assert [roll for roll in (64, 52, 43, 63) if has_received(ann, roll)] == [64, 43, 63]
    assert [roll for roll in (64, 52, 43, 63) if has_received(bob, roll)] == [52, 43]


def test_two_tabs_hold_two_seats_from_the_invitation_to_the_rematch(new_tab):
    ann = new_tab()
    ann.host("Ann", lives=1)
    bob = new_tab(beside=ann)
    bob.page.goto(ann.page.get_by_text("Take another seat").get_attribute("href"))
    bob["#join"].get_by_label("Your name").fill("Bob")
    bob.press("Join")

    ann.shows("#others", "Bob")
    ann.press("Start the game", "Roll", "Claim Mia")
    expect(ann["#hand h2"]).to_have_text("Waiting for Bob.")  # and not what she rolled
    bob.press("Concede")
    ann.shows("#log", "Ann wins!")
    bob.press("Rematch")
    bob.shows("#lobby", "Waiting for Ann")
    ann.press("Join the rematch")
    bob.shows("#hand", "Waiting for Ann")
    bob.shows("#me", "Bob")
    ann.shows("#hand", "Your turn to open")
    bob.page.reload()
    bob.shows("#me", "Bob")
    bob.follow("Play as Ann")
    bob.shows("#me", "Ann")


def test_a_preset_and_its_variants_become_the_settings(tab, api):
    tab.fill_new_game("Ann", "Against bots")
    tab.page.get_by_label("How many bots").fill("1")
    tab.choose("Meyer")
    tab.shows("#create", "Danish Meyer")
    tab.page.get_by_text("House rules").click()
    tab.page.get_by_label("Equal claims").uncheck()
    tab.page.get_by_label("Their level").select_option("hard")
    tab.press("Play the bots", "Roll", "Roll again, unseen")

    tab.shows("#hand", "Nobody has seen these dice")
    tab.shows("#heading", "a false Mia costs 2")
    expect(tab["#hand button"].first).to_have_text("32")
    game = ok(api.get(tab.game_path))
    assert (game["settings"]["little_mia"], game["settings"]["equal_claims"]) == (True, False)
    assert [player["bot"] for player in game["players"]] == [None, "hard"]


def test_the_host_adds_and_removes_players_and_a_player_leaves(new_tab, api):
    ann, bob = new_tab(), new_tab()
    bob.expect_failed_requests()
    code = ann.host("Ann")
    bob.join(code, "Bob")
    expect(bob.button("Start the game")).to_be_hidden()
    ann.press("Remove Bob")
    bob.shows("#notice", "The host has removed you")

    ann.press("Add bot", "Remove Bot 3")
    token = ann.add_guest("Script")
    bob.join(ann[".code"].inner_text(), "Bob again")
    ann.press("Start the game")
    bob.shows("#hand", "Waiting for Ann")
    bob.press("Leave")
    expect(bob["#create"]).to_be_visible()

    expect(ann["#others .player"]).to_have_text(["Script", "Bob againleft"])
    game = ok(api.get(ann.copied_by("Copy API URL").removeprefix(ann.wire.url), token))
    assert game["you"]["seat"] == 4


def test_the_host_gets_a_game_going_that_waits_for_somebody(tab, api):
    code = tab.host("Ann")
    token = tab.add_guest("Script")
    ok(api.post("/v1/join", {"code": code, "name": "Bob"}))
    tab.press("Start the game", "Roll", "Claim 31")

    assert tab.copied_by("Copy Script\u2019s token") == token
    tab.press("Remove Script", "Remove Bob")
    tab.shows("#hand", "Ann wins!")


def test_a_rematch_does_not_wait_for_one_who_chose_a_new_game(new_tab, seat):
    ann, bob = new_tab(), new_tab()
    table = seat({"Ann": ann, "Bob": bob}, [{"bot": "easy"}], scoring="points", rounds=1)
    ok(table.post("host", "timeout"))  # Ann challenges the bot's opening claim
    ann.press("Rematch")
    ann.shows("#lobby", "Waiting for Bob")
    bob.press("No rematch")
    expect(bob["#create"]).to_be_visible()
    ann.shows("#log", "Round 1")


def test_a_spectator_watches_until_the_game_is_erased(tab, api):
    table = api.create(rolls=[64], settings={"scoring": "points", "blind_pass": "higher"})
    tab.open(f"/play#game={table.id}")
    table.claims(1, 53)
    ok(table.post(2, "pass", value=54))

    tab.shows("#caption", "Bob passes it on as54")
    tab.shows("#others", "0 penalties")
    assert tab.copied_by("Copy watch link") == f"{tab.wire.url}/play#game={table.id}"
    assert not has_received(tab, 64)
    tab.expect_failed_requests()
    ok(table.request("host", "DELETE"))
    tab.shows("#notice", "The table has been closed")
    expect(tab["#create"]).to_be_visible()


def test_every_round_that_bots_end_within_one_answer_is_revealed(tab, api):
    table = api.create([], rolls=[21], start=False)
    tab.join(table.created["game"]["join_code"], "Ann")
    for _ in range(6):
        ok(table.post("host", "players", bot="normal"))
    ok(table.post("host", "start"))
    tab.page.evaluate(NOTE_EACH_REVEAL)
    tab.press("Roll", "Claim Mia")

    tab.shows("#hand", "Do you believe")
    ended = table.view()["last_result"]["round_number"]
    assert ended > 1
    tab.shows("#log", f"Round {ended + 1}")
    tab.shows("#caption .lead", "claims")
    revealed = [lead for lead in tab.page.evaluate("[...leads]") if lead.startswith("Round")]
    assert revealed == [f"Round {number + 1}" for number in range(ended)]


def test_the_clock_is_right_on_a_device_whose_own_is_wrong(tab, seat, clock):
    tab.page.clock.set_system_time(clock.now() + timedelta(hours=5))
    table = seat({"Ann": tab}, others=[{"name": "Bob"}], turn_seconds=3000)
    expect(tab["#clock"]).to_have_text(re.compile(r"^(4\d|50):\d\d$"))
    ok(table.post("host", "timeout"))
    tab.shows("#log", "Bob runs out of time")
