"""Draws strategy.png, for `make tables`: perfect play in the classic game."""

from io import BytesIO
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from PIL import Image

from mia_api.analysis.advice import Position, advise
from mia_api.analysis.standings import Standing
from mia_api.bots.mix import CHALLENGE
from mia_api.rules.legal import Move
from mia_api.rules.settings import Settings
from mia_api.rules.values import VALUES, ways

BLUE, ORANGE, GREY = "#2f6690", "#e8873a", "#777777"
PLACES = range(len(VALUES))
STYLE = {
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.titlesize": 11,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "grid.color": "#e8e8e8",
    "legend.frameon": False,
}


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


with rc_context(STYLE):
    figure = Figure(figsize=(8, 5.8), dpi=120, layout="constrained")
    for draw, axes in zip((openings, challenges), figure.subplots(2), strict=True):
        draw(axes)
        axes.set_xticks(PLACES, [*map(str, VALUES[:-1]), "Mia"])
        axes.set_xlim(-0.7, len(VALUES) - 0.3)
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.savefig(drawing := BytesIO())
picture = Image.open(drawing).convert("RGB").quantize(128)
picture.save(Path(__file__).with_name("strategy.png"), optimize=True)
