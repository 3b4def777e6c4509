"""Finding a table by a code or a link."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ok

pytestmark = pytest.mark.extra


def test_the_field_takes_every_link_and_code_as_people_pass_them_on(new_tab):
    ann, bob = new_tab(), new_tab()
    code = ann.host("Ann")
    ann.add_guest("Script")
    first, second = code.split("-")
    codes = [
        f" {code.lower()} ",
        f"Code: {code}",
        f"Join-Code {first}\u2013{second}, come play with them",
        f"Code {first} {second} come play",
        f"Kode: {code}. Vært: Anne-Lise",
        f"code={first}{second}!",
        f"\u201c{first}\u200b-{second}\u201d",
    ]
    for text, place, words in (
        (ann.copied_by("Copy watch link"), "#heading", "Watching"),
        (ann.copied_by("Copy API URL"), "#heading", "Watching"),
        (ann.copied_by("Copy invite link"), "#preview", "AnnScript6 lives · 18 free seats"),
        *((each, "#preview", "You are invited") for each in codes),
    ):
        bob.open().find(text)
        bob.shows(place, words)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("AAAA-AAAA", "No table is waiting with this code"),
        ("AAAA-AAA", "That is not a code"),
        ("g_" + "0" * 32, "There is no such game"),
    ],
)
def test_a_mistyped_code_stays_in_its_field(tab, typed, words):
    tab.expect_failed_requests()
    tab.open().find(typed)
    tab.shows("#find .fault", words)
    expect(tab["#find input"]).to_have_value(typed)
    expect(tab["#find input"]).to_be_focused()


def test_a_link_with_a_wrong_code_has_a_field_to_correct_it(tab, api):
    tab.expect_failed_requests()
    tab.open("/play#join=AAAA-AAAA").shows("#preview", "No table has this code")
    expect(tab["#join"]).to_be_hidden()
    expect(tab["#find input"]).to_have_value("AAAA-AAAA")
    tab.find(api.create(start=False).created["game"]["join_code"])
    tab.shows("#preview", "You are invited")


def test_a_network_failure_is_not_blamed_on_the_invitation(tab, api):
    code = api.create(start=False).created["game"]["join_code"]
    tab.expect_failed_requests()
    tab.page.route("**/v1/join/*", lambda route: route.abort())
    tab.open(f"/play#join={code}").shows("#preview", "The service cannot be reached")
    tab.page.unroute("**/v1/join/*")
    tab.press("Try again")
    tab.shows("#preview", "You are invited")


@pytest.mark.parametrize("has_looked", [False, True])
def test_one_who_comes_too_late_is_told_so_and_can_watch(tab, api, has_looked):
    table = api.create(start=False)
    link = f"/play#join={table.created['game']['join_code']}&game={table.id}"
    tab.expect_failed_requests()
    if has_looked:
        tab.open(link)["#join input"].fill("Cy")
    ok(table.post("host", "start"))
    if has_looked:
        tab.press("Join")
    else:
        tab.open(link)
    tab.shows("#preview", "This game has started")
    tab.follow("Watch this game")
    tab.shows("#heading", "Watching")
