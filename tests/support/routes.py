"""Every route of a game, from the contract, so that a new one cannot escape the tests."""

from tests.support.contract import operations

BODIES = {
    "claim": {"value": 66},
    "pass": {"value": 66},
    "extend": {"seconds": 60},
    "reactions": {"reaction": "doubt"},
    "players": {"name": "Cy"},
    "merge": {"from": "guest"},
    "quick-play": {"name": "Cy"},
}


def _game_routes():
    for method, path, _ in operations():
        if path.startswith("/v1/games/{id}"):
            route = path.removeprefix("/v1/games/{id}").strip("/").replace("{seat}", "1")
            yield method, route, BODIES.get(route)


GAME_ROUTES = list(_game_routes())
