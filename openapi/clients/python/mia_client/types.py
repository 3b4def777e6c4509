# Generated from the contract by `make openapi`. Do not edit.

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
from uuid import UUID


class ProblemParams(TypedDict):
    """
    The facts of an error. `GET /problems` lists the fields of each code. Any can be null.
    """

    cause: NotRequired[str | None]
    """
    Why the request body could not be read as JSON.

    - `form`: The body is form data, or is percent-encoded.
    - `file_name`: The body is the name of a file, not its content.
    - `shell_quotes`: A shell removed or changed the quotes.
    - `syntax`: The body has another JSON syntax error.
    - `compressed`: The body is compressed.
    - `not_utf8`: The body is not UTF-8, or not in the charset that it declares.
    - `too_deep`: The JSON is nested too deeply.
    - `bad_number`: A number is too long, or is NaN or Infinity.
    - `repeated_field`: An object has the same field twice.
    - `cut_off`: The body did not arrive completely, or not in time.

    One of `form`, `file_name`, `shell_quotes`, `syntax`, `compressed`, `not_utf8`, `too_deep`, `bad_number`, `repeated_field`, `cut_off`; more may come.
    """
    line: NotRequired[int | None]
    """
    The line of the request body that has the JSON error.
    """
    column: NotRequired[int | None]
    """
    The column of the JSON error within `line`.
    """
    received: NotRequired[str | None]
    """
    The first characters of the request body, as the server received it.
    """
    needed: NotRequired[list[str] | None]
    """
    The kinds of credential that this request accepts. One of `player_token`, `host_token`, `api_key`, `user_token`; more may come.
    """
    sent: NotRequired[str | None]
    """
    The kind of credential that you sent. One of `player_token`, `host_token`, `api_key`, `user_token`; more may come.
    """
    seat: NotRequired[int | None]
    """
    The seat that the error is about. With `game_moved`, it is your seat in the new game.
    """
    external_id: NotRequired[str | None]
    """
    The id of the user that the error is about.
    """
    game_id: NotRequired[str | None]
    """
    The id of the game that the error is about. With `game_moved`, it is the new game.
    """
    well_formed: NotRequired[bool | None]
    """
    False if the text that you sent does not have the format of a join code. True if it does, but no lobby has that code.
    """
    method: NotRequired[str | None]
    """
    The HTTP method that you used.
    """
    methods: NotRequired[list[str] | None]
    """
    The HTTP methods that this path accepts.
    """
    version: NotRequired[int | None]
    """
    The game's current `version`.
    """
    expected_version: NotRequired[int | None]
    """
    The `expected_version` that you sent, or null if you sent none.
    """
    timed_out: NotRequired[bool | None]
    """
    True if you ran out of time, so the server has already played the turn that your move was meant for.
    """
    status: NotRequired[str | None]
    """
    The game's current `status`.
    """
    needed_status: NotRequired[str | None]
    """
    The `status` that the game must have for this request.
    """
    turn_seat: NotRequired[int | None]
    """
    The seat of the player whose turn it is.
    """
    turn_name: NotRequired[str | None]
    """
    The name of the player whose turn it is.
    """
    is_out: NotRequired[bool | None]
    """
    True if you are out of the game, so you will not get another turn.
    """
    action: NotRequired[str | None]
    """
    The move that you tried to make.
    """
    reason: NotRequired[str | None]
    """
    With `action_not_allowed`, why the move is not allowed. With the code `removed`, why you lost your seat in the lobby: `removed`, `away` or `not_accepted`.

    - `variant_off`: The game's settings do not allow this move.
    - `must_roll`: You must roll first.
    - `already_rolled`: You have already rolled, or already rerolled.
    - `no_claim`: Nobody has made a claim in this round.
    - `not_mia`: You can concede only a claim of Mia.
    - `facing_mia`: The current claim is Mia, and no claim is higher.
    - `dice_gone`: A player reversed the direction of play, so the claim has no dice.
    - `dice_unseen`: You cannot show dice after a reroll.
    - `wrong_dice`: The game's settings do not let you show this roll.
    - `removed`: The host removed you from the lobby.
    - `away`: You lost your seat because you were away from a quick-play lobby.
    - `not_accepted`: The game started before you accepted your invitation.

    One of `variant_off`, `must_roll`, `already_rolled`, `no_claim`, `not_mia`, `facing_mia`, `dice_gone`, `dice_unseen`, `wrong_dice`, `removed`, `away`, `not_accepted`; more may come.
    """
    actions: NotRequired[list[str] | None]
    """
    The moves that you can make now.
    """
    value: NotRequired[int | None]
    """
    The value that you tried to claim.
    """
    lowest_claim: NotRequired[int | None]
    """
    The lowest value that you can claim now.
    """
    min_players: NotRequired[int | None]
    """
    The minimum number of players that a game needs to start.
    """
    max_players: NotRequired[int | None]
    """
    The maximum number of players in this game.
    """
    limit: NotRequired[int | None]
    """
    The maximum number that is allowed.
    """
    limited: NotRequired[str | None]
    """
    The name of the limit that you reached, such as `joins`.
    """
    max_bytes: NotRequired[int | None]
    """
    The maximum allowed size, in bytes.
    """
    field: NotRequired[str | None]
    """
    The name of the field or parameter that was rejected. A nested field is written with dots, such as `players.0.name`.
    """
    rule: NotRequired[str | None]
    """
    The validation rule that the field breaks.

    - `required`: The field is missing or blank.
    - `unknown`: This request has no such field.
    - `type`: The value has the wrong type or format.
    - `range`: The number is below `min` or above `max`.
    - `length`: The string, list or object is too short or too long.
    - `choice`: The value is not one of those allowed.
    - `characters`: The string contains a character that is not allowed.
    - `other`: Another rule was broken. `detail` explains it.

    One of `required`, `unknown`, `type`, `range`, `length`, `choice`, `characters`, `other`; more may come.
    """
    min: NotRequired[int | None]
    """
    The minimum allowed value or length.
    """
    max: NotRequired[int | None]
    """
    The maximum allowed value or length.
    """
    choices: NotRequired[list[str] | None]
    """
    The allowed values or, for an unknown field, the allowed field names, always as strings. If you sent the dice in the wrong order, such as 35, it has only the value that you probably meant.
    """
    retry_after: NotRequired[int | None]
    """
    How many seconds to wait before you retry. It is the same as the `Retry-After` header.
    """


class FieldError(TypedDict):
    detail: str
    """
    What is wrong with this field or parameter, in English.
    """
    pointer: NotRequired[str]
    """
    A JSON Pointer to the field in the request body, such as `#/settings/lives`. Present only for errors in the body.
    """
    parameter: NotRequired[str]
    """
    The name of the parameter or header. Present only for errors outside the body.
    """
    params: ProblemParams
    """
    The facts of this error: the `field`, the `rule` that it breaks, and `min`, `max` or `choices` where they apply.
    """


class Problem(TypedDict):
    """
    An error response, in the format of RFC 9457. Use `code` to tell errors apart.
    """

    type: str
    """
    The URL path of a page that explains this error code.
    """
    title: str
    """
    A short name for the error, in English. It is the same for all errors with this `code`.
    """
    status: int
    """
    The HTTP status code of the response.
    """
    detail: str
    """
    What went wrong and what to do about it, in English. Show it to people, but do not parse it, because the wording can change.
    """
    code: str
    """
    The error code for your program to check, such as `not_your_turn`. Each response in this contract lists its possible codes; more may come.
    """
    params: ProblemParams
    """
    The facts in `detail` as separate fields. Use them in your program, or to write the message in another language.
    """
    errors: NotRequired[list[FieldError]]
    """
    The rejected fields and parameters. If there are more than 10, some may be left out. Present only with `validation_failed`.
    """


BotLevel: TypeAlias = Literal["easy", "normal", "hard"]


PresetName: TypeAlias = Literal["classic", "quick", "meyer", "maexchen", "party"]


BlindPass: TypeAlias = Literal["off", "higher", "same_or_higher"]


Scoring: TypeAlias = Literal["lives", "points"]


FirstPlayer: TypeAlias = Literal["first_seat", "random"]


NextOpener: TypeAlias = Literal["loser", "winner", "challenger", "after_loser"]


GameEnds: TypeAlias = Literal["last_player_in", "first_player_out"]


ShowMia: TypeAlias = Literal["off", "next_player", "all_others"]


PartyRoll: TypeAlias = int
"""
A roll of two dice, written as the higher die followed by the lower die. One of 0, 31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66.
"""


class SettingsChange(TypedDict):
    """
    The game's rules and time limits. Send only the settings that you want to change.
    """

    preset: NotRequired[PresetName | None]
    """
    A named set of rules: see `GET /v1/presets`. Other settings in the same request override it. It sets every setting except `first_player`, `max_players`, `turn_seconds`, `away_seconds`, `max_timeouts`, `remind_seconds`, `reactions`.
    """
    lives: NotRequired[int | None]
    """
    How many lives each player starts with. It has no effect in a game for points. Default: 6.
    """
    little_mia: NotRequired[bool | None]
    """
    If true, 31 (Little Mia) ranks between the highest pair and Mia, and 32 becomes the lowest value. Little Mia has no special cost. Default: false.
    """
    blind_pass: NotRequired[BlindPass | None]
    """
    Whether a player who faces a claim other than Mia can pass the cup on without rolling or looking. They make a claim of their own, and become responsible for the dice. With `off` (the default) nobody can pass. With `higher` the new claim must be higher. With `same_or_higher` it can also be the same, but no player can claim the same value twice for the same dice. `equal_claims` does not apply to a pass.
    """
    blind_reroll: NotRequired[bool | None]
    """
    If true, a player who has rolled can roll once more without looking, and must then claim. Default: false.
    """
    equal_claims: NotRequired[bool | None]
    """
    If true, a player who has rolled can repeat the current claim, even Mia, instead of beating it. One value can be claimed in this way at most 50 times in a round, counting its first claim. Default: false.
    """
    allow_concede: NotRequired[bool | None]
    """
    If true, a player who faces a claim of Mia can concede. They lose one life, and the dice stay secret. Default: true.
    """
    mia_challenger_loses: NotRequired[int | None]
    """
    How many lives a player loses for challenging a claim of Mia that is true. If the claim was lower and the dice happen to be Mia, they lose only one. Default: 2.
    """
    mia_liar_loses: NotRequired[int | None]
    """
    How many lives a player loses when their false claim of Mia is challenged. Default: 1.
    """
    scoring: NotRequired[Scoring | None]
    """
    How the game is won. With `lives` (the default), a player who has no lives left is out, and the last player in wins. With `points`, players get penalty points instead of losing lives, and nobody is eliminated. After `rounds` rounds, those with the fewest penalty points share the win.
    """
    rounds: NotRequired[int | None]
    """
    How many rounds the game lasts if `scoring` is `points`. Void rounds, which end because a player left, do not count. Default: 20.
    """
    first_player: NotRequired[FirstPlayer | None]
    """
    Who plays first in the first round, which is an advantage. With `first_seat` (the default), it is the player in the lowest seat. With `random`, the server picks a player.
    """
    max_players: NotRequired[int | None]
    """
    The maximum number of players. It cannot be less than the number who already have a seat. Default: 20.
    """
    turn_seconds: NotRequired[int | None]
    """
    The time limit for a whole turn, in seconds, or 0 for no limit. When time runs out, the server plays the turn: it challenges if it can, and otherwise makes the lowest allowed claim, rolling first if needed. Default: 0.
    """
    next_opener: NotRequired[NextOpener | None]
    """
    Who plays first in the next round. With `loser` (the default), it is the player who lost the round. With `winner`, it is their opponent in the challenge or concession. With `challenger`, it is the player who challenged or conceded. With `after_loser`, it is the player after the loser. If that player is out, it is the next one who is still in.
    """
    game_ends: NotRequired[GameEnds | None]
    """
    When a game for lives ends. With `last_player_in` (the default), it ends when only one player is left. With `first_player_out`, it ends as soon as any player loses their last life, and those with the most lives win. A player who leaves does not count as the first player out.
    """
    equal_mia: NotRequired[bool | None]
    """
    If true, a player who faces a claim of Mia can roll and claim Mia too. Mia can be claimed at most 50 times in a round. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    If true, pairs rank in reverse order: 11 is the highest pair, and 66 is the lowest. Default: false.
    """
    away_seconds: NotRequired[int | None]
    """
    How many seconds the game waits for a player who is away (see `players[].away`) before their turn times out. With 0, the game does not track who is away. A player who goes away while waiting in a quick-play lobby loses their seat. A player who keeps coming back is limited only by `turn_seconds`. Default: 0.
    """
    max_timeouts: NotRequired[int | None]
    """
    A player who times out this many times in a row is removed from the game. The server does not play that last turn, and the round ends with no loser. In quick play, a player who waited in the lobby and has not moved yet is removed at their first timeout. Default: 3.
    """
    remind_seconds: NotRequired[int | None]
    """
    How many seconds before the end of `turn_seconds` the feed gets a `turn_expiring` reminder, or 0 for no reminders. Each turn gets one reminder, and an extended turn can get another. A turn that is shorter than this gets none, and being away does not make the reminder come earlier. Only the games of an API key have a feed. Default: 0.
    """
    reactions: NotRequired[bool | None]
    """
    If true, players can send reactions, such as `good_luck`. Default: false.
    """
    show_mia: NotRequired[ShowMia | None]
    """
    Whether a player who rolled Mia, without a reroll, can show it to end the round. With `off` (the default) they cannot. With `next_player`, the next player loses `mia_challenger_loses` lives, and `next_opener` treats them as a challenger who lost. With `all_others`, every other player loses one life, and the next player who is still in begins the next round.
    """
    toast_roll: NotRequired[PartyRoll | None]
    """
    A roll that a player can show, instead of claiming, to end the round with no loser (a toast). A common choice is 32, and 0 turns the rule off. The same player begins the next round. In a game for points, the round counts towards `rounds`. Default: 0.
    """
    reverse_roll: NotRequired[PartyRoll | None]
    """
    A roll that a player can show, instead of claiming, to reverse the direction of play. A common choice is 31, and 0 turns the rule off. The round goes on: the next player must still beat the current claim, but cannot challenge, concede or pass it. It cannot be the same as `toast_roll`. Default: 0.
    """


Visibility: TypeAlias = Literal["unlisted", "public", "private"]


Value: TypeAlias = int
"""
A roll of two dice, written as the higher die followed by the lower die. One of 31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21.
"""


Life: TypeAlias = int
"""
One seat's starting lives. A number above `settings.lives` is reduced to that setting.
"""


