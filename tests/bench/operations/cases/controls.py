"""The routes of a test server."""

from tests.bench.client import expect
from tests.bench.game import Game
from tests.bench.operations.case import case
from tests.bench.operations.inputs import backend

TURN_SECONDS = 120  # Real time ends no turn, and all advances together let nothing stored expire.


@case("getClock", once=True)
async def read_clock(trial):
    for _ in trial:
        expect(list(await trial.request("GET", "/v1/test/clock")), ["now"])


@case("setDice", "1 roll", "1,000 rolls", once=True)
async def set_dice(trial):
    for _ in trial:
        await trial.request("PUT", "/v1/test/dice", None, {"rolls": [53] * trial.pick(1, 1000)})
    game = await Game.create(trial.api)
    expect((await trial.api.post(f"{game.path}/roll", game.tokens[1]))["you"]["roll"]["value"], 53)
    await trial.api.put("/v1/test/dice", None, {"rolls": []})


@case("advanceClock", "1 timeout", "550 timeouts in 50 games", once=True, alone=True)
async def advance_clock(trial):
    await _advance(trial, *trial.pick((1, 1), (50, 11)))


@case(
    "advanceClock: 11 timeouts", "on an empty server", "beside 1,000 games", once=True, alone=True
)
async def advance_clock_beside_games(trial):
    if trial.is_large:
        await backend(trial, 1000)
    await _advance(trial, tables=1, turns=11)


async def _advance(trial, tables, turns):
    settings = {"scoring": "points", "turn_seconds": TURN_SECONDS, "max_timeouts": 10}
    body = {"advance_seconds": turns * TURN_SECONDS}
    for _ in trial:
        games = [await Game.create(trial.api, trial.key, settings=settings) for _ in range(tables)]
        await trial.request("POST", "/v1/test/clock", None, body)
        for game in games:
            players = (await trial.api.get(game.path, trial.key))["players"]
            expect(sum(each["timeouts"] for each in players), turns)
            await trial.api.delete(game.path, trial.key)  # or the next advance would play it on
