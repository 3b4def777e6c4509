from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.unit_of_work import Answer
from mia_api.errors import Code
from mia_api.games.actions import asides, play
from mia_api.rules.legal import Action, Move
from mia_api.web.blueprint import GAME, Blueprint, Decorator, ViewFunction
from mia_api.web.schemas import answers, requests

blueprint = Blueprint("Moves", "Playing a turn. Bots reply within the same request.")

_ILLEGAL: list[Code] = ["stale_version", "wrong_status", "not_your_turn", "action_not_allowed"]


def _move(endpoint: str, action: Action, *, names_a_value: bool = False) -> Decorator:
    """The decorators that the moves share."""
    body = requests.ClaimRequest if names_a_value else requests.MoveRequest
    more: list[Code] = ["claim_too_low"] if names_a_value else []
    more += ["not_open_dice"] if action in ("roll", "reroll") else []

    def decorate(view: ViewFunction) -> ViewFunction:
        for decorator in (
            blueprint.allow(callers.PLAYERS),
            blueprint.problems(*_ILLEGAL, *more),
            blueprint.response(200, answers.Game),
            blueprint.arguments(body, required=names_a_value, as_kwargs=True),
            blueprint.post(f"/v1/games/<id>/{action}", endpoint=endpoint, parameters=[GAME]),
        ):
            view = decorator(view)
        return view

    return decorate


@_move("roll", "roll")
def roll(call: Call, id: str, **options: Any) -> Answer:
    """Roll the dice

    You alone see them, in `you.roll`, and must then claim. Rolling gives up the right to
    challenge.
    """
    return play.move(call, id, Move("roll"), **options)


@_move("reroll", "reroll")
def reroll(call: Call, id: str, **options: Any) -> Answer:
    """Roll again without looking

    With `blind_reroll`, once after rolling. Nobody sees these dice unless they are challenged, or
    the game has open dice and is over.
    """
    return play.move(call, id, Move("reroll"), **options)


@_move("claim", "claim", names_a_value=True)
def claim(call: Call, id: str, value: int, **options: Any) -> Answer:
    """Claim a value

    After rolling: any of `you.claims`, true or not. The cup goes to the next player.
    """
    return play.move(call, id, Move("claim", value), **options)


@_move("passCup", "pass", names_a_value=True)
def pass_cup(call: Call, id: str, value: int, **options: Any) -> Answer:
    """Pass the cup on unseen

    With `blind_pass`, instead of rolling. You make a claim, and now answer for the dice.
    """
    return play.move(call, id, Move("pass", value), **options)


@_move("challenge", "challenge")
def challenge(call: Call, id: str, **options: Any) -> Answer:
    """Lift the cup

    If the dice are lower than the claim, the claimer loses; if not, you do. See `last_result`.
    """
    return play.move(call, id, Move("challenge"), **options)


@_move("concede", "concede")
def concede(call: Call, id: str, **options: Any) -> Answer:
    """Concede to a claim of Mia

    You lose one, and the cup is not lifted.
    """
    return play.move(call, id, Move("concede"), **options)


@_move("show", "show")
def show(call: Call, id: str, **options: Any) -> Answer:
    """Show your dice

    In place of claiming, if you have rolled, and not rerolled, Mia with `show_mia`, the
    `toast_roll` or the `reverse_roll`. Nobody else learns that you could.
    """
    return play.move(call, id, Move("show"), **options)


@blueprint.post("/v1/games/<id>/extend", endpoint="extendTurn", parameters=[GAME])
@blueprint.arguments(requests.ExtensionRequest, as_kwargs=True)
@blueprint.response(200, answers.Game)
@blueprint.problems("stale_version", "wrong_status", "limit_reached")
@blueprint.allow(callers.HOSTS)
def extend(call: Call, id: str, **extension: int) -> Answer:
    """Give the current turn more time

    It needs `turn_seconds`. A player who is away gains the time only by coming back.
    """
    return asides.extend(call, id, **extension)


@blueprint.post("/v1/games/<id>/timeout", endpoint="forceTimeout", parameters=[GAME])
@blueprint.response(200, answers.Game)
@blueprint.problems("not_a_test_game", "wrong_status")
@blueprint.allow(callers.HOSTS)
def force_timeout(call: Call, id: str) -> Answer:
    """Make the turn's time run out

    In a test game, with or without a clock, so that no test has to sleep.
    """
    return play.force_timeout(call, id)
