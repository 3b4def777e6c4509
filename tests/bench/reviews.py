"""How long a review takes, and advice in a position."""

from contextlib import closing
from random import Random
from statistics import median

from mia_api.rules.values import VALUES
from tests.bench import report
from tests.bench.client import Connection, timed
from tests.bench.databases import serving

DOUBTED = {62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21}
REPEATS = 5
PARTY_RULES = {"show_mia": "next_player", "toast_roll": 32, "reverse_roll": 31}
RULES = {
    "classic": {},
    "meyer": {"preset": "meyer"},
    "meyer with party rules": {"preset": "meyer"} | PARTY_RULES,
}
TABLES = {(4, 6): 20, (20, 20): 150}  # players and lives, with the most ms for a review
ADVICE_MS = 10


async def measure(database, _options, limits):
    with serving(database) as server, closing(await Connection.to(server.port)) as connection:
        await _time_advice(database, connection, limits)
    # A new server, so that the first review of each game finds nothing solved.
    with serving(database) as server, closing(await Connection.to(server.port)) as connection:
        await _time_reviews(database, connection, limits)


async def _time_reviews(database, connection, limits):
    rows = []
    for (players, lives), most_ms in TABLES.items():
        slowest = 0
        for name, rules in RULES.items():
            game, tokens = await play(connection, players, rules | {"lives": lives})
            winner = game["winner_seats"][0]  # They were in the game for the longest.
            path = f"/v1/games/{game['id']}/players/{winner}/review"
            first, *again = [
                1000 * (await timed(connection.get, path, tokens[winner]))[0]
                for _ in range(1 + REPEATS)
            ]
            slowest = max(slowest, median(again))
            figures = map(report.number, (median(again), first))
            rows.append([name, players, lives, game["version"], *figures])
        limits.at_most(f"{database.name}: ms for a review, {players} players", slowest, most_ms)
    report.table(
        f"Reviews on {database.name}",
        f"The winner's. The first of {1 + REPEATS} also solves rounds for the rules.",
        ["rules", "players", "lives", "events", "median ms after the first", "first ms"],
        rows,
    )


async def _time_advice(database, connection, limits):
    random, rows, slowest = Random(0), [], 0
    for name, rules in RULES.items():
        for players in (2, 4, 20):
            times = []
            for _ in range(100):
                lives, *others = random.choices(range(1, 7), k=players)
                turn = {random.choice(["roll", "claim"]): random.choice(VALUES)}
                body = {"settings": rules, "lives": lives, "others_lives": others} | turn
                times.append(1000 * (await timed(connection.post, "/v1/analysis", None, body))[0])
            slowest = max(slowest, high := report.percentile(times[1:], 95))
            rows.append([name, players, *map(report.number, (median(times), high, times[0]))])
    limits.at_most(f"{database.name}: ms for advice, at p95", slowest, ADVICE_MS)
    report.table(
        f"Advice on {database.name}",
        "100 random positions for each row. The first also solves a round for the rules.",
        ["rules", "players", "median ms", "p95 ms", "first ms"],
        rows,
    )


async def play(connection, players, settings):
    """Play a whole game of people with seeded dice. Gives it as it ended, and their tokens."""
    people = [{"name": f"Player {seat + 1}"} for seat in range(players)]
    body = {"players": people, "settings": settings, "start": True, "test": {"seed": 1}}
    made = await connection.post("/v1/games", None, body)
    game, tokens = made["game"], {each["seat"]: each["token"] for each in made["player_tokens"]}
    path = f"/v1/games/{game['id']}"
    while game["round"]:
        token = tokens[seat := game["round"]["turn_seat"]]
        if not game["you"] or game["you"]["seat"] != seat:
            game = await connection.get(path, token)
        action, body = choose(game)
        game = await connection.post(f"{path}/{action}", token, body)
    return game, tokens


def choose(game):
    """Doubt a high claim, and tell the truth where that is allowed."""
    you, claim = game["you"], game["round"]["claim"]
    if "claim" in you["actions"]:
        truth = you["roll"]["value"]
        return "claim", {"value": truth if truth in you["claims"] else you["claims"][0]}
    doubts = "challenge" in you["actions"] and claim["value"] in DOUBTED
    return ("challenge" if doubts else "roll"), None
