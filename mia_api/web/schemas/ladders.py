"""A ladder's name, and the requests and responses of /v1/ladders."""

import re
from typing import Any

from marshmallow import ValidationError, fields

from mia_api.ladders.standings import PROVISIONAL_GAMES
from mia_api.ladders.store import LadderCursor
from mia_api.web.faults import Fault, Invalid
from mia_api.web.schemas.answer_fields import Boolean, Integer, List, Nested, Open, String
from mia_api.web.schemas.fields import Text
from mia_api.web.schemas.url_fields import PLUS_IN_URL, CursorInUrl, Query, WholeInUrl


class LadderName(Text):
    CHARACTER = "[A-Za-z0-9_-]"

    def __init__(self, description: str) -> None:
        super().__init__(1, 40, description)
        self.keywords = {"pattern": f"^{self.CHARACTER}+$"}

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        name = super()._deserialize(value)
        if not re.fullmatch(f"{self.CHARACTER}*", name):
            why = "Must hold only the letters A to Z and a to z, digits, - and _."
            raise ValidationError(Fault("characters", why))
        return name


NAME_IN_PATH = LadderName("The `ladder` of its games.")


def read_name_in_path(name: str) -> str:
    try:
        return NAME_IN_PATH.deserialize(name)
    except ValidationError as error:
        raise Invalid({"name": error.messages}, in_body=False) from None


class LadderQuery(Query):
    external_id = Text(1, 255, f"With an API key: the user whose entry is `you`. {PLUS_IN_URL}")
    limit = WholeInUrl(1, 100, "The most entries to return.", load_default=20)
    cursor = CursorInUrl(LadderCursor.parse)


class EntryQuery(Query):
    external_id = Text(1, 255, f"Delete only this user's entry. {PLUS_IN_URL}")


class _Standing(Open):
    rank = Integer("From 1. Equal ratings share a rank.")
    rating = Integer("A new player has 1500.")
    provisional = Boolean(f"True until they have played {PROVISIONAL_GAMES} games in this ladder.")
    games = Integer("Those that have counted in this ladder.")
    wins = Integer("Those that they won, alone or not.")


class LadderEntry(_Standing):
    name = String("From their profile, or else from their last game.")
    public_id = String("From their profile.", null=True)
    external_id = String("Shown only to the key.", null=True)


class LadderPage(Open):
    entries = List(fields.Nested(LadderEntry), "The best first.")
    you = Nested(LadderEntry, "The user's entry, on any page. Null if they have none.", null=True)
    next_cursor = String("Null on the last page.", null=True)


class UserLadder(_Standing):
    ladder = String("The ladder's name.")
