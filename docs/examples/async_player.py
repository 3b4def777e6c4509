# Plays one user's seat in each of their games at once. With mia-client installed:
#
#     python async_player.py http://127.0.0.1:8000 USER_TOKEN

import asyncio
import sys

from mia_client import AsyncClient, AsyncGameClient, Problem


async def play(game: AsyncGameClient) -> None:
    async for state in game.turns():
        try:
            if "claim" in state["you"]["actions"]:
                await game.claim(state["you"]["claims"][0])
            else:
                await game.move(state["you"]["actions"][-1])
        except Problem as problem:
            if problem.code != "stale_version":
                raise


async def main(url: str, token: str) -> None:
    async with AsyncClient(url, token) as mia, asyncio.TaskGroup() as tables:
        async for game in mia.list_games(status="playing"):
            tables.create_task(play(mia.game(game["id"])))


asyncio.run(main(*sys.argv[1:]))
