"""Creating, reading and deleting a game."""

from contextlib import closing

from tests.bench import reviews
from tests.bench.client import Refused, Stream, expect
from tests.bench.filling import copy_game
from tests.bench.operations.case import case
from tests.bench.operations.inputs import (
    LOGS,
    TABLES,
    expect_table,
    game_with_log,
    new_game,
    new_users,
    table,
)


@case("createGame", *TABLES)
async def create(trial):
    for _ in trial:
        new = await trial.request("POST", "/v1/games", trial.key, table(trial) | {"start": True})
        expect_table(trial, new["game"])


@case("createGame: scripted dice", "1 roll", "1,000 rolls")
async def create_with_a_script(trial):
    body = {"test": {"rolls": [53] * trial.pick(1, 1000)}}
    for _ in trial:
        expect((await trial.request("POST", "/v1/games", None, body))["game"]["is_test"], True)


@case("createGame: 20 seats", "anonymous players", "users of a key", guards_ratio=True)
async def create_for_users(trial):
    for _ in trial:
        players = [each if trial.is_large else {"name": each["name"]} for each in new_users(20)]
        body = {"players": players, "start": True}
        new = await trial.request("POST", "/v1/games", trial.pick(None, trial.key), body)
        users = [each["external_id"] for each in new["game"]["players"]]
        expect(users, [each.get("external_id") for each in players])


@case("getGame", *TABLES)
async def read(trial):
    game = await new_game(trial)
    for _ in trial:
        expect_table(trial, await trial.request("GET", game.path, trial.key))


@case("getSettings", *TABLES)
async def read_settings(trial):
    game = await new_game(trial, settings={"lives": 5})
    for _ in trial:
        expect((await trial.request("GET", f"{game.path}/settings", trial.key))["lives"], 5)


@case("getStats", *TABLES)
async def read_stats(trial):
    game = await new_game(trial)
    for _ in trial:
        expect_table(trial, await trial.request("GET", f"{game.path}/stats", trial.key))


@case("listEvents", "30 events", "the last 500 of 5,000")
async def list_events(trial):
    events, page_size = trial.pick((30, 30), (5000, 500))
    game = await game_with_log(trial, events)
    path = f"{game.path}/events?after={events - page_size}&limit=500"
    for _ in trial:
        expect(len((await trial.request("GET", path, trial.key))["events"]), page_size)


@case("listRolls", "5 rolls", "a page of 500")
async def list_rolls(trial):
    game, limit = await game_with_log(trial, trial.pick(30, 5000)), trial.pick(5, 500)
    for _ in trial:
        page = await trial.request("GET", f"{game.path}/rolls?limit={limit}", trial.key)
        expect(len(page["rolls"]), limit)


@case("listOwnRolls", "2 rolls", "a page of 200, from 5,000 events")
async def list_own_rolls(trial):
    game, limit = await game_with_log(trial, trial.pick(30, 5000)), trial.pick(2, 200)
    path = f"{game.path}/players/2/rolls?limit={limit}"
    for _ in trial:
        expect(len((await trial.request("GET", path, game.tokens[2]))["rolls"]), limit)


@case("getReview", "2 players, 1 life", "20 players, 6 lives")
async def read_review(trial):
    players, lives = trial.pick((2, 1), (20, 6))
    game, tokens = await reviews.play(trial.api, players, {"lives": lives})
    [winner] = game["winner_seats"]
    path = f"/v1/games/{game['id']}/players/{winner}/review"
    for _ in trial:
        expect((await trial.request("GET", path, tokens[winner]))["result"], 1)


@case("streamGame: until the first message", *TABLES)
async def open_stream(trial):
    game = await new_game(trial)
    for _ in trial:
        with closing(await Stream.to(trial.server.port)) as stream, trial.timing():
            await stream.follow(f"{game.path}/stream", game.tokens[1], game.version)


@case("streamGame: catching up", *LOGS)
async def catch_up(trial):
    game = await game_with_log(trial, trial.pick(30, 5000))
    for _ in trial:
        with closing(await Stream.to(trial.server.port)) as stream, trial.timing():
            await stream.catch_up(f"{game.path}/stream", game.tokens[1], game.version)


@case("deleteGame", *LOGS)
async def delete(trial):
    original = await game_with_log(trial, trial.pick(30, 5000))
    for _ in trial:
        [game] = copy_game(trial.server.database_url, original, 1)
        expect((await trial.api.get(game.path, trial.key))["version"], original.version)
        await trial.request("DELETE", game.path, trial.key)
        with closing(await Refused.to(trial.server.port)) as refused:
            expect((await refused.get(game.path, trial.key))["code"], "game_not_found")
