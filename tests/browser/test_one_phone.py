"""Friends who pass one phone around."""

import pytest
from playwright.sync_api import expect

from tests.support.waiting import eventually

TOO_LONG = {"status": 503, "headers": {"Retry-After": "3600"}}  # for the library's own retries
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    delete document.hidden;
}"""


@pytest.fixture
def phone(new_tab):
    return new_tab(width=360, height=640)


def begin(phone, *names, lives=1):
    phone.fill_in_friends(*names)
    phone.set_lives(lives)
    phone.press("Start the game")


def holds_no_roll(phone):
    """Not on the screen, and not where only a screen reader looks."""
    assert phone["#scene .die, .claims, :text('You rolled')"].count() == 0


def is_covered_for(phone, name):
    phone.shows(".cover", f"Hand the phone to {name}")
    holds_no_roll(phone)


def is_covered_with_the_result(phone, name):
    phone.shows(".cover", f"Hand the phone to {name}")
    expect(phone["#scene .die"]).to_have_count(2)
    expect(phone.button("Roll")).to_have_count(0)


def test_friends_play_a_game_and_its_rematch_and_see_only_their_own_rolls(phone, set_dice):
    set_dice(64, 42, 65)
    begin(phone, "Ann", "Bob", "Cy")
    is_covered_for(phone, "Ann")
    phone.press("I am Ann", "Roll")
    phone.shows_dice(6, 4)
    phone.press("Claim 53")
    is_covered_for(phone, "Bob")
    phone.shows("#caption", "Ann claims53")
    phone.page.go_back()
    expect(phone["#own li"]).to_contain_text(["Ann, Bob, CyOn this phone · under way"])
    holds_no_roll(phone)
    phone.follow("Open")
    phone.press("I am Bob", "Roll")
    phone.shows_dice(4, 2)

    phone.page.reload()
    is_covered_for(phone, "Bob")
    phone.press("I am Bob")
    phone.shows_dice(4, 2)
    phone.press("Claim 61", "I am Cy", "Challenge")
    phone.shows("#caption", "finds 42. Bob loses 1 life.")
    is_covered_with_the_result(phone, "Cy")  # Cy opens, and still has the phone.
    phone.press("I am Cy", "Roll", "Claim Mia", "I am Ann", "Concede")
    phone.shows("#hand", "Cy wins!")
    phone.shows("#caption", "Ann concedes Mia.")
    expect(phone["#caption"]).to_be_visible()

    phone.press("Rematch")
    is_covered_for(phone, "Ann")
    expect(phone[".player:not(.out)"]).to_have_count(3)
    expect(phone.open()["#own .hint > span"]).to_have_text(
        ["On this phone · under way", "On this phone · over"]
    )


@pytest.mark.extra
def test_the_roll_is_gone_at_the_claim_however_slow_the_answer(phone):
    begin(phone, "Ann", "Bob")
    phone.press("I am Ann", "Roll")
    held = []
    phone.page.route("**/claim", lambda route: held.append(route))
    phone.press("Claim 53")
    [claim] = phone.once_filled(held)
    holds_no_roll(phone)
    expect(phone[".cover"]).to_have_count(0)  # It would still be Ann's.
    expect(phone["#prompt"]).to_be_empty()
    claim.fetch()  # Its answer is lost, but the stream tells of it.
    is_covered_for(phone, "Bob")


@pytest.mark.extra
def test_a_claim_that_fails_sends_the_phone_back(phone):
    phone.expect_failed_requests()
    begin(phone, "Ann", "Bob")
    phone.page.route("**/claim", lambda route: route.fulfill(**TOO_LONG), times=1)
    phone.press("I am Ann", "Roll", "Claim 53")
    phone.shows(".cover", "The claim did not arrive. Give the phone back to Ann")
    holds_no_roll(phone)
    phone.press("I am Ann", "Claim 53")
    is_covered_for(phone, "Bob")


@pytest.mark.extra
def test_the_cover_stays_off_when_the_stream_beats_the_answer(phone):
    begin(phone, "Ann", "Bob")
    phone.press("I am Ann")
    held = []
    phone.page.route("**/roll", lambda route: held.append((route, route.fetch())))
    phone.press("Roll")
    [(route, answer)] = phone.once_filled(held)
    eventually(
        lambda: phone.page.wait_for_timeout(50) or '"type":"rolled"' in phone.wire.received()
    )
    expect(phone.button("Roll")).to_be_visible()
    route.fulfill(response=answer)
    phone.shows("#hand", "You rolled")


@pytest.mark.extra
def test_a_phone_that_is_put_away_covers_the_dice_and_those_that_are_on_their_way(phone):
    begin(phone, "Ann", "Bob")
    held = []
    phone.page.route("**/roll", lambda route: held.append(route))
    phone.press("I am Ann", "Roll")
    [roll] = phone.once_filled(held)
    phone.page.evaluate(HIDE)
    roll.continue_()
    phone.has_sent_its_move()
    is_covered_for(phone, "Ann")

    phone.press("I am Ann")
    phone.shows("#hand", "You rolled")
    phone.page.evaluate(HIDE)
    is_covered_for(phone, "Ann")


@pytest.mark.extra
def test_party_rules_are_set_and_played(phone, set_dice):
    set_dice(31, 32, 21)
    phone.fill_in_friends("Ann", "Bob", "Cy")
    phone.page.get_by_text("Party rules").click()
    phone.page.get_by_label("Who pays for a shown Mia").select_option("all_others")
    phone.page.get_by_label("The toast").select_option("32")
    phone.page.get_by_label("The reverse").select_option("31")
    phone.press("Start the game", "I am Ann", "Roll", "Show")
    is_covered_with_the_result(phone, "Cy")
    phone.shows("#caption", "Ann shows 31, and play changes direction.")
    phone.press("I am Cy", "Roll", "Show")
    phone.shows("#caption", "Cy shows 32: a toast!")
    is_covered_with_the_result(phone, "Cy")
    phone.press("I am Cy", "Roll", "Show")
    phone.shows("#caption", "Cy shows Mia. Everyone else loses 1 life.")
    phone.shows(".cover", "Bob")


@pytest.mark.extra
def test_friends_go_home_and_a_rematch_that_breaks_off_is_finished_by_another_press(phone):
    phone.expect_failed_requests()
    begin(phone, "Ann", "Bob", "Cy", "Di")
    phone.press("Someone is leaving", "Ann leaves")
    phone.press("I am Bob", "Roll", "Claim Mia", "I am Cy", "Concede")
    phone.press("I am Di", "Roll", "Claim Mia", "I am Bob", "Concede")
    phone.shows("#hand", "Di wins!")
    phone.press("Someone is leaving", "Cy leaves")
    phone.shows("#log", "Cy leaves.")
    outcomes = [lambda route: route.continue_(), lambda route: route.fulfill(**TOO_LONG)]
    phone.page.route("**/rematch", lambda route: outcomes.pop(0)(route), times=2)
    phone.press("Rematch")
    phone.shows("#notice", "Try again")
    phone.press("Join the rematch")
    is_covered_for(phone, "Bob")
    expect(phone[".player"]).to_have_count(2)

    phone.press("End the game")
    expect(phone["#own li"]).to_have_count(1)


@pytest.mark.extra
def test_enter_goes_on_to_the_next_name_and_a_refused_one_is_pointed_at(phone):
    phone.expect_failed_requests()
    phone.fill_in_friends("Ann")
    for name in ("Bob", "Di", "W" * 41):
        phone.page.keyboard.press("Enter")
        phone.page.keyboard.type(name)
    phone.page.get_by_label("Player 1").clear()
    phone.press("Start the game")
    long = phone.page.get_by_label("Player 4")
    expect(long).to_have_accessible_description("Must be 1 to 40 characters.")
    long.fill("Cy")
    phone.press("Start the game")
    expect(phone[".player bdi"]).to_have_text(["Di", "Cy", "Bob"])
    expect(phone.open().page.get_by_label("Player 3")).to_have_value("Cy")


@pytest.mark.extra
@pytest.mark.parametrize(
    "presses", [["End the game"], ["Someone is leaving", "Bob leaves"]], ids=["end", "leave"]
)
def test_one_tap_ends_nothing_and_the_question_hides_the_holders_roll(phone, presses):
    begin(phone, "Ann", "Bob")
    phone.press("I am Ann", "Roll")
    phone.shows("#hand", "You rolled")
    phone.page.evaluate("""() => {
        const ask = confirm;
        confirm = (words) => ((window.behind = document.body.innerText), ask(words));
    }""")
    phone.press(*presses[:-1])
    assert phone.press_by_mistake(presses[-1])
    assert "Hand the phone to Ann" in phone.page.evaluate("behind")
    holds_no_roll(phone)
    assert [each.url for each in phone.requests if each.method == "DELETE"] == []

    phone.open().shows("#own", "under way")
    expect(phone.button("Forget")).to_have_count(0)


@pytest.mark.extra
def test_each_friend_opens_their_own_review_and_it_leaves_nothing_behind(phone, set_dice):
    set_dice(65, 42)
    begin(phone, "Ann", "Bob")
    phone.press("I am Ann", "Roll", "Claim Mia", "I am Bob", "Concede", "See how you each played")
    phone.shows("#sheet", "everyone else looks away")
    assert not [each for each in phone.requests if "/players/" in each.url]

    phone.press("I am Ann")
    phone.shows("#sheet", "Ann\u2019s review")
    phone.shows(".graded", "You had 65 and claimed Mia")
    phone.press("Cover it for the next player")
    expect(phone[".review"]).to_have_count(0)
    phone.press("I am Bob")
    phone.shows("#sheet", "You never rolled.")
    assert "You had 65" not in phone["body"].text_content()
    phone.press("Close")
    expect(phone[".review"]).to_have_count(0)

    phone.press("See how you each played", "I am Ann")
    phone.shows(".graded", "You had 65")
    phone.page.evaluate(HIDE)
    assert phone[".review"].count() == 0


@pytest.mark.extra
def test_a_review_that_arrives_after_the_phone_was_put_away_is_not_shown(phone):
    begin(phone, "Ann", "Bob")
    phone.press("I am Ann", "Roll", "Claim Mia", "I am Bob", "Concede")
    held = []
    phone.page.route("**/review", lambda route: held.append(route))
    phone.press("See how you each played", "I am Ann")
    [review] = phone.once_filled(held)
    phone.page.evaluate(HIDE)
    review.continue_()
    expect(phone["#progress"]).to_have_attribute("hidden", "")
    expect(phone[".review"]).to_have_count(0)


@pytest.mark.extra
def test_of_two_slow_reviews_only_the_last_one_asked_for_is_shown(phone):
    begin(phone, "Ann", "Bob")
    phone.press("I am Ann", "Roll", "Claim Mia", "I am Bob", "Concede")
    anns, bobs = [], []
    phone.page.route("**/1/review", lambda route: anns.append(route))
    phone.page.route("**/2/review", lambda route: bobs.append(route))
    phone.press("See how you each played", "I am Ann", "I am Bob")
    with phone.page.expect_request_finished(lambda request: "/1/review" in request.url):
        phone.once_filled(anns)[0].continue_()
    phone.once_filled(bobs)[0].continue_()
    phone.shows("#sheet-title", "Bob\u2019s review")
