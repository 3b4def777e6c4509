"""The four languages: their files, and the page in each."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from playwright.sync_api import expect

from mia_api.rules.legal import Action, Reason
from mia_api.rules.settings import PRESETS
from mia_api.web.catalogue import CATALOGUE
from mia_api.web.contract import describe_api
from tests.generated_clients.tools import npm_install, run

PLAY = Path(__file__).parents[2] / "mia_api/web/static/play"
FILES = sorted(PLAY.glob("languages/*.json"))
SOURCE = "".join(
    file.read_text(encoding="utf-8") for file in [*PLAY.glob("*.js"), PLAY / "index.html"]
)
# The page has no line for these, since another event or the table itself tells of them.
UNTOLD_EVENTS = {
    *("game_created", "game_started", "round_started", "round_ended", "game_finished", "rolled"),
    *("player_accepted", "player_renamed", "player_erased", "token_replaced", "player_banned"),
}
ONLY_IN_CONTEXT = {
    *("names.cost", "lists.state", "felt.bot", "felt.status", "odds.kind"),
    *("hand.timed_out", "meanings.show", "results.loses", "results.others_lose", "rules.pass"),
    *("rules.opener", "brief.opener", "brief.show_mia", "ending.reason", "ending.out"),
    *("rematch.refused", "review.none", "review.luck", "review.grade", "review.part"),
    *("review.kind", "review.did", "review.better"),
}
GRADED_MOVES = set(get_args(Action)) - {"pass"}


def read(file):
    groups = json.loads(file.read_text(encoding="utf-8"))
    return {f"{group}.{name}": text for group in groups for name, text in groups[group].items()}


ENGLISH = read(PLAY / "languages/en.json")
GROUPS = "|".join({key.split(".")[0] for key in ENGLISH})
MODES = re.findall(r'name="mode" value="(\w+)"', SOURCE)
ASKED_FOR = set(re.findall(rf'"((?:{GROUPS})\.\w+)"', SOURCE))


def gaps(text):
    return sorted(re.findall(r"{{(\w+)}}", text))


def forms_of(key):
    return [each for each in ENGLISH if each == key or each.startswith(f"{key}_")]


def values_of(schema, field):
    """Those that the contract lists for an open string."""
    schemas = json.loads(describe_api())["components"]["schemas"]
    description = schemas[schema]["properties"][field]["description"]
    return re.findall(r"`(\w+)`", description.split("One of")[1])


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_language_has_every_text_with_the_same_gaps(file):
    texts = read(file)
    assert {key: gaps(text) for key, text in texts.items()} == {
        key: gaps(text) for key, text in ENGLISH.items()
    }
    assert all(texts.values())
    if file.stem != "en":
        assert [key for key, text in texts.items() if re.search(r"\bMia\b", text)] == []


def test_every_text_that_the_page_asks_for_is_there_in_both_numbers():
    plain = {key.removesuffix("_other") for key in ENGLISH}
    assert ASKED_FOR - plain == ONLY_IN_CONTEXT
    assert all(map(forms_of, ONLY_IN_CONTEXT))
    ones = {key.removesuffix("_one") for key in ENGLISH if key.endswith("_one")}
    assert ones == {key.removesuffix("_other") for key in ENGLISH if key.endswith("_other")}


def test_no_text_is_left_over():
    by_a_value = tuple(re.findall(r"`(\w+\.)\$\{", SOURCE))
    used = {form for key in ASKED_FOR for form in forms_of(key)}
    assert [key for key in ENGLISH if key not in used and not key.startswith(by_a_value)] == []


def test_all_that_the_service_can_say_has_a_text():
    reactions = json.loads(describe_api())["components"]["schemas"]["Reaction"]["enum"]
    needed = [
        *(f"problems.{code}" for code in CATALOGUE),
        *(f"problems.action_not_allowed_{each}" for each in get_args(Reason)),
        *(f"events.{each}" for each in set(values_of("Event", "type")) - UNTOLD_EVENTS),
        *(f"moves.{each}" for each in values_of("AdvisedMove", "action")),
        *(f"ending.out_{each}" for each in values_of("Player", "out_reason")),
        *(f"review.grade_{each}" for each in values_of("Decision", "grade")),
        *(f"review.reason_{each}" for each in values_of("Decision", "reason")),
        *(f"review.{part}_{each}" for part in ("did", "better") for each in GRADED_MOVES),
        *(f"reactions.{each}" for each in reactions),
        *(f"presets.{name}{part}" for name in PRESETS for part in ("", "_means")),
        *(f"modes.{mode}_{part}" for mode in MODES for part in ("means", "begins")),
    ]
    assert [key for key in needed if key not in ENGLISH] == []


def test_a_problem_is_worded_from_its_own_params_alone():
    for code, entry in CATALOGUE.items():
        for key in forms_of(f"problems.{code}"):
            assert set(gaps(ENGLISH[key])) <= set(entry.params), key


@pytest.mark.extra
def test_i18next_reads_the_files_as_the_page_does(tmp_path):
    npm_install(tmp_path, Path(__file__).with_name("package.json"))
    program = """
        const i18next = require("i18next");
        i18next.init({ lng: "de", resources: { de: { translation: require(process.argv[1]) } } });
        console.log(JSON.stringify([
            i18next.t("names.cost", { context: "points", count: 2 }),
            i18next.t("problems.validation_failed", { context: "length", min: 1, max: 40 }),
            i18next.t("problems.action_not_allowed", { context: "a_newer_reason" }),
        ]));"""
    printed = run(tmp_path, "node", "-e", program, PLAY / "languages/de.json")
    assert json.loads(printed.splitlines()[-1]) == [
        "2 Strafpunkte",
        "Muss 1 bis 40 Zeichen haben.",
        "Dieser Zug geht gerade nicht.",
    ]


@pytest.mark.extra
@pytest.mark.parametrize(
    ("locale", "language", "name"),
    [
        ("nb-NO", "nb", "Meier"),
        ("nn-NO", "nb", "Meier"),
        ("da-DK", "da", "Meyer"),
        ("de-AT", "de", "Mäxchen"),
        ("fr-FR", "en", "Mia"),
    ],
)
def test_the_browser_chooses_the_language(new_tab, locale, language, name):
    tab = new_tab(locale=locale).open()
    expect(tab["h1"]).to_have_text(name)
    expect(tab["html"]).to_have_attribute("lang", language)


def test_a_game_goes_on_in_another_language_and_the_choice_is_kept(new_tab, seat):
    tab = new_tab(locale="de-DE")
    table = seat({"Ann": tab}, [{"name": "Bob"}], later=[{"bot": "easy"}], rolls=[21], lives=3)
    table.claims(1, 21)
    tab.shows("#hand", "Hat Bob wirklich Mäxchen?")
    tab.shows("#others", "Bot 3leicht")
    tab.page.get_by_label("Sprache").select_option("Norsk")
    tab.press("Løft")
    tab.shows("#log", "Ann løfter koppen: Bob meldte Meier og har Meier. Ann mister 2 liv.")

    tab.expect_failed_requests()
    tab.open().find("AAAA")
    tab.shows("#find .fault", "Det er ikke en kode.")
