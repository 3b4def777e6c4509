"""A user's profile, record and tokens."""

from tests.bench.client import expect
from tests.bench.operations.case import case
from tests.bench.operations.inputs import (
    AVOID_LISTS,
    HISTORIES,
    choosy_user,
    new_user,
    regular,
    sign_in,
)

DEVICES = ("1 token", "20 tokens")


@case("getUser", *HISTORIES)
async def read_record(trial):
    path = f"/v1/user?external_id={await regular(trial, trial.pick(1, 1000))}"
    for _ in trial:
        expect((await trial.request("GET", path, trial.key))["games"], trial.pick(1, 1000))


@case("getUser: an avoid list", *AVOID_LISTS)
async def read_avoid_list(trial):
    path = f"/v1/user?external_id={await choosy_user(trial)}"
    for _ in trial:
        expect(len((await trial.request("GET", path, trial.key))["avoid"]), trial.pick(0, 1000))


@case("setProfile: replacing an avoid list", "1 user", "1,000 users")
async def replace_avoid_list(trial):
    path = f"/v1/user?external_id={await choosy_user(trial)}"
    for _ in trial:
        avoid = [new_user() for _ in range(trial.pick(1, 1000))]
        expect((await trial.request("PUT", path, trial.key, {"avoid": avoid}))["avoid"], avoid)


@case("setProfile: avoiding one more", "nobody avoided", "999 avoided")
async def add_to_avoid_list(trial):
    path = f"/v1/user?external_id={await choosy_user(trial)}"
    avoided = (await trial.api.get(path, trial.key))["avoid"] or [new_user()]
    for _ in trial:
        await trial.api.put(path, trial.key, {"avoid_remove": avoided[-1:]})
        user = await trial.request("PUT", path, trial.key, {"avoid_add": avoided[-1:]})
        expect(user["avoid"], avoided)


@case("setProfile: the same name again", *HISTORIES)
async def keep_name(trial):
    """A backend may well send the name at every sign-in."""
    path = f"/v1/user?external_id={await regular(trial, trial.pick(1, 1000))}"
    body = {"name": "Player 1"}
    await trial.api.put(path, trial.key, body)
    for _ in trial:
        expect((await trial.request("PUT", path, trial.key, body))["name"], body["name"])
    await trial.api.put(path, trial.key, {"clear": ["name"]})


@case("createUserToken", "the first", "the 21st")
async def create_token(trial):
    veteran = await _user_with_tokens(trial)
    for _ in trial:
        user = trial.pick(new_user(), veteran)
        device = await trial.request("POST", f"/v1/user/tokens?external_id={user}", trial.key)
        expect((await trial.api.get("/v1/user", device["token"]))["external_id"], user)


@case("listUserTokens", *DEVICES)
async def list_tokens(trial):
    path = f"/v1/user/tokens?external_id={await _user_with_tokens(trial)}"
    for _ in trial:
        expect(len((await trial.request("GET", path, trial.key))["tokens"]), trial.pick(1, 20))


@case("revokeUserToken", *DEVICES)
async def revoke_token(trial):
    user = await _user_with_tokens(trial, less=1)
    for _ in trial:
        device = await sign_in(trial, user)
        await trial.request("DELETE", "/v1/user/tokens/current", device["token"])
        left = await trial.api.get(f"/v1/user/tokens?external_id={user}", trial.key)
        expect(len(left["tokens"]), trial.pick(0, 19))


async def _user_with_tokens(trial, less=0):
    user = new_user()
    for _ in range(trial.pick(1, 20) - less):
        await sign_in(trial, user)
    return user
