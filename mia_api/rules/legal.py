"""What the player whose turn it is may do. Checking a move and listing moves both ask here."""

from typing import Literal, NamedTuple, assert_never, get_args

from mia_api.errors import Refusal
from mia_api.rules.settings import Settings
from mia_api.rules.state import Game, Round
from mia_api.rules.values import MIA, Roll

MOST_EQUAL_CLAIMS = 50

Action = Literal["roll", "reroll", "claim", "pass", "challenge", "concede", "show"]
Reason = Literal[
    "variant_off",
    "must_roll",
    "already_rolled",
    "no_claim",
    "not_mia",
    "facing_mia",
    "dice_gone",
    "dice_unseen",
    "wrong_dice",
]

ACTIONS: tuple[Action, ...] = get_args(Action)

_IN_WORDS: dict[Reason, str] = {
    "variant_off": "this game's settings do not allow it",
    "must_roll": "you have not rolled",
    "already_rolled": "you have already rolled",
    "no_claim": "nobody has claimed anything in this round",
    "not_mia": "only a claim of Mia can be conceded",
    "facing_mia": "nothing is above Mia",
    "dice_gone": "the dice of that claim were discarded when play was reversed",
    "dice_unseen": "you have rerolled without looking",
    "wrong_dice": "this game's settings do not allow showing this roll",
}


class Move(NamedTuple):
    action: Action
    value: int | None = None  # for a claim or a pass


def claims_after_rolling(settings: Settings, round: Round) -> tuple[int, ...]:
    if round.claim is None:
        return settings.ranking.values
    if settings.may_repeat(round.claim.value) and round.times_claimed < MOST_EQUAL_CLAIMS:
        return settings.ranking.at_least(round.claim.value)
    return settings.ranking.above(round.claim.value)


def legal_claims(settings: Settings, round: Round) -> tuple[int, ...]:
    """The values, low to high, that a claim or a pass would take now."""
    if round.rolled:
        return claims_after_rolling(settings, round)
    if round.claim is None or _obstacle(settings, round, None, "pass"):
        return ()
    # Naming a value only once for the same dice keeps a pass from circling for ever.
    if settings.blind_pass == "same_or_higher" and round.turn_seat not in round.named_by:
        return settings.ranking.at_least(round.claim.value)
    return settings.ranking.above(round.claim.value)


def legal_actions(settings: Settings, round: Round, roll: Roll | None) -> tuple[Action, ...]:
    """`roll` is the one that the player has seen, so the answer is as secret as that is."""
    return tuple(action for action in ACTIONS if not _obstacle(settings, round, roll, action))


def check(game: Game, seat: int, move: Move) -> None:
    """Refuse the move unless it is legal."""
    game.require("playing")
    settings, round = game.settings, game.current_round
    if seat != round.turn_seat:
        name, is_out = game.player(round.turn_seat).name, game.player(seat).status != "active"
        detail = f"It is the turn of {name}, in seat {round.turn_seat}."
        if is_out:
            detail += " You are out of this game."
        raise Refusal(
            "not_your_turn", detail, turn_seat=round.turn_seat, turn_name=name, is_out=is_out
        )
    roll = game.roll_seen_by(seat)
    if reason := _obstacle(settings, round, roll, move.action):
        actions = legal_actions(settings, round, roll)
        detail = f"You cannot {move.action}: {_IN_WORDS[reason]}. You can {' or '.join(actions)}."
        raise Refusal(
            "action_not_allowed", detail, action=move.action, reason=reason, actions=actions
        )
    if move.action in ("claim", "pass"):
        claims = legal_claims(settings, round)
        if move.value not in claims:
            detail = f"{move.value} is too low: the lowest that you can claim is {claims[0]}."
            raise Refusal("claim_too_low", detail, value=move.value, lowest_claim=claims[0])


def _obstacle(settings: Settings, round: Round, roll: Roll | None, action: Action) -> Reason | None:
    """The first reason why this action is not allowed now, if there is one."""
    match action:
        case "roll":
            if round.rolled:
                return "already_rolled"
            return None if claims_after_rolling(settings, round) else "facing_mia"
        case "reroll":
            if not settings.blind_reroll:
                return "variant_off"
            if not round.rolled:
                return "must_roll"
            return "already_rolled" if round.rerolled else None
        case "claim":
            return None if round.rolled else "must_roll"
        case "pass":
            if settings.blind_pass == "off":
                return "variant_off"
            return _nothing_to_answer(round) or ("facing_mia" if _faces_mia(round) else None)
        case "challenge":
            return _nothing_to_answer(round)
        case "concede":
            if not settings.allow_concede:
                return "variant_off"
            return _nothing_to_answer(round) or (None if _faces_mia(round) else "not_mia")
        case "show":
            return _nothing_to_show(settings, round, roll)
    assert_never(action)


def _nothing_to_answer(round: Round) -> Reason | None:
    if round.rolled:
        return "already_rolled"
    if round.claim is None:
        return "no_claim"
    return None if round.claim_has_dice else "dice_gone"


def _nothing_to_show(settings: Settings, round: Round, roll: Roll | None) -> Reason | None:
    if not settings.rolls_to_show:
        return "variant_off"
    if not round.rolled:
        return "must_roll"
    if roll is None:
        return "dice_unseen"
    # Whoever could roll has a legal claim. So has the next player, whom a reverse leaves to beat
    # the same one.
    return None if roll.value in settings.rolls_to_show else "wrong_dice"


def _faces_mia(round: Round) -> bool:
    return round.claim is not None and round.claim.value == MIA
