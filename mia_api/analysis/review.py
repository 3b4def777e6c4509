"""The review of one seat's game: its chance of winning as the game went, and what moved it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from itertools import dropwhile
from typing import Any, NamedTuple

from mia_api.analysis import grades
from mia_api.analysis.advice import Advice, Adviser, Basis, find_basis, require_covered
from mia_api.analysis.grades import Grade, Reason
from mia_api.analysis.replay import Replay
from mia_api.analysis.standings import estimate_chances
from mia_api.bots.mix import CHALLENGE, CONCEDE, REROLL, ROLL, SHOW, Mix
from mia_api.rules.events import Claim, LoggedEvent
from mia_api.rules.legal import Move, legal_actions
from mia_api.rules.settings import Settings
from mia_api.rules.state import Player


class Decision(NamedTuple):
    seq: int
    facing: int | None
    to_beat: int | None  # for the player, or for whoever made the claim that they face
    roll: int | None
    move: Move
    win_chance: float  # after the best move
    better: Mix
    cost: float = 0
    severity: float = 0
    grade: Grade | None = None
    reason: Reason | None = None


class Parts(NamedTuple):
    """These add up to the result, less the chance at the start."""

    dice: float
    mistakes: float
    others: float


class Review(NamedTuple):
    basis: Basis
    chances: Mapping[int, float]  # by seq, from the first round's start to the result
    decisions: list[Decision]
    parts: Parts | None  # only with the seat's rolls

    @property
    def start_chance(self) -> float:
        return self.chances[min(self.chances)]

    @property
    def result(self) -> float:
        return self.chances[max(self.chances)]


def review(
    settings: Settings,
    players: Iterable[Player],
    log: Iterable[LoggedEvent],
    seat: int,
    rolls: Mapping[int, int] | None,
) -> Review:
    """Review a finished game. Only `rolls` is secret: the values that the seat saw, by seq."""
    require_covered(settings)
    replay = Replay(settings, players)
    reviewer = _Reviewer(settings, replay, seat, rolls)
    for event in dropwhile(lambda event: event.type != "game_started", log):
        if (result := _find_result(event, seat)) is not None:
            return reviewer.finish(event.seq, result)
        reviewer.note(event)
        replay.note(event)
    raise ValueError("the game has not finished")


def _find_result(event: LoggedEvent, seat: int) -> float | None:
    """Return the seat's share of the win, if the game ends here for it."""
    if event.type == "game_finished":
        winners = event.data["winner_seats"]
        return 1 / len(winners) if seat in winners else 0
    is_out = event.type in ("player_eliminated", "player_left") and event.data["seat"] == seat
    return 0 if is_out else None


