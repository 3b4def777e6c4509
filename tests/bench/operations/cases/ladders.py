"""Ladders, and what a rating adds to other requests."""

from tests.bench.client import expect
from tests.bench.databases import tidy_after_loading
from tests.bench.filling import give_ratings, spread_ratings
from tests.bench.game import Game
from tests.bench.ladders import CALLERS_RATING, TABLES, Queue, fill_queue
from tests.bench.operations.case import case
from tests.bench.operations.inputs import new_user, new_users

SIZES = ("10 entries", "10,000 entries")


@case("getLadder: a page of up to 100, and the last user's rank", *SIZES)
async def read_page(trial):
    ladder, ratings = _new_ladder(trial, trial.pick(10, 10_000))
    last = min(ratings, key=ratings.get)
    path = f"/v1/ladders/{ladder}?limit=100&external_id={last}"
    for _ in trial:
        page = await trial.request("GET", path, trial.key)
        expect((len(page["entries"]), page["you"]["rating"]), (trial.pick(10, 100), ratings[last]))


@case("deleteLadder", *SIZES)
async def delete_ladder(trial):
    for _ in trial:
        ladder, _ = _new_ladder(trial, trial.pick(10, 10_000))
        await trial.request("DELETE", f"/v1/ladders/{ladder}", trial.key)
        expect((await trial.api.get(f"/v1/ladders/{ladder}", trial.key))["entries"], [])


@case("deleteLadder: one entry", "of 100", "of 10,000")
async def delete_entry(trial):
    ladder, _ = _new_ladder(trial, trial.pick(100, 10_000))
    for number in trial:
        path = f"/v1/ladders/{ladder}?external_id=user-{number}"
        await trial.request("DELETE", path, trial.key)
        expect((await trial.api.get(path, trial.key))["you"], None)


@case("getUser: ladders", "1 ladder", "100 ladders of 200")
async def read_record(trial):
    user, ladders = new_user(), trial.pick(1, 100)
    ratings = spread_ratings(199) | {user: 0}
    _store(trial, {new_user(): ratings for _ in range(ladders)})
    for _ in trial:
        record = await trial.request("GET", f"/v1/user?external_id={user}", trial.key)
        expect([each["rank"] for each in record["ladders"]], [200] * ladders)


@case("quickPlay: rated, opening a table", "an empty queue", f"{TABLES:,} avoided", alone=True)
async def open_table(trial):
    wish = {"name": "Ann", "external_id": new_user(), "ladder": new_user()}
    if trial.is_large:
        key = {"key": trial.key, "name": trial.site.owner}
        queue = Queue(CALLERS_RATING, is_avoided=True)
        wish = await fill_queue(trial.server.database_url, trial.api, key, new_user(), queue)
    for _ in trial:
        taken = await trial.request("POST", "/v1/quick-play", trial.key, wish)
        expect(taken["seat"], 1)
        await trial.api.delete(f"/v1/games/{taken['game']['id']}", trial.key)


@case("challenge: ending a rated game", "2 users", "20 users")
async def end_rated_game(trial):
    ladder, users = new_user(), new_users(trial.pick(2, 20))
    ids = [each["external_id"] for each in users]
    _store(trial, {ladder: dict(zip(ids, spread_ratings(len(ids)).values(), strict=True))})
    for _ in trial:
        game = await Game.create(trial.api, trial.key, 1, players=users, ladder=ladder)
        await game.act(trial.api, "roll")
        await game.act(trial.api, "claim", {"value": 43})
        state = await trial.request("POST", f"{game.path}/challenge", game.tokens[game.turn_seat])
        expect([each["seat"] for each in state["players"] if each["rating_change"] is None], [])


def _new_ladder(trial, entries):
    """Gives its name, and its users' ratings."""
    ladder, ratings = new_user(), spread_ratings(entries)
    _store(trial, {ladder: ratings})
    return ladder, ratings


def _store(trial, ladders):
    give_ratings(trial.server.database_url, trial.site.owner, ladders)
    if trial.is_large:
        tidy_after_loading(trial.server.database_url)
