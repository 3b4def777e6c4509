"""The path parameters that several blueprints use."""

from mia_api.web.blueprint import InPath

GAME = InPath(
    "id",
    "The game's `id`.",
    {"type": "string"},
    f"g_{'0123456789abcdef' * 2}",
    problems=("game_not_found", "not_found"),
)
SEAT = InPath("seat", "A player's `seat`.", {"type": "integer", "minimum": 0}, 2)

GAME_IN_ANSWER = "/v1/games/{game[id]}"
