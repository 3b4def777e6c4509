"""Getting a seat, giving it up, and starting a game."""

from tests.bench.client import expect
from tests.bench.operations.case import case
from tests.bench.operations.inputs import (
    AVOID_LISTS,
    TABLES,
    choosy_user,
    expect_table,
    new_game,
    new_lobby,
    new_user,
    new_users,
    sign_in,
    table,
)


@case("changeSettings", *TABLES)
async def change_settings(trial):
    path = f"{(await new_lobby(trial)).path}/settings"
    for number in trial:
        settings = await trial.request("PATCH", path, trial.key, {"turn_seconds": 600 + number})
        expect(settings["turn_seconds"], 600 + number)


@case("startGame", *TABLES)
async def start(trial):
    for _ in trial:
        game = await new_game(trial, start=False)
        expect((await trial.request("POST", f"{game.path}/start", trial.key))["status"], "playing")


@case("previewInvitation", *TABLES)
async def preview(trial):
    code = await _new_join_code(trial)
    for _ in trial:
        expect_table(trial, await trial.request("GET", f"/v1/join/{code}"), free_seats=1)


@case("joinGame", *TABLES)
async def join(trial):
    for _ in trial:
        body = {"code": await _new_join_code(trial), "name": "Cy", "external_id": new_user()}
        expect(
            (await trial.request("POST", "/v1/join", trial.key, body))["seat"], trial.pick(3, 20)
        )


@case("addPlayer", *TABLES)
async def add_player(trial):
    for _ in trial:
        path = f"{(await new_lobby(trial)).path}/players"
        added = await trial.request("POST", path, trial.key, *new_users(1))
        expect(added["seat"], trial.pick(3, 20))


@case("addPlayer: inviting beside 19 users", *AVOID_LISTS)
async def invite(trial):
    player = {"external_id": await choosy_user(trial), "invited": True}
    for _ in trial:
        game = await new_game(trial, players=new_users(19), start=False, metadata={})
        added = await trial.request("POST", f"{game.path}/players", trial.key, player)
        expect(added["game"]["players"][19]["invited"], True)


@case("acceptInvitation", *TABLES)
async def accept(trial):
    for _ in trial:
        game, player = await new_lobby(trial), new_users(1)[0] | {"invited": True}
        token = (await trial.api.post(f"{game.path}/players", trial.key, player))["token"]
        state = await trial.request("POST", f"{game.path}/accept", token)
        expect(state["players"][-1]["invited"], False)


@case("removePlayer", *TABLES)
async def remove_player(trial):
    for _ in trial:
        game = await new_game(trial)
        await trial.request("DELETE", f"{game.path}/players/1", trial.key)
        expect((await trial.api.get(game.path, trial.key))["players"][0]["status"], "left")


@case("rotateToken", *TABLES)
async def rotate_token(trial):
    game = await new_game(trial)
    for _ in trial:
        new = await trial.request("POST", f"{game.path}/players/1/token", trial.key)
        expect((await trial.api.get(game.path, new["token"]))["you"]["seat"], 1)


@case("rematch", *TABLES)
async def rematch(trial):
    for _ in trial:
        game = await new_game(trial, rounds=1)
        for move in [("roll",), ("claim", {"value": 43}), ("challenge",)]:
            await game.act(trial.api, *move)
        taken = await trial.request("POST", f"{game.path}/rematch", game.tokens[1])
        expect(taken["game"]["rematch_of"], game.id)


@case("quickPlay: opening a table", *AVOID_LISTS)
async def open_table(trial):
    token = (await sign_in(trial, await choosy_user(trial)))["token"]
    for _ in trial:
        taken = await trial.request("POST", "/v1/quick-play", token, _wish_for_a_new_pool(seats=2))
        expect(taken["seat"], 1)
        await trial.api.delete(f"/v1/games/{taken['game']['id']}", trial.key)


@case("quickPlay: filling a table", "2 users", "20 users")
async def fill_table(trial):
    for _ in trial:
        wish = _wish_for_a_new_pool(seats=trial.pick(2, 20))
        *waiting, last = new_users(wish["seats"])
        for user in waiting:
            await trial.api.post("/v1/quick-play", trial.key, wish | user)
        taken = await trial.request("POST", "/v1/quick-play", trial.key, wish | last)
        expect(taken["game"]["status"], "playing")


def _wish_for_a_new_pool(seats):
    """Its clocks are so long that nothing happens behind a later case."""
    clocks = {"bots_after_seconds": 86_400, "settings": {"turn_seconds": 86_400}}
    return {"seats": seats, "labels": {"pool": new_user()}, **clocks}


async def _new_join_code(trial):
    body = table(trial, free_seats=1) | {"joinable": True}
    return (await trial.api.post("/v1/games", trial.key, body))["game"]["join_code"]
