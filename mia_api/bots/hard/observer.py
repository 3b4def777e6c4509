"""Reading the table: what `hard` learns from a game's public events.

It learns from a claim and its answer together, once both are known.
"""

from collections.abc import Iterable, Sequence
from operator import add

from msgspec.structs import replace

from mia_api.bots.hard import habits
from mia_api.bots.hard.duel import Duel
from mia_api.bots.hard.habits import PRECISION, STRANGER, Read, Reads, learn
from mia_api.bots.solver.round import MIA_RANK, claims_over, rules_of
from mia_api.bots.solver.solution import rank
from mia_api.rules import events
from mia_api.rules.events import Claim, ClaimKind, Result
from mia_api.rules.settings import Settings
from mia_api.rules.state import Player, Round


class Observer:
    """It is made from the table as it stood before the first event that it will be shown."""

    def __init__(
        self,
        settings: Settings,
        still_in: Iterable[Player],
        reads: Reads,
        round: Round | None = None,
        *,
        claim_is_own: bool = True,
    ) -> None:
        self.reads = dict(reads)
        self._noted = 0
        self._settings, self._rules = settings, rules_of(settings)
        self._players = {each.seat: each for each in still_in}
        self._claim = round.claim if round else None
        self._before = round.previous_claim if round else None
        self._is_blind = bool(round and round.rerolled)
        self._has_dice = round is None or round.claim_has_dice
        # The clock's moves say nothing of a player's habits.
        self._claim_is_own, self._clock_moves = claim_is_own, False

    def catch_up(self, log: Sequence[events.Event]) -> Reads:
        """`log` has all the events since the observer was made."""
        for event in log[self._noted :]:
            self._note(event)
        self._noted = len(log)
        return self.reads

    def _note(self, event: events.Event) -> None:
        match event:
            case events.TimedOut():
                self._clock_moves = True
            case events.Rolled(seat):
                self._note_answer(seat)
            case events.Rerolled():
                self._is_blind = True
            case events.Passed(seat, value):
                self._note_answer(seat)
                self._note_claim(seat, value, "pass")
            case events.Claimed(seat, value):
                self._note_claim(seat, value, "reroll" if self._is_blind else "roll")
            case events.Shown():
                self._has_dice = False
            case events.RoundEnded(result):
                self._note_result(result)
            case events.PlayerEliminated(seat) | events.PlayerLeft(seat):
                self._players.pop(seat, None)

    def _note_claim(self, seat: int, value: int, kind: ClaimKind) -> None:
        self._before, self._claim = self._claim, Claim(seat, value, kind)
        self._claim_is_own, self._has_dice = not self._clock_moves, True
        self._is_blind = self._clock_moves = False

    def _note_result(self, result: Result) -> None:
        if result.loser_seat and result.claim:
            shown = rank(self._settings, result.roll.value) if result.roll else None
            self._note_answer(result.challenger_seat or result.loser_seat, shown)
        for seat in result.loser_seats:
            loser = self._players[seat]
            self._players[seat] = replace(loser, penalties=loser.penalties + result.penalty)
        self._claim = self._before = None
        self._is_blind = self._clock_moves = False

    def _note_answer(self, seat: int, shown: int | None = None) -> None:
        """`shown` is the rank of the roll, if the cup was lifted."""
        if self._claim is None or self._claim.kind == "pass" or not self._has_dice:
            return
        claimer, is_blind = self._claim.seat, self._claim.kind == "reroll"
        to_beat = rank(self._settings, self._before.value if self._before else None)
        claim, challenged = rank(self._settings, self._claim.value), shown is not None
        if self._players.keys() == {claimer, seat}:
            self._settle_up(claimer, seat, to_beat, claim, is_blind, shown)
        if is_blind:
            return
        at = habits.at(self._rules, to_beat)
        if self._claim_is_own:
            true, false = at.true[claim], at.false[claim]
            fits = map(add, true, false) if shown is None else true if shown >= claim else false
            read = self._read_of(claimer)
            self.reads[claimer] = read._replace(
                claiming=learn(read.claiming, STRANGER.claiming, fits)
            )
        had_a_choice = (
            claim < MIA_RANK or self._rules.allow_concede or claims_over(self._rules, claim)
        )
        if had_a_choice and not self._clock_moves:
            fits = [each if challenged else 1 - each for each in at.challenged[claim]]
            read = self._read_of(seat)
            self.reads[seat] = read._replace(doubting=learn(read.doubting, STRANGER.doubting, fits))

    def _settle_up(
        self,
        claimer: int,
        answerer: int,
        to_beat: int,
        claim: int,
        is_blind: bool,
        shown: int | None,
    ) -> None:
        """Take the risk that `hard` ran from its credit, and add the opponent's mistake."""
        # In a last round for points this is not quite the plan that was played, but the game ends.
        for bot, other in ((claimer, answerer), (answerer, claimer)):
            if self._players[bot].bot == "hard":
                read = self._read_of(other)
                duel = Duel.between(self._settings, self._players[bot], self._players[other], read)
                plan = duel.plan_claims(to_beat) if bot == claimer else duel.plan_answers(to_beat)
                change = plan.mistake(claim, shown, is_blind=is_blind) - plan.risk
                credit = int(read.credit + PRECISION * change)
                self.reads[other] = read._replace(credit=max(0, min(credit, PRECISION)))

    def _read_of(self, seat: int) -> Read:
        return self.reads.get(seat, STRANGER)
