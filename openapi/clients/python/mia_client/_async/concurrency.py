"""All that differs between the two clients, as asyncio does it."""

import asyncio
from asyncio import Lock, shield, sleep
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from inspect import isawaitable

__all__ = [
    "Lock",
    "TokenSource",
    "call_if_blocking",
    "find_loop",
    "get_token",
    "repeat",
    "shield",
    "sleep",
]

TokenSource = Callable[[], str | Awaitable[str]]


async def get_token(source: TokenSource) -> str:
    return await token if isawaitable(token := source()) else token


def find_loop() -> object:
    return asyncio.get_running_loop()


def call_if_blocking(action: Callable[[], Awaitable[None]]) -> None:
    """A plain function can await nothing, so the action is left for later."""


@contextmanager
def repeat(action: Callable[[], Awaitable[bool]], seconds: float) -> Iterator[None]:
    """Call `action` in the background, with pauses, until the block ends or it returns False."""

    async def run() -> None:
        await sleep(seconds)
        while await action():
            await sleep(seconds)

    task = asyncio.create_task(run())
    try:
        yield
    finally:
        task.cancel()
