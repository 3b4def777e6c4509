"""What the manual's charts have in common."""

from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from PIL import Image

BLUE, ORANGE, GREY = "#2f6690", "#e8873a", "#777777"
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


@contextmanager
def picture(name, height):
    """Yield a figure to draw on, and then save it in docs/."""
    with rc_context(STYLE):
        yield (figure := Figure(figsize=(8, height), dpi=120, layout="constrained"))
        figure.savefig(drawing := BytesIO())
    small = Image.open(drawing).convert("RGB").quantize(128)
    small.save(Path(__file__).with_name(name), optimize=True)
