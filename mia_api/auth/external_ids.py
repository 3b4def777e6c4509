"""Catching an `external_id` that a client's bug has made."""

import re

# What languages print for a missing value. Nil and Nan are also names, so their case matters.
_PLACEHOLDER = re.compile(r"|(?i:undefined|null|none|\[object object])|nil|NaN|[<(](nil|null)[>)]")

IS_A_PLACEHOLDER = (
    "Is blank, or is what a program prints for a missing value, so different people would be "
    "one user. Send the user's own id."
)
ENDS_WITH_LINE_BREAK = "Ends with a line break, as if it was read from a file. Remove that."


def is_placeholder(external_id: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(external_id.strip()))


def ends_with_line_break(external_id: str) -> bool:
    return external_id.endswith(("\r", "\n"))
