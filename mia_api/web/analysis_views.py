"""Advice and reviews as responses show them."""

from mia_api.analysis.advice import Advice, Basis
from mia_api.analysis.review import Decision, Review
from mia_api.bots.mix import Mix
from mia_api.core.payloads import Json
from mia_api.games import views
from mia_api.loops import in_chunks
from mia_api.rules.legal import Move
from mia_api.rules.values import Roll

DIGITS = 8  # The solver's table holds no more.
DECISIONS_PER_CHUNK = 100


def show_advice(advice: Advice, basis: Basis) -> Json:
    def show(move: Move) -> Json:
        return _show_move(move) | {"win_chance": _round(advice.worths[move])}

    moves = _round_mix(advice.moves)
    others = [show(move) for move in advice.worths if move not in moves]
    return {
        "basis": basis,
        "win_chance": _round(advice.win_chance),
        "moves": [show(move) | {"probability": share} for move, share in moves.items()],
        "other_moves": sorted(others, key=lambda move: -move["win_chance"]),
    }


def show_review(review: Review, seat: int) -> Json:
    parts, chunks = review.parts, in_chunks(review.decisions, DECISIONS_PER_CHUNK)
    return {
        "seat": seat,
        "basis": review.basis,
        "has_rolls": parts is not None,
        "start_chance": _round(review.start_chance),
        "result": _round(review.result),
        "parts": parts and {name: _round(part) for name, part in parts._asdict().items()},
        "chances": [{"seq": seq, "win_chance": _round(n)} for seq, n in review.chances.items()],
        "decisions": [_show_decision(decision) for some in chunks for decision in some],
    }


def _show_decision(decision: Decision) -> Json:
    better = _round_mix(decision.better).items()
    return {
        "seq": decision.seq,
        "facing": decision.facing,
        "to_beat": decision.to_beat,
        "roll": views.dice(Roll(decision.roll)) if decision.roll else None,
        "move": _show_move(decision.move),
        "win_chance": _round(decision.win_chance),
        "cost": _round(decision.cost),
        "severity": _round(decision.severity),
        "grade": decision.grade,
        "reason": decision.reason,
        "better": [_show_move(move) | {"probability": share} for move, share in better],
    }


def _show_move(move: Move) -> Json:
    return {"action": move.action, "value": move.value}


def _round_mix(mix: Mix) -> Mix:
    return {move: rounded for move, share in mix.items() if (rounded := _round(share))}


def _round(figure: float) -> float:
    return round(figure, DIGITS) + 0.0  # The sum is never written as -0.0.
