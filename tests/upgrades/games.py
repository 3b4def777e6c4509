"""The games that a dump holds: one in every state that a release can leave behind."""

from uuid import uuid4

from tests.support.api import Table, ok

ANN = {"name": "Ann"}
SHORT = {"lives": 2}
HOUSE_RULES = {"next_opener": "winner", "game_ends": "first_player_out", "reversed_pairs": True}


def set_up(api, api_key):
    """The tables by name, and the requests whose answers are stored for a retry."""
    tables = {
        "lobby": api.create([{"name": "Åse 🎲"}], start=False, visibility="public", settings=SHORT),
        "hidden roll": api.create(settings=SHORT),
        "blind": api.create(3, rolls=[31, 65], settings={"preset": "maexchen", "lives": 1}),
        "bots": api.create(
            [ANN, {"bot": "easy"}, {"bot": "normal"}, {"bot": "hard"}], rolls=[], settings=SHORT
        ),
        "script": api.create(test={"rolls": [53, 66], "seed": 7}, settings=SHORT),
        "clock": api.create(settings=SHORT | {"turn_seconds": 600}),
        "overdue": api.create(settings=SHORT | {"turn_seconds": 600}),
        "private": api.create(3, visibility="private", settings={"preset": "party", "rounds": 2}),
        "finished": api.create(settings={"lives": 1}),
        "key": api.create(
            [ANN | {"external_id": "user-1"}, {"name": "Bob", "external_id": "user-2"}],
            api_key=api_key,
            metadata={"room": "O'Malley's"},
            settings=SHORT,
        ),
        "open dice": api.create(open_dice=True, settings=SHORT | HOUSE_RULES),
        "rotated": api.create(settings=SHORT),
    }
    tables["key"].tokens["key"] = api_key
    device = ok(api.post("/v1/user/tokens?external_id=user-1", token=api_key))
    tables["key"].tokens["user"] = device["token"]
    waiting = ok(api.post("/v1/quick-play", {"name": "Ann", "bots_after_seconds": 600}))
    tables["quick"] = table_of(api, waiting["game"]["id"], {"1": waiting["token"]})
    ok(tables["open dice"].post(1, "roll", entropy="c0ffee"))
    retries = {
        "roll": _retriable(tables["hidden roll"], 1, "roll"),
        "rotation": _retriable(tables["rotated"], 1, "players/1/token"),
    }
    tables["rotated"].tokens[1] = retries["rotation"]["answer"]["token"]

    ok(tables["blind"].post(1, "roll"))
    ok(tables["blind"].post(1, "reroll"))
    ok(tables["blind"].post(1, "claim", value=53))
    ok(tables["blind"].post(2, "pass", value=54))
    tables["bots"].claims(1, 31)
    tables["script"].claims(1, 31)
    ok(tables["private"].remove(3, 3))
    tables["finished"].play_out()
    tables["rematch"] = _half_seated_rematch(api, tables["finished"])
    return tables, retries


def look_at(table):
    """What each holder of a token sees, what a stranger sees, and the log."""
    views = {str(who): table.view(who) for who in table.tokens}
    stranger = table.get()
    views["stranger"] = stranger.json() if stranger.is_success else stranger.status_code
    return {"views": views, "log": ok(table.get(next(iter(table.tokens)), "events"))["events"]}


def table_of(api, game_id, tokens):
    """`tokens` is by seat or role. JSON has made strings of the seats."""
    table = Table(api, {"game": {"id": game_id}, "player_tokens": [], "host_token": None})
    table.tokens = {int(who) if who.isdigit() else who: token for who, token in tokens.items()}
    return table


def _retriable(table, seat, route):
    request = {"path": f"{table.path}/{route}", "token": table.tokens[seat], "key": str(uuid4())}
    return {"request": request, "answer": ok(table.api.post(**request))}


def _half_seated_rematch(api, finished):
    seated = ok(finished.post(1, "rematch"))
    tokens = {"1": seated["token"], "host": finished.tokens["host"]}
    return table_of(api, seated["game"]["id"], tokens)
