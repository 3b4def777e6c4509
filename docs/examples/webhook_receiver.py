"""Turns webhooks into push notifications.
pip install flask standardwebhooks
mia-api keys create my-app --webhook http://127.0.0.1:9000/mia
WEBHOOK_SECRET=whsec_… flask --app webhook_receiver run --port 9000
"""

import os

from flask import Flask, request
from standardwebhooks import Webhook, WebhookVerificationError

app = Flask(__name__)
signatures = Webhook(os.environ["WEBHOOK_SECRET"])
TEXTS = {
    "player_invited": "You are invited to a game",
    "turn_started": "Your turn",
    "game_finished": "The game is over",
}
newest = {}  # Keep this in your database.


@app.post("/mia")
def receive():
    try:
        webhook = signatures.verify(request.get_data(), dict(request.headers))
    except WebhookVerificationError:
        return "", 401

    if text := TEXTS.get(webhook["type"]):
        game, seat = webhook["data"]["game"], webhook["data"]["seat"]
        for player in game["players"]:
            user = player["external_id"]
            # A webhook can come twice or late, so push only what is newer than the last push.
            is_new = game["version"] > newest.get((game["id"], user), 0)
            if user and is_new and seat in (player["seat"], None):
                newest[game["id"], user] = game["version"]
                push(user, text)
    return "", 204


def push(user, text):
    print(f"to {user}: {text}", flush=True)
