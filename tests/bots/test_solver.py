import json

import pytest
from msgspec.structs import replace

from mia_api.analysis import advice
from mia_api.analysis.advice import Position, advise
from mia_api.analysis.standings import Standing
from mia_api.bots.solver import game
from mia_api.rules.settings import PRESETS, Settings
from tests.bots.best_response import BestResponse

MEYER = PRESETS["meyer"].rules


def best_response_wins(settings):
    return BestResponse(settings, lambda position: advise(position).moves).win_chance()


@pytest.mark.parametrize(
    "settings",
    [
        Settings(),
        Settings(lives=3, little_mia=True, reversed_pairs=True),
        MEYER,
        replace(MEYER, lives=3, little_mia=False),
    ],
    ids=["classic", "other ranking", "meyer", "meyer without little_mia"],
)
def test_the_best_response_over_whole_games_wins_half_of_them(settings):
    assert 0.49999 < best_response_wins(settings) < 0.50001


def test_the_best_response_beats_one_who_ignores_the_lives():
    def strategy(position):
        return advise(position._replace(standing=Standing((6, 6)))).moves

    assert BestResponse(Settings(), strategy).win_chance() > 0.51


def test_it_gains_next_to_nothing_against_the_method_of_estimating(monkeypatch):
    monkeypatch.setattr(advice, "find_basis", lambda *_: "estimated")
    assert 0.50001 < best_response_wins(Settings(lives=3)) < 0.501


@pytest.mark.parametrize(
    ("lives", "theirs", "chance"),
    [(1, 1, 0.647939), (2, 1, 0.853921), (1, 2, 0.249964), (3, 3, 0.5538), (6, 6, 0.534813)],
)
def test_the_opener_wins_as_often_as_another_solver_found(lives, theirs, chance):
    assert advise(Position(Settings(), Standing((lives, theirs)))).win_chance == pytest.approx(
        chance, abs=1e-6
    )


@pytest.mark.parametrize("name", game.SOLVED)
def test_the_shipped_chances_are_what_the_solver_gives(name):
    shipped = json.loads(game.FILE.read_bytes())[name]
    assert len(shipped) == game.MOST_LIVES**2
    for lives, chances in game.solve(game.SOLVED[name], 4).items():
        assert shipped[lives] == pytest.approx(list(chances), abs=1e-7)
