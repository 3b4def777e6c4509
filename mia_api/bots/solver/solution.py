"""Sound play for two: the moves of the equilibrium."""

from collections.abc import Mapping
from functools import lru_cache

from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL, Mix
from mia_api.bots.solver import game, round
from mia_api.bots.solver.round import MIA_RANK, OPENING, Side
from mia_api.bots.solver.stage import EXACT, Stage
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings


def side(settings: Settings, lives: int | None, theirs: int | None) -> Side:
    """Return a player's side of the whole game if that is solved, and otherwise of one round."""
    rules = round.rules_of(settings)
    if lives and theirs and game.is_solved(settings, max(lives, theirs)):
        return game.side(rules, lives, theirs)
    return round.by_lives(rules)


def rank(settings: Settings, value: int | None) -> int:
    return OPENING if value is None else settings.ranking.rank(value) - 1


@lru_cache(maxsize=1024)
def stage(roller: Side, to_beat: int) -> Stage:
    return roller.stage(to_beat)


def claims(settings: Settings, by_rank: Mapping[int | None, float]) -> Mix:
    values = settings.ranking.values
    return {
        REROLL if claim is None else Move("claim", values[claim]): chance
        for claim, chance in by_rank.items()
        if chance > EXACT
    }


def answer_blind(roller: Side, claim: int) -> Mix:
    """Answer a claim that the roller made without looking."""
    outcomes, truth = roller.outcomes(claim), sum(round.roll_chances(roller.rules)[claim:])
    return answers(roller, claim, float(outcomes.challenged(truth) <= outcomes.unlifted))


def answers(roller: Side, claim: int, challenges: float) -> Mix:
    """A challenge this often, and otherwise the best other answer."""
    believed = roller.opponent[claim]
    would_concede = claim == MIA_RANK and (
        believed is None or roller.outcomes(claim).unlifted < 1 - believed
    )
    moves = {CHALLENGE: challenges, CONCEDE if would_concede else ROLL: 1 - challenges}
    return {move: chance for move, chance in moves.items() if chance > EXACT}
