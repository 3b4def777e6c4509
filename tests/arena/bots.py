"""The part of `make arena` that measures the bots: the figures in docs/bots.md."""

from functools import partial
from random import Random
from statistics import mean

from mia_api.arena.matches import Bot, play
from mia_api.bots import STRATEGIES
from mia_api.rules.settings import PRESETS, Settings
from tests.arena.adversaries import INSIDERS, OUTSIDERS, equilibrium
from tests.arena.held_out import HELD_OUT
from tests.arena.styles import TUNED_ON
from tests.bench import report

CONTENDERS = {
    each.name: each
    for each in (
        *map(Bot.of_level, STRATEGIES),
        *(Bot(*each) for each in (TUNED_ON | HELD_OUT).items()),
        Bot("perfect play", equilibrium),
        *OUTSIDERS,
        *INSIDERS,
    )
}
VARIANTS = {name: preset.rules for name, preset in PRESETS.items()} | {
    "first_player_out": Settings(game_ends="first_player_out"),
    "same_or_higher": Settings(blind_pass="same_or_higher"),
    "next_player": Settings(show_mia="next_player"),
    "all_others": Settings(show_mia="all_others"),
    "toast": Settings(toast_roll=32),
    "reverse": Settings(reverse_roll=31),
    "all three": Settings(show_mia="all_others", toast_roll=32, reverse_roll=31),
}


def percent_won(options, names, variant="classic"):
    """By the first of these."""
    contenders, random = [CONTENDERS[each] for each in names], Random(f"{options.seed} {names}")
    *_, scores = play(contenders, VARIANTS[variant], options.games, random)
    return 100 * scores[0].rate


def against_the_styles(won, targets, group, styles):
    names = list(styles)
    fours = [names[start :: len(names) // 3] for start in range(len(names) // 3)]
    heads_up, at_four = (
        {level: won([((level, *rivals),) for rivals in tables]) for level in STRATEGIES}
        for tables in ([[name] for name in names], fours)
    )
    rows = [*zip(names, *heads_up.values(), strict=True)]
    for what, rates in (("average", heads_up), ("at tables of four", at_four)):
        easy, normal, hard = map(mean, rates.values())
        rows.append((what, easy, normal, hard))
        targets.at_least(f"{group}, {what}: the least step", min(normal - easy, hard - normal), 10)
    rows.append(("at the worst of those", *map(min, at_four.values())))
    show(f"Styles {group}", ["against", *STRATEGIES], rows)
    targets.at_least(f"{group}: hard's worst", min(heads_up["hard"]), 70)
    targets.at_least(f"{group}: hard's average", mean(heads_up["hard"]), 80)
    targets.at_least(f"{group}: hard at tables of four", mean(at_four["hard"]), 45)


def against_adversaries(won, targets):
    rows = []
    for group, names, least in (
        ("perfect play", ["perfect play"], 47),
        ("outsiders", [each.name for each in OUTSIDERS], 40),
        ("insiders", [each.name for each in INSIDERS], 40),
    ):
        rates = won([(("hard", name),) for name in names])
        rows += zip(names, rates, strict=True)
        targets.at_least(f"hard's worst against {group}", min(rates), least)
    show("Adversaries", ["against", "hard"], rows)


def in_each_variant(won, targets):
    rows = []
    for seats in (2, 4):
        rates = won([(("hard", *["normal"] * (seats - 1)), variant) for variant in VARIANTS])
        rows.append((f"{seats} seats", *rates))
        targets.at_least(f"hard's worst against normal, {seats} seats", min(rates), 100 / seats)
    show("Hard against normal", ["", *VARIANTS], rows)


def show(title, heading, rows):
    cells = [[name, *(f"{rate:.0f}" for rate in rates)] for name, *rates in rows]
    report.table(title, "The percentage of games won.", heading, cells)


def measure(pool, options, targets):
    won = partial(pool.starmap, partial(percent_won, options), chunksize=1)
    against_the_styles(won, targets, "tuned on", TUNED_ON)
    against_the_styles(won, targets, "held out", HELD_OUT)
    against_adversaries(won, targets)
    in_each_variant(won, targets)
