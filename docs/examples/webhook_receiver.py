"""Turns webhooks into push notifications.
pip install flask standardwebhooks
mia-api keys create my-app --webhook http://127.0.0.1:5000/mia
WEBHOOK_SECRET=whsec_… flask --app webhook_receiver run
"""

import os

from flask import Flask, request
from standardwebhooks import Webhook, WebhookVerificationError

app = Flask(__name__)
signatures = Webhook(os.environ["WEBHOOK_SECRET"])
newest = {}  # each game's version, which belongs in your database


@app.post("/mia")
def receive():
    try:
        webhook = signatures.verify(request.get_data(), dict(request.headers))
    except WebhookVerificationError:
        return "", 401

    if webhook["type"] not in ("turn_started", "game_finished"):
        return "", 204
    game, seat = webhook["data"]["game"], webhook["data"]["seat"]
    # Webhooks can come twice and out of order, so only a newer version is news.
    if game["version"] > newest.get(game["id"], 0):
        newest[game["id"]] = game["version"]
        for player in game["players"]:
            if webhook["type"] == "game_finished":
                push(player["external_id"], "The game is over")
            elif player["seat"] == seat:
                push(player["external_id"], "Your turn")
    return "", 204


def push(user, text):
    if user:
        print(f"to {user}: {text}", flush=True)
