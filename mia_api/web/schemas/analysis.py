"""A position in a game for two, and what is said of it."""

from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import ValidationError, fields

from mia_api.bots.analysis import Position
from mia_api.rules.legal import Action
from mia_api.rules.settings import Settings
from mia_api.rules.values import MIA
from mia_api.web.faults import Fault
from mia_api.web.schemas.answer_fields import Float, Integer, List, Open, String, so_far
from mia_api.web.schemas.fields import Choice, Closed, Value, Whole
from mia_api.web.schemas.settings import SettingsChange


class AnalysisRequest(Closed):
    """With `roll` you must claim, with `claim` you must answer, and with neither you must roll."""

    settings = fields.Nested(SettingsChange)
    lives = Whole(1, 20, "Yours. Default, and at most: the setting.")
    opponent_lives = Whole(1, 20, "Default, and at most: the setting.")
    to_beat = Value("The claim that the roller has or had to beat. None for the round's opener.")
    roll = Value("What you have rolled.")
    claim = Value("What your opponent has claimed.")
    claim_kind = Choice(
        "RollKind",
        ("roll", "reroll"),
        "`roll`, or `reroll` for a blind claim.",
        load_default="roll",
    )

    def make(self, given: dict[str, Any]) -> Position:
        settings = Settings().changed(**given.pop("settings", {}))
        given = dict.fromkeys(("lives", "opponent_lives"), settings.lives) | given
        position = Position(settings, is_blind=given.pop("claim_kind") == "reroll", **given)
        if faults := {name: [Fault("other", why)] for name, why in _impossibilities(position)}:
            raise ValidationError(faults)
        return position


def _impossibilities(position: Position) -> Iterator[tuple[str, str]]:
    settings, to_beat, claim = position.settings, position.to_beat, position.claim
    for name in ("lives", "opponent_lives"):
        if getattr(position, name) > settings.lives:
            yield name, f"Impossible, as settings.lives is {settings.lives}."
    if position.roll and claim:
        yield "claim", "Impossible with roll: you either face a claim, or have rolled."
    if position.is_blind and not (claim and settings.blind_reroll):
        yield "claim_kind", "Impossible without a claim and the setting blind_reroll."
    if to_beat == MIA and not settings.may_repeat(MIA):
        yield "to_beat", "Impossible, as nobody rolls against Mia. To face it, send it as claim."
    elif to_beat and claim:
        is_repeated = claim == to_beat and settings.may_repeat(claim)
        if not (is_repeated or claim in settings.ranking.above(to_beat)):
            yield "claim", f"Impossible, as it does not beat {to_beat}."


class AdvisedMove(Open):
    action = String(so_far(get_args(Action)))
    value = Integer("What to claim; for a reroll, blind after it.", null=True)
    probability = Float("How often perfect play makes this move.")


class Analysis(Open):
    win_chance = Float("Yours, of the whole game, if both play perfectly.")
    moves = List(fields.Nested(AdvisedMove), "The likeliest first.")
