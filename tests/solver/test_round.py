import pytest

from mia_api.bots import tables
from mia_api.bots.tables import OPENING, table_for
from mia_api.rules.settings import PRESETS, Settings
from tests.solver.archive import PARTS, write
from tests.solver.picture import draw
from tests.solver.round import Rules, solve


@pytest.mark.parametrize(
    ("sides", "worth"), [(2, 1 / 2), (3, 4 / 9), (4, 5 / 12), (5, 28 / 75), (6, 11 / 30)]
)
def test_opening_with_one_die_has_its_known_worth(sides, worth):
    one_die = Rules(dict.fromkeys(range(1, sides + 1), 1 / sides))
    assert solve(one_die)[OPENING].worth == pytest.approx(worth, abs=1e-9)


@pytest.mark.parametrize(
    ("settings", "worth"),
    [
        (Settings(mia_challenger_loses=1), 0.295878),
        (Settings(), 0.297143),
        (Settings(little_mia=True), 0.296798),
    ],
    ids=["every loss one", "default", "little mia"],
)
def test_opening_in_mia_has_its_known_worth(settings, worth):
    assert solve(Rules.of(settings))[OPENING].worth == pytest.approx(worth, abs=5e-7)


@pytest.mark.parametrize("preset", ["classic", "meyer", "maexchen"])
def test_the_shipped_worths_are_those_that_the_solver_finds(preset):
    settings = PRESETS[preset].rules
    solved = {to_beat: stage.worth for to_beat, stage in solve(Rules.of(settings)).items()}
    shipped = {to_beat: stage.worth for to_beat, stage in table_for(settings).items()}
    assert shipped == pytest.approx(solved, abs=1e-6)


def test_a_written_table_is_read_back_with_its_moves_and_their_chances(tmp_path):
    settings = PRESETS["maexchen"].rules
    solved = solve(Rules.of(settings))
    write({settings: solved}, tmp_path / "tables.zip")
    read = tables.load(tmp_path / "tables.zip", tables.table_name(settings))[OPENING]
    for roll, mix in solved[OPENING].claims.items():
        chances = {move: read.claims[roll].get(move, 0) / PARTS for move in mix}
        assert chances == pytest.approx(mix, abs=1 / PARTS)


def test_the_picture_can_be_drawn_from_the_shipped_tables(tmp_path):
    draw(table_for(Settings()), tmp_path / "picture.png")
    assert (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG")
