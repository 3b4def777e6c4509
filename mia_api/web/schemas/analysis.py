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
from mia_api.web.schemas import meanings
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
_IN_ORDER = (
    "in the order of play after you. The first will respond to your claim, and the last made the "
    "`claim` that you face."
)

Faults = Iterator[tuple[str, str]]  # a field, and what is wrong with it


class AnalysisRequest(Closed):
    """A position: send `roll` after rolling, `claim` if you face one, and otherwise neither."""

    settings = fields.Nested(SettingsChange)
    lives = Whole(
        1,
        20,
        "How many lives you have, in a game for lives. It cannot be more than `settings.lives`. "
        "Default: `settings.lives`.",
    )
    opponent_lives = Whole(
        1,
        20,
        "How many lives your opponent has, in a game for two. It cannot be more than "
        "`settings.lives`. With more players, use `others_lives` instead. Default: "
        "`settings.lives`.",
    )
    others_lives = ListOf(
        MOST_PLAYERS - 1,
        Whole(1, 20, "One player's lives. It cannot be more than `settings.lives`."),
        f"The lives of every other player who is still in, {_IN_ORDER} Cannot be combined with "
        "`opponent_lives`.",
    )
    penalties = Whole(
        0, MOST_PENALTIES, "How many penalty points you have, in a game for points. Default: 0."
    )
    others_penalties = ListOf(
        MOST_PLAYERS - 1,
        Whole(0, MOST_PENALTIES, "One player's penalty points."),
        f"The penalty points of every other player in a game for points, {_IN_ORDER} Default: one "
        "opponent with 0 points.",
    )
    rounds_left = Whole(
        1,
        200,
        "How many rounds are left in a game for points, including this one. It cannot be more "
        "than `settings.rounds`. Default: `settings.rounds`.",
    )
    to_beat = Value(
        "The claim that you must beat. If you send `claim`, it is the earlier claim that the "
        "other player had to beat. Leave it out if there was no such claim in this round."
    )
    roll = Value(
        "The value that you rolled. Send it to get advice on what to claim. Cannot be combined "
        "with `claim`."
    )
    claim = Value(
        "The value that the player before you claimed. Send it to get advice on whether to "
        "believe it. Cannot be combined with `roll`."
    )
    claim_kind = Choice(
        "RollKind",
        get_args(ClaimKind),
        "How the other player came to make `claim`: `roll` if they saw their dice, or `reroll` if "
        "they rolled again without looking. There is no advice for `pass`, which is rejected with "
        "`not_solved`.",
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
            why = f"Impossible, because settings.lives is {settings.lives}. Send no more than that."
            yield name, why
    if given.get("rounds_left", 1) > settings.rounds:
        why = f"Impossible, because settings.rounds is {settings.rounds}. Send no more than that."
        yield "rounds_left", why
    for name in given.keys() & {"others_lives", "others_penalties"}:
        if not given[name]:
            yield name, "Must list at least one other player."
        elif len(given[name]) >= settings.max_players:
            why = (
                f"Impossible, because settings.max_players is {settings.max_players}, counting you."
            )
            yield name, why
    if given.keys() >= {"opponent_lives", "others_lives"}:
        yield "opponent_lives", "Impossible together with others_lives. Send only one of them."
    taken = _BY_SCORING[settings.scoring]
    for name in (*_BY_SCORING["lives"], *_BY_SCORING["points"]):
        if name in given and name not in taken:
            why = f"Impossible, because settings.scoring is {settings.scoring}"
            yield name, f"{why}. Use these fields instead: {', '.join(taken)}."


def _check_turn(position: Position) -> Faults:
    settings, to_beat, claim = position.settings, position.to_beat, position.claim
    if position.roll and claim:
        why = "Impossible together with roll. Send only one of them."
        yield "claim", why
    if position.claim_kind == "reroll" and not (claim and settings.blind_reroll):
        why = "Impossible unless you also send claim and turn on settings.blind_reroll."
        yield "claim_kind", why
    if position.claim_kind == "pass" and not (claim and settings.blind_pass != "off"):
        yield "claim_kind", "Impossible unless you also send claim and turn on settings.blind_pass."
    if to_beat == MIA and not settings.may_repeat(MIA):
        why = "Impossible, because nothing beats Mia. If you face Mia, send 21 as claim."
        yield "to_beat", why
    elif to_beat and claim:
        is_repeated = claim == to_beat and settings.may_repeat(claim)
        if not (is_repeated or claim in settings.ranking.above(to_beat)):
            why = f"Impossible, because it does not beat {to_beat}. Send a higher claim."
            yield "claim", why


_SOUND_PLAY = "Sound play is the best way to play against opponents who have no habits to exploit."
_BASIS = (
    "How reliable the chances are. They are `exact` for two players with up to 10 lives each and "
    "the rules of `classic`, `quick` or `meyer`, with any ranking of the values. Otherwise they "
    "are `estimated`, and typically off by a few percentage points. More values may come."
)


class MadeMove(Open):
    action = String(f"The move that you made. {so_far(get_args(Action))}")
    value = Integer(
        "The value that you claimed with a `claim` or a `pass`. Null for other moves.", null=True
    )


class _PossibleMove(MadeMove):
    action = String(f"The move to make. {so_far(get_args(Action))}")
    value = Integer(
        "The value to claim. For a `reroll`, it is the value to claim afterwards, without "
        "looking. Null for moves that have no claim.",
        null=True,
    )


class BetterMove(_PossibleMove):
    probability = Float(f"How often sound play makes this move, from 0 to 1. {_SOUND_PLAY}")


class OtherMove(_PossibleMove):
    win_chance = Float("Your chance of winning the game if you make this move, from 0 to 1.")


class AdvisedMove(BetterMove, OtherMove):
    pass


class Analysis(Open):
    basis = String(_BASIS)
    win_chance = Float(
        "Your chance of winning the whole game, from 0 to 1, if everyone uses sound play from now "
        f"on. {_SOUND_PLAY}"
    )
    moves = List(
        fields.Nested(AdvisedMove),
        "The recommended moves, the most frequent first. Sound play chooses among them at random, "
        f"by their `probability`. {_SOUND_PLAY}",
    )
    other_moves = List(
        fields.Nested(OtherMove), "All legal moves that are not in `moves`, the best first."
    )


class ReviewParts(Open):
    """What changed your chance of winning. The parts add up to `result` minus `start_chance`."""

    dice = Float(
        "Your luck: how much better or worse your rolls were than average ones. A blind reroll "
        "counts only if a challenge revealed it, and you were the claimer or the challenger. Over "
        "many games this part averages 0."
    )
    mistakes = Float(
        "The total `cost` of all your decisions, with or without a grade, as a negative number or "
        "0. It does not depend on how the moves turned out."
    )
    others = Float(
        "Everything else: the other players' dice and choices, moves made after timeouts, void "
        "rounds, and errors in the estimate. Do not present it as luck: it is also high when your "
        "opponents play badly or you read them well."
    )


class ReviewPoint(Open):
    seq = Integer("The `seq` of the event that this point belongs to.")
    win_chance = Float(
        "Your chance of winning the game after that event, from 0 to 1. It includes the luck of "
        "the event, such as the dice that a challenge revealed, so it can rise after a mistake."
    )


class Decision(Open):
    seq = Integer(
        "The `seq` of the event for this move. For a challenge or a concession, that is the "
        "`round_ended` event."
    )
    facing = Integer(
        "The claim that you were responding to. Null if you had already rolled.", null=True
    )
    to_beat = Integer(
        "The claim that you had to beat. If `facing` is set, it is the claim that the other "
        "player had to beat. Null if there was none.",
        null=True,
    )
    roll = Nested(
        Roll,
        "The dice that you had rolled. Null if you were responding to a claim, or had rerolled "
        "without looking.",
        null=True,
    )
    move = Nested(MadeMove, "The move that you made.")
    win_chance = Float(
        "Your chance of winning the game if you had made the best move, from 0 to 1."
    )
    cost = Float(
        "How much of `win_chance` your move gave away. It is 0 for any move that is as good as "
        "the best one, and for a pass or a response to a pass."
    )
    severity = Float(
        "`cost` divided by what was at stake in the round. The stake is your chance of winning if "
        "the other player loses one life or point, minus your chance if you lose one."
    )
    grade = String(
        f"How bad the move was: `mistake` if `severity` is {grades.MISTAKE} or more, or else "
        f"`slip` if it is {grades.SLIP} or more and the review's `basis` is `exact`. Otherwise "
        f"null. {so_far(get_args(grades.Grade))}",
        null=True,
    )
    reason = String(
        "What was wrong with the move, or null if it has no `grade`. If several reasons apply, "
        f"you get the first in this list.{meanings.GRADE_REASONS}",
        null=True,
    )
    better = List(
        fields.Nested(BetterMove),
        f"The moves that sound play makes here, the most frequent first. {_SOUND_PLAY} The list "
        "is given even if your move was good. It is empty for a pass or a response to a pass, "
        "because sound play never passes.",
    )


class Review(Open):
    seat = Integer("Your seat number in this game.")
    basis = String(_BASIS)
    has_rolls = Boolean(
        "False if your rolls were not recorded. Then `parts` is null, `decisions` has only your "
        "responses to claims, and `chances` has only the start of each round and the result."
    )
    start_chance = Float(
        "Your chance of winning when the first round began, from 0 to 1. In every chance, a "
        "shared win counts as your share of it."
    )
    result = Float(
        "Your share of the win: 1 if you won alone, a fraction if you tied, and 0 if you lost or "
        "left, or if the game was aborted."
    )
    parts = Nested(
        ReviewParts,
        "How much your dice, your mistakes and everything else changed your chance of winning. In "
        "a long game, a part can be above 1 or below -1. Null if `has_rolls` is false.",
        null=True,
    )
    chances = List(
        fields.Nested(ReviewPoint),
        "Your chance of winning over time, for drawing a graph. There is a point for the start of "
        "each round and for each of your moves. The last point is your `result`, where the game "
        "ended or you went out.",
    )
    decisions = List(
        fields.Nested(Decision),
        "Each move for which you had a choice, oldest first. Moves that the server made for you "
        "after a timeout are not included.",
    )
