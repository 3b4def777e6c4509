"""What callers send. These schemas are closed, and hold the defaults."""

from functools import partial
from typing import Any, ClassVar, get_args

from marshmallow import ValidationError, fields

from mia_api.core.paging import Order, PageCursor
from mia_api.games import room
from mia_api.games.room import QuickPlay, RatingRange, Script, Visibility
from mia_api.rules.events import BotLevel, Reaction
from mia_api.rules.settings import MOST_PLAYERS, Settings
from mia_api.rules.state import Status
from mia_api.web.faults import Fault
from mia_api.web.schemas.fields import (
    Choice,
    Closed,
    ExternalId,
    Hex,
    ListOf,
    Name,
    StringPairs,
    Switch,
    Text,
    Value,
    Whole,
    about,
    find_fault_in_id,
)
from mia_api.web.schemas.ladders import LadderName
from mia_api.web.schemas.settings import QuickSettings, SettingsChange
from mia_api.web.schemas.url_fields import (
    PLUS_IN_URL,
    ChoiceInUrl,
    ChoicesInUrl,
    CursorInUrl,
    Query,
    ResumableQuery,
    SwitchInUrl,
    TimeInUrl,
    WholeInUrl,
)

_MOST_SEQ = 2**31 - 1
_MOST_SEED = 2**53 - 1  # what a JavaScript number holds exactly
_UNLESS_IN_PROFILE = "Required, unless the user's profile has a name, which always wins."
_RATED = "With an API key: rate the game in this ladder. Every person needs an `external_id`."


class NewPlayer(Closed):
    """A person, who needs a `name` unless their profile has one, or a `bot`."""

    name = Name("A name in the user's profile always wins.")
    bot = Choice("BotLevel", get_args(BotLevel), "Makes this player a bot of that level.")
    external_id = Text(
        1,
        255,
        "Your own id for this player, unique in the game. "
        "A person's is not blank, `null`, `undefined` or the like.",
    )
    invited = Switch("With an API key: hold the seat until this user accepts. Needs `external_id`.")

    # Not as `anyOf`, of which code generators would make two classes.
    keywords: ClassVar = {
        "if": {"properties": {"bot": {"type": "null"}, "external_id": {"type": "null"}}},
        "then": {"properties": {"name": {"type": "string"}}, "required": ["name"]},
    }

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        if not given.keys() & {"name", "bot", "external_id"}:
            raise ValidationError(
                {"name": [Fault("required", "Required, unless the player is a bot.")]}
            )
        # A bot is never a user, so its id may be anything.
        if "bot" not in given and (fault := find_fault_in_id(given.get("external_id", ""))):
            raise ValidationError({"external_id": [fault]})
        if given.get("invited") and "bot" in given:
            raise ValidationError({"invited": ["Is for a person: a bot cannot accept."]})
        if given.get("invited") and "external_id" not in given:
            raise ValidationError({"external_id": [Fault("required", "Required with invited.")]})
        return given


class DiceScript(Closed):
    """Makes the game repeatable. Everyone sees `is_test`, and nobody gets the script back."""

    rolls = ListOf(
        1000,
        Value("The higher die, then the lower."),
        "What the rolls and rerolls give, in order, whoever makes them.",
    )
    seed = Whole(
        -_MOST_SEED,
        _MOST_SEED,
        "Gives the dice after that, and bots' choices.",
        load_default=Script().seed,
    )
    lives = ListOf(
        MOST_PLAYERS,
        Whole(1, 20, "No more than the setting `lives` counts."),
        "What seat 1, seat 2 and so on start with. Other seats get the setting.",
    )

    def make(self, given: dict[str, Any]) -> Script:
        rolls, lives = (tuple(given.get(name, ())) for name in ("rolls", "lives"))
        return Script(rolls, given["seed"], lives=lives)


def _metadata(use: str) -> StringPairs:
    text = f"Up to 20 pairs of your own, with names of up to 100 characters. {use}"
    return StringPairs(20, Text(1, 100, "A name."), Text(0, 1000, "A value."), text)


def _labels(use: str) -> StringPairs:
    text = f"Up to 10 pairs, with names of up to 40 characters. Every watcher sees them. {use}"
    return StringPairs(10, Text(1, 40, "A name."), Text(0, 100, "A value."), text)


