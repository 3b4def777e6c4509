"""The strongest bot. It plays against the habits that it has read.

Against one player it stays within reach of sound play: see `duel`. In a crowd nothing is sound,
since the gain from another's loss is shared with the whole table. There it takes what pays.
"""

from math import exp

from mia_api.bots import odds
from mia_api.bots.hard.duel import Duel
from mia_api.bots.hard.habits import STRANGER, Reads
from mia_api.bots.hard.prospects import Prospects
from mia_api.bots.mix import CHALLENGE, ROLL, SHOW, Mix, always
from mia_api.bots.odds import may_concede
from mia_api.bots.party import is_worth_showing, pays_to_show_mia
from mia_api.bots.solver import solution
from mia_api.bots.solver.round import LIFE
from mia_api.rules.events import Claim
from mia_api.rules.legal import Move
from mia_api.rules.values import MIA, Roll
from mia_api.rules.view import View

LEAN = 30 / LIFE  # in a crowd, a move that gains a tenth of a life is e³ times as likely


def strategy(view: View, reads: Reads) -> Mix:
    round = view.round
    faced = None if round.rolled else round.claim_to_answer
    if not (round.rolled or faced):
        return always(ROLL)
    if is_worth_showing(view) and not _has_mia_to_claim(view):
        return always(SHOW)
    if faced and faced.value == MIA and pays_to_show_mia(view):
        return always(CHALLENGE)
    beaten = round.previous_claim if faced else round.claim
    to_beat = solution.rank(view.settings, beaten.value if beaten else None)

    def by_prospects(duel: Duel | None) -> dict[Move, float]:
        prospects = Prospects(view, reads, duel, to_beat)
        return prospects.of_answers(faced) if faced else prospects.of_claims()

    if len(view.still_in) > 2:
        return _lean(by_prospects(None))
    other = view.next_player
    read = reads.get(other.seat, STRANGER)
    duel = Duel.between(view.settings, view.me, other, read, is_last=odds.is_last_round(view))
    # Plans know nothing of passes, of the limit on equal claims, or of last lives if unsolved.
    if faced and faced.kind == "pass":
        return _lean(by_prospects(duel))
    if faced and faced.value in view.you.claims:
        worth = by_prospects(duel)
        if (best := max(worth, key=worth.__getitem__)).action == "pass":
            return always(best)
    planned = _answer(view, duel, to_beat, faced) if faced else _claim(view, duel, to_beat)
    return planned if all(_is_open(view, move) for move in planned) else _lean(by_prospects(duel))


def _has_mia_to_claim(view: View) -> bool:
    """A shown Mia may cost a lone opponent only one, while a claimed one costs that at least."""
    settings, roll = view.settings, view.you.roll
    if roll != Roll(MIA) or len(view.still_in) > 2 or pays_to_show_mia(view):
        return False
    return view.next_player.lives(settings) != 1 and not settings.may_repeat(MIA)


def _claim(view: View, duel: Duel, to_beat: int) -> Mix:
    settings, plan = view.settings, duel.plan_claims(to_beat)
    if view.you.roll is None:
        return solution.claims(settings, {plan.sound.blind_claim: 1})
    return solution.claims(settings, plan.claims[solution.rank(settings, view.you.roll.value)])


def _answer(view: View, duel: Duel, to_beat: int, claim: Claim) -> Mix:
    rank = solution.rank(view.settings, claim.value)
    if claim.kind == "reroll":
        return solution.answer_blind(duel.theirs, rank)
    return solution.answers(duel.theirs, rank, duel.plan_answers(to_beat).challenges[rank])


def _is_open(view: View, move: Move) -> bool:
    if move.action == "claim":
        return move.value in view.you.claims
    return may_concede(view) if move.action == "concede" else move.action in view.you.actions


def _lean(worth: dict[Move, float]) -> Mix:
    """The best move, with close calls left to chance."""
    most = max(worth.values())
    leaning = {move: exp(LEAN * (each - most)) for move, each in worth.items()}
    return {move: weight for move, weight in leaning.items() if weight > 0.001}
