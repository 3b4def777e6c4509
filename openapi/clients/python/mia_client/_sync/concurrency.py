"""All that differs between the two clients, as threads do it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from time import sleep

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

TokenSource = Callable[[], str]


def get_token(source: TokenSource) -> str:
    return source()


def shield(result: bool) -> bool:
    """Nothing cancels a thread."""
    return result


def find_loop() -> object:
    return None


def call_if_blocking(action: Callable[[], None]) -> None:
    action()


@contextmanager
def repeat(action: Callable[[], bool], seconds: float) -> Iterator[None]:
    """Call `action` in the background, with pauses, until the block ends or it returns False."""
    done = threading.Event()

    def run() -> None:
        while not done.wait(seconds) and action():
            pass

    threading.Thread(target=run, daemon=True).start()
    try:
        yield
    finally:
        done.set()
