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
    NEXT_CURSOR,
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
        1,
        255,
        "Your own id for the user, which is compared exactly. It is required with an API key. "
        f"With a user token, leave it out. {PLUS_IN_URL}",
    )


class KeysUserQuery(Query):
    external_id = ExternalId(
        "Your own id for the user. It is required, and the user does not have to exist yet. "
        f"{PLUS_IN_URL}"
    )


class ExportQuery(UserQuery):
    limit = WholeInUrl(
        1,
        10,
        "The maximum number of games to return. A page can have fewer if their logs are very long.",
        load_default=10,
    )
    cursor = CursorInUrl(partial(PageCursor.parse, id_prefix="g"))


class TokenRequest(Closed):
    may = ListOf(
        len(RIGHTS),
        Choice("Right", RIGHTS, "A way to take a seat: joining by code, quick play or a rematch."),
        "The ways in which this token is allowed to take a seat. Any other way is rejected with "
        "`forbidden`. It does not limit anything else, such as making moves, and does not affect "
        "player tokens. Default: all of them.",
    )
    expires_in_seconds = Whole(
        1,
        315_360_000,
        "How many seconds the token works for. After that it is rejected like a revoked token, "
        "and its streams end within 5 seconds. Default: it never expires.",
    )


class _ProfileField(Choice):
    def __init__(self) -> None:
        super().__init__("ProfileField", Profile._fields, "The name of a profile field.")
        # A generated Kotlin enum does not compile with a member called `name`.
        self.keywords["x-enum-varnames"] = [field.upper() for field in Profile._fields]


def _users(description: str) -> ListOf:
    return ListOf(MOST_AVOIDED, ExternalId("The `external_id` of another user."), description)


