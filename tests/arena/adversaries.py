"""Opponents that are built to beat `hard` heads-up, in the classic game."""

from msgspec.structs import replace

from mia_api.analysis.advice import Position
from mia_api.analysis.standings import Standing
from mia_api.arena.matches import Bot
from mia_api.bots import hard
from mia_api.bots.mix import CHALLENGE, CONCEDE, ROLL
from mia_api.bots.solver import solution
from mia_api.rules import moves
from mia_api.rules.legal import Move
from mia_api.rules.state import Cup
from mia_api.rules.values import Roll, ways
from mia_api.rules.view import view_on_turn
from tests.arena.advised import advise_once
from tests.arena.styles import TUNED_ON, changing, from_value, style, suspicious, timid


def equilibrium(view, _reads):
    """Perfect play for the whole game."""
    round, still_in = view.round, sorted(view.still_in, key=lambda each: each != view.me)
    position = Position(view.settings, Standing(tuple(it.lives(view.settings) for it in still_in)))
    claim, before = (each and each.value for each in (round.claim, round.previous_claim))
    if round.rolled:
        return advise_once(position._replace(to_beat=claim, roll=view.you.roll.value)).moves
    return advise_once(position._replace(to_beat=before, claim=claim)).moves


class Insider:
    """Runs `hard`'s own code on what `hard` knows, and so has its exact odds for every move.

    It takes the best answer to those, valuing what follows as sound play would. For the first
    `rounds` it plays the style `bait`, to be misread.
    """

    reads_the_table = False

    def __init__(self, name, bait=None, rounds=0):
        self.name, self._bait, self._rounds = name, Bot("bait", bait), rounds

    def move(self, table):
        game, view = table.game, view_on_turn(table.game)
        if view.round.number <= self._rounds:
            return self._bait.move(table)
        if view.round.rolled:
            worth = {value: self._claiming(game, table.reads(), value) for value in view.you.claims}
            return Move("claim", max(worth, key=worth.get))
        if view.round.claim is None:
            return ROLL
        return self._answer(table, view)

    def _claiming(self, game, reads, value):
        ours, _ = _sides(game)
        outcomes = ours.outcomes(solution.rank(game.settings, value))
        is_true = game.cup.roll.value in game.settings.ranking.at_least(value)
        after = moves.play(game, Move("claim", value), None)
        doubt = _chance(hard.strategy(view_on_turn(after), reads), CHALLENGE)
        return doubt * outcomes.challenged(is_true) + (1 - doubt) * outcomes.unlifted

    def _answer(self, table, view):
        game, round = table.game, view.round
        rolled = replace(round, turn_seat=round.claim.seat, rolled=True, claim=round.previous_claim)
        made = {}
        for value in game.settings.ranking.values:
            then = replace(game, round=rolled, cup=Cup(Roll(value), round.claim.seat))
            mix = hard.strategy(view_on_turn(then), table.reads())
            made[value] = ways(value) * _chance(mix, Move("claim", round.claim.value))
        enough = game.settings.ranking.at_least(round.claim.value)
        truth = sum(made[value] for value in enough) / sum(made.values())
        outcomes = _sides(game)[1].outcomes(solution.rank(game.settings, round.claim.value))
        if outcomes.challenged(truth) <= outcomes.unlifted:
            return CHALLENGE
        return ROLL if "roll" in view.you.actions else CONCEDE


def _sides(game):
    """That of the player whose turn it is, and the other's."""
    players = sorted(game.players, key=lambda each: each.seat != game.round.turn_seat)
    lives = [each.lives(game.settings) for each in players]
    return solution.side(game.settings, *lives), solution.side(game.settings, *lives[::-1])


def _chance(mix, move):
    return mix.get(move, 0) / sum(mix.values())


def _high_bluffs(view):
    claims = view.you.claims
    return [view.you.roll.value] if view.you.roll.value in claims[-7:] else claims[-7:]


_always_mia = style(lambda view: view.you.claims[-1:], from_value(62))
_pounces = style(_high_bluffs, from_value(54))

# Those that know only what a player could have learnt by playing `hard`.
OUTSIDERS = [
    Bot("always claims Mia", _always_mia),
    Bot("honest, then always Mia", changing(TUNED_ON["steady"], _always_mia, 3)),
    Bot("timid and honest, then the opposite", changing(timid, _pounces, 4)),
    Bot(
        "suspicious, then bluffs high", changing(suspicious, style(_high_bluffs, from_value(11)), 4)
    ),
    Bot("timid, then perfect", changing(timid, equilibrium, 4)),
    Bot(
        "changes every other round",
        lambda view, reads: (timid if view.round.number % 4 in (1, 2) else _pounces)(view, reads),
    ),
]
INSIDERS = [
    Insider("runs its code"),
    Insider("timid, then runs its code", timid, 3),
    Insider("suspicious, then runs its code", suspicious, 3),
]
