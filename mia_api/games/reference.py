"""Facts about the game that need no game."""

from mia_api.bots.analysis import Position, advise
from mia_api.core.payloads import Json
from mia_api.rules import values
from mia_api.rules.settings import PRESETS

DIGITS = 8  # as in the solver's table


def ranking(little_mia: bool, reversed_pairs: bool) -> Json:
    ranking = values.ranking(little_mia=little_mia, reversed_pairs=reversed_pairs)
    return {
        "values": [
            {
                "value": value,
                "rank": ranking.rank(value),
                "kind": ranking.kind(value),
                "ways": values.ways(value),
                "ways_at_least": ranking.ways_at_least(value),
            }
            for value in ranking.values
        ]
    }


def presets() -> Json:
    return {
        "presets": [
            {"name": name, "description": preset.description, "settings": preset.settings}
            for name, preset in PRESETS.items()
        ]
    }


def analysis(position: Position) -> Json:
    win_chance, moves = advise(position)
    likeliest_first = sorted(moves.items(), key=lambda each: -each[1])
    return {
        "win_chance": round(win_chance, DIGITS),
        "moves": [
            {"action": move.action, "value": move.value, "probability": rounded}
            for move, probability in likeliest_first
            if (rounded := round(probability, DIGITS))
        ],
    }
