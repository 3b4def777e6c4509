"""Requests that go through all of a user's games."""

from tests.bench.client import expect
from tests.bench.operations.case import case
from tests.bench.operations.inputs import HISTORIES, new_user, regular, user_with_games


@case("setProfile: renaming a user", *HISTORIES)
async def rename(trial):
    for _ in trial:
        user = await user_with_games(trial, trial.pick(1, 1000))
        await trial.request("PUT", f"/v1/user?external_id={user}", trial.key, {"name": "Renamed"})
        page = await trial.api.get(f"/v1/games?external_id={user}", trial.key)
        expect({game["players"][0]["name"] for game in page["games"]}, {"Renamed"})


@case("mergeUsers: a guest with games", *HISTORIES)
async def merge(trial):
    games = trial.pick(1, 1000)
    for _ in trial:
        guest, target = await user_with_games(trial, games), new_user()
        await _merge(trial, guest, target)
        _expect_games_found(trial, games)
        await _expect_record(trial, target, games)


@case("mergeUsers: a guest with no games", "into a user with none", "into one with 1,000")
async def merge_into_a_regular(trial):
    games = trial.pick(0, 1000)
    target = await regular(trial, games)
    for _ in trial:
        await _merge(trial, new_user(), target)
        _expect_games_found(trial, 0)
    await _expect_record(trial, target, games)


@case("eraseUser", *HISTORIES)
async def erase(trial):
    games = trial.pick(1, 1000)
    for _ in trial:
        user = await user_with_games(trial, games)
        await trial.request("DELETE", f"/v1/user?external_id={user}", trial.key)
        _expect_games_found(trial, games)
        await _expect_record(trial, user, 0)


@case("revokeAllTokens", *HISTORIES)
async def revoke_all_tokens(trial):
    games = trial.pick(1, 1000)
    for _ in trial:
        user = await user_with_games(trial, games)
        await trial.request("DELETE", f"/v1/user/tokens?external_id={user}", trial.key)
        _expect_games_found(trial, games)
        page = await trial.api.get(f"/v1/user/export?external_id={user}", trial.key)
        expect({each["events"][-1]["type"] for each in page["games"]}, {"token_replaced"})


@case("exportUser: every page", *HISTORIES)
async def export(trial):
    games = trial.pick(1, 1000)
    path = f"/v1/user/export?external_id={await regular(trial, games)}"
    for _ in trial:
        with trial.timing():
            page = await trial.api.get(path, trial.key)
            whole = _count_whole_games(page)
            while cursor := page["next_cursor"]:
                page = await trial.api.get(f"{path}&cursor={cursor}", trial.key)
                whole += _count_whole_games(page)
        expect(whole, games)


async def _merge(trial, guest, target):
    await trial.request("POST", f"/v1/user/merge?external_id={target}", trial.key, {"from": guest})


def _count_whole_games(page):
    return sum(len(each["events"]) == each["game"]["version"] for each in page["games"])


def _expect_games_found(trial, games):
    expect(trial.api.header("Mia-Games-Found"), str(games))


async def _expect_record(trial, user, games):
    expect((await trial.api.get(f"/v1/user?external_id={user}", trial.key))["games"], games)
