"""The picture in docs/strategy.md: how the equilibrium bluffs and challenges."""

from io import BytesIO

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from PIL import Image

from mia_api.bots.mix import CHALLENGE
from mia_api.bots.tables import OPENING
from mia_api.rules.legal import Move
from mia_api.rules.values import VALUES, ways

BLUE, ORANGE = "#2f6690", "#e8873a"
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


def draw(table, path):
    """Draw a table of the classic ranking."""
    drawing = BytesIO()
    with rc_context(STYLE):
        figure = Figure(figsize=(8, 5.8), dpi=120, layout="constrained")
        figure.get_layout_engine().set(h_pad=0.1, w_pad=0.1)
        above, below = figure.subplots(2)
        _bluffs(above, table[OPENING])
        _challenges(below, table)
        for axes in (above, below):
            axes.set_xticks(range(len(VALUES)), [*map(str, VALUES[:-1]), "Mia"])
            axes.set_xlim(-0.7, len(VALUES) - 0.3)
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        below.set_xlabel("the claim")
        figure.savefig(drawing)
    Image.open(drawing).convert("RGB").quantize(128).save(path, optimize=True)


def _bluffs(axes, stage):
    def share(claim, rolls):
        return sum(
            ways(roll) / 36 * _chance(stage.claims[roll], Move("claim", claim)) for roll in rolls
        )

    places = range(len(VALUES))
    true = [share(VALUES[place], VALUES[place:]) for place in places]
    false = [share(VALUES[place], VALUES[:place]) for place in places]
    axes.bar(places, true, color=BLUE, label="true")
    axes.bar(places, false, bottom=true, color=ORANGE, label="a bluff")
    axes.set_title(f"The opener bluffs in {sum(false):.0%} of rounds, and never claims low")
    axes.set_ylabel("share of openings")
    axes.locator_params(axis="y", nbins=4, steps=[1, 5, 10])
    axes.legend(loc="upper left", reverse=True)


def _challenges(axes, table):
    lines = [
        (52, "after 52 or more", ORANGE),
        (OPENING, "opening, or after 51 or less", BLUE),
    ]
    for to_beat, label, colour in lines:
        answers = table[to_beat].answers
        chances = [_chance(mix, CHALLENGE) for mix in answers.values()]
        axes.plot(list(map(VALUES.index, answers)), chances, "o-", ms=4, color=colour, label=label)
    axes.set_title("Whether to challenge depends on the claim before")
    axes.set_ylabel("chance of a challenge")
    axes.legend(loc="center left")


def _chance(mix, move):
    return mix.get(move, 0) / sum(mix.values())
