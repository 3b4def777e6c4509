"""Players who ask for advice, and games that are kept so that they can be reviewed."""

from functools import lru_cache

from mia_api.analysis import grades
from mia_api.analysis.advice import Position, advise, find_basis
from mia_api.analysis.review import review
from mia_api.analysis.standings import Standing
from mia_api.arena.matches import Table
from mia_api.bots.mix import REROLL, ROLL, draw
from mia_api.games.views import event_data
from mia_api.rules.events import LoggedEvent, Rerolled, Rolled
from mia_api.rules.legal import Move
from mia_api.rules.moves import apply

advise_once = lru_cache(maxsize=20_000)(advise)


def seats_from_the_turn(game):
    seats = [game.round.turn_seat]
    while len(seats) < len(game.still_in):
        seats.append(game.seat_after(seats[-1]))
    return seats


def standing_of(game):
    """As the player on turn sees it."""
    settings, seats = game.settings, seats_from_the_turn(game)
    scores = tuple(each.lives(settings) or -each.penalties for each in map(game.player, seats))
    is_for_points = settings.scoring == "points"
    return Standing(scores, settings.rounds - game.rounds_settled if is_for_points else None)


def position_of(game):
    """What the player on turn would ask, unless they have rerolled."""
    round = game.round
    position = Position(game.settings, standing_of(game))
    if round.rolled or not round.claim_to_answer:
        roll = game.cup.roll.value if round.rolled else None
        return position._replace(to_beat=round.claim and round.claim.value, roll=roll)
    to_beat = round.previous_claim and round.previous_claim.value
    return position._replace(to_beat=to_beat, claim=round.claim.value, claim_kind=round.claim.kind)


class Advised:
    """Makes the moves that `POST /v1/analysis` advises."""

    name, reads_the_table = "the advice", False

    def move(self, table):
        if table.game.round.rerolled:
            return self._blind_claim
        position = position_of(table.game)
        if not (position.roll or position.claim):
            return ROLL
        move = draw(advise_once(position).moves, table.random)
        if move.action != "reroll":
            return move
        self._blind_claim = Move("claim", move.value)
        return REROLL


class Corrected:
    """Plays a style, but takes the advice in place of each move that a review would grade."""

    reads_the_table = False

    def __init__(self, style):
        self.name, self._style = f"{style.name}, corrected", style

    def move(self, table):
        game, move = table.game, self._style.move(table)
        position = position_of(game)
        if not (position.roll or position.claim):
            return move
        advice = advise_once(position)
        basis = find_basis(game.settings, Standing((game.settings.lives,) * len(game.players)))
        is_graded = grades.grade(advice.severity_of(move), basis)
        return draw(advice.moves, table.random) if is_graded else move


class RecordedTable(Table):
    def __init__(self, settings, contenders, random):
        super().__init__(0, settings, contenders, random)
        self._contenders, self._thrown = contenders, []

    def throw(self):
        return super().roll()

    def roll(self):
        self._thrown.append(self.throw())
        return self._thrown[-1]

    def play_a_move(self):
        seat = self.game.round.turn_seat
        self.advance(apply(self.game, seat, self._contenders[seat - 1].move(self), self.roll))

    def play_out(self):
        while self.game.round:
            self.play_a_move()
        return self

    def public_log(self):
        numbered = enumerate(self.log, 1)
        return [LoggedEvent(n, it.type, self.created_at, event_data(it)) for n, it in numbered]

    def rolls_of(self, seat):
        rolling = [each for each in enumerate(self.log, 1) if type(each[1]) in (Rolled, Rerolled)]
        thrown = zip(rolling, self._thrown, strict=True)
        return {seq: roll.value for (seq, event), roll in thrown if event == Rolled(seat)}

    def review(self, seat, *, has_rolls=True):
        rolls = self.rolls_of(seat) if has_rolls else None
        return review(self.game.settings, self.game.players, self.public_log(), seat, rolls)
