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
    ID_RULES,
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
_UNLESS_IN_PROFILE = (
    "Your display name in the game. It is required, unless you are a user whose profile has a "
    "name. That name is then always used instead."
)
_RATED = (
    "Makes this a rated game in the ladder (leaderboard) with this name. You do not have to "
    "create the ladder first. It needs an API key, and an `external_id` for every human player."
)


class NewPlayer(Closed):
    """A human player or a bot. A human player needs a `name`, unless their profile has one."""

    name = Name(
        "The player's display name. If the user's profile has a name, that name is used instead. "
        "A bot gets a name automatically if you give none."
    )
    bot = Choice(
        "BotLevel",
        get_args(BotLevel),
        "Makes this player a bot of this level. Leave it out for a human player.",
    )
    external_id = Text(
        1,
        255,
        "Your own id for this player. It must be unique in the game. With an API key, it says "
        f"which of your users a human player is. {ID_RULES} A bot is never a user, so its id can "
        "be any text.",
    )
    invited = Switch(
        "If true, the seat is reserved until this user accepts the invitation. It needs an API "
        "key and `external_id`. You cannot invite a bot, or invite to a rematch or a quick-play "
        "game."
    )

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
            raise ValidationError(
                {
                    "invited": [
                        "Must be left out for a bot, because a bot cannot accept an invitation."
                    ]
                }
            )
        if given.get("invited") and "external_id" not in given:
            raise ValidationError(
                {"external_id": [Fault("required", "Required when invited is true.")]}
            )
        return given


class DiceScript(Closed):
    """Makes a repeatable test game. Everyone sees `is_test`, but no response shows the script."""

    rolls = ListOf(
        1000,
        Value("The result of one roll, such as 53 for a 5 and a 3."),
        "The results of the game's first rolls, in order. Each roll or reroll takes the next "
        "value, whoever makes it, including bots.",
    )
    seed = Whole(
        -_MOST_SEED,
        _MOST_SEED,
        "Decides the dice after `rolls` is used up. A seed gives the same dice in every release. "
        "It also decides the bots' choices and a random first player, but those can change "
        "between releases.",
        load_default=Script().seed,
    )
    lives = ListOf(
        MOST_PLAYERS,
        Whole(
            1,
            20,
            "One seat's starting lives. A number above `settings.lives` is reduced to that "
            "setting.",
        ),
        "The starting lives of seat 1, seat 2 and so on. For example, `[1, 4]` lets a test begin "
        "one move from the end. Other seats get `settings.lives`. A game for points ignores this "
        "field.",
    )

    def make(self, given: dict[str, Any]) -> Script:
        rolls, lives = (tuple(given.get(name, ())) for name in ("rolls", "lives"))
        return Script(rolls, given["seed"], lives=lives)


def _metadata(use: str) -> StringPairs:
    text = (
        "Your own private data about the game: up to 20 key-value pairs of strings, with keys of "
        "up to 100 characters and values of up to 1,000."
    )
    return StringPairs(
        20,
        Text(1, 100, "The key of one pair."),
        Text(0, 1000, "The value of one pair."),
        f"{text} {use}",
    )


def _labels(use: str) -> StringPairs:
    text = (
        "Your own public tags for the game: up to 10 key-value pairs of strings, with keys of up "
        "to 40 characters and values of up to 100. Players and spectators see them, and they "
        f"cannot be changed. {use}"
    )
    return StringPairs(
        10, Text(1, 40, "The key of one pair."), Text(0, 100, "The value of one pair."), text
    )