class DiceScript(TypedDict):
    """
    Makes a repeatable test game. Everyone sees `is_test`, but no response shows the script.
    """

    rolls: NotRequired[list[Value] | None]
    """
    The results of the game's first rolls, in order. Each roll or reroll takes the next value, whoever makes it, including bots.
    """
    seed: NotRequired[int | None]
    """
    Decides the dice after `rolls` is used up. A seed gives the same dice in every release. It also decides the bots' choices and a random first player, but those can change between releases. Default: 0.
    """
    lives: NotRequired[list[Life] | None]
    """
    The starting lives of seat 1, seat 2 and so on. For example, `[1, 4]` lets a test begin one move from the end. Other seats get `settings.lives`. A game for points ignores this field.
    """


class OpenDice(TypedDict):
    commitment: str
    """
    The SHA-256 hash of the text of `seed`, in hex. Save it before the first roll, so that you can check later that the seed did not change.
    """
    seed: str | None
    """
    The secret from which all rolls were calculated, as 64 hex digits. Null for everyone until the game has finished.
    """


class Settings(TypedDict):
    lives: int
    """
    How many lives each player starts with. It has no effect in a game for points. Default: 6.
    """
    little_mia: bool
    """
    If true, 31 (Little Mia) ranks between the highest pair and Mia, and 32 becomes the lowest value. Little Mia has no special cost. Default: false.
    """
    blind_pass: str
    """
    Whether a player who faces a claim other than Mia can pass the cup on without rolling or looking. They make a claim of their own, and become responsible for the dice. With `off` (the default) nobody can pass. With `higher` the new claim must be higher. With `same_or_higher` it can also be the same, but no player can claim the same value twice for the same dice. `equal_claims` does not apply to a pass.
    """
    blind_reroll: bool
    """
    If true, a player who has rolled can roll once more without looking, and must then claim. Default: false.
    """
    equal_claims: bool
    """
    If true, a player who has rolled can repeat the current claim, even Mia, instead of beating it. One value can be claimed in this way at most 50 times in a round, counting its first claim. Default: false.
    """
    allow_concede: bool
    """
    If true, a player who faces a claim of Mia can concede. They lose one life, and the dice stay secret. Default: true.
    """
    mia_challenger_loses: int
    """
    How many lives a player loses for challenging a claim of Mia that is true. If the claim was lower and the dice happen to be Mia, they lose only one. Default: 2.
    """
    mia_liar_loses: int
    """
    How many lives a player loses when their false claim of Mia is challenged. Default: 1.
    """
    scoring: str
    """
    How the game is won. With `lives` (the default), a player who has no lives left is out, and the last player in wins. With `points`, players get penalty points instead of losing lives, and nobody is eliminated. After `rounds` rounds, those with the fewest penalty points share the win.
    """
    rounds: int
    """
    How many rounds the game lasts if `scoring` is `points`. Void rounds, which end because a player left, do not count. Default: 20.
    """
    first_player: str
    """
    Who plays first in the first round, which is an advantage. With `first_seat` (the default), it is the player in the lowest seat. With `random`, the server picks a player.
    """
    max_players: int
    """
    The maximum number of players. It cannot be less than the number who already have a seat. Default: 20.
    """
    turn_seconds: int
    """
    The time limit for a whole turn, in seconds, or 0 for no limit. When time runs out, the server plays the turn: it challenges if it can, and otherwise makes the lowest allowed claim, rolling first if needed. Default: 0.
    """
    next_opener: str
    """
    Who plays first in the next round. With `loser` (the default), it is the player who lost the round. With `winner`, it is their opponent in the challenge or concession. With `challenger`, it is the player who challenged or conceded. With `after_loser`, it is the player after the loser. If that player is out, it is the next one who is still in.
    """
    game_ends: str
    """
    When a game for lives ends. With `last_player_in` (the default), it ends when only one player is left. With `first_player_out`, it ends as soon as any player loses their last life, and those with the most lives win. A player who leaves does not count as the first player out.
    """
    equal_mia: bool
    """
    If true, a player who faces a claim of Mia can roll and claim Mia too. Mia can be claimed at most 50 times in a round. Default: false.
    """
    reversed_pairs: bool
    """
    If true, pairs rank in reverse order: 11 is the highest pair, and 66 is the lowest. Default: false.
    """
    away_seconds: int
    """
    How many seconds the game waits for a player who is away (see `players[].away`) before their turn times out. With 0, the game does not track who is away. A player who goes away while waiting in a quick-play lobby loses their seat. A player who keeps coming back is limited only by `turn_seconds`. Default: 0.
    """
    max_timeouts: int
    """
    A player who times out this many times in a row is removed from the game. The server does not play that last turn, and the round ends with no loser. In quick play, a player who waited in the lobby and has not moved yet is removed at their first timeout. Default: 3.
    """
    remind_seconds: int
    """
    How many seconds before the end of `turn_seconds` the feed gets a `turn_expiring` reminder, or 0 for no reminders. Each turn gets one reminder, and an extended turn can get another. A turn that is shorter than this gets none, and being away does not make the reminder come earlier. Only the games of an API key have a feed. Default: 0.
    """
    reactions: bool
    """
    If true, players can send reactions, such as `good_luck`. Default: false.
    """
    show_mia: str
    """
    Whether a player who rolled Mia, without a reroll, can show it to end the round. With `off` (the default) they cannot. With `next_player`, the next player loses `mia_challenger_loses` lives, and `next_opener` treats them as a challenger who lost. With `all_others`, every other player loses one life, and the next player who is still in begins the next round.
    """
    toast_roll: int
    """
    A roll that a player can show, instead of claiming, to end the round with no loser (a toast). A common choice is 32, and 0 turns the rule off. The same player begins the next round. In a game for points, the round counts towards `rounds`. Default: 0.
    """
    reverse_roll: int
    """
    A roll that a player can show, instead of claiming, to reverse the direction of play. A common choice is 31, and 0 turns the rule off. The round goes on: the next player must still beat the current claim, but cannot challenge, concede or pass it. It cannot be the same as `toast_roll`. Default: 0.
    """


class Player(TypedDict):
    seat: int
    """
    The number that identifies the player in this game. Seats are numbered from 1 in order of arrival and are never reused, so this is not an index into `players`.
    """
    name: str
    """
    The player's display name. Two players can have the same name.
    """
    bot: str | None
    """
    The bot's level, or null for a human player. One of `easy`, `normal`, `hard`; more may come.
    """
    status: str
    """
    Whether the player is still in the game.

    - `active`: The player is still in the game.
    - `eliminated`: The player lost their last life.
    - `left`: The player left or was removed while they were still in the game.

    One of `active`, `eliminated`, `left`; more may come.
    """
    lives: int | None
    """
    How many lives the player has left. It is 0 once they are out, and null in a game for points.
    """
    penalties: int
    """
    The total cost of the rounds that the player has lost. A loss counts in full, even if they had fewer lives left.
    """
    timeouts: int | None
    """
    How many times in a row the player has run out of time. A move of their own resets it to 0, and at `max_timeouts` they are removed. Null if it was not recorded.
    """
    place: int | None
    """
    The player's final position, where 1 is a winner. Those who are still in at the end are placed by lives or penalties. The others follow, with the first to go out placed last. Players who tie or go out together share the better place, as in 1, 1, 3. Null until the place is decided, and in an aborted game.
    """
    out_reason: str | None
    """
    Why the player is out of the game, or null if they are still in. Once set, it does not change.

    - `no_lives`: They lost their last life.
    - `left`: They left.
    - `removed`: The host removed or banned them, or their user was erased.
    - `timed_out`: They timed out `max_timeouts` times in a row.
    - `no_show`: In quick play or a rematch of it, they left or were removed before their first move. The game does not count in their totals or their rating.

    One of `no_lives`, `left`, `removed`, `timed_out`, `no_show`; more may come.
    """
    external_id: str | None
    """
    Your own id for this player. Only the host token and the API key see it, and users in their own export. It is null for other callers, and if the player has none.
    """
    invited: bool
    """
    True if the seat is reserved for an invited user who has not accepted yet.
    """
    away: bool | None
    """
    True if, for 5 seconds, the player has made no request to this game and has had no stream or long poll open on it. A rejected request keeps the player present too, unless it is malformed. Reading the feed or listing games does not. A player has 30 seconds for their first request if the host or the API key took the seat for them, or if `away_seconds` has just been turned on. After 1,000 absences, a player always counts as present. Null if `away_seconds` is 0, for a bot, for a player who is invited or out, and after the game ends.
    """
    public_id: str | None
    """
    The `public_id` from the user's profile, or null if there is none. Everyone who can see the game sees it.
    """
    rating: int | None
    """
    The player's rating in the game's `ladder` when the game started. In a lobby, it is their rating when the lobby last changed. Null in an unrated game, for a bot, and for an erased user.
    """
    rating_change: int | None
    """
    How many rating points the player gained or lost in this game. They are added to the user's current rating, which differs from `rating` if another of their games has ended in the meantime. Null until the game ends, and for a bot, a `no_show` and an erased user. Also null if the game is unrated or aborted, or had fewer than two human players to rate.
    """


class Claim(TypedDict):
    seat: int
    """
    The seat of the player who made the claim.
    """
    value: int
    """
    The claimed value. The claim is true if the dice rank at least this high.
    """
    kind: str
    """
    What the player did before making the claim.

    - `roll`: The player rolled and saw the dice.
    - `reroll`: The player rolled a second time and did not look.
    - `pass`: The player passed the cup on without rolling or looking.

    One of `roll`, `reroll`, `pass`; more may come.
    """


class Round(TypedDict):
    number: int
    """
    The number of the round, starting at 1. Void rounds are counted too.
    """
    first_seq: int
    """
    The `seq` of this round's `round_started` event.
    """
    turn_seat: int
    """
    The seat of the player whose turn it is.
    """
    rolled: bool
    """
    True if the player whose turn it is has already rolled, and has not claimed yet.
    """
    deadline: str | None
    """
    When the current turn times out, or null if it has no time limit. The limit comes from `turn_seconds`, plus any extension. An away player's turn can end earlier: `away_seconds` after the turn began or after `player_away`, whichever was later. The normal limit applies again when they come back. For 10 seconds after an outage, a move is accepted even if this time has passed.
    """
    claim: Claim | None
    """
    The latest claim in this round, or null if nobody has claimed yet.
    """
    previous_claim: Claim | None
    """
    The claim before `claim` in this round, or null if there was none.
    """
    claim_has_dice: bool
    """
    False from when a player shows the `reverse_roll` until the next claim, and otherwise true. While it is false, `claim` must still be beaten, but nobody can challenge, concede or pass it.
    """


class Roll(TypedDict):
    dice: list[int]
    """
    The two dice, with the higher one first.
    """
    value: int
    """
    The higher die followed by the lower die: a 5 and a 3 make 53. 21 is Mia, the highest value.
    """


class Result(TypedDict):
    round_number: int
    """
    The number of the round that ended.
    """
    kind: str
    """
    How the round ended.

    - `challenge`: A player challenged the claim, and the dice were revealed.
    - `concede`: A player conceded a claim of Mia. The dice stay secret.
    - `void`: The player who had the turn, or who made the current claim, left the game. Nobody loses, and the dice stay secret. A claim that lost its dice in a reverse does not count.
    - `show`: A player showed their own roll, which was Mia or the `toast_roll`.

    One of `challenge`, `concede`, `void`, `show`; more may come.
    """
    claim: Claim | None
    """
    The last claim of the round. Null if the round ended as `void` or `show` before anyone claimed.
    """
    challenger_seat: int | None
    """
    The seat of the player who challenged. Null unless `kind` is `challenge`.
    """
    roll: Roll | None
    """
    The dice that were revealed, or null if they stayed secret. If `kind` is `show`, this is the roll of `shown_seat`, and it says nothing about `claim`.
    """
    loser_seat: int | None
    """
    The seat of the player who lost the round. Null unless there is exactly one loser: see `loser_seats`.
    """
    penalty: int
    """
    How many lives, or penalty points, the round cost each loser.
    """
    by_clock: bool | None
    """
    True if the server made the challenge for a player who timed out. Null if it was not recorded.
    """
    loser_seats: list[int]
    """
    The seats of all players who lost the round, in seat order. Empty if the round was void, or ended because a player showed the `toast_roll`.
    """
    shown_seat: int | None
    """
    The seat of the player who showed their dice. Null unless `kind` is `show`.
    """


