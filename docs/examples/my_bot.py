"""A bot to start from. Try it:  mia-api arena "python my_bot.py" normal"""

import json
import sys

DOUBTED = {63, 64, 65, 11, 22, 33, 44, 55, 66, 21}

for line in sys.stdin:
    game = json.loads(line)["game"]  # beside it, "events" has what happened since your last move
    you, claim = game["you"], game["round"]["claim"]
    actions = you["actions"]
    if "claim" in actions:
        truth = you["roll"]["value"]
        move = {"action": "claim", "value": truth if truth in you["claims"] else you["claims"][0]}
    elif "challenge" in actions and (claim["value"] in DOUBTED or "roll" not in actions):
        move = {"action": "challenge"}
    else:
        move = {"action": "roll"}
    print(json.dumps(move), flush=True)  # without the flush, the arena would wait in vain
