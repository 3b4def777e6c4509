"""`mia-api arena`."""

import json
import sys
from contextlib import ExitStack
from random import Random
from typing import TYPE_CHECKING, Any

import click

from mia_api.errors import Refusal
from mia_api.rules.settings import PRESETS, Settings

if TYPE_CHECKING:
    from mia_api.arena.matches import Contender, Score

MOST_REASONS = 5  # that are shown for one player's forfeits

WHEN_A_BOT_GOES_WRONG = """\
When a bot goes wrong, it forfeits that game only, and the others play on. The reasons go to
standard error, as does whatever the bot prints there.

A line that is not JSON is skipped, with one warning. So is JSON without an "action", if a move
follows it. A missing, illegal or late move is a forfeit.

A bot that crashes, hangs or prints 10,000 lines without a move also forfeits, and is restarted for
its next game. It hangs if it is late by another --seconds, and by at least 5 s. The run ends with
the score so far and exit status 1 if that happens in 20 games in a row, where a hang counts as
five. For a bot that has never moved, three starts or one hang are enough.

After a bad line, the arena waits --seconds for the real move. Once it has waited in vain, it waits
only twice as long as the bot's slowest move. A slower move is then taken for the next one, which
can cost the bot its remaining games.

To stop a bot, the arena closes its input, waits 1 s, and then kills its process group.
"""


@click.command(epilog=WHEN_A_BOT_GOES_WRONG)
@click.argument("players", nargs=-1, metavar="PLAYER PLAYER...")
@click.option(
    "--games",
    type=click.IntRange(1),
    default=1000,
    show_default=True,
    help="How many games to play. 4000 measure a win rate to within 1.5 percentage points.",
)
@click.option(
    "--preset", type=click.Choice(list(PRESETS)), help="The rules to play by.  [default: classic]"
)
@click.option(
    "--settings",
    "changes",
    metavar="JSON",
    help="""Settings as in a new game, such as '{"lives": 3}'. """
    "Those for clocks, absence and reactions have no effect.",
)
@click.option(
    "--seed",
    type=int,
    help="The same seed repeats the seating, the dice and the built-in bots' choices.",
)
@click.option(
    "--seconds",
    type=float,
    default=5,
    show_default=True,
    help="The timeout for each move of a command. Its first move includes its start-up.",
)
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help='Print {"players": [...]} in place of the table. '
    "Each player has name, games, wins, win_rate, low, high and forfeits.",
)
def arena(
    players: tuple[str, ...],
    games: int,
    preset: str | None,
    changes: str | None,
    seed: int | None,
    seconds: float,
    as_json: bool,
) -> None:
    """Play bots against each other, with no server.

    A PLAYER is easy, normal, hard, or a command in quotes, such as "python my_bot.py". For each
    decision a command reads one line, {"game": ..., "events": [...]}, and prints one, such as
    {"action": "claim", "value": 53}.

    The arena prints each player's wins and win rate, with a 95% interval. Ctrl-C prints the score
    of the games that are over.
    """
    from mia_api.arena import signals

    settings = Settings().changed(preset)
    if changes is not None:
        settings = settings.changed(**_read(changes))
    if not 2 <= len(players) <= settings.max_players:
        raise click.UsageError(f"Name 2 to {settings.max_players} players, as in: hard normal")
    if not 0 < seconds <= 3600:
        raise click.BadParameter("must be above 0, and at most 3600", param_hint="--seconds")

    contenders: list[Contender] = []
    scores: list[Score] = []
    try:
        with ExitStack() as stack:
            signals.exit_on_stop()
            with signals.hold():  # Until there is a score to print. The imports take a while.
                from mia_api.arena import matches
                from mia_api.arena.program import Program

                contenders = [_contender(player, seconds, stack) for player in players]
                scores = [matches.Score() for _ in players]
            programs = [each for each in contenders if isinstance(each, Program)]
            played = matches.play(contenders, settings, games, Random(seed))
            is_hidden = not sys.stderr.isatty()
            with click.progressbar(played, games, file=sys.stderr, hidden=is_hidden) as progress:
                for so_far in progress:
                    scores = so_far
                    if any(each.is_hopeless for each in programs):
                        break
    except SystemExit:
        _report(contenders, scores, as_json)
        raise
    _report(contenders, scores, as_json)
    if failures := [f"{each.name} {each.failure}." for each in programs if each.failure]:
        raise click.ClickException(" ".join(failures))


def _report(contenders: list["Contender"], scores: list["Score"], as_json: bool) -> None:
    named = [(each.name, score) for each, score in zip(contenders, scores, strict=True)]
    rows = [_row(name, score) for name, score in named]
    click.echo(json.dumps({"players": rows}, indent=2) if as_json else _table(rows))
    for name, score in named:
        # In the order in which they first came up: a later one often follows from an earlier.
        reasons = list(score.forfeits.items())
        if others := sum(count for _, count in reasons[MOST_REASONS:]):
            reasons[MOST_REASONS:] = [("other reasons", others)]
        for reason, count in reasons:
            click.echo(f"{name} forfeited {count}: {reason}", err=True)


def _read(text: str) -> dict[str, Any]:
    from mia_api.web.schemas.settings import read_changes

    try:
        return read_changes(json.loads(text))
    except Refusal as refusal:
        why = refusal.detail.removeprefix("_schema: ")
    except (ValueError, RecursionError) as error:
        why = f"""must be JSON, such as '{{"lives": 3}}' ({error})"""
    raise click.BadParameter(why, param_hint="--settings")


def _contender(player: str, seconds: float, stack: ExitStack) -> "Contender":
    from mia_api.arena.matches import Bot
    from mia_api.arena.program import Program
    from mia_api.bots import STRATEGIES

    if player in STRATEGIES:
        return Bot.of_level(player)
    try:
        program = Program(player, seconds, lambda text: click.echo(f"Warning: {text}", err=True))
        stack.callback(program.stop)
        program.start()
    except (OSError, ValueError, IndexError) as error:
        why = getattr(error, "strerror", None) or "it is no command"
        levels = ", ".join(STRATEGIES)
        raise click.ClickException(
            f"{player!r} is none of {levels}, and cannot be run: {why}"
        ) from None
    return program


def _row(name: str, score: "Score") -> dict[str, Any]:
    low, high = score.interval
    return {
        "name": name,
        "games": score.games,
        "wins": round(score.wins, 4),
        "win_rate": round(score.rate, 4),
        "low": round(low, 4),
        "high": round(high, 4),
        "forfeits": score.forfeits.total(),
    }


def _table(rows: list[dict[str, Any]]) -> str:
    width = max([len("player"), *(len(row["name"]) for row in rows)])
    lines = [f"{'player':{width}}    games      wins    rate      95% interval  forfeits"]
    lines += [
        "{name:{width}} {games:8} {wins:9.6g} {win_rate:7.1%}  {low:6.1%} to {high:6.1%}  "
        "{forfeits:8}".format(width=width, **row)
        for row in rows
    ]
    return "\n".join(lines)