class NewGame(Closed):
    players = ListOf(MOST_PLAYERS, fields.Nested(NewPlayer), "Seated in this order.")
    settings = fields.Nested(SettingsChange)
    start = Switch("Start at once, with these players.", load_default=False)
    visibility = Choice(
        "Visibility",
        get_args(Visibility),
        "`unlisted`: whoever has the id may watch. `public`: also listed, with its "
        "join code. `private`: only the game's own credentials can tell that it exists. "
        "Default: `private` with an API key, and `unlisted` without.",
    )
    joinable = Switch("Whether the lobby has a join code. Default: true, but false for a key.")
    test = fields.Nested(DiceScript)
    metadata = _metadata("Only the host and the key see them.")
    start_when_full = Switch(
        "Start as soon as `max_players` are seated, one of them a person.", load_default=False
    )
    open_dice = Switch(
        "Let anyone check the dice afterwards, which shows every bluff. Not with `test`.",
        load_default=False,
    )
    lobby_seconds = Whole(1, 2_592_000, "Delete the game if it has not started after this long.")
    rematch = Switch("Let the players ask for a rematch.", load_default=True)
    labels = _labels("A rematch keeps them.")
    users_only = Switch("With an API key: only its users can join by code.", load_default=False)
    ladder = LadderName(
        f"{_RATED} It implies `users_only`. The host token cannot then seat a person, or remove a "
        "player or delete the game during play. Not with `test`."
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        for name in ("open_dice", "ladder"):
            if given.get(name) and "test" in given:
                raise ValidationError({name: ["Cannot be combined with test."]})
        settings = Settings().changed(**given.get("settings", {}))
        players = [room.NewPlayer(**player) for player in given.get("players", ())]
        if len(players) > settings.max_players:
            too_few = f"Must be at least {len(players)}, the number of players."
            fault = Fault("range", too_few, min=len(players))
            raise ValidationError({"settings": {"max_players": [fault]}})
        if given["start"] and any(player.invited for player in players):
            why = "Cannot be combined with an invitation. Use start_when_full, or start it later."
            raise ValidationError({"start": [why]})
        return given | {"settings": settings, "players": players}


class JoinRequest(Closed):
    code = fields.String(
        required=True, **about("Such as `K7QM-2XPD`. Case, spaces and punctuation do not matter.")
    )
    name = Name(_UNLESS_IN_PROFILE)
    external_id = ExternalId("With the API key that owns the game: its id for this player.")
    open_dice = Switch(
        "Agree that your rolls are shown after the game, if it has open dice.", load_default=False
    )


class QuickPlayRequest(Closed):
    """You are seated with those who ask for the same, apart from who they are and `metadata`."""

    name = Name(_UNLESS_IN_PROFILE)
    seats = Whole(2, MOST_PLAYERS, "The size of the table.", load_default=2)
    settings = fields.Nested(QuickSettings)
    bots_after_seconds = Whole(
        1, 604_800, "How long the table waits before bots take its free seats.", load_default=30
    )
    bot = Choice("BotLevel", get_args(BotLevel), "The level of those bots.", load_default="normal")
    external_id = ExternalId("With an API key: its id for this player.")
    open_dice = Switch("Play with dice that anyone can check afterwards.", load_default=False)
    rematch = Switch("Let the players ask for a rematch.", load_default=True)
    labels = _labels("Only those with equal labels meet, so they make pools.")
    metadata = _metadata("With an API key: for a table that this call opens.")
    ladder = LadderName(f"{_RATED} Players are matched by their ratings.")
    rating_range = Whole(
        0,
        10_000,
        "With `ladder`: how far apart the ratings at a new table may be. "
        f"Default: {RatingRange().points}.",
    )
    range_per_second = Whole(
        0,
        10_000,
        "With `ladder`: what each second that a table has waited adds to that. "
        f"Default: {RatingRange().per_second}.",
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        for name in ("rating_range", "range_per_second"):
            if name in given and "ladder" not in given:
                raise ValidationError({name: ["Needs a ladder."]})
        if "ladder" in given:
            points = given.pop("rating_range", RatingRange().points)
            per_second = given.pop("range_per_second", RatingRange().per_second)
            given["rating_range"] = RatingRange(points, per_second)
        changes = QuickSettings.DEFAULTS | given.get("settings", {})
        settings = Settings(max_players=given.pop("seats")).changed(**changes)
        terms = QuickPlay(given.pop("bot"), given.pop("bots_after_seconds"))
        return given | {"settings": settings, "terms": terms}


class _AnyMove(Closed):
    expected_version = Whole(
        0,
        _MOST_SEQ,
        "Move only if nothing but asides has come since this `version`. "
        "Without it, a move is rejected for 5 s after your timeout.",
    )


class MoveRequest(_AnyMove):
    # One schema for four moves, because generated clients know them all by this name.
    entropy = Hex(
        64, "Only for a roll or reroll with open dice: random hex digits that the dice depend on."
    )


class ClaimRequest(_AnyMove):
    value = Value("One of `you.claims`: the higher die, then the lower.", required=True)


class ReactionRequest(Closed):
    reaction = Choice("Reaction", get_args(Reaction), "Clients word or draw it.", required=True)


class ExtensionRequest(Closed):
    seconds = Whole(1, 604_800, "What to add to the turn's own deadline.", required=True)
    expected_version = Whole(0, _MOST_SEQ, "As in a move, so that no later turn gets the time.")


class LeaveQuery(Query):
    if_status = ChoiceInUrl(
        "RequiredStatus", ["lobby"], "`lobby`: do nothing, and refuse, if the game has started."
    )
    ban = SwitchInUrl(
        "For the host: also shut the token and its user out, and replace the join code.",
        load_default=False,
    )


class InvitationQuery(Query):
    external_id = ExternalId(
        f"With an API key: the user that a wrong code is counted against. {PLUS_IN_URL}"
    )


class ListQuery(Query):
    status = ChoiceInUrl("GameStatus", get_args(Status), "Only games with this status.")
    external_id = Text(
        1, 255, f"Only games with a player who has this id. Needs an API key. {PLUS_IN_URL}"
    )
    limit = WholeInUrl(1, 100, "The most games to return.", load_default=20)
    cursor = CursorInUrl(partial(PageCursor.parse, id_prefix="g"))
    # Newer parameters go last, because generated clients take them by position.
    statuses = ChoicesInUrl(get_args(Status), "In place of `status`: several, as `lobby,playing`.")
    has_room = SwitchInUrl(
        "Only lobbies that can be joined by code, have changed in the last day, and are not tests.",
        load_default=False,
    )
    to_act = SwitchInUrl(
        "Of one user's games, only those where it is their turn.", load_default=False
    )
    order = ChoiceInUrl(
        "GameOrder",
        get_args(Order),
        "`created` (the default): the newest first. For a key or a user also `finished`: "
        "finished games, the last first. For public games or one user also `updated`: the last "
        "changed first. For one user also `deadline`: games in play, the nearest deadline first.",
    )
    finished_after = TimeInUrl(
        "Only games with a later `finished_at`. Implies `order=finished`. To hear of each game as "
        "it finishes, follow the feed: games are not saved in the order of these times."
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        if "status" in given and "statuses" in given:
            raise ValidationError({"statuses": ["Give this or status, not both."]})
        if status := given.pop("status", None):
            given["statuses"] = [status]
        order = given.setdefault("order", "finished" if "finished_after" in given else "created")
        if "finished_after" in given and order != "finished":
            raise ValidationError({"finished_after": [f"Cannot be combined with order={order}."]})
        return given


class GameQuery(Query):
    after = WholeInUrl(0, _MOST_SEQ, "With `wait`: the `version` that you have.")
    wait = WholeInUrl(0, 60, "The most seconds to hold the request.")


class EventsQuery(Query):
    after = WholeInUrl(0, _MOST_SEQ, "Only events with a higher `seq`.", load_default=0)
    limit = WholeInUrl(1, 500, "The most events to return.", load_default=100)
    wait = WholeInUrl(0, 60, "The most seconds to hold the request if there are none yet.")


class RollsQuery(Query):
    after = WholeInUrl(0, _MOST_SEQ, "Only rolls with a higher `seq`.", load_default=0)
    limit = WholeInUrl(1, 500, "The most rolls to return.", load_default=100)


class StreamQuery(ResumableQuery):
    after = WholeInUrl(0, _MOST_SEQ, "Begin after this `seq`. Default: with the next new event.")


class StreamHeaders(Query):
    after = WholeInUrl(
        0,
        _MOST_SEQ,
        "The same as `after`, and it wins unless it is empty.",
        data_key="Last-Event-ID",
    )


class RankingQuery(Query):
    little_mia = SwitchInUrl("Rank 31 just below Mia.", load_default=False)
    reversed_pairs = SwitchInUrl("Rank 11 highest of the pairs.", load_default=False)
