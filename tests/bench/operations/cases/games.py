"""Creating, reading and deleting a game."""

from contextlib import closing

from tests.bench.client import Refused, expect
from tests.bench.filling import copy_game
from tests.bench.operations.case import case
from tests.bench.operations.inputs import LOGS, game_with_log, new_users


@case("createGame: 20 seats", "anonymous players", "users of a key", guards_ratio=True)
async def create_for_users(trial):
    for _ in trial:
        players = [each if trial.is_large else {"name": each["name"]} for each in new_users(20)]
        body = {"players": players, "start": True}
        new = await trial.request("POST", "/v1/games", trial.pick(None, trial.key), body)
        users = [each["external_id"] for each in new["game"]["players"]]
        expect(users, [each.get("external_id") for each in players])


@case("deleteGame", *LOGS)
async def delete(trial):
    original = await game_with_log(trial, trial.pick(30, 5000))
    for _ in trial:
        [game] = copy_game(trial.server.database_url, original, 1)
        expect((await trial.api.get(game.path, trial.key))["version"], original.version)
        await trial.request("DELETE", game.path, trial.key)
        with closing(await Refused.to(trial.server.port)) as refused:
            expect((await refused.get(game.path, trial.key))["code"], "game_not_found")
