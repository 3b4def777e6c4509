"""Codes that can be read out across a room: eight characters of Crockford's base 32."""

import re
import secrets

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")  # phones turn hyphens into dashes


def new() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(8))


def show(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def read(typed: str) -> str | None:
    code = _SEPARATORS.sub("", typed).upper().translate(_LOOKALIKES)
    return code if len(code) == 8 and set(code) <= set(_ALPHABET) else None