class You(TypedDict):
    """
    Your private view. Build your controls from `actions` and `claims` to support all rules.
    """

    seat: int
    """
    Your seat number in this game.
    """
    roll: Roll | None
    """
    The dice that are in the cup now, if you rolled and saw them. Otherwise null.
    """
    actions: list[str]
    """
    The moves that you can make now. Each is the last part of its URL, as in `POST /v1/games/{id}/roll`. Empty when it is not your turn. One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    claims: list[int]
    """
    The values that you can send with `claim` or `pass` now, from lowest to highest. Empty if you can make neither move.
    """


class Game(TypedDict):
    """
    A game, as the caller is allowed to see it. Every field is always present.
    """

    id: str
    """
    The game's id. It is random and cannot be guessed.
    """
    status: str
    """
    Whether the game is waiting to start, in play or over. One of `lobby`, `playing`, `finished`; more may come.
    """
    version: int
    """
    The `seq` of the game's newest event. Send it as `after` to wait for a change, or as `expected_version` with a move.
    """
    visibility: str
    """
    Who can watch the game: anyone who has its id (`unlisted`), anyone at all (`public`), or only its players, its host and its API key (`private`). One of `unlisted`, `public`, `private`; more may come.
    """
    is_test: bool
    """
    True if the game was created with `test`. Its dice are scripted, so its creator knows them.
    """
    open_dice: OpenDice | None
    """
    What you need to check that the dice were fair. Null unless the game was created with `open_dice`, which makes every roll public after the game.
    """
    start_when_full: bool
    """
    True if the game starts by itself when `max_players` players are seated.
    """
    starts_at: str | None
    """
    When bots will take the free seats and the game will start. Null except in the lobby of a quick-play game or of its rematch.
    """
    join_code: str | None
    """
    The code that players use to join the lobby. Only the players and the host see it, unless the game is public. Null if the game has no code or has started. Banning a player replaces the code.
    """
    settings: Settings
    """
    The rules and time limits of this game.
    """
    players: list[Player]
    """
    The players, in seat order.
    """
    round: Round | None
    """
    The current round. Null unless `status` is `playing`.
    """
    last_result: Result | None
    """
    How the most recent round ended, or null if no round has ended yet. Bots move during your request, so one request can end several rounds. The `round_ended` events have all the results.
    """
    winner_seats: list[int]
    """
    The seats of the winners. There are several after a tie. Empty until the game ends, and in an aborted game.
    """
    finish_reason: str | None
    """
    Why the game ended, or null if it has not. If several reasons apply, you get the first in this list.

    - `aborted`: The game does not count, and has no winners or places. Either every human player timed out and none ever moved, or a quick-play game ended because a player never showed up. A quick-play game is also aborted if a player leaves, and all who remain have timed out and have never moved.
    - `last_player_in`: Only one player is left.
    - `first_player_out`: A player lost their last life, and the setting `game_ends` ends the game then.
    - `rounds_played`: A game for points has played all its `rounds`.
    - `only_bots_left`: No human player is left. The bots with the most lives, or the fewest penalties, win.

    One of `last_player_in`, `first_player_out`, `rounds_played`, `only_bots_left`, `aborted`; more may come.
    """
    rematch_id: str | None
    """
    The id of this game's rematch. Null until a player asks for one.
    """
    metadata: dict[str, Any] | None
    """
    The private `metadata` that the game was created with. Null unless you call with the host token or the API key.
    """
    you: You | None
    """
    Your seat, your dice and the moves that you can make. Null unless you call as one of the players.
    """
    created_at: str
    """
    When the game was created. All times are in UTC.
    """
    updated_at: str
    """
    When the game last changed. Events that do not affect play, such as reactions, do not count.
    """
    expires_at: str | None
    """
    When the game will be deleted if it has not started. Null unless it is a lobby that was created with `lobby_seconds`.
    """
    rematch: bool
    """
    True if the players are allowed to ask for a rematch after the game.
    """
    rematch_of: str | None
    """
    The id of the game that this one is a rematch of. Null if it is not a rematch, or if that was not recorded.
    """
    labels: dict[str, str]
    """
    The `labels` that the game was created with. Everyone who can see the game sees them, and they never change.
    """
    users_only: bool
    """
    True if only users of the game's API key can join with the join code. It becomes true when a user is banned.
    """
    started_at: str | None
    """
    When the game started. Null in the lobby, or if it was not recorded.
    """
    finished_at: str | None
    """
    When the game ended. Null until then, or if it was not recorded.
    """
    direction: int
    """
    The direction of play: 1 if the turn goes to the next higher seat, and -1 if it goes to the next lower seat. It changes when a player shows the `reverse_roll`.
    """
    ladder: str | None
    """
    The name of the ladder (leaderboard) in which this game is rated, or null if it is unrated.
    """


class PlayerToken(TypedDict):
    seat: int
    """
    The seat that this token plays.
    """
    token: str
    """
    The secret token for this seat. Send it as `Authorization: Bearer <token>`. Save it, because you cannot read it again later. If you took the seat with a user token, this is that same user token.
    """


class CreatedGame(TypedDict):
    game: Game
    """
    The new game, as the host sees it.
    """
    host_token: str
    """
    The secret token that manages this game: it can add players, start the game and delete it. Save it, because you cannot read it again later.
    """
    player_tokens: list[PlayerToken]
    """
    One token for each human player in `players`. Bots have none.
    """


GameStatus: TypeAlias = Literal["lobby", "playing", "finished"]


GameOrder: TypeAlias = Literal["created", "updated", "deadline", "finished"]


class GamePage(TypedDict):
    games: list[Game]
    """
    The games, sorted as the `order` parameter says.
    """
    next_cursor: str | None
    """
    Send this as `cursor` to get the next page. Null on the last page.
    """


class MoveRequest(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    entropy: NotRequired[str | None]
    """
    Random hex digits that are mixed into the dice, so that the server cannot have chosen them in advance. Send it only with a roll or a reroll, in a game with open dice. The roll's event shows what you sent.
    """


class ClaimRequest(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    value: Value
    """
    The value that you claim, such as 53 for a 5 and a 3. It must be in `you.claims`.
    """


class ExtensionRequest(TypedDict):
    seconds: int
    """
    How many seconds to add to the current turn's time limit. A player who is away gets the extra time only if they come back.
    """
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you decided to extend the turn. If the game has changed since then, the request is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. Without it, the time goes to whoever has the turn when the request arrives.
    """


class EventData(TypedDict):
    """
    The details of an event. `x-fields-by-type` lists each type's fields; `?` means optional.
    """

    settings: NotRequired[Settings]
    """
    All of the game's settings. In `game_created` and `settings_changed`.
    """
    seat: NotRequired[int]
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    name: NotRequired[str]
    """
    The player's display name. In `player_joined`.
    """
    bot: NotRequired[str | None]
    """
    The bot's level, or null for a human player. In `player_joined`.
    """
    reason: NotRequired[str]
    """
    Why the player left. In `player_left`.

    - `left`: They chose to leave.
    - `removed`: The host removed or banned them, their user was erased, or the game started before they accepted their invitation.
    - `timed_out`: They timed out too often.
    - `away`: They went away while waiting in a quick-play lobby.

    One of `left`, `removed`, `timed_out`, `away`; more may come.
    """
    seats: NotRequired[list[int]]
    """
    The seats of all the players. In `game_started`.
    """
    round_number: NotRequired[int]
    """
    The number of the new round. In `round_started`.
    """
    value: NotRequired[int]
    """
    The value that the player claimed. In `claimed` and `passed`.
    """
    result: NotRequired[Result]
    """
    How the round ended. In `round_ended`.
    """
    winner_seats: NotRequired[list[int]]
    """
    The seats of the winners, or an empty list for an aborted game. In `game_finished`.
    """
    finish_reason: NotRequired[str]
    """
    Why the game ended, with the same values as the game's `finish_reason`. In `game_finished`.
    """
    game_id: NotRequired[str]
    """
    The id of the rematch. In `rematch_created`.
    """
    entropy: NotRequired[str | None]
    """
    The `entropy` that the player sent with the roll, or null if they sent none. In `rolled` and `rerolled`, and only in a game with open dice.
    """
    reaction: NotRequired[str]
    """
    The reaction that the player sent. In `reacted`. One of `hello`, `good_luck`, `doubt`, `trust_me`, `laugh`, `ouch`, `wow`, `hurry`, `cheers`, `good_game`; more may come.
    """
    seconds: NotRequired[int]
    """
    How many seconds were added to the turn. In `deadline_extended`.
    """
    roll: NotRequired[Roll]
    """
    The dice that the player showed. In `shown`.
    """


class PlayerStats(TypedDict):
    claims: int
    """
    How many claims the player made, including passes.
    """
    lowest_raises: int
    """
    How many times the player followed another claim with the lowest value that was allowed.
    """
    mia_claims: int
    """
    How many times the player claimed Mia.
    """
    claims_lifted: int
    """
    How many of the player's claims were challenged, including by the server after another player's timeout.
    """
    bluffs_caught: int
    """
    How many of the player's claims were challenged and were false.
    """
    claims_faced: int
    """
    How many claims the player responded to by rolling, passing, challenging or conceding. A claim that could not be challenged because of the `reverse_roll` does not count.
    """
    challenges: int
    """
    How many claims the player challenged.
    """
    challenges_won: int
    """
    How many of the player's challenges revealed a false claim.
    """
    concessions: int
    """
    How many claims of Mia the player conceded.
    """
    seconds_before_truth: float | None
    """
    The average number of seconds between the player's last roll or reroll and their claim, for claims that were challenged and were true. Passes do not count. Null if there were no such claims, and for a bot.
    """
    seconds_before_bluff: float | None
    """
    The average number of seconds between the player's last roll or reroll and their claim, for claims that were challenged and were false. Passes do not count. Null if there were no such claims, and for a bot.
    """
    shows: int
    """
    How many times the player showed their dice: Mia, the `toast_roll` or the `reverse_roll`.
    """
    seat: int
    """
    The seat of the player that these statistics are for.
    """


class GameStats(TypedDict):
    players: list[PlayerStats]
    """
    The statistics of each player, in seat order.
    """


class OpenRoll(TypedDict):
    seq: int
    """
    The `seq` of the `rolled` or `rerolled` event for this roll.
    """
    seat: int
    """
    The seat of the player who rolled.
    """
    roll: Roll
    """
    The dice that the player rolled.
    """


class RollPage(TypedDict):
    rolls: list[OpenRoll]
    """
    The rolls and rerolls of all players, oldest first.
    """
    has_more: bool
    """
    True if there are more rolls. To get them, send the last `seq` as `after`.
    """


class OwnRoll(TypedDict):
    seq: int
    """
    The `seq` of the `rolled` event for this roll.
    """
    seat: int
    """
    Your seat number in this game.
    """
    roll: Roll
    """
    The dice that you rolled.
    """


class OwnRollPage(TypedDict):
    rolls: list[OwnRoll]
    """
    Your rolls, oldest first, including those that the server made for you after a timeout. Rerolls are not listed, because you did not see them.
    """
    has_more: bool
    """
    True if there are more rolls. To get them, send the last `seq` as `after`.
    """
    complete: bool
    """
    False if some of your rolls may be missing, because they were not recorded or because the seat's user was erased. This is about the whole game, not this page.
    """


class ReviewParts(TypedDict):
    """
    What changed your chance of winning. The parts add up to `result` minus `start_chance`.
    """

    dice: float
    """
    Your luck: how much better or worse your rolls were than average ones. A blind reroll counts only if a challenge revealed it, and you were the claimer or the challenger. Over many games this part averages 0.
    """
    mistakes: float
    """
    The total `cost` of all your decisions, with or without a grade, as a negative number or 0. It does not depend on how the moves turned out.
    """
    others: float
    """
    Everything else: the other players' dice and choices, moves made after timeouts, void rounds, and errors in the estimate. Do not present it as luck: it is also high when your opponents play badly or you read them well.
    """


class ReviewPoint(TypedDict):
    seq: int
    """
    The `seq` of the event that this point belongs to.
    """
    win_chance: float
    """
    Your chance of winning the game after that event, from 0 to 1. It includes the luck of the event, such as the dice that a challenge revealed, so it can rise after a mistake.
    """


class MadeMove(TypedDict):
    action: str
    """
    The move that you made. One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    The value that you claimed with a `claim` or a `pass`. Null for other moves.
    """


class BetterMove(TypedDict):
    action: str
    """
    The move to make. One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    The value to claim. For a `reroll`, it is the value to claim afterwards, without looking. Null for moves that have no claim.
    """
    probability: float
    """
    How often sound play makes this move, from 0 to 1. Sound play is the best way to play against opponents who have no habits to exploit.
    """


class Decision(TypedDict):
    seq: int
    """
    The `seq` of the event for this move. For a challenge or a concession, that is the `round_ended` event.
    """
    facing: int | None
    """
    The claim that you were responding to. Null if you had already rolled.
    """
    to_beat: int | None
    """
    The claim that you had to beat. If `facing` is set, it is the claim that the other player had to beat. Null if there was none.
    """
    roll: Roll | None
    """
    The dice that you had rolled. Null if you were responding to a claim, or had rerolled without looking.
    """
    move: MadeMove
    """
    The move that you made.
    """
    win_chance: float
    """
    Your chance of winning the game if you had made the best move, from 0 to 1.
    """
    cost: float
    """
    How much of `win_chance` your move gave away. It is 0 for any move that is as good as the best one, and for a pass or a response to a pass.
    """
    severity: float
    """
    `cost` divided by what was at stake in the round. The stake is your chance of winning if the other player loses one life or point, minus your chance if you lose one.
    """
    grade: str | None
    """
    How bad the move was: `mistake` if `severity` is 0.3 or more, or else `slip` if it is 0.1 or more and the review's `basis` is `exact`. Otherwise null. One of `slip`, `mistake`; more may come.
    """
    reason: str | None
    """
    What was wrong with the move, or null if it has no `grade`. If several reasons apply, you get the first in this list.

    - `doubted_too_soon`: You challenged when another move was better.
    - `believed_too_much`: You believed a claim and rolled when another move was better.
    - `conceded_too_soon`: You conceded Mia when another move was better.
    - `should_reroll`: The best move was to reroll.
    - `should_show`: The best move was to show your dice.
    - `should_claim`: You rerolled or showed your dice, but the best move was to claim.
    - `needless_lie`: Your roll was high enough to claim, but you claimed more, and a lower claim was best.
    - `undersold`: You claimed less than you rolled.
    - `claimed_too_low`: A higher claim was best.
    - `claimed_too_high`: You told the truth, but a lower claim was best.
    - `bluffed_too_high`: You bluffed, but a lower claim was best.

    One of `doubted_too_soon`, `believed_too_much`, `conceded_too_soon`, `should_reroll`, `should_show`, `should_claim`, `needless_lie`, `undersold`, `claimed_too_low`, `claimed_too_high`, `bluffed_too_high`; more may come.
    """
    better: list[BetterMove]
    """
    The moves that sound play makes here, the most frequent first. Sound play is the best way to play against opponents who have no habits to exploit. The list is given even if your move was good. It is empty for a pass or a response to a pass, because sound play never passes.
    """


class Review(TypedDict):
    seat: int
    """
    Your seat number in this game.
    """
    basis: str
    """
    How reliable the chances are. They are `exact` for two players with up to 10 lives each and the rules of `classic`, `quick` or `meyer`, with any ranking of the values. Otherwise they are `estimated`, and typically off by a few percentage points. More values may come.
    """
    has_rolls: bool
    """
    False if your rolls were not recorded. Then `parts` is null, `decisions` has only your responses to claims, and `chances` has only the start of each round and the result.
    """
    start_chance: float
    """
    Your chance of winning when the first round began, from 0 to 1. In every chance, a shared win counts as your share of it.
    """
    result: float
    """
    Your share of the win: 1 if you won alone, a fraction if you tied, and 0 if you lost or left, or if the game was aborted.
    """
    parts: ReviewParts | None
    """
    How much your dice, your mistakes and everything else changed your chance of winning. In a long game, a part can be above 1 or below -1. Null if `has_rolls` is false.
    """
    chances: list[ReviewPoint]
    """
    Your chance of winning over time, for drawing a graph. There is a point for the start of each round and for each of your moves. The last point is your `result`, where the game ended or you went out.
    """
    decisions: list[Decision]
    """
    Each move for which you had a choice, oldest first. Moves that the server made for you after a timeout are not included.
    """


class SeatedPlayer(TypedDict):
    name: str
    """
    The player's display name.
    """
    bot: str | None
    """
    The bot's level, or null for a human player.
    """


class Invitation(TypedDict):
    players: list[SeatedPlayer]
    """
    The players who already have a seat.
    """
    settings: Settings
    """
    The game's rules and time limits. The host can change them until the game starts.
    """
    is_test: bool
    """
    True if the dice are scripted, so the host knows them.
    """
    open_dice: bool
    """
    True if every roll becomes public after the game. To join such a game, send `open_dice` as true.
    """
    free_seats: int
    """
    How many more players can join. 0 if the lobby is full.
    """
    ladder: str | None
    """
    The name of the ladder (leaderboard) in which the game is rated, or null if it is unrated.
    """


