"""The games and users that cases work on. Most have a small and a large form."""

import asyncio
from contextlib import closing
from functools import wraps
from typing import NamedTuple
from uuid import uuid4

from tests.bench.client import expect
from tests.bench.filling import ORIGINAL_USER, ROUNDS, copy_game, lengthen
from tests.bench.game import SCRIPT, SEATS, Game
from tests.bench.nuisances import METADATA
from tests.support.database import new_key
from tests.support.receiver import Receiver

TABLES = ("2 players", "20 users, 60 KB of metadata")
HISTORIES = ("1 game", "1,000 games")
LOGS = ("30 events", "5,000 events")
AVOID_LISTS = ("nobody avoided", "1,000 avoided")
LABELS = {f"{number:040}": "x" * 100 for number in range(10)}


class Backend(NamedTuple):
    key: str
    games: list[Game]


def shared(make):
    """Make an input once for each server. Cases must leave it as it is."""

    @wraps(make)
    async def find(trial, *args):
        if (make, args) not in trial.site.inputs:
            trial.site.inputs[make, args] = await make(trial, *args)
        return trial.site.inputs[make, args]

    return find


def new_user():
    return uuid4().hex


def new_users(count):
    return [{"name": f"{number:040}", "external_id": new_user()} for number in range(count)]


def table(trial, free_seats=0):
    """The fields of a new game, as TABLES describes it."""
    if trial.is_large:
        return {"players": new_users(20 - free_seats), "metadata": METADATA, "labels": LABELS}
    return {"players": [{"name": "Ann"}, {"name": "Bob"}]}


async def new_game(trial, **options):
    return await Game.create(trial.api, trial.key, **table(trial) | options)


async def new_lobby(trial, **options):
    """It has a seat free."""
    return await new_game(trial, **table(trial, free_seats=1), start=False, **options)


def expect_table(trial, game, free_seats=0):
    expect(len(game["players"]), trial.pick(2, 20 - free_seats))


async def play_original(trial, key, **options):
    """A finished game to copy. The responses of its last round are stored, as a phone's are."""
    players = [{"name": f"Player {seat}"} for seat in SEATS]
    players[0]["external_id"] = ORIGINAL_USER
    game = await Game.create(trial.api, key, ROUNDS, **{"players": players} | options)
    await game.play(trial.api, len(SCRIPT) * (ROUNDS - 1))
    for _ in SCRIPT:
        await game.move(trial.api, retry_safe=True)
    return game


@shared
async def _original(trial):
    return await play_original(trial, trial.key)


async def user_with_games(trial, games, *, is_recent=False):
    """Each of the games is finished, and the user still has a player token for it."""
    user, original = new_user(), await _original(trial)
    if games:
        copy_game(trial.server.database_url, original, games, user, is_recent=is_recent)
    return user


@shared
async def regular(trial, games):
    """A user whose games still have their stored responses and feed items."""
    return await user_with_games(trial, games, is_recent=True)


@shared
async def game_with_log(trial, events):
    """It is finished, and has open dice."""
    game = await play_original(trial, trial.key, open_dice=True)
    lengthen(trial.server.database_url, game, events)
    return game


@shared
async def backend(trial, games):
    """A key of its own with this many finished games, their feed, and their delivered webhooks."""
    url = trial.server.database_url
    receiver = trial.site.stack.enter_context(closing(Receiver()))
    key = new_key(url, receiver.url)["key"]
    original = await play_original(trial, key, visibility="public")
    await wait_for_deliveries(trial, key)
    copies = copy_game(url, original, games - 1, is_recent=True) if games > 1 else []
    return Backend(key, [original, *copies])


async def wait_for_deliveries(trial, key):
    while (await trial.api.get("/v1/webhooks?status=pending", key))["webhooks"]:
        await asyncio.sleep(0.01)


async def choosy_user(trial):
    """A new user, as AVOID_LISTS describes them."""
    user, avoid = new_user(), [new_user() for _ in range(trial.pick(0, 1000))]
    await trial.api.put(f"/v1/user?external_id={user}", trial.key, {"name": "Ann", "avoid": avoid})
    return user


async def sign_in(trial, user):
    return await trial.api.post(f"/v1/user/tokens?external_id={user}", trial.key)