class _Reviewer:
    """It sees each event before the replay does, and so the table as the player saw it."""

    def __init__(
        self, settings: Settings, replay: Replay, seat: int, rolls: Mapping[int, int] | None
    ) -> None:
        self._settings, self._replay, self._seat, self._rolls = settings, replay, seat, rolls
        self._basis = find_basis(settings, replay.find_standing(seat))
        self._make_adviser = lru_cache(maxsize=8)(partial(Adviser, settings))
        self._chances: dict[int, float] = {}
        self._decisions: list[Decision] = []
        self._dice = 0.0
        self._roll = 0  # the seat's latest

    def finish(self, seq: int, result: float) -> Review:
        found = Review(self._basis, self._chances | {seq: result}, self._decisions, None)
        if self._rolls is None:
            return found
        mistakes = -sum(decision.cost for decision in self._decisions)
        others = result - found.start_chance - self._dice - mistakes
        return found._replace(parts=Parts(self._dice, mistakes, others))

    def note(self, event: LoggedEvent) -> None:
        seq, type, _, data = event
        if type == "round_started":
            self._note_opening(seq, data["seat"])
        elif type == "round_ended":
            self._note_result(seq, data["result"])
        elif data.get("seat") == self._seat and not self._replay.clock_moves:
            match type:
                case "rolled":
                    self._note_answer(seq, ROLL)
                    self._note_roll(seq)
                case "passed":
                    self._note_answer(seq, Move("pass", data["value"]))
                case "claimed":
                    self._note_claim(seq, Move("claim", data["value"]))
                case "rerolled" | "shown":
                    self._note_claim(seq, REROLL if type == "rerolled" else SHOW)

    def _note_opening(self, seq: int, opener: int) -> None:
        standing = self._replay.find_standing(opener)
        if opener == self._seat:  # The turn is solved anyway, and this is what the advice says.
            lowest = self._settings.ranking.values[0]
            self._chances[seq] = self._make_adviser(standing, lowest).chance_before_rolling
        else:
            place = self._replay.list_seats(opener).index(self._seat)
            self._chances[seq] = estimate_chances(self._settings, standing)[place]

    def _note_result(self, seq: int, result: dict[str, Any]) -> None:
        claim, is_challenger = self._replay.round.claim, result["challenger_seat"] == self._seat
        has_conceded = result["kind"] == "concede" and self._seat in result["loser_seats"]
        if (is_challenger or has_conceded) and not self._replay.clock_moves:
            self._note_answer(seq, CHALLENGE if is_challenger else CONCEDE)
        is_party = claim and (is_challenger or claim.seat == self._seat)
        if claim and is_party and result["kind"] == "challenge" and self._rolls is not None:
            self._note_lift(seq, claim, is_true=claim.seat not in result["loser_seats"])

    def _note_lift(self, seq: int, claim: Claim, *, is_true: bool) -> None:
        """Note how a challenge turned out, which the seat either made or met."""
        adviser, is_answering = self._advise_claimer(), claim.seat != self._seat
        weigh = partial(adviser.weigh_lifted, claim.value, is_answering=is_answering)
        if seq in self._chances:
            self._chances[seq] = weigh(is_true)
        if claim.kind == "reroll":
            self._dice += weigh(is_true) - weigh(adviser.trust(claim.value, "reroll", claim.value))

    def _note_roll(self, seq: int) -> None:
        if self._rolls is not None:
            adviser, self._roll = self._advise_seat(), self._rolls[seq]
            self._chances[seq] = adviser.advise_claim(self._roll).win_chance
            self._dice += self._chances[seq] - adviser.chance_before_rolling

    def _note_claim(self, seq: int, move: Move) -> None:
        if self._rolls is None:
            return
        round, adviser = self._replay.round, self._advise_seat()
        roll = None if round.rerolled else self._roll
        advice = adviser.advise_claim(roll) if roll else adviser.advise_blind_claim()
        to_beat = round.claim.value if round.claim else None
        self._judge(
            Decision(seq, None, to_beat, roll, move, advice.win_chance, advice.moves), advice
        )

    def _note_answer(self, seq: int, move: Move) -> None:
        round = self._replay.round
        if (claim := round.claim_to_answer) is None:
            return
        may_roll = "roll" in legal_actions(self._settings, round, None)
        advice = self._advise_claimer().advise_answer(claim.value, claim.kind, may_roll=may_roll)
        to_beat = round.previous_claim.value if round.previous_claim else None
        decision = Decision(seq, claim.value, to_beat, None, move, advice.win_chance, advice.moves)
        if "pass" in (claim.kind, move.action):
            self._plot(seq, advice.win_chance)
            self._decisions.append(decision._replace(better={}))
        else:
            self._judge(decision, advice)

    def _judge(self, decision: Decision, advice: Advice) -> None:
        made, reason = decision.move, None
        self._plot(decision.seq, advice.worth_of(made))
        if len(advice.worths) == 1:
            return
        cost, severity = advice.cost_of(made), advice.severity_of(made)
        if grade := grades.grade(severity, self._basis):
            reason = grades.explain(self._settings.ranking, advice, made, decision.roll)
        self._decisions.append(
            decision._replace(cost=cost, severity=severity, grade=grade, reason=reason)
        )

    def _plot(self, seq: int, chance: float) -> None:
        # Without the rolls, the graph would show only how the seat answered.
        if self._rolls is not None:
            self._chances[seq] = chance

    def _advise_seat(self) -> Adviser:
        replay = self._replay
        return self._make_adviser(replay.find_standing(self._seat), replay.lowest_claim)

    def _advise_claimer(self) -> Adviser:
        replay = self._replay
        assert replay.round.claim
        standing = replay.find_standing(replay.round.claim.seat)
        return self._make_adviser(standing, replay.claimers_lowest)
