"""Naming what is wrong with a body that is not JSON. A parser only says where it stopped."""

import re
from json import JSONDecodeError
from typing import Literal

from mia_api.errors import Refusal

SHOWN = 40  # characters of the body

Cause = Literal[
    "percent_encoded",
    "form",
    "file_name",
    "not_encoded",
    "outer_quotes",
    "invisible_character",
    "missing_quotes",
    "escaped_quotes",
    "wrong_quotes",
    "trailing_comma",
    "comment",
    "foreign_word",
    "unfinished",
    "syntax",
    "compressed",
    "not_utf8",
    "too_deep",
    "bad_number",
    "repeated_field",
    "cut_off",
]

_USE_A_FILE = "Put the body in a file, and send it with curl -d @body.json"

_IN_WORDS: dict[Cause, str] = {
    "percent_encoded": "it is percent-encoded. Send the JSON's own bytes (in Unity, with "
    "UploadHandlerRaw)",
    "form": "it is a form. Send a JSON object",
    "file_name": "it is a file's name. Send what is in the file",
    "not_encoded": "it is the name of an object's type. Encode the object as JSON first",
    "outer_quotes": f"it has single quotes around it, which Windows cmd keeps. {_USE_A_FILE}",
    "invisible_character": "it has an invisible character or a special space outside a string",
    "missing_quotes": "the double quotes around its names are missing. If Windows cmd or "
    f"PowerShell has removed them: {_USE_A_FILE.lower()}",
    "escaped_quotes": f"its quotes have backslashes that the shell did not remove. {_USE_A_FILE}",
    "wrong_quotes": 'it has single or curly quotes, and JSON takes only straight double ones (")',
    "trailing_comma": "it has a trailing comma, after the last item of an object or a list",
    "comment": "it has a comment, which JSON does not allow",
    "foreign_word": "it has a word of another language. JSON has true, false and null",
    "unfinished": "it ends before its last quote or bracket is closed",
    "compressed": "it is compressed. Send it as it is",
    "not_utf8": "it is not UTF-8",
    "too_deep": "it is nested too deeply",
    "bad_number": "a number in it is too long, or is NaN or Infinity",
    "cut_off": "it broke off, took too long to arrive or is shorter than its Content-Length",
}

_BY_START: dict[Cause, str] = {
    "percent_encoded": r"%(7[Bb]|5[Bb])|\{%22",
    "form": r"[\w.%\[\]-]+=|--",
    "file_name": r"@",
    "not_encoded": r"\[object |System\.",
    "missing_quotes": r"""'?\{\s*\w+\s*:""",
    "outer_quotes": r"'[{[]",
}

_WHERE_IT_STOPPED: dict[Cause, str] = {
    "trailing_comma": r",\s*[]}]",
    "escaped_quotes": r'\\"',
    "wrong_quotes": r"['\u2018\u2019\u201c-\u201e]",
    "comment": r"//|/\*|#",
    "foreign_word": r"(True|False|None|TRUE|FALSE|NULL|undefined|nil)\b",
    "missing_quotes": r"\w+\s*:",
    "unfinished": r"$",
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
    cause = _cause(error)
    why = error.msg.removesuffix(" at").lower() if cause == "syntax" else ""
    return malformed(cause, error.doc, why, line=error.lineno, column=error.colno)


def _cause(error: JSONDecodeError) -> Cause:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if error.msg.startswith("Unterminated"):
        return "unfinished"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "trailing_comma"  # Python stops after the comma, and from 3.13 at it
    for patterns, text in ((_BY_START, error.doc.lstrip()), (_WHERE_IT_STOPPED, after)):
        for cause, pattern in patterns.items():
            if re.match(pattern, text):
                return cause
    return "syntax" if after[0].isprintable() or "control" in error.msg else "invisible_character"


def _make_visible(char: str) -> str:
    if char in "\t\r\n":
        return " "
    return char if char.isprintable() else ascii(char)[1:-1]
