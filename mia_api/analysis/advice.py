"""What each move in a position is worth, and which of them sound play makes."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from mia_api.analysis.endings import ANSWERER, ROLLER
from mia_api.analysis.sequels import find_sequels
from mia_api.analysis.stage import Choice, Stage
from mia_api.analysis.standings import Standing
from mia_api.analysis.turns import Turn
from mia_api.bots.mix import CHALLENGE, REROLL, ROLL, SHOW, Mix
from mia_api.bots.solver import game
from mia_api.bots.solver.round import MIA_RANK, claims_over, rules_of
from mia_api.bots.solver.solution import rank
from mia_api.errors import Refusal
from mia_api.rules.events import ClaimKind
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings
from mia_api.rules.values import MIA

Basis = Literal["exact", "estimated"]

AS_GOOD = 1 - 1e-8  # A move is among the best if it has this part of their worth.
LEAST_COST = 1e-6  # A move that costs less is not severe, even where as little was at stake.


class Position(NamedTuple):
    """With `roll` you must claim, with `claim` you must answer, and with neither you must roll."""

    settings: Settings
    standing: Standing  # You are the first, and so whoever made the claim is the last.
    to_beat: int | None = None  # for whoever rolls, or has just rolled
    roll: int | None = None
    claim: int | None = None
    claim_kind: ClaimKind = "roll"


class Advice(NamedTuple):
    """The value of a reroll is what to claim after it."""

    worths: Mapping[Move, float]  # the chance of winning after each legal move
    moves: Mix  # those of sound play, the likeliest first
    stake: float = 0  # what it is worth that the other party pays one life or point, and not you

    @property
    def win_chance(self) -> float:
        return max(self.worths.values())

    def worth_of(self, move: Move) -> float:
        return next(n for each, n in self.worths.items() if move in (each, Move(each.action)))

    def cost_of(self, move: Move) -> float:
        worth, best = self.worth_of(move), self.win_chance
        return 0 if worth >= AS_GOOD * best else best - worth

    def severity_of(self, move: Move) -> float:
        cost = self.cost_of(move)
        return cost / self.stake if cost >= LEAST_COST and self.stake > 0 else 0


def advise(position: Position) -> Advice:
    settings, standing, to_beat, roll, claim, kind = position
    require_covered(settings)
    if kind == "pass":
        detail = "There is no advice on responding to a pass: the advised strategy never passes."
        raise Refusal("not_solved", detail, field="claim_kind")
    lowest = settings.ranking.values[claims_over(settings, rank(settings, to_beat))[0]]
    if claim is None:
        adviser = Adviser(settings, standing, lowest)
        if roll is None:
            return Advice({ROLL: adviser.chance_before_rolling}, {ROLL: 1})
        return adviser.advise_claim(roll)

    adviser = Adviser(settings, standing.seen_from(-1), lowest)
    advice = adviser.advise_answer(claim, kind)
    if settings.blind_pass == "off" or claim == MIA:
        return advice
    higher = settings.ranking.above(claim)
    passer = Adviser(settings, standing, higher[0])
    passes = {
        Move("pass", value): passer.weigh_blind(value, adviser.trust(claim, kind, value))
        for value in higher
    }
    # The method has no plan for a pass, so it must not seem to be better than the advice.
    capped = {move: min(worth, advice.win_chance) for move, worth in passes.items()}
    return advice._replace(worths={**advice.worths, **capped})


def require_covered(settings: Settings) -> None:
    if settings.blind_pass == "same_or_higher":
        detail = "Games with blind_pass set to same_or_higher cannot be analysed or reviewed."
        raise Refusal("not_solved", detail, field="settings.blind_pass")


def find_basis(settings: Settings, standing: Standing) -> Basis:
    scores = standing.scores
    return "exact" if len(scores) == 2 and game.is_solved(settings, max(scores)) else "estimated"


class Adviser:
    """It advises on one turn, in which the first player of the standing rolls, and its answer."""

    def __init__(self, settings: Settings, standing: Standing, lowest_claim: int) -> None:
        self._settings, self._values = settings, settings.ranking.values
        self._is_crowd = len(standing.scores) > 2
        if find_basis(settings, standing) == "exact":
            self._turn = Turn(rules_of(settings), standing, None)
        else:
            self._turn = Turn(settings, standing, find_sequels(settings, len(standing.scores)))
        claims = range(rank(settings, lowest_claim), MIA_RANK + 1)
        self._payoffs = {claim: self._turn.find_payoffs(claim) for claim in claims}

    @cached_property
    def chance_before_rolling(self) -> float:
        rolls = enumerate(self._stage.chances)
        return sum(chance * max(self._weigh_choices(roll).values()) for roll, chance in rolls)

    def advise_claim(self, value: int) -> Advice:
        roll = rank(self._settings, value)
        worths = {self._name(choice): worth for choice, worth in self._weigh_choices(roll).items()}
        mix = {choice: each[roll] for choice, each in self._stage.made.items() if each[roll]}
        if self._is_crowd:
            mix = _keep_the_safest(mix, roll)
        return self._advise(ROLLER, worths, {self._name(it): share for it, share in mix.items()})

    def advise_blind_claim(self) -> Advice:
        values = (self._values[claim] for claim in self._payoffs)
        worths = {Move("claim", n): self.weigh_blind(n, self._reach(n)) for n in values}
        return self._advise(ROLLER, worths, {})

    def advise_answer(self, value: int, kind: ClaimKind, *, may_roll: bool = True) -> Advice:
        claim, truth = rank(self._settings, value), self.trust(value, kind, value)
        payoffs = self._payoffs[claim]
        others = {
            Move(it): n for it, n in payoffs.other_answers.items() if may_roll or it != "roll"
        }
        lifts = self._stage.lifts[claim] if kind == "roll" else payoffs.lifts_at(truth)
        mix = {CHALLENGE: lifts}
        if others:
            mix[max(others, key=others.__getitem__)] = 1 - lifts
        return self._advise(ANSWERER, {CHALLENGE: payoffs.answerer.lifted(truth), **others}, mix)

    def weigh_blind(self, value: int, truth: float) -> float:
        """Return what a claim is worth, if both players know only its chance of being true."""
        return self._payoffs[rank(self._settings, value)].blind(truth)

    def weigh_lifted(self, value: int, truth: float, *, is_answering: bool) -> float:
        """Return the roller's or the answerer's chance, if a claim is lifted."""
        payoffs = self._payoffs[rank(self._settings, value)]
        return (payoffs.answerer if is_answering else payoffs.roller).lifted(truth)

    def trust(self, value: int, kind: ClaimKind, at_least: int) -> float:
        """Return the chance that the dice under a claim of this value reach `at_least`."""
        claim = rank(self._settings, value)
        if kind == "reroll":
            return self._reach(at_least)
        if kind == "roll" and (by_roll := self._stage.made.get(claim)):
            return sum(by_roll[rank(self._settings, at_least) :]) / sum(by_roll)
        # Sound play never makes this claim, so it speaks neither for lifting nor against it.
        blind, (if_true, if_false, unlifted) = self._reach(value), self._payoffs[claim].answerer
        even = (if_false - unlifted) / (if_false - if_true) if if_false > if_true else blind
        is_no_bluff = kind == "roll" and not self._stage.lifts[claim]
        return min(1, max(even, blind if is_no_bluff else 0)) * self._reach(at_least) / blind

    @cached_property
    def _stage(self) -> Stage:
        return self._turn.solve(self._payoffs)

    @cached_property
    def _claims(self) -> list[tuple[int, float, float]]:
        """Each claim, with its worth if it is true and if it is false."""
        lifts = self._stage.lifts
        return [
            (claim, each.roller.against(lifts[claim], 1), each.roller.against(lifts[claim], 0))
            for claim, each in self._payoffs.items()
        ]

    def _advise(self, player: int, worths: Mapping[Move, float], mix: Mix) -> Advice:
        """Keep the best moves of the mix. It can have others where a player gains by losing."""
        best = max(worths, key=worths.__getitem__)
        kept = [move for move in mix if mix[move] and worths[move] >= AS_GOOD * worths[best]]
        total = sum(mix[move] for move in kept)
        moves = {move: mix[move] / total for move in sorted(kept, key=lambda move: -mix[move])}
        return Advice(worths, moves or {best: 1}, self._turn.find_stake(player))

    def _weigh_choices(self, roll: int) -> dict[Choice, float]:
        worths: dict[Choice, float] = {
            claim: true if roll >= claim else false for claim, true, false in self._claims
        }
        if self._stage.blind_claim is not None:
            worths["reroll"] = self._stage.reroll
        if roll in self._stage.shows:
            worths["show"] = self._stage.shows[roll]
        return worths

    def _reach(self, value: int) -> float:
        """Return the chance that fresh dice reach this value."""
        return self._settings.ranking.ways_at_least(value) / 36

    def _name(self, choice: Choice) -> Move:
        if isinstance(choice, int):
            return Move("claim", self._values[choice])
        if choice == "show":
            return SHOW
        assert self._stage.blind_claim is not None
        return REROLL._replace(value=self._values[self._stage.blind_claim])


def _keep_the_safest(mix: dict[Choice, float], roll: int) -> dict[Choice, float]:
    """Of choices that are equally good, keep those that do best against a keen challenger.

    A crowd shares a challenger's loss. So there a bluff that is caught costs far more than the
    challenges that it draws to true claims can win back.
    """
    if truths := [choice for choice in mix if isinstance(choice, int) and choice <= roll]:
        return {max(truths): 1}
    return {choice: share for choice, share in mix.items() if isinstance(choice, str)} or mix
