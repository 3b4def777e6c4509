"""How each player has played, counted from the public log and so from nothing secret."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from msgspec.structs import replace

from mia_api.core.payloads import Json
from mia_api.rules.events import LoggedEvent
from mia_api.rules.legal import legal_claims
from mia_api.rules.moves import after_claim
from mia_api.rules.state import Game, Round
from mia_api.rules.values import MIA


class Counts(NamedTuple):
    """The counts are stored in this order, so a new one goes last."""

    claims: int = 0
    lowest_raises: int = 0
    mia_claims: int = 0
    claims_lifted: int = 0
    bluffs_caught: int = 0
    claims_faced: int = 0
    challenges: int = 0
    challenges_won: int = 0
    concessions: int = 0
    truths_timed: int = 0
    ms_before_truths: int = 0
    bluffs_timed: int = 0
    ms_before_bluffs: int = 0
    shows: int = 0

    def show(self) -> Json:
        counts = self._asdict()
        for kind in ("truth", "bluff"):
            timed, ms = counts.pop(f"{kind}s_timed"), counts.pop(f"ms_before_{kind}s")
            counts[f"seconds_before_{kind}"] = round(ms / timed / 1000, 3) if timed else None
        return counts


class Statistics(NamedTuple):
    """The counts so far, with what it takes to go on counting in the middle of a round."""

    by_seat: Mapping[int, Counts] = {}
    rolled_at: int = 0  # ms since 1970, of the latest roll or reroll
    claim_is_own: bool = False  # the standing claim was not made by the clock
    claim_took: int | None = None  # ms; None for a pass and for a bot

    def of(self, seat: int) -> Counts:
        return self.by_seat.get(seat, Counts())


def count(
    before: Statistics, round: Round | None, events: Iterable[LoggedEvent], game: Game
) -> Statistics:
    """Add the game's events to the statistics. `round` is as it stood before the first of them."""
    counter = _Counter(before, round, game)
    for event in events:
        counter.note(event)
    return Statistics(counter.by_seat, counter.rolled_at, counter.claim_is_own, counter.claim_took)


class _Counter:
    def __init__(self, before: Statistics, round: Round | None, game: Game) -> None:
        by_seat, self.rolled_at, self.claim_is_own, self.claim_took = before
        self.by_seat = dict(by_seat)
        self._round = round or Round(0, 0, 0)
        self._game = game
        self._clock_moves = False  # a timeout and the moves that it makes are one commit

    def note(self, event: LoggedEvent) -> None:
        match event.type:
            case "round_started":
                self._round = Round(0, 0, 0)
            case "timed_out":
                self._clock_moves = True
            case "rolled" | "rerolled":
                self.rolled_at = _ms(event.at)
                if event.type == "rolled" and self._round.claim_to_answer:
                    self._count_move(event.data["seat"], claims_faced=1)
            case "claimed" | "passed":
                self._note_claim(event.data["seat"], event.data["value"], event)
                self._clock_moves = False
            case "shown":
                self._count(event.data["seat"], shows=1)
                self._round = replace(self._round, claim_has_dice=False)
            case "round_ended":
                self._note_result(event.data["result"])
                self._clock_moves = False

    def _note_claim(self, seat: int, value: int, event: LoggedEvent) -> None:
        is_pass = event.type == "passed"
        round = replace(self._round, turn_seat=seat, rolled=not is_pass)
        is_lowest = round.claim is not None and value == legal_claims(self._game.settings, round)[0]
        self._count_move(
            seat, claims=1, lowest_raises=is_lowest, mia_claims=value == MIA, claims_faced=is_pass
        )
        self.claim_is_own = not self._clock_moves
        is_timed = not is_pass and seat not in self._game.bot_seats
        self.claim_took = max(0, _ms(event.at) - self.rolled_at) if is_timed else None
        self._round = after_claim(round, value, "pass" if is_pass else "roll", next_seat=0)

    def _note_result(self, result: dict[str, Any]) -> None:
        if result["kind"] == "concede":
            self._count_move(result["loser_seat"], claims_faced=1, concessions=1)
        if result["kind"] != "challenge":
            return
        claimer = result["claim"]["seat"]
        was_false = result["loser_seat"] == claimer
        challenger = result["challenger_seat"]
        self._count_move(challenger, claims_faced=1, challenges=1, challenges_won=was_false)
        if self.claim_is_own:
            self._count(claimer, claims_lifted=1, bluffs_caught=was_false)
            if self.claim_took is not None and was_false:
                self._count(claimer, bluffs_timed=1, ms_before_bluffs=self.claim_took)
            elif self.claim_took is not None:
                self._count(claimer, truths_timed=1, ms_before_truths=self.claim_took)

    def _count_move(self, seat: int, **more: int) -> None:
        if not self._clock_moves:
            self._count(seat, **more)

    def _count(self, seat: int, **more: int) -> None:
        counts = self.by_seat.get(seat, Counts())
        self.by_seat[seat] = counts._replace(**{k: getattr(counts, k) + n for k, n in more.items()})


def _ms(at: datetime) -> int:
    """The time is cut short as the log shows it, so that a client gets the same figures."""
    return int(at.timestamp()) * 1000 + at.microsecond // 1000
