"""Listing games."""

from tests.bench.client import expect
from tests.bench.filling import copy_game
from tests.bench.operations.case import case
from tests.bench.operations.inputs import (
    TABLES,
    backend,
    expect_table,
    play_original,
    regular,
    sign_in,
    table,
)
from tests.support.database import new_key

PAGES = ("a page of 1", "a page of 100")


@case("listGames: public", *PAGES)
async def list_public_games(trial):
    await backend(trial, 1000)
    await _list(trial, None, trial.pick(1, 100))


@case("listGames: a user's", *PAGES)
async def list_inbox(trial):
    device = await sign_in(trial, await regular(trial, 1000))
    await _list(trial, device["token"], trial.pick(1, 100))


@case("listGames: 100 of a key's", *TABLES)
async def list_own_games(trial):
    url = trial.server.database_url
    key = new_key(url)["key"]
    copy_game(url, await play_original(trial, key, **table(trial)), 100)
    expect_table(trial, await _list(trial, key, 100))


async def _list(trial, token, limit):
    """Gives the last game."""
    for _ in trial:
        page = await trial.request("GET", f"/v1/games?limit={limit}", token)
        expect(len(page["games"]), limit)
    return page["games"][-1]
