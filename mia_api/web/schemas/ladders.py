"""A ladder's name, and the requests and responses of /v1/ladders."""

import re
from typing import Any

from marshmallow import ValidationError, fields

from mia_api.ladders.standings import PROVISIONAL_GAMES
from mia_api.ladders.store import LadderCursor
from mia_api.web.faults import Fault, Invalid
from mia_api.web.schemas.answer_fields import (
    NEXT_CURSOR,
    Boolean,
    Integer,
    List,
    Nested,
    Open,
    String,
)
from mia_api.web.schemas.fields import Text
from mia_api.web.schemas.url_fields import PLUS_IN_URL, CursorInUrl, Query, WholeInUrl


class LadderName(Text):
    CHARACTER = "[A-Za-z0-9_-]"

    def __init__(self, description: str) -> None:
        form = "A ladder name can contain only A-Z, a-z, 0-9, `-` and `_`, and is case-sensitive."
        super().__init__(1, 40, f"{description} {form}")
        self.keywords = {"pattern": f"^{self.CHARACTER}+$"}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        name = super()._deserialize(value)
        if not re.fullmatch(f"{self.CHARACTER}*", name):
            why = "Must contain only the letters A to Z and a to z, digits, - and _."
            raise ValidationError(Fault("characters", why))
        return name


NAME_IN_PATH = LadderName(
    "The name of the ladder (leaderboard), as sent in `ladder` when its games were created."
)


def read_name_in_path(name: str) -> str:
    try:
        return NAME_IN_PATH.deserialize(name)
    except ValidationError as error:
        raise Invalid({"name": error.messages}, in_body=False) from None


class LadderQuery(Query):
    external_id = Text(
        1,
        255,
        "With an API key: the id of the user whose entry you want in `you`. With a user token, "
        f"leave it out. {PLUS_IN_URL}",
    )
    limit = WholeInUrl(1, 100, "The maximum number of entries to return.", load_default=20)
    cursor = CursorInUrl(LadderCursor.parse)


class EntryQuery(Query):
    external_id = Text(
        1,
        255,
        "The id of the user whose entry to delete. Without it, the whole ladder is deleted. "
        f"{PLUS_IN_URL}",
    )


class _Standing(Open):
    rank = Integer(
        "The user's position in the ladder, where 1 is the best. Equal ratings share a rank, as "
        "in 1, 2, 2, 4."
    )
    rating = Integer(
        "The user's rating in this ladder. A new player starts at 1500. A player who is 100 "
        "points ahead of another is expected to finish ahead of them in 64% of games."
    )
    provisional = Boolean(
        f"True until the user has played {PROVISIONAL_GAMES} games in this ladder. Until then, "
        "the rating is less reliable."
    )
    games = Integer("How many of the user's games have counted in this ladder.")
    wins = Integer("How many games the user has won in this ladder, including shared wins.")


class LadderEntry(_Standing):
    name = String(
        "The name in the user's profile or, if it has none, their name in their last game in this "
        "ladder."
    )
    public_id = String("The `public_id` in the user's profile, or null if it has none.", null=True)
    external_id = String(
        "Your own id for the user. Null unless you call with the API key.", null=True
    )


class LadderPage(Open):
    entries = List(
        fields.Nested(LadderEntry),
        "The ladder's entries, the highest rating first. A user whose rating changes while you "
        "read the pages can appear twice or be missed.",
    )
    you = Nested(
        LadderEntry,
        "The entry of the user token's user, or of the user named by `external_id`, even if it is "
        "not on this page. Null if no user was named, or if no game has counted for them yet.",
        null=True,
    )
    next_cursor = String(NEXT_CURSOR, null=True)


class UserLadder(_Standing):
    ladder = String("The name of the ladder (leaderboard).")
