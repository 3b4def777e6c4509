"""Requests that get a 4xx."""

from contextlib import closing

from tests.bench.client import Refused, expect
from tests.bench.operations.case import case
from tests.bench.operations.inputs import TABLES, new_game


@case("rejected: an unknown route", once=True)
async def unknown_route(trial):
    await _reject(trial, "not_found", "GET", "/v1/nothing")


@case("rejected: players without names", "1 player", "21,000 players", once=True)
async def invalid_body(trial):
    body = {"players": [{}] * trial.pick(1, 21_000)}
    await _reject(trial, "validation_failed", "POST", "/v1/games", None, body)


@case("rejected: an unknown game")
async def unknown_game(trial):
    await _reject(trial, "game_not_found", "GET", f"/v1/games/g_{'0' * 32}")


@case("rejected: a wrong key")
async def wrong_key(trial):
    await _reject(trial, "invalid_token", "GET", "/v1/games", trial.key[:-8] + "A" * 8)


@case("rejected: a move out of turn", *TABLES)
async def out_of_turn(trial):
    game = await new_game(trial)
    await _reject(trial, "not_your_turn", "POST", f"{game.path}/roll", game.tokens[2])


@case("rejected: a stale version", *TABLES)
async def stale_version(trial):
    game, body = await new_game(trial), {"expected_version": 1}
    await _reject(trial, "stale_version", "POST", f"{game.path}/roll", game.tokens[1], body)


async def _reject(trial, code, *request):
    with closing(await Refused.to(trial.server.port)) as connection:
        for _ in trial:
            with trial.timing():
                problem = await connection.request(*request)
            expect(problem["code"], code)
