"""Checks the dice of a finished open-dice game, and shows what was under the cup.

With mia-client installed:
python check_dice.py GAME_URL [--token TOKEN] [--commitment AS_SHOWN_BEFORE_THE_FIRST_ROLL]
"""

import argparse
import hashlib
import hmac
import sys

from mia_client import Client, NoAnswer, Problem

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("url")
parser.add_argument("--token", help="needed for a private game")
parser.add_argument("--commitment", help="as you saw it before the first roll")
options = parser.parse_args()


def derive(seed, number, entropy):
    x = int.from_bytes(hmac.digest(seed.encode(), f"{number}:{entropy}".encode(), "sha256"), "big")
    low, high = sorted([x % 36 // 6 + 1, x % 6 + 1])
    return 10 * high + low


def require(is_true, complaint):
    if not is_true:
        sys.exit(f"NOT FAIR: {complaint}")


url, _, game_id = options.url.rstrip("/").partition("/v1/games/")
try:
    client = Client(url, options.token, retry_seconds=0).game(game_id)
    game = client.get()
    if not (game["open_dice"] and (seed := game["open_dice"]["seed"])):
        sys.exit("Only a finished game with open dice can be checked.")
    events, rolls = list(client.list_events(limit=500)), list(client.list_rolls(limit=500))
except (NoAnswer, Problem, ValueError) as error:
    sys.exit(f"Cannot read {options.url} as a game: {error}")
if options.commitment is None:
    print("Without --commitment, this trusts the one that the server shows now.\n")
    options.commitment = game["open_dice"]["commitment"]
commitment = options.commitment.strip().lower()
require(hashlib.sha256(seed.encode()).hexdigest() == commitment, "the seed is not the promised one")

names = {player["seat"]: player["name"] for player in game["players"]}
bots = {player["seat"] for player in game["players"] if player["bot"]}
derived, entropy, cup, by_the_clock = {}, "", None, False
for event in events:
    kind, data = event["type"], event["data"]
    name = names.get(data.get("seat"))
    if kind == "round_started":
        print(f"Round {data['round_number']}")
    elif kind in ("rolled", "rerolled"):
        is_the_servers = by_the_clock or data["seat"] in bots
        require(not (is_the_servers and data["entropy"]), f"the server added entropy for {name}")
        entropy = data["entropy"] or entropy
        cup = derived[event["seq"]] = derive(seed, len(derived) + 1, entropy)
        print(f"  {name} {kind} {cup}" + f", adding {entropy}" * bool(data["entropy"]))
    elif kind in ("claimed", "passed"):
        print(f"  {name} {kind} {data['value']}, with {cup} under the cup")
    elif kind == "shown":
        shown = data["roll"]["value"]
        effect = ", and play turned" if shown == game["settings"]["reverse_roll"] else ""
        print(f"  {name} showed {shown}{effect}")
    elif kind == "round_ended":
        result = data["result"]
        losses = [f"{names[seat]} lost {result['penalty']}" for seat in result["loser_seats"]]
        print(f"  {result['kind']}: {', '.join(losses) or 'nobody lost anything'}")
    if lifted := data.get("result", data).get("roll"):
        require(lifted["value"] == cup, f"{lifted['value']} was lifted, but the seed gives {cup}")
    by_the_clock = kind == "timed_out"

reported = {each["seq"]: each["roll"]["value"] for each in rolls}
require(reported == derived, "the server's list of rolls is not what the seed gives")
print(f"All {len(derived)} rolls follow from the seed with the commitment {commitment}.")
print("Each player should see that the log adds just the entropy that they sent, and no other.")
