"""What only the asyncio client has."""

import asyncio
import resource
import subprocess
import sys

import pytest
from mia_client import AsyncClient

from tests.support.api import ok
from tests.support.waiting import eventually

PLAYERS = [{"name": "Ann"}, {"name": "Bob"}]


async def until(condition):
    return await asyncio.to_thread(eventually, condition, 20)


@pytest.mark.parametrize("tables", [120, pytest.param(1000, marks=pytest.mark.extra)])
def test_one_event_loop_follows_many_tables_and_moves_at_each(server, backend, tables):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * tables), hard))

    async def follow(mia, everyone):
        new = await mia.create_game(players=PLAYERS, start=True)
        game = mia.game(new["game"]["id"], new["player_tokens"][0]["token"])
        heard = []
        async for events, state, _ in game.updates():
            heard += (event["type"] for event in events)
            if not events:
                await game.roll()
            elif state["you"]["actions"]:
                await everyone.wait()  # All have a stream open now.
                await game.claim(53)
            else:
                break
        return heard

    async def main():
        everyone = asyncio.Barrier(tables)
        async with AsyncClient(server.url, backend.key, timeout=60) as mia:
            return await asyncio.gather(*(follow(mia, everyone) for _ in range(tables)))

    assert asyncio.run(main()) == [["rolled", "claimed"]] * tables


LOOPS = {
    "turns": lambda mia, table: mia.game(table.id, table.token(2)).turns(),
    "events": lambda mia, table: mia.game(table.id).events(after=5),
    "feed": lambda mia, _: mia.feed(after="now"),
}


@pytest.mark.parametrize("name", LOOPS)
@pytest.mark.parametrize("is_in_body", [False, True])
def test_cancelling_a_loop_closes_its_stream_and_no_other(backend, network, name, is_in_body):
    table = backend.create("ann", "bob")

    async def follow(mia, has_begun):
        async for _ in LOOPS[name](mia, table):
            has_begun.set()
            await asyncio.Future()

    async def main():
        async with AsyncClient(network.url, backend.key) as mia:
            bystander = asyncio.create_task(follow(mia, asyncio.Event()))
            spared = await until(lambda: network.held("/stream"))
            task = asyncio.create_task(follow(mia, has_begun := asyncio.Event()))
            await until(lambda: len(network.held("/stream")) == 2)
            if is_in_body:
                table.claims(1, 53)
                await has_begun.wait()
            task.cancel()
            await until(lambda: network.held("/stream") == spared)
            assert (task.cancelled(), bystander.done()) == (True, False)

    asyncio.run(main())


def test_a_request_that_is_cancelled_leaves_its_response_to_no_other(api, server):
    table = api.create()

    async def main():
        async with AsyncClient(server.url, retry_seconds=0) as mia:
            for steps in range(60):
                task = asyncio.create_task(mia.game(table.id, table.token(1)).get())
                for _ in range(steps):
                    await asyncio.sleep(0)
                task.cancel()
                assert (await mia.game(table.id).get())["you"] is None

    asyncio.run(main())


def test_a_client_serves_one_event_loop_after_another(server):
    mia = AsyncClient(server.url, retry_seconds=0)
    assert [asyncio.run(mia.check_health())["status"] for _ in range(2)] == ["ok", "ok"]
    asyncio.run(mia.close())


@pytest.mark.parametrize("is_async", [False, True])
def test_requests_that_are_refused_together_get_one_new_token(server, backend, is_async):
    old, asked = backend.sign_in("ann"), []
    ok(backend.about("ann", "DELETE", "/tokens"))

    def sign_in():
        asked.append(old)
        return backend.sign_in("ann")

    async def sign_in_later():
        return await asyncio.to_thread(sign_in)

    async def main():
        renew = sign_in_later if is_async else sign_in
        async with AsyncClient(server.url, old, renew_token=renew) as mia:
            await asyncio.gather(*(mia.get_user() for _ in range(10)))

    asyncio.run(main())
    assert len(asked) == 1


def test_a_renewal_outlasts_the_request_that_is_cancelled(server, backend):
    old, new = backend.sign_in("ann"), backend.sign_in("bob")
    ok(backend.about("ann", "DELETE", "/tokens"))

    async def main():
        asked, given = asyncio.Queue(), asyncio.Future()

        async def renew():
            asked.put_nowait(old)
            return await given

        async with AsyncClient(server.url, old, renew_token=renew) as mia:
            task = asyncio.create_task(mia.get_user())
            await asked.get()
            task.cancel()
            await asyncio.wait([task])
            given.set_result(new)
            assert ((await mia.get_user())["external_id"], asked.empty()) == ("bob", True)

    asyncio.run(main())


LEAVING = """
import asyncio, sys
import mia_client._async.game
from mia_client import AsyncClient

# On a slow machine, a keep-alive request could be cancelled while it connects, and -X dev says so.
mia_client._async.game.PING_SECONDS = 3600

async def main(url, id, token):
    global kept
    async with AsyncClient(url, token) as mia:
        game = mia.game(id)
        kept, left = game.updates(), game.events(after=5)
        await anext(kept)
        await game.roll()
        await anext(kept)
        await anext(left)
        await game.claim(53)
        async for update in game.updates():
            if update.events:
                break
            await game.react("wow")
        await anext(left)

asyncio.run(main(*sys.argv[1:]))
"""


def test_a_program_that_ends_with_loops_open_ends_quietly(api, server):
    table = api.create(settings={"away_seconds": 10, "reactions": True})
    command = [sys.executable, "-X", "dev", "-c", LEAVING, server.url, table.id, table.token(1)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    noise = [line for line in done.stderr.splitlines() if not line.startswith("Executing <")]
    assert (done.returncode, noise) == (0, [])
