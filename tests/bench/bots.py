"""The worst request there is: one that sets a full table of hard bots going."""

from contextlib import closing
from statistics import median

from tests.bench import report
from tests.bench.client import Connection, timed
from tests.bench.databases import serving
from tests.bench.reviews import choose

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
OWN_EVENTS = {"roll": 1, "claim": 1, "challenge": 3}  # at most; any more are the bots'


async def measure(database, options, _limits):
    with serving(database) as server, closing(await Connection.to(server.port)) as connection:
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


async def _play(connection):
    """The ms and the number of events of each request in which a bot moved."""
    created = await connection.post("/v1/games", None, TABLE)
    path, token = f"/v1/games/{created['game']['id']}", created["player_tokens"][0]["token"]
    game = await connection.get(path, token)
    requests = []
    while game["status"] == "playing":
        action, body = choose(game)
        version = game["version"]
        seconds, game = await timed(connection.post, f"{path}/{action}", token, body)
        if (events := game["version"] - version) > OWN_EVENTS[action]:
            requests.append((1000 * seconds, events))
    return requests
