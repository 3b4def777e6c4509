"""Following a game through its public log."""

from collections.abc import Iterable

from msgspec.structs import replace

from mia_api.analysis.standings import Standing
from mia_api.rules.events import ClaimKind, LoggedEvent
from mia_api.rules.legal import claims_after_rolling
from mia_api.rules.moves import after_claim
from mia_api.rules.settings import Settings
from mia_api.rules.state import Player, Round


class Replay:
    """The table as anyone could see it, after the events that it has been given."""

    def __init__(self, settings: Settings, players: Iterable[Player]) -> None:
        self._settings = settings
        self._scores = {each.seat: each.starting_lives(settings) or 0 for each in players}
        self._rounds_left = settings.rounds if settings.scoring == "points" else None
        self._direction = 1
        self.round = Round(0, 0, 0)
        self.claimers_lowest = 0  # the lowest value that the standing claim could have had
        self.clock_moves = False  # from a timeout until the end of the turn that the clock plays

    @property
    def lowest_claim(self) -> int:
        """The lowest value that the player on turn can claim after rolling."""
        return claims_after_rolling(self._settings, self.round)[0]

    def list_seats(self, first: int) -> list[int]:
        """List those who are still in, in the order of play."""
        seats = list(self._scores)[:: self._direction]
        place = seats.index(first)
        return seats[place:] + seats[:place]

    def find_standing(self, first: int) -> Standing:
        scores = tuple(self._scores[seat] for seat in self.list_seats(first))
        return Standing(scores, self._rounds_left)

    def note(self, event: LoggedEvent) -> None:
        data, round = event.data, self.round
        match event.type:
            case "round_started":
                self.round = Round(data["round_number"], event.seq, data["seat"])
                self.clock_moves = False
            case "timed_out":
                self.clock_moves = True
            case "rolled":
                self.round = replace(round, turn_seat=data["seat"], rolled=True)
            case "rerolled":
                self.round = replace(round, rerolled=True)
            case "claimed":
                self._note_claim(
                    data["seat"], data["value"], "reroll" if round.rerolled else "roll"
                )
            case "passed":
                self._note_claim(data["seat"], data["value"], "pass")
            case "shown" if data["roll"]["value"] == self._settings.reverse_roll:
                self._direction = -self._direction
                self.round = replace(round, rolled=False, claim_has_dice=False)
            case "round_ended" if data["result"]["kind"] != "void":
                for seat in data["result"]["loser_seats"]:
                    self._scores[seat] -= data["result"]["penalty"]
                self._rounds_left = self._rounds_left and self._rounds_left - 1
            case "player_eliminated" | "player_left":
                self._scores.pop(data["seat"], None)

    def _note_claim(self, seat: int, value: int, kind: ClaimKind) -> None:
        self.claimers_lowest, self.clock_moves = self.lowest_claim, False
        self.round = after_claim(replace(self.round, turn_seat=seat), value, kind, next_seat=0)