class JoinRequest(TypedDict):
    code: str
    """
    The lobby's join code, such as `K7QM-2XPD`. Case, spaces, punctuation and invisible characters are ignored. The letter O is read as 0, and I and L are read as 1. A code stops working when the game starts.
    """
    name: NotRequired[str | None]
    """
    Your display name in the game. It is required, unless you are a user whose profile has a name. That name is then always used instead. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    external_id: NotRequired[str | None]
    """
    Your own id for the user who is joining. Send it only with the API key that owns the game. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """
    open_dice: NotRequired[bool | None]
    """
    Send true to agree that all your rolls become public after the game, if it has open dice. Without it, joining such a game is rejected with `open_dice_required`. Default: false.
    """


class TakenSeat(TypedDict):
    seat: int
    """
    The seat that this token plays.
    """
    token: str
    """
    The secret token for this seat. Send it as `Authorization: Bearer <token>`. Save it, because you cannot read it again later. If you took the seat with a user token, this is that same user token.
    """
    game: Game
    """
    The game, as the player in this seat sees it.
    """


class QuickSettings(TypedDict):
    """
    The settings of a quick-play game. Use the request's `seats` instead of `max_players`.
    """

    preset: NotRequired[PresetName | None]
    """
    A named set of rules: see `GET /v1/presets`. Other settings in the same request override it. It sets every setting except `first_player`, `max_players`, `turn_seconds`, `away_seconds`, `max_timeouts`, `remind_seconds`, `reactions`.
    """
    lives: NotRequired[int | None]
    """
    How many lives each player starts with. It has no effect in a game for points. Default: 6.
    """
    little_mia: NotRequired[bool | None]
    """
    If true, 31 (Little Mia) ranks between the highest pair and Mia, and 32 becomes the lowest value. Little Mia has no special cost. Default: false.
    """
    blind_pass: NotRequired[BlindPass | None]
    """
    Whether a player who faces a claim other than Mia can pass the cup on without rolling or looking. They make a claim of their own, and become responsible for the dice. With `off` (the default) nobody can pass. With `higher` the new claim must be higher. With `same_or_higher` it can also be the same, but no player can claim the same value twice for the same dice. `equal_claims` does not apply to a pass.
    """
    blind_reroll: NotRequired[bool | None]
    """
    If true, a player who has rolled can roll once more without looking, and must then claim. Default: false.
    """
    equal_claims: NotRequired[bool | None]
    """
    If true, a player who has rolled can repeat the current claim, even Mia, instead of beating it. One value can be claimed in this way at most 50 times in a round, counting its first claim. Default: false.
    """
    allow_concede: NotRequired[bool | None]
    """
    If true, a player who faces a claim of Mia can concede. They lose one life, and the dice stay secret. Default: true.
    """
    mia_challenger_loses: NotRequired[int | None]
    """
    How many lives a player loses for challenging a claim of Mia that is true. If the claim was lower and the dice happen to be Mia, they lose only one. Default: 2.
    """
    mia_liar_loses: NotRequired[int | None]
    """
    How many lives a player loses when their false claim of Mia is challenged. Default: 1.
    """
    scoring: NotRequired[Scoring | None]
    """
    How the game is won. With `lives` (the default), a player who has no lives left is out, and the last player in wins. With `points`, players get penalty points instead of losing lives, and nobody is eliminated. After `rounds` rounds, those with the fewest penalty points share the win.
    """
    rounds: NotRequired[int | None]
    """
    How many rounds the game lasts if `scoring` is `points`. Void rounds, which end because a player left, do not count. Default: 20.
    """
    first_player: NotRequired[FirstPlayer | None]
    """
    Who plays first in the first round, which is an advantage. With `first_seat`, it is the player in the lowest seat. With `random` (the default), the server picks a player.
    """
    turn_seconds: NotRequired[int | None]
    """
    The time limit for a whole turn, in seconds. Quick play always has a limit, so it cannot be 0. When time runs out, the server plays the turn: it challenges if it can, and otherwise makes the lowest allowed claim, rolling first if needed. Default: 60.
    """
    next_opener: NotRequired[NextOpener | None]
    """
    Who plays first in the next round. With `loser` (the default), it is the player who lost the round. With `winner`, it is their opponent in the challenge or concession. With `challenger`, it is the player who challenged or conceded. With `after_loser`, it is the player after the loser. If that player is out, it is the next one who is still in.
    """
    game_ends: NotRequired[GameEnds | None]
    """
    When a game for lives ends. With `last_player_in` (the default), it ends when only one player is left. With `first_player_out`, it ends as soon as any player loses their last life, and those with the most lives win. A player who leaves does not count as the first player out.
    """
    equal_mia: NotRequired[bool | None]
    """
    If true, a player who faces a claim of Mia can roll and claim Mia too. Mia can be claimed at most 50 times in a round. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    If true, pairs rank in reverse order: 11 is the highest pair, and 66 is the lowest. Default: false.
    """
    away_seconds: NotRequired[int | None]
    """
    How many seconds the game waits for a player who is away (see `players[].away`) before their turn times out. With 0, the game does not track who is away. A player who goes away while waiting in a quick-play lobby loses their seat. A player who keeps coming back is limited only by `turn_seconds`. Default: 0.
    """
    max_timeouts: NotRequired[int | None]
    """
    A player who times out this many times in a row is removed from the game. The server does not play that last turn, and the round ends with no loser. In quick play, a player who waited in the lobby and has not moved yet is removed at their first timeout. Default: 3.
    """
    remind_seconds: NotRequired[int | None]
    """
    How many seconds before the end of `turn_seconds` the feed gets a `turn_expiring` reminder, or 0 for no reminders. Each turn gets one reminder, and an extended turn can get another. A turn that is shorter than this gets none, and being away does not make the reminder come earlier. Only the games of an API key have a feed. Default: 0.
    """
    reactions: NotRequired[bool | None]
    """
    If true, players can send reactions, such as `good_luck`. Default: false.
    """
    show_mia: NotRequired[ShowMia | None]
    """
    Whether a player who rolled Mia, without a reroll, can show it to end the round. With `off` (the default) they cannot. With `next_player`, the next player loses `mia_challenger_loses` lives, and `next_opener` treats them as a challenger who lost. With `all_others`, every other player loses one life, and the next player who is still in begins the next round.
    """
    toast_roll: NotRequired[PartyRoll | None]
    """
    A roll that a player can show, instead of claiming, to end the round with no loser (a toast). A common choice is 32, and 0 turns the rule off. The same player begins the next round. In a game for points, the round counts towards `rounds`. Default: 0.
    """
    reverse_roll: NotRequired[PartyRoll | None]
    """
    A roll that a player can show, instead of claiming, to reverse the direction of play. A common choice is 31, and 0 turns the rule off. The round goes on: the next player must still beat the current claim, but cannot challenge, concede or pass it. It cannot be the same as `toast_roll`. Default: 0.
    """


class QuickPlayRequest(TypedDict):
    """
    Players are matched if all their values are equal, except name, external_id and metadata.
    """

    name: NotRequired[str | None]
    """
    Your display name in the game. It is required, unless you are a user whose profile has a name. That name is then always used instead. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    seats: NotRequired[int | None]
    """
    How many players the game has. It starts as soon as all seats are taken. Default: 2.
    """
    settings: NotRequired[QuickSettings | None]
    bots_after_seconds: NotRequired[int | None]
    """
    How many seconds the lobby waits for human players. Then bots take the free seats and the game starts. The game's `starts_at` shows that time. Default: 30.
    """
    bot: NotRequired[BotLevel | None]
    """
    The level of the bots that take the free seats. Default: "normal".
    """
    external_id: NotRequired[str | None]
    """
    Your own id for the user who wants to play. Send it only with an API key. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """
    open_dice: NotRequired[bool | None]
    """
    If true, anyone who can see the game can check afterwards that the dice were fair. Every roll then becomes public, so every bluff is revealed. Default: false.
    """
    rematch: NotRequired[bool | None]
    """
    If true, the players can ask for a rematch after the game. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Your own public tags for the game: up to 10 key-value pairs of strings, with keys of up to 40 characters and values of up to 100. Players and spectators see them, and they cannot be changed. Players are matched only if their labels are equal, so you can use a label such as `region` to keep groups of players apart.
    """
    metadata: NotRequired[dict[str, str]]
    """
    Your own private data about the game: up to 20 key-value pairs of strings, with keys of up to 100 characters and values of up to 1,000. Only an API key can send or read them. They are used only if this request creates a new lobby, and do not affect matching.
    """
    ladder: NotRequired[str | None]
    """
    Makes this a rated game in the ladder (leaderboard) with this name. You do not have to create the ladder first. It needs an API key, and an `external_id` for every human player. Players are matched only if their ratings are close: see `rating_range`. A ladder name can contain only A-Z, a-z, 0-9, `-` and `_`, and is case-sensitive.
    """
    rating_range: NotRequired[int | None]
    """
    A new lobby accepts a player only if their rating is within this many points of everyone who is seated. It needs `ladder`. Default: 100.
    """
    range_per_second: NotRequired[int | None]
    """
    How many points `rating_range` grows by for each whole second that the lobby has waited. It needs `ladder`. Default: 10.
    """


class AddedPlayer(TypedDict):
    game: Game
    """
    The game, as the host sees it.
    """
    seat: int
    """
    The new player's seat number.
    """
    token: str | None
    """
    The new player's secret token, or null for a bot. Save it, because you cannot read it again later.
    """


Reaction: TypeAlias = Literal[
    "hello",
    "good_luck",
    "doubt",
    "trust_me",
    "laugh",
    "ouch",
    "wow",
    "hurry",
    "cheers",
    "good_game",
]


class ReactionRequest(TypedDict):
    reaction: Reaction
    """
    The reaction to send. Each client chooses the text or picture to show for it.
    """


RequiredStatus: TypeAlias = Literal["lobby"]


Right: TypeAlias = Literal["join", "quick_play", "rematch"]


class TokenRequest(TypedDict):
    may: NotRequired[list[Right] | None]
    """
    The ways in which this token is allowed to take a seat. Any other way is rejected with `forbidden`. It does not limit anything else, such as making moves, and does not affect player tokens. Default: all of them.
    """
    expires_in_seconds: NotRequired[int | None]
    """
    How many seconds the token works for. After that it is rejected like a revoked token, and its streams end within 5 seconds. Default: it never expires.
    """


class UserToken(TypedDict):
    id: str
    """
    The token's id, which is not secret. Use it to revoke this token and so sign one device out.
    """
    token: str
    """
    The secret user token. Send it as `Authorization: Bearer <token>`. Save it, because you cannot read it again later.
    """
    may: list[str]
    """
    The ways in which this token is allowed to take a seat. One of `join`, `quick_play`, `rematch`; more may come.
    """
    created_at: str
    """
    When the token was created.
    """
    expires_at: str | None
    """
    When the token expires, or null if it never does.
    """


class Device(TypedDict):
    """
    A user token, without its secret.
    """

    id: str
    """
    The token's id, which is not secret. Use it to revoke this token and so sign one device out.
    """
    may: list[str]
    """
    The ways in which this token is allowed to take a seat. One of `join`, `quick_play`, `rematch`; more may come.
    """
    created_at: str | None
    """
    When the token was created, or null if it was not recorded.
    """
    expires_at: str | None
    """
    When the token expires, or null if it never does.
    """
    is_current: NotRequired[bool]
    """
    True if you made this request with this token.
    """


class DeviceList(TypedDict):
    tokens: list[Device]
    """
    The user's tokens that have not expired or been revoked, oldest first.
    """


class Stats(TypedDict):
    """
    A player's statistics, from public events only. Moves made after a timeout do not count.
    """

    claims: int
    """
    How many claims the player made, including passes.
    """
    lowest_raises: int
    """
    How many times the player followed another claim with the lowest value that was allowed.
    """
    mia_claims: int
    """
    How many times the player claimed Mia.
    """
    claims_lifted: int
    """
    How many of the player's claims were challenged, including by the server after another player's timeout.
    """
    bluffs_caught: int
    """
    How many of the player's claims were challenged and were false.
    """
    claims_faced: int
    """
    How many claims the player responded to by rolling, passing, challenging or conceding. A claim that could not be challenged because of the `reverse_roll` does not count.
    """
    challenges: int
    """
    How many claims the player challenged.
    """
    challenges_won: int
    """
    How many of the player's challenges revealed a false claim.
    """
    concessions: int
    """
    How many claims of Mia the player conceded.
    """
    seconds_before_truth: float | None
    """
    The average number of seconds between the player's last roll or reroll and their claim, for claims that were challenged and were true. Passes do not count. Null if there were no such claims, and for a bot.
    """
    seconds_before_bluff: float | None
    """
    The average number of seconds between the player's last roll or reroll and their claim, for claims that were challenged and were false. Passes do not count. Null if there were no such claims, and for a bot.
    """
    shows: int
    """
    How many times the player showed their dice: Mia, the `toast_roll` or the `reverse_roll`.
    """


class UserLadder(TypedDict):
    rank: int
    """
    The user's position in the ladder, where 1 is the best. Equal ratings share a rank, as in 1, 2, 2, 4.
    """
    rating: int
    """
    The user's rating in this ladder. A new player starts at 1500. A player who is 100 points ahead of another is expected to finish ahead of them in 64% of games.
    """
    provisional: bool
    """
    True until the user has played 10 games in this ladder. Until then, the rating is less reliable.
    """
    games: int
    """
    How many of the user's games have counted in this ladder.
    """
    wins: int
    """
    How many games the user has won in this ladder, including shared wins.
    """
    ladder: str
    """
    The name of the ladder (leaderboard).
    """


class User(TypedDict):
    external_id: str
    """
    Your own id for the user.
    """
    games: int
    """
    How many finished games the user has played, among those that are still stored. Test games, aborted games and games in which the user was a `no_show` do not count.
    """
    wins: int
    """
    How many of the games counted in `games` the user won, including shared wins.
    """
    stats: Stats
    """
    The user's statistics over the games counted in `games`.
    """
    name: str | None
    """
    The display name in the user's profile, or null if it has none.
    """
    public_id: str | None
    """
    The `public_id` in the user's profile, or null if it has none.
    """
    avoid: list[str] | None
    """
    The ids of the users that this user avoids. Null if you call with a user token.
    """
    ladders: list[UserLadder]
    """
    The user's rank and rating in each ladder, the most recently played first. At most 100 are listed. The export has them all.
    """


ProfileField: TypeAlias = Literal["name", "public_id"]


