"""The feed and webhooks."""

import asyncio
from contextlib import closing

from tests.bench.client import FeedStream, expect
from tests.bench.operations.case import case
from tests.bench.operations.inputs import HISTORIES, backend, wait_for_deliveries


@case("readFeed", "5 items of 1 game", "500 items of 1,000 games")
async def read_feed(trial):
    key, limit = (await backend(trial, trial.pick(1, 1000))).key, trial.pick(5, 500)
    for _ in trial:
        expect(len((await trial.request("GET", f"/v1/feed?limit={limit}", key))["items"]), limit)


@case("readFeed: nothing new", *HISTORIES)
async def read_quiet_feed(trial):
    key, _ = await backend(trial, trial.pick(1, 1000))
    page = await trial.api.get("/v1/feed?after=now", key)
    for _ in trial:
        page = await trial.request("GET", f"/v1/feed?after={page['cursor']}", key)
        expect(page["items"], [])


@case("streamFeed: catching up", *HISTORIES)
async def stream_feed(trial):
    key, games = await backend(trial, trial.pick(1, 1000))
    for _ in trial:
        with closing(await FeedStream.to(trial.server.port)) as stream:
            ends = asyncio.gather(*(stream.arrival(each.id, each.version) for each in games))
            with trial.timing():
                await stream.follow(key, query="")
                await asyncio.wait_for(ends, 60)


@case("listWebhooks", "5 of 1 game", "100 of 1,000 games")
async def list_webhooks(trial):
    key, limit = (await backend(trial, trial.pick(1, 1000))).key, trial.pick(5, 100)
    for _ in trial:
        page = await trial.request("GET", f"/v1/webhooks?limit={limit}", key)
        expect(len(page["webhooks"]), limit)


@case("listWebhooks: of one game", *HISTORIES)
async def list_webhooks_of_a_game(trial):
    key, games = await backend(trial, trial.pick(1, 1000))
    for _ in trial:
        page = await trial.request("GET", f"/v1/webhooks?game_id={games[0].id}", key)
        expect({each["game_id"] for each in page["webhooks"]}, {games[0].id})


@case("resendWebhook", *HISTORIES)
async def resend_webhook(trial):
    key, games = await backend(trial, trial.pick(1, 1000))
    page = await trial.api.get(f"/v1/webhooks?game_id={games[0].id}", key)
    path = f"/v1/webhooks/{page['webhooks'][0]['id']}/resend"
    for _ in trial:
        expect((await trial.request("POST", path, key))["status"], "pending")
        await wait_for_deliveries(trial, key)
