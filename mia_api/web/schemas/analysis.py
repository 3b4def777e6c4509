"""A position and the advice on it, and the review of a game."""

from collections.abc import Iterator
from typing import Any, get_args

from marshmallow import ValidationError, fields

from mia_api.analysis import grades
from mia_api.analysis.advice import Position
from mia_api.analysis.standings import Standing
from mia_api.rules.events import ClaimKind
from mia_api.rules.legal import Action
from mia_api.rules.settings import MOST_PLAYERS, Settings
from mia_api.rules.values import MIA
from mia_api.web.faults import Fault
from mia_api.web.schemas.answer_fields import (
    Boolean,
    Float,
    Integer,
    List,
    Nested,
    Open,
    String,
    so_far,
)
from mia_api.web.schemas.answers import Roll
from mia_api.web.schemas.fields import Choice, Closed, ListOf, Value, Whole
from mia_api.web.schemas.settings import SettingsChange

MOST_PENALTIES = 600  # three in each of 200 rounds
_BY_SCORING = {
    "lives": ("lives", "opponent_lives", "others_lives"),
    "points": ("penalties", "others_penalties", "rounds_left"),
}
_IN_ORDER = "in the order of play after you. The last of them made the `claim`."

Faults = Iterator[tuple[str, str]]  # a field, and what is wrong with it


class AnalysisRequest(Closed):
    """With `roll` you must claim, with `claim` you must answer, and with neither you must roll."""

    settings = fields.Nested(SettingsChange)
    lives = Whole(1, 20, "Yours. Default, and at most: the setting.")
    opponent_lives = Whole(1, 20, "In a game for two. Default, and at most: the setting.")
    others_lives = ListOf(
        MOST_PLAYERS - 1,
        Whole(1, 20, "At most the setting."),
        f"In place of `opponent_lives`: of everyone else who is still in, {_IN_ORDER}",
    )
    penalties = Whole(0, MOST_PENALTIES, "Yours, in a game for points. Default: 0.")
    others_penalties = ListOf(
        MOST_PLAYERS - 1,
        Whole(0, MOST_PENALTIES, "One player's."),
        f"Of everyone else in a game for points, {_IN_ORDER} Default: one player with none.",
    )
    rounds_left = Whole(
        1, 200, "In a game for points, with this one. Default, and at most: the setting `rounds`."
    )
    to_beat = Value("The claim that the roller has or had to beat. None for the round's opener.")
    roll = Value("What you have rolled.")
    claim = Value("What the player before you has claimed.")
    claim_kind = Choice(
        "RollKind",
        get_args(ClaimKind),
        "`roll`, or `reroll` for a blind claim. A `pass` is `not_solved`.",
        load_default="roll",
    )

    def make(self, given: dict[str, Any]) -> Position:
        settings = Settings().changed(**given.get("settings", {}))
        turn = {name: given[name] for name in ("to_beat", "roll", "claim") if name in given}
        standing = _make_standing(settings, given)
        position = Position(settings, standing, claim_kind=given["claim_kind"], **turn)
        found = (*_check_table(settings, given), *_check_turn(position))
        if faults := {name: [Fault("other", why)] for name, why in found}:
            raise ValidationError(faults)
        return position


def _make_standing(settings: Settings, given: dict[str, Any]) -> Standing:
    if settings.scoring == "points":
        penalties = given.get("penalties", 0), *given.get("others_penalties", [0])
        rounds_left = given.get("rounds_left", settings.rounds)
        return Standing(tuple(-each for each in penalties), rounds_left)
    others = given.get("others_lives", [given.get("opponent_lives", settings.lives)])
    return Standing((given.get("lives", settings.lives), *others))


def _check_table(settings: Settings, given: dict[str, Any]) -> Faults:
    lives = {name: [given.get(name, 1)] for name in ("lives", "opponent_lives")}
    for name, each in (lives | {"others_lives": given.get("others_lives", [])}).items():
        if max(each, default=1) > settings.lives:
            yield name, f"Impossible, as settings.lives is {settings.lives}."
    if given.get("rounds_left", 1) > settings.rounds:
        yield "rounds_left", f"Impossible, as settings.rounds is {settings.rounds}."
    for name in given.keys() & {"others_lives", "others_penalties"}:
        if not given[name]:
            yield name, "Must hold at least one other player."
        elif len(given[name]) >= settings.max_players:
            yield name, f"Impossible, as settings.max_players is {settings.max_players}."
    if given.keys() >= {"opponent_lives", "others_lives"}:
        yield "opponent_lives", "Impossible with others_lives: send one or the other."
    taken = _BY_SCORING[settings.scoring]
    for name in (*_BY_SCORING["lives"], *_BY_SCORING["points"]):
        if name in given and name not in taken:
            why = f"Impossible, as settings.scoring is {settings.scoring}"
            yield name, f"{why}. Such a game takes {', '.join(taken)}."


