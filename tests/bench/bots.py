"""The worst request there is: one that sets a full table of hard bots going."""

from contextlib import closing
from itertools import product
from statistics import median

from tests.bench import report
from tests.bench.client import Connection, timed
from tests.bench.databases import serving

TABLE = {
    "players": [{"name": "Ann"}, *[{"bot": "hard"}] * 19],
    "settings": {
        "lives": 20,
        "blind_reroll": True,
        "equal_claims": True,
        "toast_roll": 32,
        "reverse_roll": 31,
    },
    "start": True,
}
POSITIONS = [
    {"settings": {"preset": preset}, "lives": lives, "opponent_lives": theirs, "roll": 32}
    for preset, lives, theirs in product(("meyer", "classic"), range(1, 7), range(1, 7))
]
DOUBTED = {62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21}
OWN_EVENTS = {"roll": 1, "claim": 1, "challenge": 3}  # at most; any more are the bots'


async def measure(database, options, _limits):
    with serving(database) as server, closing(await Connection.to(server.port)) as connection:
        # No warm-up: if a first answer is slow, somebody has to wait for it.
        analyses = [
            1000 * (await timed(connection.post, "/v1/analysis", None, position))[0]
            for position in POSITIONS
        ]
        requests = [each for _ in range(options.bot_games) for each in await _play(connection)]
    times = [ms for ms, _ in requests]
    slowest, its_events = max(requests)
    most_events = max(events for _, events in requests)
    figures = map(report.number, [median(times), report.percentile(times, 99), slowest])
    report.table(
        f"Bots on {database.name}",
        f"{options.bot_games} whole games of one person and 19 hard bots, with 20 lives, blind "
        "rerolls, equal claims, the toast and the reverse. Only requests in which "
        "bots moved are counted.",
        ["requests", "median ms", "p99 ms", "most ms", "events in that one", "most events"],
        [[len(requests), *figures, its_events, most_events]],
    )
    report.table(
        f"Analyses on {database.name}",
        "Each of a different position, from the first after the start.",
        ["requests", "first ms", "median ms", "most ms"],
        [[len(analyses), *map(report.number, [analyses[0], median(analyses), max(analyses)])]],
    )


async def _play(connection):
    """The ms and the number of events of each request in which a bot moved."""
    created = await connection.post("/v1/games", None, TABLE)
    path, token = f"/v1/games/{created['game']['id']}", created["player_tokens"][0]["token"]
    game = await connection.get(path, token)
    requests = []
    while game["status"] == "playing":
        action, body = _choose(game)
        version = game["version"]
        seconds, game = await timed(connection.post, f"{path}/{action}", token, body)
        if (events := game["version"] - version) > OWN_EVENTS[action]:
            requests.append((1000 * seconds, events))
    return requests


def _choose(game):
    """Doubt a high claim, and tell the truth where that is allowed."""
    you, claim = game["you"], game["round"]["claim"]
    if "claim" in you["actions"]:
        truth = you["roll"]["value"]
        return "claim", {"value": truth if truth in you["claims"] else you["claims"][0]}
    doubts = "challenge" in you["actions"] and claim["value"] in DOUBTED
    return ("challenge" if doubts else "roll"), None
