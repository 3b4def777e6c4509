"""Prints how long the library's import took. Then it does each line's job, as driver.mjs does."""

import json
import sys
from functools import cache
from importlib import import_module
from itertools import islice
from time import perf_counter

began = perf_counter()
Client = import_module("mia_client").Client
print(perf_counter() - began, flush=True)

kept_client = cache(Client)


def connect(url):
    with Client(url) as mia:
        return mia.check_health()["status"]


def roll(url, game_id, token):
    return kept_client(url).game(game_id, token).roll()["version"]


def play(url, game_id, token):
    game = kept_client(url).game(game_id, token)
    for state in game.turns():
        if "claim" in state["you"]["actions"]:
            game.claim(state["you"]["claims"][0])
        else:
            game.move(state["you"]["actions"][-1])
    return game.state["status"]


def events(url, game_id, token):
    return len(list(kept_client(url).game(game_id, token).events()))


def feed(url, key, items):
    return len({item["id"] for item in islice(kept_client(url, key).feed(), items)})


def games(url, key):
    return len(list(kept_client(url, key).list_games(limit=100)))


JOBS = {job.__name__: job for job in (connect, roll, play, events, feed, games)}

for line in sys.stdin:
    job, *args = json.loads(line)
    began = perf_counter()
    result = JOBS[job](*args)
    print(json.dumps([perf_counter() - began, result]), flush=True)
