"""The requests and answers of /v1/user, and a game's statistics."""

from functools import partial
from typing import Any

from marshmallow import ValidationError, fields

from mia_api.auth.callers import RIGHTS
from mia_api.core.paging import PageCursor
from mia_api.games.store.profile_rows import Profile
from mia_api.ladders.standings import MOST_IN_RECORD
from mia_api.users.profiles import MOST_AVOIDED, ListChange
from mia_api.web.schemas.answer_fields import (
    Boolean,
    DateTime,
    Float,
    Integer,
    List,
    Nested,
    Open,
    String,
    so_far,
)
from mia_api.web.schemas.answers import Event, Game, OwnRoll
from mia_api.web.schemas.fields import Choice, Closed, ExternalId, ListOf, Name, Text, Whole
from mia_api.web.schemas.ladders import UserLadder
from mia_api.web.schemas.url_fields import PLUS_IN_URL, CursorInUrl, Query, WholeInUrl


class UserQuery(Query):
    external_id = Text(
        1, 255, f"The user. A key must give it, and a user token leaves it out. {PLUS_IN_URL}"
    )


class KeysUserQuery(Query):
    external_id = ExternalId(f"The user, whom the key must name. {PLUS_IN_URL}")


class ExportQuery(UserQuery):
    limit = WholeInUrl(1, 10, "The most games to return.", load_default=10)
    cursor = CursorInUrl(partial(PageCursor.parse, id_prefix="g"))


class TokenRequest(Closed):
    may = ListOf(
        len(RIGHTS),
        Choice("Right", RIGHTS, "A way to take a seat."),
        "Which of these the token may do. It limits nothing else. Default: all of them.",
    )
    expires_in_seconds = Whole(1, 315_360_000, "It is then as if revoked. Default: never.")


class _ProfileField(Choice):
    def __init__(self) -> None:
        super().__init__("ProfileField", Profile._fields, "A field of the profile.")
        # A generated Kotlin enum does not compile with a member called `name`.
        self.keywords["x-enum-varnames"] = [field.upper() for field in Profile._fields]


def _users(description: str) -> ListOf:
    return ListOf(MOST_AVOIDED, ExternalId("A user."), description)


class ProfileRequest(Closed):
    """A field that is left out, or is null, stays as it is."""

    name = Name("The user's name in all games, old ones too, whatever a request sends.")
    public_id = Text(1, 255, "Every watcher sees it on the user's seats, old ones too.")
    avoid = _users(
        "Quick play and invitations keep these users and this one apart. It replaces the whole "
        "list, and `[]` empties it."
    )
    avoid_add = _users("Adds these users to the list. Cannot be combined with `avoid`.")
    avoid_remove = _users("Removes these users from the list. Cannot be combined with `avoid`.")
    clear = ListOf(
        len(Profile._fields),
        _ProfileField(),
        "Empties these fields. The user's seats keep what they show.",
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        for name in ("avoid_add", "avoid_remove"):
            if name in given and "avoid" in given:
                raise ValidationError({name: ["Cannot be combined with avoid."]})
        add, remove = given.get("avoid", given.get("avoid_add", [])), given.get("avoid_remove", [])
        if not set(add).isdisjoint(remove):
            raise ValidationError({"avoid_remove": ["Must not name a user who is in avoid_add."]})
        cleared = dict.fromkeys(given.get("clear", ()))
        changed = {name: given[name] for name in Profile._fields if name in given}
        if both := cleared.keys() & changed.keys():
            raise ValidationError({"clear": [f"Cannot name {min(both)}, which you also set."]})
        return {"fields": cleared | changed, "avoid": ListChange("avoid" in given, add, remove)}


class MergeRequest(Closed):
    # Merging is how a user who is stored under a mangled id gets the right one.
    guest_id = ExternalId(
        "The guest, whose id is then gone.", data_key="from", required=True, takes_line_break=True
    )


_TOKEN_ID = "For signing this device out. It is no secret."
_MAY = f"How it may take a seat. {so_far(RIGHTS)}"


class UserToken(Open):
    id = String(_TOKEN_ID)
    token = String("Shown only this once.")
    may = List(fields.String(), _MAY)
    created_at = DateTime("When it was made.")
    expires_at = DateTime("Null if it never does.", null=True)


class Device(Open):
    """A user token, without its secret."""

    id = String(_TOKEN_ID)
    may = List(fields.String(), _MAY)
    created_at = DateTime("When it was made. Null if that was not recorded.", null=True)
    expires_at = DateTime("Null if it never does.", null=True)
    is_current = Boolean("Whether this request was made with it.", optional=True)


class DeviceList(Open):
    tokens = List(fields.Nested(Device), "Those that work, oldest first.")


class Stats(Open):
    """What anyone at the table could have counted. Moves that the clock made are left out."""

    claims = Integer("Claims and passes.")
    lowest_raises = Integer("Those that followed a claim, as low as was legal.")
    mia_claims = Integer("Those that were Mia.")
    claims_lifted = Integer("Those that were challenged.")
    bluffs_caught = Integer("Those of the lifted ones that were false.")
    claims_faced = Integer("Others' claims that they answered, while those had dice.")
    challenges = Integer("Those that they challenged.")
    challenges_won = Integer("Those of the challenged ones that were false.")
    concessions = Integer("Those that they conceded.")
    seconds_before_truth = Float(
        "The mean time from the latest roll or reroll to the claim, over lifted claims that "
        "were true, without passes. Null if there were none, and for a bot.",
        null=True,
    )
    seconds_before_bluff = Float("The same for false ones.", null=True)
    shows = Integer("Rolls that they showed: Mias, toasts and reverses.")


class PlayerStats(Stats):
    seat = Integer("The player.")


class GameStats(Open):
    players = List(fields.Nested(PlayerStats), "In seat order.")


class User(Open):
    external_id = String("The key's own id for them.")
    games = Integer("Finished games that are still stored and are not tests.")
    wins = Integer("Those that they won, alone or not.")
    stats = Nested(Stats, "Over those games.")
    name = String("From their profile.", null=True)
    public_id = String("From their profile.", null=True)
    avoid = List(fields.String(), "From their profile. Null for a user token.", null=True)
    ladders = List(
        fields.Nested(UserLadder), f"Up to {MOST_IN_RECORD}, the one last played in first."
    )


class ExportedGame(Open):
    game = Nested(Game, "Null for a lobby that they left.", null=True)
    events = List(fields.Nested(Event), "The whole log, or only their joining and leaving.")
    rolls = List(
        fields.Nested(OwnRoll), "Their own, oldest first. Null if the key is asking.", null=True
    )
    rolls_complete = Boolean(
        "False if the game started before the service stored rolls. Null if the key is asking.",
        null=True,
    )


class ExportPage(Open):
    games = List(fields.Nested(ExportedGame), "Newest first.")
    next_cursor = String("Null on the last page.", null=True)
    name = String("As in the user's record.", null=True)
    public_id = String("As in the user's record.", null=True)
    avoid = List(fields.String(), "As in the user's record, so null for a user token.", null=True)
    ladders = List(fields.Nested(UserLadder), "As in the user's record, but all of them.")
