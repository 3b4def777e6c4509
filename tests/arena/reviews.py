"""The part of `make arena` that measures reviews and advice: the figures in docs/review.md."""

import json
from collections import defaultdict
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from mia_api.analysis.advice import Position, advise
from mia_api.analysis.standings import Standing
from mia_api.arena.matches import Bot, play
from mia_api.bots.solver import game
from mia_api.bots.solver.round import OPENING
from mia_api.rules.settings import PRESETS, Settings
from tests.arena.advised import Advised, Corrected, RecordedTable
from tests.arena.held_out import HELD_OUT
from tests.bench import report

# The constants of the estimates were fitted to the other styles.
STYLES = [Bot(*each) for each in HELD_OUT.items()]
NORMAL = Bot.of_level("normal")
RULES = {name: preset.rules for name, preset in PRESETS.items()} | {
    "first_player_out": Settings(game_ends="first_player_out"),
    "party rules": Settings(show_mia="all_others", toast_roll=32, reverse_roll=31),
}
BANDS = 10  # of the chance to win, in which the graph is held against the results
FEWEST_GAMES_IN_A_BAND = 200


def measure(pool, options, targets):
    run = partial(pool.starmap, chunksize=1)
    _against_the_tables(targets)
    _reviewed_games(run, options, targets)
    _corrected_styles(run, options, targets)
    _advice_against_bots(run, options, targets)


def furthest_from_the_tables(most_lives=game.MOST_LIVES):
    """The largest difference from a solved chance, in any position before the roll."""
    errors = []
    for name, table in json.loads(game.FILE.read_bytes()).items():
        settings = replace(game.SOLVED[name], lives=most_lives)
        to_beat = [*settings.ranking.values, None]
        assert to_beat[OPENING] is None
        for lives, chances in table.items():
            standing = Standing(tuple(map(int, lives.split("-"))))
            if max(standing.scores) <= most_lives:
                errors += [
                    abs(advise(Position(settings, standing, value)).win_chance - chance)
                    for value, chance in zip(to_beat, chances, strict=True)
                    if chance is not None
                ]
    return max(errors)


def _against_the_tables(targets):
    targets.at_most(
        "advice for two, from the tables: millionths", 1e6 * furthest_from_the_tables(), 1
    )


def review_games(seed, variant, seats, games):
    """For one seat of each game: the `dice` part, the graph without its end, and the result."""
    random, found = Random(f"{seed} {variant} {seats}"), []
    for _ in range(games):
        # No style rerolls or shows, so `normal` takes a third of the seats.
        contenders = random.choices([*STYLES, *[NORMAL] * (len(STYLES) // 2)], k=seats)
        table = RecordedTable(RULES[variant], contenders, random).play_out()
        review = table.review(random.randint(1, seats))
        found.append((review.parts.dice, [*review.chances.values()][:-1], review.result))
    return found


def _reviewed_games(run, options, targets):
    tables = [(variant, seats) for variant in RULES for seats in (2, 3, 4)]
    found = run(review_games, [(options.seed, *each, 2 * options.games) for each in tables])
    by_seats = {
        seats: [
            it for (_, n), games in zip(tables, found, strict=True) if n == seats for it in games
        ]
        for seats in (2, 3, 4)
    }
    rows = []
    for seats, games in by_seats.items():
        dice = [100 * each[0] for each in games]
        error, gap = 1.96 * stdev(dice) / sqrt(len(dice)), 100 * _widest_gap(games)
        rows.append([seats, len(games), f"{mean(dice):+.2f} ± {error:.2f}", f"{gap:.1f}"])
        targets.at_most(f"the graph's widest gap, {seats} seats", gap, 5)
    dice = [each[0] for games in found for each in games]
    errors = abs(mean(dice)) / (stdev(dice) / sqrt(len(dice)))
    # At two standard errors, one run in twenty would fail by chance.
    targets.at_most("the mean of dice, in standard errors", errors, 3)
    report.table(
        "Reviews",
        "In points. The gap is between the graph and the games won, in its worst tenth.",
        ["seats", "games", "mean of dice", "widest gap"],
        rows,
    )


def _widest_gap(games):
    bands = defaultdict(list)
    for number, (_, chances, result) in enumerate(games):
        for chance in chances:
            bands[min(int(BANDS * chance), BANDS - 1)].append((number, chance - result))
    return max(
        abs(mean(gap for _, gap in band))
        for band in bands.values()
        if len({number for number, _ in band}) >= FEWEST_GAMES_IN_A_BAND
    )


def correct_a_style(seed, style, seats, games):
    style = STYLES[style]
    return _percent_won(seed, [Corrected(style), *[style] * (seats - 1)], Settings(), games)


def _corrected_styles(run, options, targets):
    rows = []
    for seats, least in ((2, 62), (4, 30)):
        jobs = [(options.seed, n, seats, options.games // 2) for n in range(len(STYLES))]
        rates = run(correct_a_style, jobs)
        rows.append([seats, *(f"{each(rates):.0f}" for each in (mean, min, max))])
        targets.at_least(f"a corrected style, {seats} seats", mean(rates), least)
    report.table(
        "Styles with their graded moves corrected",
        "The percentage of games won against the same style uncorrected.",
        ["seats", "average", "worst", "best"],
        rows,
    )


def follow_the_advice(seed, variant, level, games):
    return _percent_won(seed, [Advised(), *[Bot.of_level(level)] * 3], RULES[variant], games)


def _advice_against_bots(run, options, targets):
    rows = []
    for level, games in (("normal", 4 * options.games), ("hard", options.games)):
        rates = run(follow_the_advice, [(options.seed, each, level, games) for each in RULES])
        rows.append([level, games, *(f"{rate:.0f}" for rate in rates)])
        if level == "normal":
            won = dict(zip(RULES, rates, strict=True))
            targets.at_least("the advice against three normal, classic", won["classic"], 30)
            targets.at_least("and in its worst preset", min(map(won.get, PRESETS)), 27)
    heading = ["against three", "games", *RULES]
    report.table("The advice", "The percentage of games won.", heading, rows)


def _percent_won(seed, contenders, settings, games):
    *_, scores = play(contenders, settings, games, Random(f"{seed} {contenders[-1].name}"))
    return 100 * scores[0].rate
