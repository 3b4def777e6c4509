"""`make arena`: play the card, print its tables, and fail if a target is missed."""

import sys
from argparse import ArgumentParser
from itertools import product
from random import Random

from mia_api.bots import STRATEGIES
from mia_api.rules.settings import Settings
from mia_api.rules.values import Roll
from tests.arena.card import CARD, VARIANTS
from tests.arena.games import fair_dice, match
from tests.arena.runs import most_moves, runs
from tests.arena.styles import STYLES

LONG_GAMES = [{"lives": 20}, {"scoring": "points", "rounds": 200}]
LONG_TURNS = [
    {},
    {"blind_reroll": True},
    {"blind_reroll": True, "equal_claims": True},
    {"blind_reroll": True, "blind_pass": "same_or_higher"},
]
GAMES_OF_EACH = 3


def play_the_card(seed):
    """Print the share of games won, and yield each miss."""
    _heading("player", "against", "seats", "games", *VARIANTS)
    for player, rival, seats, games, targets in CARD:
        scores = {}
        for variant, target in targets.items():
            name = f"{player} against {rival}, {seats} seats, {variant}"
            rivals = [STYLES[rival]] * (seats - 1)
            score = match(VARIANTS[variant], STYLES[player], rivals, games, f"{seed} {name}")
            scores[variant] = score
            if target and not target.is_met(score, 1 / seats):
                yield f"{name}: won {score}; the target is {target.words}"
        _row(player, rival, seats, games, *(scores.get(variant, "") for variant in VARIANTS))


def find_the_longest_runs(seed):
    """Print the most that 19 bots did in one go, and yield each run that broke the bound."""
    _heading("bots", "dice", "longest run", "its time", "bound", "settings")
    # A test game can script its dice, and with nothing but 31 every claim above it is a lie.
    all_dice = {"fair": fair_dice(Random(seed)), "always 31": lambda: Roll(31)}
    for level, (name, dice) in product(STRATEGIES, all_dice.items()):
        longest = []
        for length, turns, number in product(LONG_GAMES, LONG_TURNS, range(GAMES_OF_EACH)):
            settings = Settings(**length, **turns)
            run = max(runs(settings, level, dice, f"{seed} {number}"))
            longest.append((run, most_moves(settings), length | turns))
            if run.moves > most_moves(settings):
                yield f"{level} made {run.moves} moves in a row with {settings}"
        run, bound, changes = max(longest, key=lambda each: each[0])
        words = ", ".join(f"{setting}={value}" for setting, value in changes.items())
        _row(level, name, run.moves, f"{1000 * run.seconds:.0f} ms", bound, words)


def _heading(*cells):
    print()
    _row(*cells)
    _row(*["---"] * len(cells))


def _row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(prog="make arena", description="Play the bots against each other.")
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    misses = [*play_the_card(seed), *find_the_longest_runs(seed)]
    if misses:
        sys.exit("\nMissed:\n" + "\n".join(misses))
    print("\nEvery target is met.")