AvoidItem: TypeAlias = str
"""
The `external_id` of another user. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
"""


AvoidAddItem: TypeAlias = str
"""
The `external_id` of another user. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
"""


AvoidRemoveItem: TypeAlias = str
"""
The `external_id` of another user. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
"""


class ProfileRequest(TypedDict):
    """
    The changes to a user's profile. A field that is left out or null is not changed.
    """

    name: NotRequired[str | None]
    """
    The user's display name in all their games and ladders, including finished games. It overrides any `name` in a request, so requests can leave that out. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    public_id: NotRequired[str | None]
    """
    An id that is safe to show to other players, for example to load an avatar. Everyone who can see one of the user's games sees it in `players[].public_id`, in finished games too. The server does not check that it is unique.
    """
    avoid: NotRequired[list[AvoidItem] | None]
    """
    The users that this user does not want to play with. If either of two users avoids the other, quick play and invitations do not seat them together. This replaces the whole list, and `[]` empties it. Duplicates and the user's own id are dropped.
    """
    avoid_add: NotRequired[list[AvoidAddItem] | None]
    """
    Users to add to the `avoid` list, which can hold 1,000 users. Requests that arrive at the same time all take effect. Cannot be combined with `avoid`.
    """
    avoid_remove: NotRequired[list[AvoidRemoveItem] | None]
    """
    Users to remove from the `avoid` list. Cannot be combined with `avoid`.
    """
    clear: NotRequired[list[ProfileField] | None]
    """
    The profile fields to empty. Games that already show the old value keep it. To replace it there too, set a new value instead.
    """


MergeRequest = TypedDict(
    "MergeRequest",
    {
        "from": str,
    },
)


class LadderEntry(TypedDict):
    rank: int
    """
    The user's position in the ladder, where 1 is the best. Equal ratings share a rank, as in 1, 2, 2, 4.
    """
    rating: int
    """
    The user's rating in this ladder. A new player starts at 1500. A player who is 100 points ahead of another is expected to finish ahead of them in 64% of games.
    """
    provisional: bool
    """
    True until the user has played 10 games in this ladder. Until then, the rating is less reliable.
    """
    games: int
    """
    How many of the user's games have counted in this ladder.
    """
    wins: int
    """
    How many games the user has won in this ladder, including shared wins.
    """
    name: str
    """
    The name in the user's profile or, if it has none, their name in their last game in this ladder.
    """
    public_id: str | None
    """
    The `public_id` in the user's profile, or null if it has none.
    """
    external_id: str | None
    """
    Your own id for the user. Null unless you call with the API key.
    """


class LadderPage(TypedDict):
    entries: list[LadderEntry]
    """
    The ladder's entries, the highest rating first. A user whose rating changes while you read the pages can appear twice or be missed.
    """
    you: LadderEntry | None
    """
    The entry of the user token's user, or of the user named by `external_id`, even if it is not on this page. Null if no user was named, or if no game has counted for them yet.
    """
    next_cursor: str | None
    """
    Send this as `cursor` to get the next page. Null on the last page.
    """


class FeedItem(TypedDict):
    id: str
    """
    The item's id. If the item is also sent as a webhook, this is its `webhook-id` header.
    """
    type: str
    """
    What happened.

    - `game_started`: The first round began.
    - `turn_started`: It is a human player's turn.
    - `turn_expiring`: A human player's turn ends in `remind_seconds`. This is not an event in the game's log, so it does not increase the game's `version`.
    - `game_finished`: The game ended. Aborted games are included.
    - `player_joined`: A player took a seat.
    - `player_invited`: A user was invited. No `player_joined` is sent for them.
    - `player_accepted`: A user accepted their invitation.
    - `player_left`: A player left or was removed.
    - `player_eliminated`: A player lost their last life.
    - `timed_out`: A player ran out of time.
    - `rematch_created`: A player was the first to ask for a rematch.
    - `game_deleted`: The game was deleted, and so were its earlier feed items and webhook deliveries. Users who had left its lobby get this item too.

    One of `game_started`, `turn_started`, `game_finished`, `player_joined`, `player_left`, `player_eliminated`, `timed_out`, `rematch_created`, `game_deleted`, `turn_expiring`, `player_invited`, `player_accepted`; more may come.
    """
    timestamp: str
    """
    When the change happened.
    """
    game_id: str
    """
    The id of the game that the item is about.
    """
    version: int
    """
    The game's `version` after the change. Several items can have the same version, so use `id` to recognize a duplicate.
    """
    seat: int | None
    """
    The seat of the player that this is about. For `turn_started` and `turn_expiring`, it is the player whose turn it is. For `rematch_created`, it is the player who asked. Null for `game_started`, `game_finished` and `game_deleted`.
    """
    external_id: str | None
    """
    Your own id for the player in `seat`, or null if there is none. With a user token, it is null for every player except that user.
    """
    reason: str | None
    """
    Why the game was deleted. It is set only for `game_deleted`, and is null if the reason was not recorded.

    - `deleted`: The host deleted it.
    - `expired`: It did not start within `lobby_seconds`, or it was a quick-play lobby that stayed empty for a day.
    - `retention`: It had not changed for longer than the server keeps games.
    - `moved`: Rated quick play moved its players to another lobby.

    One of `deleted`, `expired`, `retention`, `moved`; more may come.
    """


class FeedPage(TypedDict):
    items: list[FeedItem]
    """
    The feed items, oldest first.
    """
    cursor: str
    """
    Send this as `after` in your next request, to get each item exactly once. A cursor expires after three days, so use the new one even if `items` is empty.
    """
    has_more: bool
    """
    True if more items are ready now. To get them, send `cursor` as `after`.
    """


DeliveryStatus: TypeAlias = Literal["pending", "delivered", "abandoned"]


class Delivery(TypedDict):
    id: str
    """
    The id of the delivery. It is the webhook's `webhook-id` header, and the `id` of its feed item.
    """
    type: str
    """
    The `type` of the webhook. One of `game_started`, `turn_started`, `game_finished`, `player_joined`, `player_left`, `player_eliminated`, `timed_out`, `rematch_created`, `game_deleted`, `turn_expiring`, `player_invited`, `player_accepted`; more may come.
    """
    game_id: str
    """
    The id of the game that the webhook is about.
    """
    seat: int | None
    """
    The seat of the player that this is about. For `turn_started` and `turn_expiring`, it is the player whose turn it is. For `rematch_created`, it is the player who asked. Null for `game_started`, `game_finished` and `game_deleted`.
    """
    status: str
    """
    Whether the webhook is waiting to be sent or retried (`pending`), was accepted with a 2xx response (`delivered`), or was given up after three days (`abandoned`). One of `pending`, `delivered`, `abandoned`; more may come.
    """
    attempts: int
    """
    How many times the server has tried to send the webhook.
    """
    last_error: str | None
    """
    Why the latest attempt failed, such as `HTTP 500` or `connection refused`. Null if it succeeded, or if there has been no attempt.
    """
    created_at: str
    """
    When the change that caused the webhook happened.
    """
    next_attempt_at: str | None
    """
    The earliest time of the next attempt. Null unless `status` is `pending`. Also null while deliveries are stopped because your URL responded with 410.
    """


class DeliveryPage(TypedDict):
    webhooks: list[Delivery]
    """
    The deliveries, newest first. Each is listed until three days after it was delivered or abandoned.
    """
    next_cursor: str | None
    """
    Send this as `cursor` to get the next page. Null on the last page.
    """


class RankedValue(TypedDict):
    value: int
    """
    The higher die followed by the lower die: a 5 and a 3 make 53.
    """
    rank: int
    """
    The value's position in the ranking. The lowest value has rank 1.
    """
    kind: str
    """
    The group of values that this one belongs to. One of `plain`, `pair`, `little_mia`, `mia`; more may come.
    """
    ways: int
    """
    How many of the 36 possible rolls of two dice give this value.
    """
    ways_at_least: int
    """
    How many of the 36 possible rolls give this value or one that ranks higher.
    """


class Ranking(TypedDict):
    values: list[RankedValue]
    """
    All values, from the lowest rank to the highest.
    """


class PresetSettings(TypedDict):
    lives: int
    """
    How many lives each player starts with. It has no effect in a game for points. Default: 6.
    """
    little_mia: bool
    """
    If true, 31 (Little Mia) ranks between the highest pair and Mia, and 32 becomes the lowest value. Little Mia has no special cost. Default: false.
    """
    blind_pass: str
    """
    Whether a player who faces a claim other than Mia can pass the cup on without rolling or looking. They make a claim of their own, and become responsible for the dice. With `off` (the default) nobody can pass. With `higher` the new claim must be higher. With `same_or_higher` it can also be the same, but no player can claim the same value twice for the same dice. `equal_claims` does not apply to a pass.
    """
    blind_reroll: bool
    """
    If true, a player who has rolled can roll once more without looking, and must then claim. Default: false.
    """
    equal_claims: bool
    """
    If true, a player who has rolled can repeat the current claim, even Mia, instead of beating it. One value can be claimed in this way at most 50 times in a round, counting its first claim. Default: false.
    """
    allow_concede: bool
    """
    If true, a player who faces a claim of Mia can concede. They lose one life, and the dice stay secret. Default: true.
    """
    mia_challenger_loses: int
    """
    How many lives a player loses for challenging a claim of Mia that is true. If the claim was lower and the dice happen to be Mia, they lose only one. Default: 2.
    """
    mia_liar_loses: int
    """
    How many lives a player loses when their false claim of Mia is challenged. Default: 1.
    """
    scoring: str
    """
    How the game is won. With `lives` (the default), a player who has no lives left is out, and the last player in wins. With `points`, players get penalty points instead of losing lives, and nobody is eliminated. After `rounds` rounds, those with the fewest penalty points share the win.
    """
    rounds: int
    """
    How many rounds the game lasts if `scoring` is `points`. Void rounds, which end because a player left, do not count. Default: 20.
    """
    next_opener: str
    """
    Who plays first in the next round. With `loser` (the default), it is the player who lost the round. With `winner`, it is their opponent in the challenge or concession. With `challenger`, it is the player who challenged or conceded. With `after_loser`, it is the player after the loser. If that player is out, it is the next one who is still in.
    """
    game_ends: str
    """
    When a game for lives ends. With `last_player_in` (the default), it ends when only one player is left. With `first_player_out`, it ends as soon as any player loses their last life, and those with the most lives win. A player who leaves does not count as the first player out.
    """
    equal_mia: bool
    """
    If true, a player who faces a claim of Mia can roll and claim Mia too. Mia can be claimed at most 50 times in a round. Default: false.
    """
    reversed_pairs: bool
    """
    If true, pairs rank in reverse order: 11 is the highest pair, and 66 is the lowest. Default: false.
    """
    show_mia: str
    """
    Whether a player who rolled Mia, without a reroll, can show it to end the round. With `off` (the default) they cannot. With `next_player`, the next player loses `mia_challenger_loses` lives, and `next_opener` treats them as a challenger who lost. With `all_others`, every other player loses one life, and the next player who is still in begins the next round.
    """
    toast_roll: int
    """
    A roll that a player can show, instead of claiming, to end the round with no loser (a toast). A common choice is 32, and 0 turns the rule off. The same player begins the next round. In a game for points, the round counts towards `rounds`. Default: 0.
    """
    reverse_roll: int
    """
    A roll that a player can show, instead of claiming, to reverse the direction of play. A common choice is 31, and 0 turns the rule off. The round goes on: the next player must still beat the current claim, but cannot challenge, concede or pass it. It cannot be the same as `toast_roll`. Default: 0.
    """


class Preset(TypedDict):
    name: str
    """
    The name to send as `settings.preset`. One of `classic`, `quick`, `meyer`, `maexchen`, `party`; more may come.
    """
    description: str
    """
    A short description of the preset's rules.
    """
    settings: PresetSettings
    """
    The settings that the preset applies.
    """


class PresetList(TypedDict):
    presets: list[Preset]
    """
    All available presets.
    """


RollKind: TypeAlias = Literal["roll", "reroll", "pass"]


OthersLife: TypeAlias = int
"""
One player's lives. It cannot be more than `settings.lives`.
"""


OthersPenalty: TypeAlias = int
"""
One player's penalty points.
"""


class AnalysisRequest(TypedDict):
    """
    A position: send `roll` after rolling, `claim` if you face one, and otherwise neither.
    """

    settings: NotRequired[SettingsChange | None]
    lives: NotRequired[int | None]
    """
    How many lives you have, in a game for lives. It cannot be more than `settings.lives`. Default: `settings.lives`.
    """
    opponent_lives: NotRequired[int | None]
    """
    How many lives your opponent has, in a game for two. It cannot be more than `settings.lives`. With more players, use `others_lives` instead. Default: `settings.lives`.
    """
    others_lives: NotRequired[list[OthersLife] | None]
    """
    The lives of every other player who is still in, in the order of play after you. The first will respond to your claim, and the last made the `claim` that you face. Cannot be combined with `opponent_lives`.
    """
    penalties: NotRequired[int | None]
    """
    How many penalty points you have, in a game for points. Default: 0.
    """
    others_penalties: NotRequired[list[OthersPenalty] | None]
    """
    The penalty points of every other player in a game for points, in the order of play after you. The first will respond to your claim, and the last made the `claim` that you face. Default: one opponent with 0 points.
    """
    rounds_left: NotRequired[int | None]
    """
    How many rounds are left in a game for points, including this one. It cannot be more than `settings.rounds`. Default: `settings.rounds`.
    """
    to_beat: NotRequired[Value | None]
    """
    The claim that you must beat. If you send `claim`, it is the earlier claim that the other player had to beat. Leave it out if there was no such claim in this round.
    """
    roll: NotRequired[Value | None]
    """
    The value that you rolled. Send it to get advice on what to claim. Cannot be combined with `claim`.
    """
    claim: NotRequired[Value | None]
    """
    The value that the player before you claimed. Send it to get advice on whether to believe it. Cannot be combined with `roll`.
    """
    claim_kind: NotRequired[RollKind | None]
    """
    How the other player came to make `claim`: `roll` (the default) if they saw their dice, or `reroll` if they rolled again without looking. There is no advice for `pass`, which is rejected with `not_solved`.
    """


class AdvisedMove(TypedDict):
    action: str
    """
    The move to make. One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    The value to claim. For a `reroll`, it is the value to claim afterwards, without looking. Null for moves that have no claim.
    """
    win_chance: float
    """
    Your chance of winning the game if you make this move, from 0 to 1.
    """
    probability: float
    """
    How often sound play makes this move, from 0 to 1. Sound play is the best way to play against opponents who have no habits to exploit.
    """


class OtherMove(TypedDict):
    action: str
    """
    The move to make. One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    The value to claim. For a `reroll`, it is the value to claim afterwards, without looking. Null for moves that have no claim.
    """
    win_chance: float
    """
    Your chance of winning the game if you make this move, from 0 to 1.
    """


class Analysis(TypedDict):
    basis: str
    """
    How reliable the chances are. They are `exact` for two players with up to 10 lives each and the rules of `classic`, `quick` or `meyer`, with any ranking of the values. Otherwise they are `estimated`, and typically off by a few percentage points. More values may come.
    """
    win_chance: float
    """
    Your chance of winning the whole game, from 0 to 1, if everyone uses sound play from now on. Sound play is the best way to play against opponents who have no habits to exploit.
    """
    moves: list[AdvisedMove]
    """
    The recommended moves, the most frequent first. Sound play chooses among them at random, by their `probability`. Sound play is the best way to play against opponents who have no habits to exploit.
    """
    other_moves: list[OtherMove]
    """
    All legal moves that are not in `moves`, the best first.
    """


class ProblemType(TypedDict):
    code: str
    """
    The error code, as it appears in the `code` of an error response.
    """
    status: int
    """
    The HTTP status code of responses with this error.
    """
    title: str
    """
    A short name for the error, in English.
    """
    description: str
    """
    When this error happens, including its rare cases, in Markdown.
    """
    params: list[str]
    """
    The names of the fields in this error's `params`.
    """


class ProblemTypeList(TypedDict):
    problems: list[ProblemType]
    """
    All error codes that the API can return.
    """


class Health(TypedDict):
    status: str
    """
    Always `ok`.
    """


class ServerTime(TypedDict):
    now: str
    """
    The current time on the server's clock.
    """


class ClockAdvance(TypedDict):
    advance_seconds: int
    """
    How many seconds to move the clock forward, up to 366 days. With 0, the server only does what is already due.
    """


class NextRolls(TypedDict):
    rolls: list[Value]
    """
    The results of the next rolls and rerolls of all players, in order.
    """


class WebhookData(TypedDict):
    game: Game
    """
    The game after the change, as the host sees it. Webhooks can arrive out of order, so compare `version` to find the newest.
    """
    seat: int | None
    """
    The seat of the player that this is about. For `turn_started` and `turn_expiring`, it is the player whose turn it is. For `rematch_created`, it is the player who asked. Null for `game_started`, `game_finished` and `game_deleted`.
    """
    external_id: str | None
    """
    Your own id for the player in `seat`, or null if there is none.
    """


class Webhook(TypedDict):
    type: str
    """
    What happened.

    - `game_started`: The first round began.
    - `turn_started`: It is a human player's turn.
    - `turn_expiring`: A human player's turn ends in `remind_seconds`. This is not an event in the game's log, so it does not increase the game's `version`.
    - `game_finished`: The game ended. Aborted games are included.
    - `player_joined`: A player took a seat.
    - `player_invited`: A user was invited. No `player_joined` is sent for them.
    - `player_accepted`: A user accepted their invitation.
    - `player_left`: A player left or was removed.
    - `player_eliminated`: A player lost their last life.
    - `timed_out`: A player ran out of time.
    - `rematch_created`: A player was the first to ask for a rematch.

    One of `game_started`, `turn_started`, `game_finished`, `player_joined`, `player_left`, `player_eliminated`, `timed_out`, `rematch_created`, `turn_expiring`, `player_invited`, `player_accepted`; more may come.
    """
    timestamp: str
    """
    When the change happened.
    """
    data: WebhookData
    """
    The game and the player that the webhook is about.
    """


class DeletionData(TypedDict):
    game_id: str
    """
    The id of the deleted game.
    """
    seat: int | None
    """
    Always null, because a deletion is not about one player.
    """
    external_id: str | None
    """
    Always null, because a deletion is not about one player.
    """
    reason: str | None
    """
    Why the game was deleted, or null if it was not recorded.

    - `deleted`: The host deleted it.
    - `expired`: It did not start within `lobby_seconds`, or it was a quick-play lobby that stayed empty for a day.
    - `retention`: It had not changed for longer than the server keeps games.
    - `moved`: Rated quick play moved its players to another lobby.

    One of `deleted`, `expired`, `retention`, `moved`; more may come.
    """


class DeletionWebhook(TypedDict):
    type: str
    """
    Always `game_deleted`.
    """
    timestamp: str
    """
    When the game was deleted.
    """
    data: DeletionData
    """
    Which game was deleted, and why.
    """


class Turn(TypedDict):
    """
    A game in which you can act.
    """

    id: str
    """
    The game's id. It is random and cannot be guessed.
    """
    status: str
    """
    Whether the game is waiting to start, in play or over. One of `lobby`, `playing`, `finished`; more may come.
    """
    version: int
    """
    The `seq` of the game's newest event. Send it as `after` to wait for a change, or as `expected_version` with a move.
    """
    visibility: str
    """
    Who can watch the game: anyone who has its id (`unlisted`), anyone at all (`public`), or only its players, its host and its API key (`private`). One of `unlisted`, `public`, `private`; more may come.
    """
    is_test: bool
    """
    True if the game was created with `test`. Its dice are scripted, so its creator knows them.
    """
    open_dice: OpenDice | None
    """
    What you need to check that the dice were fair. Null unless the game was created with `open_dice`, which makes every roll public after the game.
    """
    start_when_full: bool
    """
    True if the game starts by itself when `max_players` players are seated.
    """
    starts_at: str | None
    """
    When bots will take the free seats and the game will start. Null except in the lobby of a quick-play game or of its rematch.
    """
    join_code: str | None
    """
    The code that players use to join the lobby. Only the players and the host see it, unless the game is public. Null if the game has no code or has started. Banning a player replaces the code.
    """
    settings: Settings
    """
    The rules and time limits of this game.
    """
    players: list[Player]
    """
    The players, in seat order.
    """
    round: Round
    last_result: Result | None
    """
    How the most recent round ended, or null if no round has ended yet. Bots move during your request, so one request can end several rounds. The `round_ended` events have all the results.
    """
    winner_seats: list[int]
    """
    The seats of the winners. There are several after a tie. Empty until the game ends, and in an aborted game.
    """
    finish_reason: str | None
    """
    Why the game ended, or null if it has not. If several reasons apply, you get the first in this list.

    - `aborted`: The game does not count, and has no winners or places. Either every human player timed out and none ever moved, or a quick-play game ended because a player never showed up. A quick-play game is also aborted if a player leaves, and all who remain have timed out and have never moved.
    - `last_player_in`: Only one player is left.
    - `first_player_out`: A player lost their last life, and the setting `game_ends` ends the game then.
    - `rounds_played`: A game for points has played all its `rounds`.
    - `only_bots_left`: No human player is left. The bots with the most lives, or the fewest penalties, win.

    One of `last_player_in`, `first_player_out`, `rounds_played`, `only_bots_left`, `aborted`; more may come.
    """
    rematch_id: str | None
    """
    The id of this game's rematch. Null until a player asks for one.
    """
    metadata: dict[str, Any] | None
    """
    The private `metadata` that the game was created with. Null unless you call with the host token or the API key.
    """
    you: You
    created_at: str
    """
    When the game was created. All times are in UTC.
    """
    updated_at: str
    """
    When the game last changed. Events that do not affect play, such as reactions, do not count.
    """
    expires_at: str | None
    """
    When the game will be deleted if it has not started. Null unless it is a lobby that was created with `lobby_seconds`.
    """
    rematch: bool
    """
    True if the players are allowed to ask for a rematch after the game.
    """
    rematch_of: str | None
    """
    The id of the game that this one is a rematch of. Null if it is not a rematch, or if that was not recorded.
    """
    labels: dict[str, str]
    """
    The `labels` that the game was created with. Everyone who can see the game sees them, and they never change.
    """
    users_only: bool
    """
    True if only users of the game's API key can join with the join code. It becomes true when a user is banned.
    """
    started_at: str | None
    """
    When the game started. Null in the lobby, or if it was not recorded.
    """
    finished_at: str | None
    """
    When the game ended. Null until then, or if it was not recorded.
    """
    direction: int
    """
    The direction of play: 1 if the turn goes to the next higher seat, and -1 if it goes to the next lower seat. It changes when a player shows the `reverse_roll`.
    """
    ladder: str | None
    """
    The name of the ladder (leaderboard) in which this game is rated, or null if it is unrated.
    """


Id: TypeAlias = str | UUID


Time: TypeAlias = str | datetime


class GameCreatedData(TypedDict):
    settings: Settings
    """
    All of the game's settings. In `game_created` and `settings_changed`.
    """


class GameCreatedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["game_created"]
    at: str
    """
    When the event happened.
    """
    data: GameCreatedData


class SettingsChangedData(TypedDict):
    settings: Settings
    """
    All of the game's settings. In `game_created` and `settings_changed`.
    """


class SettingsChangedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["settings_changed"]
    at: str
    """
    When the event happened.
    """
    data: SettingsChangedData


class PlayerJoinedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    name: str
    """
    The player's display name. In `player_joined`.
    """
    bot: str | None
    """
    The bot's level, or null for a human player. In `player_joined`.
    """


class PlayerJoinedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_joined"]
    at: str
    """
    When the event happened.
    """
    data: PlayerJoinedData


class PlayerLeftData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    reason: str
    """
    Why the player left. In `player_left`.

    - `left`: They chose to leave.
    - `removed`: The host removed or banned them, their user was erased, or the game started before they accepted their invitation.
    - `timed_out`: They timed out too often.
    - `away`: They went away while waiting in a quick-play lobby.

    One of `left`, `removed`, `timed_out`, `away`; more may come.
    """


class PlayerLeftEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_left"]
    at: str
    """
    When the event happened.
    """
    data: PlayerLeftData


class GameStartedData(TypedDict):
    seats: list[int]
    """
    The seats of all the players. In `game_started`.
    """


class GameStartedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["game_started"]
    at: str
    """
    When the event happened.
    """
    data: GameStartedData


class RoundStartedData(TypedDict):
    round_number: int
    """
    The number of the new round. In `round_started`.
    """
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class RoundStartedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["round_started"]
    at: str
    """
    When the event happened.
    """
    data: RoundStartedData


class RolledData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    entropy: NotRequired[str | None]
    """
    The `entropy` that the player sent with the roll, or null if they sent none. In `rolled` and `rerolled`, and only in a game with open dice.
    """


class RolledEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["rolled"]
    at: str
    """
    When the event happened.
    """
    data: RolledData


class RerolledData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    entropy: NotRequired[str | None]
    """
    The `entropy` that the player sent with the roll, or null if they sent none. In `rolled` and `rerolled`, and only in a game with open dice.
    """


class RerolledEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["rerolled"]
    at: str
    """
    When the event happened.
    """
    data: RerolledData


class ClaimedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    value: int
    """
    The value that the player claimed. In `claimed` and `passed`.
    """


class ClaimedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["claimed"]
    at: str
    """
    When the event happened.
    """
    data: ClaimedData


class PassedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    value: int
    """
    The value that the player claimed. In `claimed` and `passed`.
    """


class PassedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["passed"]
    at: str
    """
    When the event happened.
    """
    data: PassedData


class ShownData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    roll: Roll
    """
    The dice that the player showed. In `shown`.
    """


class ShownEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["shown"]
    at: str
    """
    When the event happened.
    """
    data: ShownData


class TimedOutData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class TimedOutEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["timed_out"]
    at: str
    """
    When the event happened.
    """
    data: TimedOutData


class RoundEndedData(TypedDict):
    result: Result
    """
    How the round ended. In `round_ended`.
    """


class RoundEndedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["round_ended"]
    at: str
    """
    When the event happened.
    """
    data: RoundEndedData


class PlayerEliminatedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class PlayerEliminatedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_eliminated"]
    at: str
    """
    When the event happened.
    """
    data: PlayerEliminatedData


class GameFinishedData(TypedDict):
    winner_seats: list[int]
    """
    The seats of the winners, or an empty list for an aborted game. In `game_finished`.
    """
    finish_reason: str
    """
    Why the game ended, with the same values as the game's `finish_reason`. In `game_finished`.
    """


class GameFinishedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["game_finished"]
    at: str
    """
    When the event happened.
    """
    data: GameFinishedData


class TokenReplacedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class TokenReplacedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["token_replaced"]
    at: str
    """
    When the event happened.
    """
    data: TokenReplacedData


class RematchCreatedData(TypedDict):
    game_id: str
    """
    The id of the rematch. In `rematch_created`.
    """
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class RematchCreatedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["rematch_created"]
    at: str
    """
    When the event happened.
    """
    data: RematchCreatedData


class PlayerErasedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class PlayerErasedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_erased"]
    at: str
    """
    When the event happened.
    """
    data: PlayerErasedData


class PlayerAcceptedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class PlayerAcceptedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_accepted"]
    at: str
    """
    When the event happened.
    """
    data: PlayerAcceptedData


class PlayerAwayData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class PlayerAwayEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_away"]
    at: str
    """
    When the event happened.
    """
    data: PlayerAwayData


class PlayerBackData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class PlayerBackEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_back"]
    at: str
    """
    When the event happened.
    """
    data: PlayerBackData


class ReactedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    reaction: str
    """
    The reaction that the player sent. In `reacted`. One of `hello`, `good_luck`, `doubt`, `trust_me`, `laugh`, `ouch`, `wow`, `hurry`, `cheers`, `good_game`; more may come.
    """


class ReactedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["reacted"]
    at: str
    """
    When the event happened.
    """
    data: ReactedData


class DeadlineExtendedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """
    seconds: int
    """
    How many seconds were added to the turn. In `deadline_extended`.
    """


class DeadlineExtendedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["deadline_extended"]
    at: str
    """
    When the event happened.
    """
    data: DeadlineExtendedData


class PlayerRenamedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class PlayerRenamedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_renamed"]
    at: str
    """
    When the event happened.
    """
    data: PlayerRenamedData


class PlayerBannedData(TypedDict):
    seat: int
    """
    The seat of the player that the event is about. In `round_started`, it is the player who plays first.
    """


class PlayerBannedEvent(TypedDict):
    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["player_banned"]
    at: str
    """
    When the event happened.
    """
    data: PlayerBannedData


class UnknownEvent(TypedDict):
    """
    An event that only a newer service has. `...` stands for its type.
    """

    seq: int
    """
    The event's position in the game's log. It starts at 1 and has no gaps.
    """
    type: Literal["..."]
    at: str
    """
    When the event happened.
    """
    data: EventData


class ListGamesParams(TypedDict):
    status: NotRequired[GameStatus | None]
    """
    Return only games with this status.
    """
    external_id: NotRequired[Id]
    """
    Return only games that have a player with this id. It needs an API key. A user token always gets its own user's games. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of games to return. Default: 20.
    """
    cursor: NotRequired[str | None]
    """
    To get the next page, send the `next_cursor` of the previous response.
    """
    statuses: NotRequired[str | None]
    """
    Return only games with one of these statuses, separated by commas, such as `lobby,playing`. Cannot be combined with `status`.
    """
    has_room: NotRequired[bool | None]
    """
    If true, return only lobbies that have a join code and a free seat, and have changed in the last day. This leaves out test games, lobbies that everyone has left, and lobbies that have reached the limit of 1,000 joins. It includes `users_only` lobbies, which you cannot join anonymously. Default: false.
    """
    to_act: NotRequired[bool | None]
    """
    If true, return only games in which it is the user's turn. It needs a user token, or an API key and `external_id`. Default: false.
    """
    order: NotRequired[GameOrder | None]
    """
    How to sort the games.

    - `created` (the default): The newest game first.
    - `updated`: The most recently changed game first. A game that changes while you read the pages moves to the front. It works for public games or for one user's games.
    - `finished`: Only finished games, the most recently finished first. It needs an API key or a user token.
    - `deadline`: Only games in play, the earliest `round.deadline` first, and games without one last. A game whose deadline changes while you read the pages can appear twice or be missed. It works only for one user's games.
    """
    finished_after: NotRequired[Time | None]
    """
    Return only games whose `finished_at` is later than this time, which must include a time zone. It needs an API key or a user token. It sets `order` to `finished`, and any other `order` is rejected. Games are not saved in the order of these times, so polling with it can miss a game. To get every result, use the feed.
    """


