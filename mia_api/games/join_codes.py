"""Codes that can be read out across a room: eight characters of Crockford's base 32."""

import secrets
import unicodedata

import regex

from mia_api.errors import Refusal

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
# Phones turn hyphens into dashes, and chat apps add quotes and characters that show nothing.
_NOT_PART_OF_IT = regex.compile(r"[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}")


def new() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(8))


def show(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def read(typed: str) -> str | None:
    """The code as it is stored, or None if this cannot be one."""
    bare = _NOT_PART_OF_IT.sub("", typed)
    code = unicodedata.normalize("NFKC", bare).upper().translate(_LOOKALIKES)
    return code if len(code) == 8 and set(code) <= set(_ALPHABET) else None


def not_found(*, well_formed: bool) -> Refusal:
    detail = (
        "No lobby has this join code. "
        "A code stops working when the game starts, or when the host bans a player."
        if well_formed
        else "This is not a join code. A code has 8 letters or digits and no U, like K7QM-2XPD."
    )
    return Refusal("join_code_not_found", detail, well_formed=well_formed)
