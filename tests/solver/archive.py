"""Writing the tables that `mia_api.bots.tables` reads."""

import json
from itertools import product
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mia_api.bots.tables import table_name
from mia_api.rules.settings import Settings

PARTS = 100_000  # Chances are stored as whole parts of this: fine enough for 0.0001 lives a round.

_CHOICES = {
    "little_mia": (False, True),
    "mia_challenger_loses": (1, 2, 3),
    "mia_liar_loses": (1, 2, 3),
    "allow_concede": (False, True),
    "blind_reroll": (False, True),
    "equal_claims": (False, True),
}
VARIANTS = [
    Settings(**dict(zip(_CHOICES, chosen, strict=True))) for chosen in product(*_CHOICES.values())
]


def write(tables, path):
    """Store a table for each of the settings."""
    with ZipFile(path, "w") as archive:
        for settings, table in tables.items():
            stages = {to_beat: _stage(stage) for to_beat, stage in table.items()}
            undated = ZipInfo(table_name(settings))  # so that the same tables make the same file
            archive.writestr(undated, json.dumps(stages, separators=(",", ":")), ZIP_DEFLATED, 9)


def _stage(stage):
    return {
        "worth": round(stage.worth, 6),
        "claims": {roll: _mix(mix) for roll, mix in stage.claims.items()},
        "blind_claim": stage.blind_claim,
        "answers": {claim: _mix(mix) for claim, mix in stage.answers.items()},
    }


def _mix(mix):
    parts = {move.value or move.action: round(chance * PARTS) for move, chance in mix.items()}
    return {word: part for word, part in parts.items() if part}
