"""Naming what is wrong with a body that is not JSON. A parser only says where it stopped."""

import re
from json import JSONDecodeError
from typing import Literal

from mia_api.errors import Refusal

SHOWN = 40  # characters of the body

Cause = Literal[
    "form",
    "file_name",
    "shell_quotes",
    "syntax",
    "compressed",
    "not_utf8",
    "too_deep",
    "bad_number",
    "repeated_field",
    "cut_off",
]

_IN_WORDS: dict[Cause, str] = {
    "form": "it is a form, or is percent-encoded. Send a JSON object",
    "file_name": "it is a file's name. Send what is in the file",
    "shell_quotes": "its double quotes are missing, escaped or inside single ones. Windows cmd "
    "and PowerShell often cause that. Send it from a file, with curl --data-binary @body.json",
    "compressed": "it is compressed. Send it uncompressed",
    "not_utf8": "it is not UTF-8, or not in the charset that it declares. Send UTF-8",
    "too_deep": "it is nested too deeply",
    "bad_number": "a number in it is too long, or is NaN or Infinity",
    "cut_off": "it was cut off, took too long to arrive or is shorter than its Content-Length",
}

_BY_START: dict[Cause, str] = {
    "form": r"[\w.%\[\]-]+=|--|%7[Bb]",
    "file_name": r"@",
    "shell_quotes": r"""'\{|\{\s*(\w+\s*:|\\")""",
    "not_utf8": r".?\0",  # UTF-16 or UTF-32
}


def malformed(cause: Cause, text: str = "", why: str = "", **where: int) -> Refusal:
    """The refusal of a body that starts with `text`. `why` replaces the cause's usual words."""
    start = "".join(map(_make_visible, text.lstrip(" \t\r\n")[:SHOWN]))
    place = " (line {line}, column {column})".format(**where) if where else ""
    detail = f"The body cannot be read as JSON{place}: {why or _IN_WORDS[cause]}."
    if start:
        detail += f" It starts: {start}"
    return Refusal("malformed_json", detail, cause=cause, received=start, **where)


def explain(error: JSONDecodeError) -> Refusal:
    where = {"line": error.lineno, "column": error.colno}
    for cause, pattern in _BY_START.items():
        if re.match(pattern, error.doc.lstrip()):
            return malformed(cause, error.doc, "", **where)
    return malformed("syntax", error.doc, error.msg.removesuffix(" at").lower(), **where)


def _make_visible(char: str) -> str:
    if char in "\t\r\n":
        return " "
    return char if char.isprintable() else ascii(char)[1:-1]
