"""Figures, their spread, and how they stand against the limits, as Markdown."""

import math
import sys
from statistics import median


def percentile(values, percent):
    """By nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def with_range(values):
    return f"{number(median(values))} ({number(min(values))} to {number(max(values))})"


def with_quartiles(values):
    low, high = percentile(values, 25), percentile(values, 75)
    return f"{number(median(values))} ({number(low)} to {number(high)})"


def progress(text):
    print(f"... {text}", file=sys.stderr, flush=True)


def table(title, note, heading, rows):
    print(f"\n## {title}\n\n{note}\n")
    for cells in [heading, ["---"] * len(heading), *rows]:
        print("|", " | ".join(map(str, cells)), "|", flush=True)


class Limits:
    def __init__(self):
        self._rows = []
        self.missed = 0

    def at_least(self, measure, figure, limit):
        self._judge(measure, figure, f"{limit} or more", figure >= limit)

    def at_most(self, measure, figure, limit):
        self._judge(measure, figure, f"{limit} or less", figure <= limit)

    def not_measured(self, measure, why):
        self._rows.append([measure, "", "", f"not measured: {why}"])

    def show(self):
        if self._rows:
            note = f"{self.missed} missed."
            table("Limits", note, ["measure", "figure", "limit", "result"], self._rows)

    def _judge(self, measure, figure, limit, is_met):
        self.missed += not is_met
        # More digits than elsewhere, so that a near miss does not read as the limit itself.
        self._rows.append([measure, f"{figure:.3f}", limit, "met" if is_met else "**missed**"])
