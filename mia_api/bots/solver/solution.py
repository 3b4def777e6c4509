"""Sound play for two: the moves of the equilibrium, and the chances that they keep."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL, Mix
from mia_api.bots.solver import game, round
from mia_api.bots.solver.round import MIA_RANK, OPENING, Side
from mia_api.bots.solver.stage import EXACT, Stage
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings


class Advice(NamedTuple):
    win_chance: float
    moves: Mix


def side(settings: Settings, lives: int | None, theirs: int | None) -> Side:
    """Return a player's side of the whole game if that is solved, and otherwise of one round."""
    rules = round.rules_of(settings)
    is_solved = not game.unsolved_setting(settings)
    if is_solved and lives and theirs and max(lives, theirs) <= game.MOST_LIVES:
        return game.side(rules, lives, theirs)
    return round.by_lives(rules)


def rank(settings: Settings, value: int | None) -> int:
    return OPENING if value is None else settings.ranking.rank(value) - 1


@lru_cache(maxsize=1024)
def stage(roller: Side, to_beat: int) -> Stage:
    return roller.stage(to_beat)


def advise_claim(settings: Settings, roller: Side, to_beat: int, roll: int) -> Advice:
    solved = stage(roller, to_beat)
    return Advice(solved.worth[roll], claims(settings, solved.claims[roll]))


def claims(settings: Settings, by_rank: Mapping[int | None, float]) -> Mix:
    values = settings.ranking.values
    return {
        REROLL if claim is None else Move("claim", values[claim]): chance
        for claim, chance in by_rank.items()
        if chance > EXACT
    }


def advise_answer(roller: Side, to_beat: int, claim: int, *, is_blind: bool) -> Advice:
    """Advise the player who faces the roller's claim."""
    outcomes, chances = roller.outcomes(claim), round.roll_chances(roller.rules)
    if is_blind:
        truth = sum(chances[claim:])
        challenges = float(outcomes.challenged(truth) <= outcomes.unlifted)
    else:
        solved = stage(roller, to_beat)
        made = solved.made(claim, chances)
        truth = sum(made[claim:]) / sum(made) if any(made) else 0  # nobody makes it truthfully
        challenges = solved.challenges[claim]
    moves = answers(roller, claim, challenges)
    is_sure = moves.keys() == {CHALLENGE}  # or else both answers are as good
    return Advice(1 - (outcomes.challenged(truth) if is_sure else outcomes.unlifted), moves)


def answers(roller: Side, claim: int, challenges: float) -> Mix:
    """A challenge this often, and otherwise the best other answer."""
    believed = roller.opponent[claim]
    would_concede = claim == MIA_RANK and (
        believed is None or roller.outcomes(claim).unlifted < 1 - believed
    )
    moves = {CHALLENGE: challenges, CONCEDE if would_concede else ROLL: 1 - challenges}
    return {move: chance for move, chance in moves.items() if chance > EXACT}
