"""Draws strategy.png, for `make tables`: perfect play in the classic game."""

from matplotlib.ticker import PercentFormatter
from pictures import BLUE, GREY, ORANGE, picture

from mia_api.analysis.advice import Position, advise
from mia_api.analysis.standings import Standing
from mia_api.bots.mix import CHALLENGE
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings
from mia_api.rules.values import VALUES, ways

PLACES = range(len(VALUES))


def chance(move, lives=(6, 6), **position):
    return advise(Position(Settings(), Standing(lives), **position)).moves.get(move, 0)


def openings(axes):
    def share(claim, rolls):
        return sum(ways(roll) / 36 * chance(Move("claim", claim), roll=roll) for roll in rolls)

    true = [share(VALUES[place], VALUES[place:]) for place in PLACES]
    false = [share(VALUES[place], VALUES[:place]) for place in PLACES]
    axes.bar(PLACES, true, color=BLUE, label="true")
    axes.bar(PLACES, false, bottom=true, color=ORANGE, label="a bluff")
    axes.set_title(f"What to open with: {sum(false):.0%} of openings are bluffs")
    axes.set_ylabel("share of openings")
    axes.legend(loc="upper left", reverse=True)


def challenges(axes):
    for lives, label, colour in (
        ((6, 6), "six lives each", BLUE),
        ((1, 3), "your last life against three", ORANGE),
        ((3, 1), "three against their last", GREY),
    ):
        chances = [chance(CHALLENGE, lives, claim=claim) for claim in VALUES]
        axes.plot(PLACES, chances, "o-", ms=4, color=colour, label=label)
    axes.set_title("How often to challenge an opening claim")
    axes.set_xlabel("the claim")
    axes.legend(loc="upper left")


with picture("strategy.png", height=5.8) as figure:
    for draw, axes in zip((openings, challenges), figure.subplots(2), strict=True):
        draw(axes)
        axes.set_xticks(PLACES, [*map(str, VALUES[:-1]), "Mia"])
        axes.set_xlim(-0.7, len(VALUES) - 0.3)
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
