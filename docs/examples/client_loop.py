"""Plays one seat to the end, over a bad network.
pip install httpx
python client_loop.py http://localhost:8000/v1/games/GAME_ID PLAYER_TOKEN
"""

import sys
import time
import uuid

import httpx

game_url, token = sys.argv[1:]
client = httpx.Client(headers={"Authorization": f"Bearer {token}"}, timeout=40)


def send(method, url, **options):
    """Retry until the service responds. All attempts have the same key, so only one counts."""
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    while True:
        try:
            response = client.request(method, url, headers=headers, **options)
        except httpx.TransportError as error:
            print("retrying:", error, file=sys.stderr)
            time.sleep(1)
            continue
        if response.status_code not in (429, 502, 503, 504):
            return response
        time.sleep(int(response.headers.get("Retry-After", 1)))


while True:
    game = send("GET", game_url, params={"wait": 25}).raise_for_status().json()
    if game["status"] == "finished":
        print("winners:", game["winner_seats"])
        break
    if actions := game["you"]["actions"]:  # It is empty if the wait ran out.
        action, move = actions[-1], {"expected_version": game["version"]}
        if action in ("claim", "pass"):
            move["value"] = game["you"]["claims"][0]
        response = send("POST", f"{game_url}/{action}", json=move)
        if response.status_code != 409:  # After a 409, read the game again.
            response.raise_for_status()
