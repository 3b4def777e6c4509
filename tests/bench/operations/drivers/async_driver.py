"""Does each line's job with the asyncio client, as driver.py does with the blocking one."""

import asyncio
import json
import sys
from functools import cache
from time import perf_counter

from mia_client import AsyncClient

kept_client = cache(AsyncClient)


async def connect(url):
    async with AsyncClient(url) as mia:
        return (await mia.check_health())["status"]


async def roll(url, game_id, token):
    return (await kept_client(url).game(game_id, token).roll())["version"]


async def follow(url, seats):
    """Follow all the games, roll in each, and count the rolls that their streams bring."""

    async def hear_roll(game):
        async for events, *_ in game.updates():
            if events:
                await everyone.wait()  # All the streams are open at once.
                return events[0]["type"]
            await game.roll()
        return None

    everyone = asyncio.Barrier(len(seats))
    games = [kept_client(url).game(*seat) for seat in seats]
    return (await asyncio.gather(*map(hear_roll, games))).count("rolled")


JOBS = {job.__name__: job for job in (connect, roll, follow)}

print(flush=True)
with asyncio.Runner() as runner:
    for line in sys.stdin:
        job, *args = json.loads(line)
        began = perf_counter()
        result = runner.run(JOBS[job](*args))
        print(json.dumps([perf_counter() - began, result]), flush=True)