class ProfileRequest(Closed):
    """The changes to a user's profile. A field that is left out or null is not changed."""

    name = Name(
        "The user's display name in all their games and ladders, including finished games. It "
        "overrides any `name` in a request, so requests can leave that out."
    )
    public_id = Text(
        1,
        255,
        "An id that is safe to show to other players, for example to load an avatar. Everyone who "
        "can see one of the user's games sees it in `players[].public_id`, in finished games too. "
        "The server does not check that it is unique.",
    )
    avoid = _users(
        "The users that this user does not want to play with. If either of two users avoids the "
        "other, quick play and invitations do not seat them together. This replaces the whole "
        "list, and `[]` empties it. Duplicates and the user's own id are dropped."
    )
    avoid_add = _users(
        f"Users to add to the `avoid` list, which can hold {MOST_AVOIDED:,} users. Requests that "
        "arrive at the same time all take effect. Cannot be combined with `avoid`."
    )
    avoid_remove = _users("Users to remove from the `avoid` list. Cannot be combined with `avoid`.")
    clear = ListOf(
        len(Profile._fields),
        _ProfileField(),
        "The profile fields to empty. Games that already show the old value keep it. To replace "
        "it there too, set a new value instead.",
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        for name in ("avoid_add", "avoid_remove"):
            if name in given and "avoid" in given:
                raise ValidationError(
                    {name: ["Cannot be combined with avoid. Send only one of them."]}
                )
        add, remove = given.get("avoid", given.get("avoid_add", [])), given.get("avoid_remove", [])
        if not set(add).isdisjoint(remove):
            raise ValidationError(
                {"avoid_remove": ["Must not contain a user who is also in avoid_add."]}
            )
        cleared = dict.fromkeys(given.get("clear", ()))
        changed = {name: given[name] for name in Profile._fields if name in given}
        if both := cleared.keys() & changed.keys():
            raise ValidationError(
                {"clear": [f"Must not contain {min(both)}, because this request also sets it."]}
            )
        return {"fields": cleared | changed, "avoid": ListChange("avoid" in given, add, remove)}


class MergeRequest(Closed):
    # Merging is how a user who is stored under a mangled id gets the right one.
    guest_id = ExternalId(
        "The `external_id` of the user to merge into this one, such as a guest account. That id "
        "no longer exists afterwards.",
        data_key="from",
        required=True,
        takes_line_break=True,
    )


_NAME = "The display name in the user's profile, or null if it has none."
_PUBLIC_ID = "The `public_id` in the user's profile, or null if it has none."
_AVOID = "The ids of the users that this user avoids. Null if you call with a user token."
_TOKEN_ID = (
    "The token's id, which is not secret. Use it to revoke this token and so sign one device out."
)
_MAY = f"The ways in which this token is allowed to take a seat. {so_far(RIGHTS)}"


class UserToken(Open):
    id = String(_TOKEN_ID)
    token = String(
        "The secret user token. Send it as `Authorization: Bearer <token>`. Save it, because you "
        "cannot read it again later."
    )
    may = List(fields.String(), _MAY)
    created_at = DateTime("When the token was created.")
    expires_at = DateTime("When the token expires, or null if it never does.", null=True)


class Device(Open):
    """A user token, without its secret."""

    id = String(_TOKEN_ID)
    may = List(fields.String(), _MAY)
    created_at = DateTime("When the token was created, or null if it was not recorded.", null=True)
    expires_at = DateTime("When the token expires, or null if it never does.", null=True)
    is_current = Boolean("True if you made this request with this token.", optional=True)


class DeviceList(Open):
    tokens = List(
        fields.Nested(Device),
        "The user's tokens that have not expired or been revoked, oldest first.",
    )


class Stats(Open):
    """A player's statistics, from public events only. Moves made after a timeout do not count."""

    claims = Integer("How many claims the player made, including passes.")
    lowest_raises = Integer(
        "How many times the player followed another claim with the lowest value that was allowed."
    )
    mia_claims = Integer("How many times the player claimed Mia.")
    claims_lifted = Integer(
        "How many of the player's claims were challenged, including by the server after another "
        "player's timeout."
    )
    bluffs_caught = Integer("How many of the player's claims were challenged and were false.")
    claims_faced = Integer(
        "How many claims the player responded to by rolling, passing, challenging or conceding. A "
        "claim that could not be challenged because of the `reverse_roll` does not count."
    )
    challenges = Integer("How many claims the player challenged.")
    challenges_won = Integer("How many of the player's challenges revealed a false claim.")
    concessions = Integer("How many claims of Mia the player conceded.")
    seconds_before_truth = Float(
        "The average number of seconds between the player's last roll or reroll and their claim, "
        "for claims that were challenged and were true. Passes do not count. Null if there were "
        "no such claims, and for a bot.",
        null=True,
    )
    seconds_before_bluff = Float(
        "The average number of seconds between the player's last roll or reroll and their claim, "
        "for claims that were challenged and were false. Passes do not count. Null if there were "
        "no such claims, and for a bot.",
        null=True,
    )
    shows = Integer(
        "How many times the player showed their dice: Mia, the `toast_roll` or the `reverse_roll`."
    )


class PlayerStats(Stats):
    seat = Integer("The seat of the player that these statistics are for.")


class GameStats(Open):
    players = List(fields.Nested(PlayerStats), "The statistics of each player, in seat order.")


class User(Open):
    external_id = String("Your own id for the user.")
    games = Integer(
        "How many finished games the user has played, among those that are still stored. Test "
        "games, aborted games and games in which the user was a `no_show` do not count."
    )
    wins = Integer("How many of the games counted in `games` the user won, including shared wins.")
    stats = Nested(Stats, "The user's statistics over the games counted in `games`.")
    name = String(_NAME, null=True)
    public_id = String(_PUBLIC_ID, null=True)
    avoid = List(fields.String(), _AVOID, null=True)
    ladders = List(
        fields.Nested(UserLadder),
        "The user's rank and rating in each ladder, the most recently played first. At most "
        f"{MOST_IN_RECORD} are listed. The export has them all.",
    )


class ExportedGame(Open):
    game = Nested(
        Game,
        "The game, as the user sees it. Null if the user left it while it was a lobby. If the "
        "user was banned and the game is still in play, an export with their user token has no "
        "`round` or `last_result`, and its events end at the ban.",
        null=True,
    )
    events = List(
        fields.Nested(Event),
        "All of the game's events, oldest first. For a lobby that the user left, only the events "
        "of their joining and leaving.",
    )
    rolls = List(
        fields.Nested(OwnRoll),
        "The user's own rolls, oldest first. Null if you call with the API key.",
        null=True,
    )
    rolls_complete = Boolean(
        "False if some of the user's rolls may be missing because they were not recorded. Null if "
        "you call with the API key.",
        null=True,
    )


class ExportPage(Open):
    games = List(
        fields.Nested(ExportedGame), "The games in which the user has had a seat, newest first."
    )
    next_cursor = String(NEXT_CURSOR, null=True)
    name = String(_NAME, null=True)
    public_id = String(_PUBLIC_ID, null=True)
    avoid = List(fields.String(), _AVOID, null=True)
    ladders = List(
        fields.Nested(UserLadder),
        "The user's rank and rating in every ladder that they have an entry in.",
    )
