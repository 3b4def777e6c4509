"""Reading the table: how well each habit fits each player, from this game's public events."""

from collections.abc import Iterable, Mapping, Sequence
from math import log
from operator import add, mul
from typing import Any, NamedTuple

from mia_api.bots import habits
from mia_api.bots.habits import CLAIMERS, DOUBTERS, ByHabit
from mia_api.bots.solver.round import MIA_RANK, claims_over, rules_of
from mia_api.bots.sound import rank
from mia_api.rules import events
from mia_api.rules.results import Claim, ClaimKind, Result
from mia_api.rules.settings import Settings
from mia_api.rules.state import Round

SOUND_AT_FIRST = 0.5
CHANGES = 0.02  # the chance, at each move, that a player takes up another habit
PRECISION = 10_000  # beliefs are whole numbers, which are short to store

# Evidence is the log of how much better the beliefs have foretold a player's moves than sound play
# did, times 100. Little of it is saved up, so that a change of style or a trap soon undoes it.
LEAST_EVIDENCE, MOST_EVIDENCE = -300, 200
FEW_ARE_SOUND = 20  # added for each move
LEFT_AFTER_CONCEDING = 30  # at most. Otherwise one who is trusted could claim Mia in every round.


class Read(NamedTuple):
    """What is believed of one player. It is stored, so other habits need a new stored format."""

    claiming: tuple[int, ...]  # how likely each habit is
    doubting: tuple[int, ...]
    evidence: int = 0


Reads = Mapping[int, Read]  # by seat


def _at_first(shares: list[float]) -> tuple[int, ...]:
    others = [round(PRECISION * (1 - SOUND_AT_FIRST) * each / sum(shares)) for each in shares]
    return (PRECISION - sum(others), *others)


STRANGER = Read(
    _at_first([each.share for each in CLAIMERS]), _at_first([each.share for each in DOUBTERS])
)


def expected(beliefs: tuple[int, ...], by_habit: ByHabit) -> float:
    return sum(map(mul, beliefs, by_habit)) / PRECISION


class Reader:
    """Learns from a game's events. `reads` and `round` are as they were before the first."""

    def __init__(self, settings: Settings, reads: Reads, round: Round | None) -> None:
        self.reads = dict(reads)
        self._noted = 0
        self._settings, self._rules = settings, rules_of(settings)
        self._claim = round.claim if round else None
        self._before = round.previous_claim if round else None
        self._is_blind = bool(round and round.rerolled)
        self._clock_moves = False  # and those say nothing of the player

    def catch_up(self, log: Sequence[events.Event]) -> Reads:
        """`log` has all the events since the reader was made."""
        for event in log[self._noted :]:
            self._note(event)
        self._noted = len(log)
        return self.reads

    def _note(self, event: events.Event) -> None:
        match event:
            case events.TimedOut():
                self._clock_moves = True
            case events.Rolled(seat):
                self._note_answer(seat, challenged=False)
            case events.Rerolled():
                self._is_blind = True
            case events.Passed(seat, value):
                self._note_answer(seat, challenged=False)
                self._note_claim(seat, value, "pass")
            case events.Claimed(seat, value):
                self._note_claim(seat, value, "reroll" if self._is_blind else "roll")
            case events.RoundEnded(result):
                self._note_result(result)
                self._claim = self._before = None
                self._is_blind = self._clock_moves = False

    def _stage(self) -> tuple[habits.Habits, int] | None:
        """That of the standing claim, with its rank, if its claimer saw the dice."""
        if self._claim is None or self._claim.kind != "roll":
            return None
        to_beat = rank(self._settings, self._before.value if self._before else None)
        return habits.at(self._rules, to_beat), rank(self._settings, self._claim.value)

    def _note_claim(self, seat: int, value: int, kind: ClaimKind) -> None:
        self._before, self._claim = self._claim, Claim(seat, value, kind)
        if not self._clock_moves and (stage := self._stage()):
            at, claim = stage
            self._learn(seat, "claiming", map(add, at.true[claim], at.false[claim]))
        self._is_blind = self._clock_moves = False

    def _note_answer(self, seat: int, *, challenged: bool) -> None:
        if not self._clock_moves and (stage := self._stage()):
            at, claim = stage
            if claim < MIA_RANK or self._rules.allow_concede or claims_over(self._rules, claim):
                fits = (each if challenged else 1 - each for each in at.challenged[claim])
                self._learn(seat, "doubting", fits)

    def _note_result(self, result: Result) -> None:
        if result.loser_seat is None or result.claim is None:
            return
        self._note_answer(result.challenger_seat or result.loser_seat, challenged=bool(result.roll))
        if result.kind == "concede" and (read := self.reads.get(result.claim.seat)):
            evidence = min(read.evidence, LEFT_AFTER_CONCEDING)
            self.reads[result.claim.seat] = read._replace(evidence=evidence)
        if result.roll and (stage := self._stage()):
            at, claim = stage
            seen = at.false if result.loser_seat == result.claim.seat else at.true
            both = zip(seen[claim], at.true[claim], at.false[claim], strict=True)
            self._learn(result.claim.seat, "claiming", (it / (a + b) for it, a, b in both))

    def _learn(self, seat: int, part: str, by_habit: Iterable[float]) -> None:
        """Bayes' rule, given how likely each habit made what was seen."""
        read, fits = self.reads.get(seat, STRANGER), list(by_habit)
        weights = list(map(mul, getattr(read, part), fits))
        foretold = sum(weights) / PRECISION
        beliefs = zip(weights, getattr(STRANGER, part), strict=True)
        kept = (1 - CHANGES) / foretold
        learnt = tuple([round(kept * weight + CHANGES * first) for weight, first in beliefs])

        evidence = read.evidence + round(100 * log(foretold / fits[0])) + FEW_ARE_SOUND
        changes: dict[str, Any] = {part: learnt}
        self.reads[seat] = read._replace(
            evidence=max(LEAST_EVIDENCE, min(evidence, MOST_EVIDENCE)), **changes
        )
