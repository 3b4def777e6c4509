"""Catching an `external_id` that a client's bug has made or mangled."""

import re

from mia_api.auth.store import user_tokens
from mia_api.db.database import Database
from mia_api.errors import wrong_parameter

# What languages print for a missing value. Nil and Nan are also names, so their case matters.
_PLACEHOLDER = re.compile(r"|(?i:undefined|null|none|\[object object])|nil|NaN|[<(](nil|null)[>)]")

IS_A_PLACEHOLDER = (
    "Is blank, or is what a program prints for a missing value, so different people would be "
    "one user. Send the user's own id."
)


def is_placeholder(external_id: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(external_id.strip()))


def refuse_near_miss(database: Database, owner: str, external_id: str) -> None:
    """Refuse an id from a URL that is nobody's, if it looks like somebody's that was mangled."""
    trimmed = external_id.strip()
    with_plus = {external_id.replace(" ", "+").strip(), trimmed.replace(" ", "+")}
    meant = {trimmed, *with_plus} - {external_id, ""}
    if not meant or user_tokens.any_is_known(database, owner, [external_id]):
        return
    if trimmed in meant and user_tokens.any_is_known(database, owner, [trimmed]):
        why = "Nobody has this id, but somebody has it without the white space at its ends."
        raise wrong_parameter("external_id", why, rule="characters")
    if user_tokens.any_is_known(database, owner, meant):
        why = "Nobody has this id, but somebody has it with + for its spaces. Write + as %2B."
        raise wrong_parameter("external_id", why, rule="characters")
