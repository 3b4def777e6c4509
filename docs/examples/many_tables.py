# Plays one user's seat at any number of tables, from one feed. With a server running:
#
#     python many_tables.py http://127.0.0.1:8000 USER_TOKEN

import sys

import httpx

url, token = sys.argv[1:]
api = httpx.Client(base_url=f"{url}/v1", headers={"Authorization": f"Bearer {token}"}, timeout=40)


def get(path, **params):
    return api.get(path, params=params).raise_for_status().json()


def play(game):
    """Move for as long as it is our turn. An item may be old news, so the game decides."""
    while actions := game["you"]["actions"]:
        move = {"expected_version": game["version"]}
        if actions[-1] in ("claim", "pass"):
            move["value"] = game["you"]["claims"][0]
        answer = api.post(f"/games/{game['id']}/{actions[-1]}", json=move)
        game = answer.json() if answer.is_success else get(f"/games/{game['id']}")


# The cursor comes first, so that no turn falls between the listing and the feed.
cursor = get("/feed", after="now")["cursor"]
while waiting := get("/games", to_act=True)["games"]:
    for game in waiting:
        play(game)
while True:
    page = get("/feed", after=cursor, wait=25)
    for item in page["items"]:
        if item["type"] == "turn_started" and item["external_id"]:  # we see only our own id
            if (game := api.get(f"/games/{item['game_id']}")).is_success:  # or it was deleted
                play(game.json())
        elif item["type"] == "game_finished":
            print(item["game_id"], "is over", flush=True)
    cursor = page["cursor"]