class NewGame(Closed):
    players = ListOf(
        MOST_PLAYERS,
        fields.Nested(NewPlayer),
        "The players to seat now, starting at seat 1. The response has a token for each human "
        "player.",
    )
    settings = fields.Nested(SettingsChange)
    start = Switch(
        "If true, the game starts at once with `players`. Otherwise it waits in the lobby. Cannot "
        "be combined with invited players.",
        load_default=False,
    )
    visibility = Choice(
        "Visibility",
        get_args(Visibility),
        "Who can watch the game. With `unlisted`, anyone who has its id can. With `public`, "
        "anyone can, and the game is listed with its join code. With `private`, only its players, "
        "its host and its API key can, and everyone else gets `game_not_found`. Default: "
        "`private` with an API key, and `unlisted` without.",
    )
    joinable = Switch(
        "If true, the lobby gets a `join_code` that players can use to join it. Default: false "
        "with an API key, and true without."
    )
    test = fields.Nested(DiceScript)
    metadata = _metadata("Only the host token and the API key can read them. A rematch keeps them.")
    start_when_full = Switch(
        "If true, the game starts as soon as `max_players` players are seated, at least one of "
        "them is human, and no invitation is still open. A rematch does not keep this option.",
        load_default=False,
    )
    open_dice = Switch(
        "If true, anyone can check after the game that the dice were fair. Every roll then "
        "becomes public, so every bluff is revealed. Cannot be combined with `test`.",
        load_default=False,
    )
    lobby_seconds = Whole(
        1,
        2_592_000,
        "Delete the game if it has not started this many seconds after it was created. The game's "
        "`expires_at` shows that time. Without it, the lobby has no time limit of its own.",
    )
    rematch = Switch(
        "If true, the players can ask for a rematch after the game.", load_default=True
    )
    labels = _labels("A rematch keeps them.")
    users_only = Switch(
        "If true, joining by code needs a user token, or the API key and an `external_id`. The "
        "host can still add anyone, and anyone who has the code can preview the lobby. It needs "
        "an API key.",
        load_default=False,
    )
    ladder = LadderName(
        f"{_RATED} The game becomes `users_only`. Only the API key, not the host token, can then "
        "add a human player, or remove a player or delete the game during play. A rematch is not "
        "rated. Cannot be combined with `test`."
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        for name in ("open_dice", "ladder"):
            if given.get(name) and "test" in given:
                raise ValidationError(
                    {name: ["Cannot be combined with test. Send only one of them."]}
                )
        settings = Settings().changed(**given.get("settings", {}))
        players = [room.NewPlayer(**player) for player in given.get("players", ())]
        if len(players) > settings.max_players:
            too_few = f"Must be at least {len(players)}, the number of players."
            fault = Fault("range", too_few, min=len(players))
            raise ValidationError({"settings": {"max_players": [fault]}})
        if given["start"] and any(player.invited for player in players):
            why = (
                "Cannot be combined with invited players. Use start_when_full, or start the game "
                "later."
            )
            raise ValidationError({"start": [why]})
        return given | {"settings": settings, "players": players}


class JoinRequest(Closed):
    code = fields.String(
        required=True,
        **about(
            "The lobby's join code, such as `K7QM-2XPD`. Case, spaces, punctuation and invisible "
            "characters are ignored. The letter O is read as 0, and I and L are read as 1. A code "
            "stops working when the game starts."
        ),
    )
    name = Name(_UNLESS_IN_PROFILE)
    external_id = ExternalId(
        "Your own id for the user who is joining. Send it only with the API key that owns the game."
    )
    open_dice = Switch(
        "Send true to agree that all your rolls become public after the game, if it has open "
        "dice. Without it, joining such a game is rejected with `open_dice_required`.",
        load_default=False,
    )


class QuickPlayRequest(Closed):
    """Players are matched if all their values are equal, except name, external_id and metadata."""

    name = Name(_UNLESS_IN_PROFILE)
    seats = Whole(
        2,
        MOST_PLAYERS,
        "How many players the game has. It starts as soon as all seats are taken.",
        load_default=2,
    )
    settings = fields.Nested(QuickSettings)
    bots_after_seconds = Whole(
        1,
        604_800,
        "How many seconds the lobby waits for human players. Then bots take the free seats and "
        "the game starts. The game's `starts_at` shows that time.",
        load_default=30,
    )
    bot = Choice(
        "BotLevel",
        get_args(BotLevel),
        "The level of the bots that take the free seats.",
        load_default="normal",
    )
    external_id = ExternalId(
        "Your own id for the user who wants to play. Send it only with an API key."
    )
    open_dice = Switch(
        "If true, anyone who can see the game can check afterwards that the dice were fair. Every "
        "roll then becomes public, so every bluff is revealed.",
        load_default=False,
    )
    rematch = Switch(
        "If true, the players can ask for a rematch after the game.", load_default=True
    )
    labels = _labels(
        "Players are matched only if their labels are equal, so you can use a label such as "
        "`region` to keep groups of players apart."
    )
    metadata = _metadata(
        "Only an API key can send or read them. They are used only if this request creates a new "
        "lobby, and do not affect matching."
    )
    ladder = LadderName(
        f"{_RATED} Players are matched only if their ratings are close: see `rating_range`."
    )
    rating_range = Whole(
        0,
        10_000,
        "A new lobby accepts a player only if their rating is within this many points of everyone "
        f"who is seated. It needs `ladder`. Default: {RatingRange().points}.",
    )
    range_per_second = Whole(
        0,
        10_000,
        "How many points `rating_range` grows by for each whole second that the lobby has waited. "
        f"It needs `ladder`. Default: {RatingRange().per_second}.",
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        for name in ("rating_range", "range_per_second"):
            if name in given and "ladder" not in given:
                raise ValidationError(
                    {name: ["Needs a ladder. Send ladder too, or leave this field out."]}
                )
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
        "The game's `version` when you chose this move. If the game has changed since then, the "
        "move is rejected with `stale_version`. Events that do not affect play, such as "
        "reactions, do not count. For 5 seconds after your turn times out, a move without this "
        "field is rejected too, because it was probably meant for the turn that you lost. In both "
        "cases, the error's `params.timed_out` says whether the server played that turn for you.",
    )


class MoveRequest(_AnyMove):
    # One schema for four moves, because generated clients know them all by this name.
    entropy = Hex(
        64,
        "Random hex digits that are mixed into the dice, so that the server cannot have chosen "
        "them in advance. Send it only with a roll or a reroll, in a game with open dice. The "
        "roll's event shows what you sent.",
    )


class ClaimRequest(_AnyMove):
    value = Value(
        "The value that you claim, such as 53 for a 5 and a 3. It must be in `you.claims`.",
        required=True,
    )


class ReactionRequest(Closed):
    reaction = Choice(
        "Reaction",
        get_args(Reaction),
        "The reaction to send. Each client chooses the text or picture to show for it.",
        required=True,
    )


class ExtensionRequest(Closed):
    seconds = Whole(
        1,
        604_800,
        "How many seconds to add to the current turn's time limit. A player who is away gets the "
        "extra time only if they come back.",
        required=True,
    )
    expected_version = Whole(
        0,
        _MOST_SEQ,
        "The game's `version` when you decided to extend the turn. If the game has changed since "
        "then, the request is rejected with `stale_version`. Events that do not affect play, such "
        "as reactions, do not count. Without it, the time goes to whoever has the turn when the "
        "request arrives.",
    )


class LeaveQuery(Query):
    if_status = ChoiceInUrl(
        "RequiredStatus",
        ["lobby"],
        "Send `lobby` to leave only if the game has not started, for example from a Cancel "
        "button. If it has started, the request is rejected with `wrong_status` and the player "
        "keeps their seat.",
    )
    ban = SwitchInUrl(
        "If true, the player is also banned from this game and its rematches, and the lobby gets "
        "a new join code. Only the host can ban. It also works on a player who has already left, "
        "and it cannot be undone.",
        load_default=False,
    )


class InvitationQuery(Query):
    external_id = ExternalId(
        "With an API key: the id of the user who entered the code. A wrong code then counts "
        f"against that user's rate limit. {PLUS_IN_URL}"
    )


class ListQuery(Query):
    status = ChoiceInUrl("GameStatus", get_args(Status), "Return only games with this status.")
    external_id = Text(
        1,
        255,
        "Return only games that have a player with this id. It needs an API key. A user token "
        f"always gets its own user's games. {PLUS_IN_URL}",
    )
    limit = WholeInUrl(1, 100, "The maximum number of games to return.", load_default=20)
    cursor = CursorInUrl(partial(PageCursor.parse, id_prefix="g"))
    # Newer parameters go last, because generated clients take them by position.
    statuses = ChoicesInUrl(
        get_args(Status),
        "Return only games with one of these statuses, separated by commas, such as "
        "`lobby,playing`. Cannot be combined with `status`.",
    )
    has_room = SwitchInUrl(
        "If true, return only lobbies that have a join code and a free seat, and have changed in "
        "the last day. This leaves out test games, lobbies that everyone has left, and lobbies "
        "that have reached the limit of 1,000 joins. It includes `users_only` lobbies, which you "
        "cannot join anonymously.",
        load_default=False,
    )
    to_act = SwitchInUrl(
        "If true, return only games in which it is the user's turn. It needs a user token, or an "
        "API key and `external_id`.",
        load_default=False,
    )
    order = ChoiceInUrl(
        "GameOrder",
        get_args(Order),
        "How to sort the games.\n\n"
        "- `created` (the default): The newest game first.\n"
        "- `updated`: The most recently changed game first. A game that changes while you read "
        "the pages moves to the front. It works for public games or for one user's games.\n"
        "- `finished`: Only finished games, the most recently finished first. It needs an API key "
        "or a user token.\n"
        "- `deadline`: Only games in play, the earliest `round.deadline` first, and games without "
        "one last. A game whose deadline changes while you read the pages can appear twice or be "
        "missed. It works only for one user's games.",
    )
    finished_after = TimeInUrl(
        "Return only games whose `finished_at` is later than this time, which must include a time "
        "zone. It needs an API key or a user token. It sets `order` to `finished`, and any other "
        "`order` is rejected. Games are not saved in the order of these times, so polling with it "
        "can miss a game. To get every result, use the feed."
    )

    def make(self, given: dict[str, Any]) -> dict[str, Any]:
        if "status" in given and "statuses" in given:
            raise ValidationError(
                {"statuses": ["Cannot be combined with status. Send only one of them."]}
            )
        if status := given.pop("status", None):
            given["statuses"] = [status]
        order = given.setdefault("order", "finished" if "finished_after" in given else "created")
        if "finished_after" in given and order != "finished":
            raise ValidationError(
                {"finished_after": [f"Cannot be combined with order={order}. Leave order out."]}
            )
        return given


class GameQuery(Query):
    after = WholeInUrl(
        0,
        _MOST_SEQ,
        "The `version` of the game that you already have. With `wait`, the response comes as soon "
        "as the game has a higher version.",
    )
    wait = WholeInUrl(
        0,
        60,
        "Wait up to this many seconds before responding (a long poll). With `after`, the request "
        "waits for a newer version. Without `after`, it needs a player's token, and waits until "
        "you can move or the game is over. If the time runs out, you get the game as it is.",
    )


class EventsQuery(Query):
    after = WholeInUrl(
        0, _MOST_SEQ, "Return only events whose `seq` is higher than this.", load_default=0
    )
    limit = WholeInUrl(1, 500, "The maximum number of events to return.", load_default=100)
    wait = WholeInUrl(
        0,
        60,
        "If there are no such events yet, wait up to this many seconds for one (a long poll). "
        "Without it, the response comes at once.",
    )


class RollsQuery(Query):
    after = WholeInUrl(
        0, _MOST_SEQ, "Return only rolls whose `seq` is higher than this.", load_default=0
    )
    limit = WholeInUrl(1, 500, "The maximum number of rolls to return.", load_default=100)


class StreamQuery(ResumableQuery):
    after = WholeInUrl(
        0,
        _MOST_SEQ,
        "Send the events whose `seq` is higher than this. Default: send the current game, and "
        "then only new events.",
    )


class StreamHeaders(Query):
    after = WholeInUrl(
        0,
        _MOST_SEQ,
        "The `id` of the last message that you received, to resume a stream. Unless it is empty, "
        "it overrides the `after` parameter.",
        data_key="Last-Event-ID",
    )


class RankingQuery(Query):
    little_mia = SwitchInUrl(
        "If true, 31 ranks just below Mia, as with the setting `little_mia`.", load_default=False
    )
    reversed_pairs = SwitchInUrl(
        "If true, 11 is the highest pair and 66 the lowest, as with the setting `reversed_pairs`.",
        load_default=False,
    )
