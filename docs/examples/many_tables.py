# Plays one user's seat at any number of tables, from one feed. With mia-client installed:
#
#     python many_tables.py http://127.0.0.1:8000 USER_TOKEN

import math
import sys

from mia_client import Client, Problem

url, token = sys.argv[1:]
mia = Client(url, token, retry_seconds=math.inf)


def play(game_id: str) -> None:
    """Move for as long as it is our turn. An item may be old news, so the game decides."""
    game = mia.game(game_id)
    try:
        you = game.get()["you"]
        while you and you["actions"]:
            action = you["actions"][-1]
            value = {"value": you["claims"][0]} if action in ("claim", "pass") else {}
            you = game.move(action, **value)["you"]
    except Problem as problem:
        if problem.code == "stale_version":
            play(game_id)
        elif problem.code != "game_not_found":
            raise


def play_waiting_games() -> str:
    """Return a cursor from before the listing, so that no turn falls between it and the feed."""
    cursor = mia.read_feed(after="now")["cursor"]
    for game in mia.list_games(to_act=True):
        play(game["id"])
    return cursor


while True:
    try:
        for item in mia.feed(after=play_waiting_games()):
            if item["type"] == "turn_started" and item["external_id"]:  # We see only our own id.
                play(item["game_id"])
            elif item["type"] == "game_finished":
                print(item["game_id"], "is over", flush=True)
    except Problem as problem:
        if problem.code != "cursor_expired":
            raise
