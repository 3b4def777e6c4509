"""Plays one seat to the end, with mia-client: python player.py URL GAME_ID PLAYER_TOKEN"""

import sys

from mia_client import Client, Problem

url, game_id, token = sys.argv[1:]
with Client(url, token) as mia:
    game = mia.game(game_id)
    for state in game.turns():
        try:
            if "claim" in state["you"]["actions"]:
                game.claim(state["you"]["claims"][0])
            elif "challenge" in state["you"]["actions"]:
                game.challenge()
            else:
                game.roll()
        except Problem as problem:
            if problem.code != "stale_version":  # Somebody left, or our time ran out.
                raise
    print("winners:", *game.get()["winner_seats"])