def _check_turn(position: Position) -> Faults:
    settings, to_beat, claim = position.settings, position.to_beat, position.claim
    if position.roll and claim:
        yield "claim", "Impossible with roll: you either face a claim, or have rolled."
    if position.claim_kind == "reroll" and not (claim and settings.blind_reroll):
        yield "claim_kind", "Impossible without a claim and the setting blind_reroll."
    if position.claim_kind == "pass" and not (claim and settings.blind_pass != "off"):
        yield "claim_kind", "Impossible without a claim and the setting blind_pass."
    if to_beat == MIA and not settings.may_repeat(MIA):
        yield "to_beat", "Impossible, as nobody rolls against Mia. To face it, send it as claim."
    elif to_beat and claim:
        is_repeated = claim == to_beat and settings.may_repeat(claim)
        if not (is_repeated or claim in settings.ranking.above(to_beat)):
            yield "claim", f"Impossible, as it does not beat {to_beat}."


_BASIS = "`exact` for a solved game for two, and otherwise `estimated`; more may come."


class MadeMove(Open):
    action = String(so_far(get_args(Action)))
    value = Integer("What was claimed or passed.", null=True)


class _PossibleMove(MadeMove):
    value = Integer("What to claim; for a reroll, blind after it.", null=True)


class BetterMove(_PossibleMove):
    probability = Float("How often sound play makes this move.")


class OtherMove(_PossibleMove):
    win_chance = Float("Yours, if you make this move.")


class AdvisedMove(BetterMove, OtherMove):
    pass


class Analysis(Open):
    basis = String(_BASIS)
    win_chance = Float("Yours, of the whole game, if everyone plays soundly from here.")
    moves = List(fields.Nested(AdvisedMove), "Those of sound play, the likeliest first.")
    other_moves = List(fields.Nested(OtherMove), "All other legal moves, the best first.")


class ReviewParts(Open):
    """What changed your chance. The three add up to `result` less `start_chance`."""

    dice = Float("Your own rolls, and the blind rerolls that you lifted or had lifted.")
    mistakes = Float("The `cost` of all your decisions, as a negative number or 0.")
    others = Float(
        "All the rest: other players' dice and choices, the clock's moves, void rounds and the "
        "error of the estimate. It is not luck."
    )


class ReviewPoint(Open):
    seq = Integer("Of an event in the log.")
    win_chance = Float("Yours, after that event.")


class Decision(Open):
    seq = Integer("Of the move's event. For a challenge or a concession, that is `round_ended`.")
    facing = Integer("The claim that you answered. Null if you had rolled.", null=True)
    to_beat = Integer("What you had to beat, or with `facing` the claimer.", null=True)
    roll = Nested(Roll, "What you had. Null for an answer, and after a reroll.", null=True)
    move = Nested(MadeMove, "What you did.")
    win_chance = Float("Yours, if you had made the best move.")
    cost = Float("How much of that your move gave away. Never negative.")
    severity = Float("The cost as a share of the round's stake: one life, yours or theirs.")
    grade = String(f"{so_far(get_args(grades.Grade))} Null if it has none.", null=True)
    reason = String(f"{so_far(get_args(grades.Reason))} Null without a grade.", null=True)
    better = List(
        fields.Nested(BetterMove),
        "The moves of sound play, the likeliest first. Empty for a pass, and an answer to one.",
    )


class Review(Open):
    seat = Integer("Yours.")
    basis = String(_BASIS)
    has_rolls = Boolean("False if your rolls were not stored. Then only answers are decisions.")
    start_chance = Float("Your chance to win as the game began.")
    result = Float("Your share of the win: 1, 0, or a fraction if it was shared.")
    parts = Nested(ReviewParts, "Null without `has_rolls`.", null=True)
    chances = List(
        fields.Nested(ReviewPoint),
        "The graph: each round's start and each move of yours, and then your `result`.",
    )
    decisions = List(fields.Nested(Decision), "Each move for which you had a choice, oldest first.")
