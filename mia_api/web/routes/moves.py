from typing import Any

from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.unit_of_work import Answer
from mia_api.errors import Code
from mia_api.games.actions import asides, play
from mia_api.rules.legal import Action, Move
from mia_api.web.blueprint import GAME, Blueprint, Decorator, ViewFunction
from mia_api.web.schemas import answers, requests

blueprint = Blueprint(
    "Moves", "Play your turn. The response is the game after your move and any moves of bots."
)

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

    Rolls the two dice under the cup. Only you see them, in `you.roll`. Your next move is to claim a
    value.

    If the previous player has made a claim, rolling means that you believe it. You can no longer
    challenge that claim.
    """
    return play.move(call, id, Move("roll"), **options)


@_move("reroll", "reroll")
def reroll(call: Call, id: str, **options: Any) -> Answer:
    """Roll again without looking

    Replaces your roll with new dice that you do not see. Your next move is to claim a value. The
    game must have the setting `blind_reroll`, and you can reroll once in a turn, after you have
    rolled.

    Nobody sees the new dice unless a player challenges the claim. A game with open dice also shows
    them after it has finished.
    """
    return play.move(call, id, Move("reroll"), **options)


@_move("claim", "claim", names_a_value=True)
def claim(call: Call, id: str, value: int, **options: Any) -> Answer:
    """Claim a value

    Tells the other players what you have rolled, and passes the cup to the next player. Roll first,
    and then send any `value` from `you.claims`. You may lie.
    """
    return play.move(call, id, Move("claim", value), **options)


@_move("passCup", "pass", names_a_value=True)
def pass_cup(call: Call, id: str, value: int, **options: Any) -> Answer:
    """Pass the cup without looking

    Passes the cup to the next player without rolling or looking at the dice, and makes a claim of
    your own. Send a `value` from `you.claims`. The game must have the setting `blind_pass`.

    If the next player challenges, the dice are compared with your claim. The player who claimed
    before you can no longer lose the round. You cannot pass after a claim of Mia.
    """
    return play.move(call, id, Move("pass", value), **options)


@_move("challenge", "challenge")
def challenge(call: Call, id: str, **options: Any) -> Answer:
    """Challenge a claim

    Challenges the previous player's claim, which shows the dice and ends the round. If the dice
    rank lower than the claim, that player loses the round. Otherwise you lose it. You can challenge
    only before you roll.

    The result is in `last_result`. If bots finish more rounds during your request, `last_result`
    has the latest round, and the `round_ended` events have all of them.
    """
    return play.move(call, id, Move("challenge"), **options)


@_move("concede", "concede")
def concede(call: Call, id: str, **options: Any) -> Answer:
    """Concede to a claim of Mia

    Gives up the round when the previous player has claimed Mia (21, the highest value). You lose
    one life, or get one penalty point, and nobody sees the dice. The setting `allow_concede` must
    be on, which is the default.
    """
    return play.move(call, id, Move("concede"), **options)


@_move("show", "show")
def show(call: Call, id: str, **options: Any) -> Answer:
    """Show your dice

    Shows your roll to everyone instead of making a claim. You must have rolled, and not rerolled,
    one of the rolls below. Showing is optional, and the other players cannot tell that you could
    have shown.

    - Mia, if the setting `show_mia` is on. The round ends, and the next player or all other players
      lose it.
    - The value of the setting `toast_roll`. The round ends with no loser.
    - The value of the setting `reverse_roll`. The direction of play reverses, and the round
      continues.
    """
    return play.move(call, id, Move("show"), **options)


@blueprint.post("/v1/games/<id>/extend", endpoint="extendTurn", parameters=[GAME])
@blueprint.arguments(requests.ExtensionRequest, as_kwargs=True)
@blueprint.response(200, answers.Game)
@blueprint.problems("stale_version", "wrong_status", "limit_reached")
@blueprint.allow(callers.HOSTS)
def extend(call: Call, id: str, **extension: int) -> Answer:
    """Give the current turn more time

    Adds `seconds` to the time limit of the current turn, and logs `deadline_extended`. Only the
    host can do this.

    - You get `wrong_status` if the game is not being played, or does not have the setting
      `turn_seconds`.
    - With the setting `remind_seconds`, an extended turn can get another reminder.
    """
    return asides.extend(call, id, **extension)


@blueprint.post("/v1/games/<id>/timeout", endpoint="forceTimeout", parameters=[GAME])
@blueprint.response(200, answers.Game)
@blueprint.problems("not_a_test_game", "wrong_status")
@blueprint.allow(callers.HOSTS)
def force_timeout(call: Call, id: str) -> Answer:
    """Make the turn's time run out

    Makes the current turn time out now, so that a test does not have to wait. Only the host can do
    this, and only in a game that was created with `test`. The game does not need `turn_seconds`.

    After a real timeout, the player's moves need `expected_version` for 5 seconds. That rule does
    not apply after this operation.
    """
    return play.force_timeout(call, id)
