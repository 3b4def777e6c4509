"""The moves of a turn."""

from msgspec.structs import replace

from mia_api.rules.events import Claim, Claimed, ClaimKind, Passed, Rerolled, Result, Rolled, Shown
from mia_api.rules.legal import Move, check
from mia_api.rules.rounds import settle
from mia_api.rules.state import Cup, Game, Player, Round
from mia_api.rules.values import MIA, Dice
from mia_api.rules.view import View, view_on_turn


def apply(game: Game, seat: int, move: Move, dice: Dice, entropy: str | None = None) -> Game:
    """The game after a player's own move, or a refusal."""
    check(game, seat, move)
    player = game.player(seat)
    if player.timeouts or player.yet_to_move:
        game = game.with_player(replace(player, timeouts=0, yet_to_move=False, waited=False))
    return play(game, move, dice, entropy)


def play(game: Game, move: Move, dice: Dice, entropy: str | None = None) -> Game:
    """The game after a move, known to be legal, for the player whose turn it is."""
    match move:
        case Move("roll"):
            return _roll(game, dice, entropy)
        case Move("reroll"):
            return _reroll(game, dice, entropy)
        case Move("claim", int(value)):
            return _claim(game, value, "reroll" if game.current_round.rerolled else "roll")
        case Move("pass", int(value)):
            return _claim(game, value, "pass")
        case Move("challenge"):
            return challenge(game, by_clock=False)
        case Move("concede"):
            return _concede(game)
        case Move("show"):
            return _show(game)
    raise ValueError(f"{move} is not a whole move")


def _roll(game: Game, dice: Dice, entropy: str | None) -> Game:
    round = replace(game.current_round, rolled=True)
    cup = Cup(dice(), seen_by=round.turn_seat)
    return replace(game, round=round, cup=cup).announce(Rolled(round.turn_seat, entropy))


def _reroll(game: Game, dice: Dice, entropy: str | None) -> Game:
    round = replace(game.current_round, rerolled=True)
    cup = Cup(dice(), seen_by=None)
    return replace(game, round=round, cup=cup).announce(Rerolled(round.turn_seat, entropy))


def _claim(game: Game, value: int, kind: ClaimKind) -> Game:
    seat = game.current_round.turn_seat
    game = replace(game, round=after_claim(game.current_round, value, kind, game.seat_after(seat)))
    return game.announce(Passed(seat, value) if kind == "pass" else Claimed(seat, value))


def after_claim(round: Round, value: int, kind: ClaimKind, next_seat: int) -> Round:
    seat, passing = round.turn_seat, kind == "pass"
    same_value = round.claim is not None and round.claim.value == value
    times_before = round.times_claimed if same_value else 0
    return replace(
        round,
        turn_seat=next_seat,
        rolled=False,
        rerolled=False,
        claim=Claim(seat, value, kind),
        previous_claim=round.claim,
        times_claimed=times_before if passing else times_before + 1,
        named_by=(*round.named_by, seat) if passing and same_value else (seat,),
        claim_has_dice=True,
    )


def challenge(game: Game, *, by_clock: bool) -> Game:
    settings, round = game.settings, game.current_round
    assert round.claim is not None
    assert game.cup is not None
    claim, roll, challenger = round.claim, game.cup.roll, round.turn_seat
    # The special costs follow the claim: a real Mia under a lower claim costs the usual one.
    if roll.value in settings.ranking.at_least(claim.value):
        loser, penalty = challenger, settings.mia_challenger_loses if claim.value == MIA else 1
    else:
        loser, penalty = claim.seat, settings.mia_liar_loses if claim.value == MIA else 1
    result = Result(round.number, "challenge", claim, challenger, roll, (loser,), penalty, by_clock)
    return settle(game, result)


def _concede(game: Game) -> Game:
    round = game.current_round
    result = Result(
        round.number,
        "concede",
        round.claim,
        loser_seats=(round.turn_seat,),
        penalty=1,
        by_clock=False,
    )
    return settle(game, result)


def _show(game: Game) -> Game:
    assert game.cup is not None
    round, roll = game.current_round, game.cup.roll
    game = game.announce(Shown(round.turn_seat, roll))
    if roll.value == game.settings.reverse_roll:
        return _reverse(game)
    losers, penalty = find_losers_of_show(view_on_turn(game))
    result = Result(
        round.number,
        "show",
        round.claim,
        roll=roll,
        loser_seats=tuple(each.seat for each in losers),
        penalty=penalty,
        by_clock=False,
        shown_seat=round.turn_seat,
    )
    return settle(game, result)


def find_losers_of_show(view: View) -> tuple[list[Player], int]:
    """Return who would pay if the player showed their Mia or their toast, and how much each."""
    assert view.you.roll
    if view.you.roll.value != MIA:
        return [], 0
    if view.settings.show_mia == "next_player":
        return [view.next_player], view.settings.mia_challenger_loses
    return [each for each in view.still_in if each.seat != view.me.seat], 1


def _reverse(game: Game) -> Game:
    game, round = replace(game, direction=-game.direction, cup=None), game.current_round
    next_seat = game.seat_after(round.turn_seat)
    round = replace(round, turn_seat=next_seat, rolled=False, claim_has_dice=False)
    return replace(game, round=round)