class GetGameParams(TypedDict):
    after: NotRequired[int | None]
    """
    The `version` of the game that you already have. With `wait`, the response comes as soon as the game has a higher version.
    """
    wait: NotRequired[int | None]
    """
    Wait up to this many seconds before responding (a long poll). With `after`, the request waits for a newer version. Without `after`, it needs a player's token, and waits until you can move or the game is over. If the time runs out, you get the game as it is.
    """


class ChangeSettingsParams(TypedDict):
    preset: NotRequired[PresetName | None]
    """
    A named set of rules: see `GET /v1/presets`. Other settings in the same request override it. It sets every setting except `first_player`, `max_players`, `turn_seconds`, `away_seconds`, `max_timeouts`, `remind_seconds`, `reactions`.
    """
    lives: NotRequired[int | None]
    """
    How many lives each player starts with. It has no effect in a game for points. Default: 6.
    """
    little_mia: NotRequired[bool | None]
    """
    If true, 31 (Little Mia) ranks between the highest pair and Mia, and 32 becomes the lowest value. Little Mia has no special cost. Default: false.
    """
    blind_pass: NotRequired[BlindPass | None]
    """
    Whether a player who faces a claim other than Mia can pass the cup on without rolling or looking. They make a claim of their own, and become responsible for the dice. With `off` (the default) nobody can pass. With `higher` the new claim must be higher. With `same_or_higher` it can also be the same, but no player can claim the same value twice for the same dice. `equal_claims` does not apply to a pass.
    """
    blind_reroll: NotRequired[bool | None]
    """
    If true, a player who has rolled can roll once more without looking, and must then claim. Default: false.
    """
    equal_claims: NotRequired[bool | None]
    """
    If true, a player who has rolled can repeat the current claim, even Mia, instead of beating it. One value can be claimed in this way at most 50 times in a round, counting its first claim. Default: false.
    """
    allow_concede: NotRequired[bool | None]
    """
    If true, a player who faces a claim of Mia can concede. They lose one life, and the dice stay secret. Default: true.
    """
    mia_challenger_loses: NotRequired[int | None]
    """
    How many lives a player loses for challenging a claim of Mia that is true. If the claim was lower and the dice happen to be Mia, they lose only one. Default: 2.
    """
    mia_liar_loses: NotRequired[int | None]
    """
    How many lives a player loses when their false claim of Mia is challenged. Default: 1.
    """
    scoring: NotRequired[Scoring | None]
    """
    How the game is won. With `lives` (the default), a player who has no lives left is out, and the last player in wins. With `points`, players get penalty points instead of losing lives, and nobody is eliminated. After `rounds` rounds, those with the fewest penalty points share the win.
    """
    rounds: NotRequired[int | None]
    """
    How many rounds the game lasts if `scoring` is `points`. Void rounds, which end because a player left, do not count. Default: 20.
    """
    first_player: NotRequired[FirstPlayer | None]
    """
    Who plays first in the first round, which is an advantage. With `first_seat` (the default), it is the player in the lowest seat. With `random`, the server picks a player.
    """
    max_players: NotRequired[int | None]
    """
    The maximum number of players. It cannot be less than the number who already have a seat. Default: 20.
    """
    turn_seconds: NotRequired[int | None]
    """
    The time limit for a whole turn, in seconds, or 0 for no limit. When time runs out, the server plays the turn: it challenges if it can, and otherwise makes the lowest allowed claim, rolling first if needed. Default: 0.
    """
    next_opener: NotRequired[NextOpener | None]
    """
    Who plays first in the next round. With `loser` (the default), it is the player who lost the round. With `winner`, it is their opponent in the challenge or concession. With `challenger`, it is the player who challenged or conceded. With `after_loser`, it is the player after the loser. If that player is out, it is the next one who is still in.
    """
    game_ends: NotRequired[GameEnds | None]
    """
    When a game for lives ends. With `last_player_in` (the default), it ends when only one player is left. With `first_player_out`, it ends as soon as any player loses their last life, and those with the most lives win. A player who leaves does not count as the first player out.
    """
    equal_mia: NotRequired[bool | None]
    """
    If true, a player who faces a claim of Mia can roll and claim Mia too. Mia can be claimed at most 50 times in a round. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    If true, pairs rank in reverse order: 11 is the highest pair, and 66 is the lowest. Default: false.
    """
    away_seconds: NotRequired[int | None]
    """
    How many seconds the game waits for a player who is away (see `players[].away`) before their turn times out. With 0, the game does not track who is away. A player who goes away while waiting in a quick-play lobby loses their seat. A player who keeps coming back is limited only by `turn_seconds`. Default: 0.
    """
    max_timeouts: NotRequired[int | None]
    """
    A player who times out this many times in a row is removed from the game. The server does not play that last turn, and the round ends with no loser. In quick play, a player who waited in the lobby and has not moved yet is removed at their first timeout. Default: 3.
    """
    remind_seconds: NotRequired[int | None]
    """
    How many seconds before the end of `turn_seconds` the feed gets a `turn_expiring` reminder, or 0 for no reminders. Each turn gets one reminder, and an extended turn can get another. A turn that is shorter than this gets none, and being away does not make the reminder come earlier. Only the games of an API key have a feed. Default: 0.
    """
    reactions: NotRequired[bool | None]
    """
    If true, players can send reactions, such as `good_luck`. Default: false.
    """
    show_mia: NotRequired[ShowMia | None]
    """
    Whether a player who rolled Mia, without a reroll, can show it to end the round. With `off` (the default) they cannot. With `next_player`, the next player loses `mia_challenger_loses` lives, and `next_opener` treats them as a challenger who lost. With `all_others`, every other player loses one life, and the next player who is still in begins the next round.
    """
    toast_roll: NotRequired[PartyRoll | None]
    """
    A roll that a player can show, instead of claiming, to end the round with no loser (a toast). A common choice is 32, and 0 turns the rule off. The same player begins the next round. In a game for points, the round counts towards `rounds`. Default: 0.
    """
    reverse_roll: NotRequired[PartyRoll | None]
    """
    A roll that a player can show, instead of claiming, to reverse the direction of play. A common choice is 31, and 0 turns the rule off. The round goes on: the next player must still beat the current claim, but cannot challenge, concede or pass it. It cannot be the same as `toast_roll`. Default: 0.
    """


class StartGameParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class RollParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    entropy: NotRequired[str | None]
    """
    Random hex digits that are mixed into the dice, so that the server cannot have chosen them in advance. Send it only with a roll or a reroll, in a game with open dice. The roll's event shows what you sent.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class RerollParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    entropy: NotRequired[str | None]
    """
    Random hex digits that are mixed into the dice, so that the server cannot have chosen them in advance. Send it only with a roll or a reroll, in a game with open dice. The roll's event shows what you sent.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ClaimParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class PassCupParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ChallengeParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    entropy: NotRequired[str | None]
    """
    Random hex digits that are mixed into the dice, so that the server cannot have chosen them in advance. Send it only with a roll or a reroll, in a game with open dice. The roll's event shows what you sent.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ConcedeParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    entropy: NotRequired[str | None]
    """
    Random hex digits that are mixed into the dice, so that the server cannot have chosen them in advance. Send it only with a roll or a reroll, in a game with open dice. The roll's event shows what you sent.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ShowParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you chose this move. If the game has changed since then, the move is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. For 5 seconds after your turn times out, a move without this field is rejected too, because it was probably meant for the turn that you lost. In both cases, the error's `params.timed_out` says whether the server played that turn for you.
    """
    entropy: NotRequired[str | None]
    """
    Random hex digits that are mixed into the dice, so that the server cannot have chosen them in advance. Send it only with a roll or a reroll, in a game with open dice. The roll's event shows what you sent.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ExtendTurnParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    The game's `version` when you decided to extend the turn. If the game has changed since then, the request is rejected with `stale_version`. Events that do not affect play, such as reactions, do not count. Without it, the time goes to whoever has the turn when the request arrives.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ForceTimeoutParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ListEventsParams(TypedDict):
    after: NotRequired[int | None]
    """
    Return only events whose `seq` is higher than this. Default: 0.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of events to return. Default: 100.
    """
    wait: NotRequired[int | None]
    """
    If there are no such events yet, wait up to this many seconds for one (a long poll). Without it, the response comes at once.
    """


class ListRollsParams(TypedDict):
    after: NotRequired[int | None]
    """
    Return only rolls whose `seq` is higher than this. Default: 0.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of rolls to return. Default: 100.
    """


class ListOwnRollsParams(TypedDict):
    after: NotRequired[int | None]
    """
    Return only rolls whose `seq` is higher than this. Default: 0.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of rolls to return. Default: 100.
    """


class PreviewInvitationParams(TypedDict):
    external_id: NotRequired[Id]
    """
    With an API key: the id of the user who entered the code. A wrong code then counts against that user's rate limit. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """


class JoinGameParams(TypedDict):
    name: NotRequired[str | None]
    """
    Your display name in the game. It is required, unless you are a user whose profile has a name. That name is then always used instead. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    external_id: NotRequired[Id]
    """
    Your own id for the user who is joining. Send it only with the API key that owns the game. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """
    open_dice: NotRequired[bool | None]
    """
    Send true to agree that all your rolls become public after the game, if it has open dice. Without it, joining such a game is rejected with `open_dice_required`. Default: false.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class QuickPlayParams(TypedDict):
    name: NotRequired[str | None]
    """
    Your display name in the game. It is required, unless you are a user whose profile has a name. That name is then always used instead. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    seats: NotRequired[int | None]
    """
    How many players the game has. It starts as soon as all seats are taken. Default: 2.
    """
    settings: NotRequired[QuickSettings | None]
    bots_after_seconds: NotRequired[int | None]
    """
    How many seconds the lobby waits for human players. Then bots take the free seats and the game starts. The game's `starts_at` shows that time. Default: 30.
    """
    bot: NotRequired[BotLevel | None]
    """
    The level of the bots that take the free seats. Default: "normal".
    """
    external_id: NotRequired[Id]
    """
    Your own id for the user who wants to play. Send it only with an API key. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """
    open_dice: NotRequired[bool | None]
    """
    If true, anyone who can see the game can check afterwards that the dice were fair. Every roll then becomes public, so every bluff is revealed. Default: false.
    """
    rematch: NotRequired[bool | None]
    """
    If true, the players can ask for a rematch after the game. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Your own public tags for the game: up to 10 key-value pairs of strings, with keys of up to 40 characters and values of up to 100. Players and spectators see them, and they cannot be changed. Players are matched only if their labels are equal, so you can use a label such as `region` to keep groups of players apart.
    """
    metadata: NotRequired[dict[str, str]]
    """
    Your own private data about the game: up to 20 key-value pairs of strings, with keys of up to 100 characters and values of up to 1,000. Only an API key can send or read them. They are used only if this request creates a new lobby, and do not affect matching.
    """
    ladder: NotRequired[str | None]
    """
    Makes this a rated game in the ladder (leaderboard) with this name. You do not have to create the ladder first. It needs an API key, and an `external_id` for every human player. Players are matched only if their ratings are close: see `rating_range`. A ladder name can contain only A-Z, a-z, 0-9, `-` and `_`, and is case-sensitive.
    """
    rating_range: NotRequired[int | None]
    """
    A new lobby accepts a player only if their rating is within this many points of everyone who is seated. It needs `ladder`. Default: 100.
    """
    range_per_second: NotRequired[int | None]
    """
    How many points `rating_range` grows by for each whole second that the lobby has waited. It needs `ladder`. Default: 10.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class AddPlayerParams(TypedDict):
    name: NotRequired[str | None]
    """
    The player's display name. If the user's profile has a name, that name is used instead. A bot gets a name automatically if you give none. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    bot: NotRequired[BotLevel | None]
    """
    Makes this player a bot of this level. Leave it out for a human player.
    """
    external_id: NotRequired[Id | None]
    """
    Your own id for this player. It must be unique in the game. With an API key, it says which of your users a human player is. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break. A bot is never a user, so its id can be any text.
    """
    invited: NotRequired[bool | None]
    """
    If true, the seat is reserved until this user accepts the invitation. It needs an API key and `external_id`. You cannot invite a bot, or invite to a rematch or a quick-play game.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class AcceptInvitationParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ReactParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class RemovePlayerParams(TypedDict):
    if_status: NotRequired[RequiredStatus | None]
    """
    Send `lobby` to leave only if the game has not started, for example from a Cancel button. If it has started, the request is rejected with `wrong_status` and the player keeps their seat.
    """
    ban: NotRequired[bool | None]
    """
    If true, the player is also banned from this game and its rematches, and the lobby gets a new join code. Only the host can ban. It also works on a player who has already left, and it cannot be undone. Default: false.
    """


class RotateTokenParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class RematchParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class CreateUserTokenParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user. It is required, and the user does not have to exist yet. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """
    may: NotRequired[list[Right] | None]
    """
    The ways in which this token is allowed to take a seat. Any other way is rejected with `forbidden`. It does not limit anything else, such as making moves, and does not affect player tokens. Default: all of them.
    """
    expires_in_seconds: NotRequired[int | None]
    """
    How many seconds the token works for. After that it is rejected like a revoked token, and its streams end within 5 seconds. Default: it never expires.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ListUserTokensParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user, which is compared exactly. It is required with an API key. With a user token, leave it out. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """


class RevokeAllTokensParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user, which is compared exactly. It is required with an API key. With a user token, leave it out. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """


class RevokeUserTokenParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user, which is compared exactly. It is required with an API key. With a user token, leave it out. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """


class GetUserParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user, which is compared exactly. It is required with an API key. With a user token, leave it out. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """


class SetProfileParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user. It is required, and the user does not have to exist yet. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """
    name: NotRequired[str | None]
    """
    The user's display name in all their games and ladders, including finished games. It overrides any `name` in a request, so requests can leave that out. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    public_id: NotRequired[str | None]
    """
    An id that is safe to show to other players, for example to load an avatar. Everyone who can see one of the user's games sees it in `players[].public_id`, in finished games too. The server does not check that it is unique.
    """
    avoid: NotRequired[list[AvoidItem] | None]
    """
    The users that this user does not want to play with. If either of two users avoids the other, quick play and invitations do not seat them together. This replaces the whole list, and `[]` empties it. Duplicates and the user's own id are dropped.
    """
    avoid_add: NotRequired[list[AvoidAddItem] | None]
    """
    Users to add to the `avoid` list, which can hold 1,000 users. Requests that arrive at the same time all take effect. Cannot be combined with `avoid`.
    """
    avoid_remove: NotRequired[list[AvoidRemoveItem] | None]
    """
    Users to remove from the `avoid` list. Cannot be combined with `avoid`.
    """
    clear: NotRequired[list[ProfileField] | None]
    """
    The profile fields to empty. Games that already show the old value keep it. To replace it there too, set a new value instead.
    """


class EraseUserParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user, which is compared exactly. It is required with an API key. With a user token, leave it out. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """


class MergeUsersParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user. It is required, and the user does not have to exist yet. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ExportUserParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Your own id for the user, which is compared exactly. It is required with an API key. With a user token, leave it out. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of games to return. A page can have fewer if their logs are very long. Default: 10.
    """
    cursor: NotRequired[str | None]
    """
    To get the next page, send the `next_cursor` of the previous response.
    """


class GetLadderParams(TypedDict):
    external_id: NotRequired[Id]
    """
    With an API key: the id of the user whose entry you want in `you`. With a user token, leave it out. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of entries to return. Default: 20.
    """
    cursor: NotRequired[str | None]
    """
    To get the next page, send the `next_cursor` of the previous response.
    """


class DeleteLadderParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The id of the user whose entry to delete. Without it, the whole ladder is deleted. In the URL, write a plus as `%2B` and a space as `%20`. An unescaped `+` is rejected, because it could mean either.
    """


class ReadFeedParams(TypedDict):
    after: NotRequired[str | None]
    """
    Where to start: a `cursor` from an earlier response of the same feed, or `now` for new items only. Items are kept for three days, and an older cursor is rejected with `cursor_expired`. Default: the oldest item that is still kept.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of items to return. Default: 100.
    """
    wait: NotRequired[int | None]
    """
    If there are no items yet, wait up to this many seconds for one (a long poll). Without it, the response comes at once.
    """


class ListWebhooksParams(TypedDict):
    game_id: NotRequired[str | None]
    """
    Return only the deliveries for the game with this id.
    """
    status: NotRequired[DeliveryStatus | None]
    """
    Return only the deliveries with this status.
    """
    limit: NotRequired[int | None]
    """
    The maximum number of deliveries to return. Default: 20.
    """
    cursor: NotRequired[str | None]
    """
    To get the next page, send the `next_cursor` of the previous response.
    """


class ResendWebhookParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class GetRankingParams(TypedDict):
    little_mia: NotRequired[bool | None]
    """
    If true, 31 ranks just below Mia, as with the setting `little_mia`. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    If true, 11 is the highest pair and 66 the lowest, as with the setting `reversed_pairs`. Default: false.
    """


class AnalysePositionParams(TypedDict):
    settings: NotRequired[SettingsChange | None]
    lives: NotRequired[int | None]
    """
    How many lives you have, in a game for lives. It cannot be more than `settings.lives`. Default: `settings.lives`.
    """
    opponent_lives: NotRequired[int | None]
    """
    How many lives your opponent has, in a game for two. It cannot be more than `settings.lives`. With more players, use `others_lives` instead. Default: `settings.lives`.
    """
    others_lives: NotRequired[list[OthersLife] | None]
    """
    The lives of every other player who is still in, in the order of play after you. The first will respond to your claim, and the last made the `claim` that you face. Cannot be combined with `opponent_lives`.
    """
    penalties: NotRequired[int | None]
    """
    How many penalty points you have, in a game for points. Default: 0.
    """
    others_penalties: NotRequired[list[OthersPenalty] | None]
    """
    The penalty points of every other player in a game for points, in the order of play after you. The first will respond to your claim, and the last made the `claim` that you face. Default: one opponent with 0 points.
    """
    rounds_left: NotRequired[int | None]
    """
    How many rounds are left in a game for points, including this one. It cannot be more than `settings.rounds`. Default: `settings.rounds`.
    """
    to_beat: NotRequired[Value | None]
    """
    The claim that you must beat. If you send `claim`, it is the earlier claim that the other player had to beat. Leave it out if there was no such claim in this round.
    """
    roll: NotRequired[Value | None]
    """
    The value that you rolled. Send it to get advice on what to claim. Cannot be combined with `claim`.
    """
    claim: NotRequired[Value | None]
    """
    The value that the player before you claimed. Send it to get advice on whether to believe it. Cannot be combined with `roll`.
    """
    claim_kind: NotRequired[RollKind | None]
    """
    How the other player came to make `claim`: `roll` (the default) if they saw their dice, or `reroll` if they rolled again without looking. There is no advice for `pass`, which is rejected with `not_solved`.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class AdvanceClockParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class NewPlayer(TypedDict):
    """
    A human player or a bot. A human player needs a `name`, unless their profile has one.
    """

    name: NotRequired[str | None]
    """
    The player's display name. If the user's profile has a name, that name is used instead. A bot gets a name automatically if you give none. A name can be in any language. It must have a visible character and no control characters. Spaces around it and Unicode text-direction controls are removed.
    """
    bot: NotRequired[BotLevel | None]
    """
    Makes this player a bot of this level. Leave it out for a human player.
    """
    external_id: NotRequired[Id | None]
    """
    Your own id for this player. It must be unique in the game. With an API key, it says which of your users a human player is. An id is compared exactly. It is rejected if it looks like a missing value: only white space; `undefined`, `null`, `none` or `[object Object]` in upper or lower case; or `nil`, `NaN`, `<nil>`, `<null>`, `(nil)` or `(null)`. It must not end with a line break. A bot is never a user, so its id can be any text.
    """
    invited: NotRequired[bool | None]
    """
    If true, the seat is reserved until this user accepts the invitation. It needs an API key and `external_id`. You cannot invite a bot, or invite to a rematch or a quick-play game.
    """


class NewGame(TypedDict):
    players: NotRequired[list[NewPlayer] | None]
    """
    The players to seat now, starting at seat 1. The response has a token for each human player.
    """
    settings: NotRequired[SettingsChange | None]
    start: NotRequired[bool | None]
    """
    If true, the game starts at once with `players`. Otherwise it waits in the lobby. Cannot be combined with invited players. Default: false.
    """
    visibility: NotRequired[Visibility | None]
    """
    Who can watch the game. With `unlisted`, anyone who has its id can. With `public`, anyone can, and the game is listed with its join code. With `private`, only its players, its host and its API key can, and everyone else gets `game_not_found`. Default: `private` with an API key, and `unlisted` without.
    """
    joinable: NotRequired[bool | None]
    """
    If true, the lobby gets a `join_code` that players can use to join it. Default: false with an API key, and true without.
    """
    test: NotRequired[DiceScript | None]
    metadata: NotRequired[dict[str, str]]
    """
    Your own private data about the game: up to 20 key-value pairs of strings, with keys of up to 100 characters and values of up to 1,000. Only the host token and the API key can read them. A rematch keeps them.
    """
    start_when_full: NotRequired[bool | None]
    """
    If true, the game starts as soon as `max_players` players are seated, at least one of them is human, and no invitation is still open. A rematch does not keep this option. Default: false.
    """
    open_dice: NotRequired[bool | None]
    """
    If true, anyone can check after the game that the dice were fair. Every roll then becomes public, so every bluff is revealed. Cannot be combined with `test`. Default: false.
    """
    lobby_seconds: NotRequired[int | None]
    """
    Delete the game if it has not started this many seconds after it was created. The game's `expires_at` shows that time. Without it, the lobby has no time limit of its own.
    """
    rematch: NotRequired[bool | None]
    """
    If true, the players can ask for a rematch after the game. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Your own public tags for the game: up to 10 key-value pairs of strings, with keys of up to 40 characters and values of up to 100. Players and spectators see them, and they cannot be changed. A rematch keeps them.
    """
    users_only: NotRequired[bool | None]
    """
    If true, joining by code needs a user token, or the API key and an `external_id`. The host can still add anyone, and anyone who has the code can preview the lobby. It needs an API key. Default: false.
    """
    ladder: NotRequired[str | None]
    """
    Makes this a rated game in the ladder (leaderboard) with this name. You do not have to create the ladder first. It needs an API key, and an `external_id` for every human player. The game becomes `users_only`. Only the API key, not the host token, can then add a human player, or remove a player or delete the game during play. A rematch is not rated. Cannot be combined with `test`. A ladder name can contain only A-Z, a-z, 0-9, `-` and `_`, and is case-sensitive.
    """


Event: TypeAlias = (
    GameCreatedEvent
    | SettingsChangedEvent
    | PlayerJoinedEvent
    | PlayerLeftEvent
    | GameStartedEvent
    | RoundStartedEvent
    | RolledEvent
    | RerolledEvent
    | ClaimedEvent
    | PassedEvent
    | ShownEvent
    | TimedOutEvent
    | RoundEndedEvent
    | PlayerEliminatedEvent
    | GameFinishedEvent
    | TokenReplacedEvent
    | RematchCreatedEvent
    | PlayerErasedEvent
    | PlayerAcceptedEvent
    | PlayerAwayEvent
    | PlayerBackEvent
    | ReactedEvent
    | DeadlineExtendedEvent
    | PlayerRenamedEvent
    | PlayerBannedEvent
    | UnknownEvent
)
"""
An entry in a game's log. It is the same for everyone, and never contains a secret roll.
"""


class EventPage(TypedDict):
    events: list[Event]
    """
    The events, oldest first.
    """
    has_more: bool
    """
    True if there are more events. To get them, send the last `seq` as `after`.
    """


class ExportedGame(TypedDict):
    game: Game | None
    """
    The game, as the user sees it. Null if the user left it while it was a lobby. If the user was banned and the game is still in play, an export with their user token has no `round` or `last_result`, and its events end at the ban.
    """
    events: list[Event]
    """
    All of the game's events, oldest first. For a lobby that the user left, only the events of their joining and leaving.
    """
    rolls: list[OwnRoll] | None
    """
    The user's own rolls, oldest first. Null if you call with the API key.
    """
    rolls_complete: bool | None
    """
    False if some of the user's rolls may be missing because they were not recorded. Null if you call with the API key.
    """


class ExportPage(TypedDict):
    games: list[ExportedGame]
    """
    The games in which the user has had a seat, newest first.
    """
    next_cursor: str | None
    """
    Send this as `cursor` to get the next page. Null on the last page.
    """
    name: str | None
    """
    The display name in the user's profile, or null if it has none.
    """
    public_id: str | None
    """
    The `public_id` in the user's profile, or null if it has none.
    """
    avoid: list[str] | None
    """
    The ids of the users that this user avoids. Null if you call with a user token.
    """
    ladders: list[UserLadder]
    """
    The user's rank and rating in every ladder that they have an entry in.
    """


class CreateGameParams(TypedDict):
    players: NotRequired[list[NewPlayer] | None]
    """
    The players to seat now, starting at seat 1. The response has a token for each human player.
    """
    settings: NotRequired[SettingsChange | None]
    start: NotRequired[bool | None]
    """
    If true, the game starts at once with `players`. Otherwise it waits in the lobby. Cannot be combined with invited players. Default: false.
    """
    visibility: NotRequired[Visibility | None]
    """
    Who can watch the game. With `unlisted`, anyone who has its id can. With `public`, anyone can, and the game is listed with its join code. With `private`, only its players, its host and its API key can, and everyone else gets `game_not_found`. Default: `private` with an API key, and `unlisted` without.
    """
    joinable: NotRequired[bool | None]
    """
    If true, the lobby gets a `join_code` that players can use to join it. Default: false with an API key, and true without.
    """
    test: NotRequired[DiceScript | None]
    metadata: NotRequired[dict[str, str]]
    """
    Your own private data about the game: up to 20 key-value pairs of strings, with keys of up to 100 characters and values of up to 1,000. Only the host token and the API key can read them. A rematch keeps them.
    """
    start_when_full: NotRequired[bool | None]
    """
    If true, the game starts as soon as `max_players` players are seated, at least one of them is human, and no invitation is still open. A rematch does not keep this option. Default: false.
    """
    open_dice: NotRequired[bool | None]
    """
    If true, anyone can check after the game that the dice were fair. Every roll then becomes public, so every bluff is revealed. Cannot be combined with `test`. Default: false.
    """
    lobby_seconds: NotRequired[int | None]
    """
    Delete the game if it has not started this many seconds after it was created. The game's `expires_at` shows that time. Without it, the lobby has no time limit of its own.
    """
    rematch: NotRequired[bool | None]
    """
    If true, the players can ask for a rematch after the game. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Your own public tags for the game: up to 10 key-value pairs of strings, with keys of up to 40 characters and values of up to 100. Players and spectators see them, and they cannot be changed. A rematch keeps them.
    """
    users_only: NotRequired[bool | None]
    """
    If true, joining by code needs a user token, or the API key and an `external_id`. The host can still add anyone, and anyone who has the code can preview the lobby. It needs an API key. Default: false.
    """
    ladder: NotRequired[str | None]
    """
    Makes this a rated game in the ladder (leaderboard) with this name. You do not have to create the ladder first. It needs an API key, and an `external_id` for every human player. The game becomes `users_only`. Only the API key, not the host token, can then add a human player, or remove a player or delete the game during play. A rematch is not rated. Cannot be combined with `test`. A ladder name can contain only A-Z, a-z, 0-9, `-` and `_`, and is case-sensitive.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """
