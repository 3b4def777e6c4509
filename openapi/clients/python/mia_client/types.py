# Generated from the contract by `make openapi`. Do not edit.

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
from uuid import UUID


class ProblemParams(TypedDict):
    """
    The facts in a `detail`. A code has all that `GET /problems` lists for it, or null.
    """

    cause: NotRequired[str | None]
    """
    Why the body is not JSON. One of `form`, `file_name`, `shell_quotes`, `syntax`, `compressed`, `not_utf8`, `too_deep`, `bad_number`, `repeated_field`, `cut_off`; more may come.
    """
    line: NotRequired[int | None]
    """
    Where the JSON goes wrong.
    """
    column: NotRequired[int | None]
    """
    Where in that line.
    """
    received: NotRequired[str | None]
    """
    The start of the body as it arrived.
    """
    needed: NotRequired[list[str] | None]
    """
    Any of these would do. One of `player_token`, `host_token`, `api_key`, `user_token`; more may come.
    """
    sent: NotRequired[str | None]
    """
    The kind of credential that came. One of `player_token`, `host_token`, `api_key`, `user_token`; more may come.
    """
    seat: NotRequired[int | None]
    """
    The seat in question.
    """
    external_id: NotRequired[str | None]
    """
    The user in question.
    """
    game_id: NotRequired[str | None]
    """
    The game in question.
    """
    well_formed: NotRequired[bool | None]
    """
    False if this could not be any game's join code.
    """
    method: NotRequired[str | None]
    """
    The method that was used.
    """
    methods: NotRequired[list[str] | None]
    """
    Those that the path takes.
    """
    version: NotRequired[int | None]
    """
    The game's version now.
    """
    expected_version: NotRequired[int | None]
    """
    The one that was sent.
    """
    timed_out: NotRequired[bool | None]
    """
    The clock has played your turn.
    """
    status: NotRequired[str | None]
    """
    The game's status now.
    """
    needed_status: NotRequired[str | None]
    """
    The one that this request needs.
    """
    turn_seat: NotRequired[int | None]
    """
    Whose turn it is.
    """
    turn_name: NotRequired[str | None]
    """
    Their name.
    """
    is_out: NotRequired[bool | None]
    """
    You are no longer in the game.
    """
    action: NotRequired[str | None]
    """
    The move that was tried.
    """
    reason: NotRequired[str | None]
    """
    Why a move is not allowed, or why a seat was taken away. One of `variant_off`, `must_roll`, `already_rolled`, `no_claim`, `not_mia`, `facing_mia`, `dice_gone`, `dice_unseen`, `wrong_dice`, `removed`, `away`, `not_accepted`; more may come.
    """
    actions: NotRequired[list[str] | None]
    """
    The moves that would succeed.
    """
    value: NotRequired[int | None]
    """
    The value that was claimed.
    """
    lowest_claim: NotRequired[int | None]
    """
    The lowest that would succeed.
    """
    min_players: NotRequired[int | None]
    """
    How many a game needs.
    """
    max_players: NotRequired[int | None]
    """
    How many this one takes.
    """
    limit: NotRequired[int | None]
    """
    How many are allowed.
    """
    limited: NotRequired[str | None]
    """
    What there are too many of, such as `joins`.
    """
    max_bytes: NotRequired[int | None]
    """
    How large it may be.
    """
    field: NotRequired[str | None]
    """
    A field or parameter that is wrong, as `players.0.name`.
    """
    rule: NotRequired[str | None]
    """
    The rule that it breaks. One of `required`, `unknown`, `type`, `range`, `length`, `choice`, `characters`, `other`; more may come.
    """
    min: NotRequired[int | None]
    """
    The least value or length.
    """
    max: NotRequired[int | None]
    """
    The greatest value or length.
    """
    choices: NotRequired[list[str] | None]
    """
    The values or names that are taken.
    """
    retry_after: NotRequired[int | None]
    """
    Seconds to wait, as in `Retry-After`.
    """


class FieldError(TypedDict):
    detail: str
    """
    What is wrong with it.
    """
    pointer: NotRequired[str]
    """
    Where in the body, as `#/settings/lives`.
    """
    parameter: NotRequired[str]
    """
    Which query parameter or header.
    """
    params: ProblemParams
    """
    As in the problem, for this field.
    """


class Problem(TypedDict):
    """
    An error, as in RFC 9457. Branch on `code`; `detail` is for people, and may change.
    """

    type: str
    """
    The path of a page that explains the code.
    """
    title: str
    """
    The same for every problem with this code.
    """
    status: int
    """
    The HTTP status.
    """
    detail: str
    """
    What was wrong, and what to do.
    """
    code: str
    """
    Each response lists its codes; more may come.
    """
    params: ProblemParams
    """
    For wording it in your own language.
    """
    errors: NotRequired[list[FieldError]]
    """
    With `validation_failed`.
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
One of 0, 31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66.
"""


class SettingsChange(TypedDict):
    """
    Any of the settings. `preset` is applied first, and the others override it.
    """

    preset: NotRequired[PresetName | None]
    """
    Sets all but `first_player`, `max_players`, `turn_seconds`, `away_seconds`, `max_timeouts`, `remind_seconds`, `reactions`.
    """
    lives: NotRequired[int | None]
    """
    What each player starts with. Default: 6.
    """
    little_mia: NotRequired[bool | None]
    """
    31 ranks between 66 and Mia. Default: false.
    """
    blind_pass: NotRequired[BlindPass | None]
    """
    Whether the cup may be passed on unseen, and with what claim: `off` (the default), `higher` or `same_or_higher`.
    """
    blind_reroll: NotRequired[bool | None]
    """
    After looking, a player may roll once more, unseen. Default: false.
    """
    equal_claims: NotRequired[bool | None]
    """
    A player who rolled may claim the standing value. Default: false.
    """
    allow_concede: NotRequired[bool | None]
    """
    A claim of Mia can be conceded, for one life. Default: true.
    """
    mia_challenger_loses: NotRequired[int | None]
    """
    The cost of challenging a real Mia. Default: 2.
    """
    mia_liar_loses: NotRequired[int | None]
    """
    The cost of a false Mia that is challenged. Default: 1.
    """
    scoring: NotRequired[Scoring | None]
    """
    `lives` (the default): the last one in wins. `points`: nobody is put out, and after `rounds` rounds the fewest penalties win.
    """
    rounds: NotRequired[int | None]
    """
    How many rounds a game for `points` lasts. Default: 20.
    """
    first_player: NotRequired[FirstPlayer | None]
    """
    `first_seat` (the default) or `random`.
    """
    max_players: NotRequired[int | None]
    """
    Not below the number seated. Default: 20.
    """
    turn_seconds: NotRequired[int | None]
    """
    The time for a whole turn, or 0 for no clock. Default: 0.
    """
    next_opener: NotRequired[NextOpener | None]
    """
    Who opens the next round: its `loser` (the default), the `winner`, the `challenger` or conceder, or the seat `after_loser`.
    """
    game_ends: NotRequired[GameEnds | None]
    """
    A game for lives ends with the `last_player_in` (the default), or with the `first_player_out`, when the most lives win.
    """
    equal_mia: NotRequired[bool | None]
    """
    A player who rolled may answer Mia with Mia. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    11 is the highest pair, and 66 the lowest. Default: false.
    """
    away_seconds: NotRequired[int | None]
    """
    Tracks who is there, and ends an absent player's turn after this long. 0 is off. Default: 0.
    """
    max_timeouts: NotRequired[int | None]
    """
    How many timeouts in a row remove a player. Default: 3.
    """
    remind_seconds: NotRequired[int | None]
    """
    This long before a turn's own deadline, the feed gets `turn_expiring`. 0 is off. Default: 0.
    """
    reactions: NotRequired[bool | None]
    """
    Players may send reactions. Default: false.
    """
    show_mia: NotRequired[ShowMia | None]
    """
    Whether a Mia may be shown, and who then pays: `off` (the default), the `next_player`, who loses `mia_challenger_loses`, or `all_others`, who lose one each.
    """
    toast_roll: NotRequired[PartyRoll | None]
    """
    Showing this roll, often 32, ends the round with no loser. 0 is off. Default: 0.
    """
    reverse_roll: NotRequired[PartyRoll | None]
    """
    Showing this roll, often 31, turns the direction of play. It cannot be `toast_roll`. 0 is off. Default: 0.
    """


Visibility: TypeAlias = Literal["unlisted", "public", "private"]


Value: TypeAlias = int
"""
One of 31, 32, 41, 42, 43, 51, 52, 53, 54, 61, 62, 63, 64, 65, 11, 22, 33, 44, 55, 66, 21.
"""


Life: TypeAlias = int
"""
No more than the setting `lives` counts.
"""


class DiceScript(TypedDict):
    """
    Makes the game repeatable. Everyone sees `is_test`, and nobody gets the script back.
    """

    rolls: NotRequired[list[Value] | None]
    """
    What the rolls and rerolls give, in order, whoever makes them.
    """
    seed: NotRequired[int | None]
    """
    Gives the dice after that, and bots' choices. Default: 0.
    """
    lives: NotRequired[list[Life] | None]
    """
    What seat 1, seat 2 and so on start with. Other seats get the setting.
    """


class OpenDice(TypedDict):
    commitment: str
    """
    The SHA-256 of the seed's text, in hex.
    """
    seed: str | None
    """
    Null until the game has finished.
    """


class Settings(TypedDict):
    lives: int
    """
    What each player starts with. Default: 6.
    """
    little_mia: bool
    """
    31 ranks between 66 and Mia. Default: false.
    """
    blind_pass: str
    """
    Whether the cup may be passed on unseen, and with what claim: `off` (the default), `higher` or `same_or_higher`.
    """
    blind_reroll: bool
    """
    After looking, a player may roll once more, unseen. Default: false.
    """
    equal_claims: bool
    """
    A player who rolled may claim the standing value. Default: false.
    """
    allow_concede: bool
    """
    A claim of Mia can be conceded, for one life. Default: true.
    """
    mia_challenger_loses: int
    """
    The cost of challenging a real Mia. Default: 2.
    """
    mia_liar_loses: int
    """
    The cost of a false Mia that is challenged. Default: 1.
    """
    scoring: str
    """
    `lives` (the default): the last one in wins. `points`: nobody is put out, and after `rounds` rounds the fewest penalties win.
    """
    rounds: int
    """
    How many rounds a game for `points` lasts. Default: 20.
    """
    first_player: str
    """
    `first_seat` (the default) or `random`.
    """
    max_players: int
    """
    Not below the number seated. Default: 20.
    """
    turn_seconds: int
    """
    The time for a whole turn, or 0 for no clock. Default: 0.
    """
    next_opener: str
    """
    Who opens the next round: its `loser` (the default), the `winner`, the `challenger` or conceder, or the seat `after_loser`.
    """
    game_ends: str
    """
    A game for lives ends with the `last_player_in` (the default), or with the `first_player_out`, when the most lives win.
    """
    equal_mia: bool
    """
    A player who rolled may answer Mia with Mia. Default: false.
    """
    reversed_pairs: bool
    """
    11 is the highest pair, and 66 the lowest. Default: false.
    """
    away_seconds: int
    """
    Tracks who is there, and ends an absent player's turn after this long. 0 is off. Default: 0.
    """
    max_timeouts: int
    """
    How many timeouts in a row remove a player. Default: 3.
    """
    remind_seconds: int
    """
    This long before a turn's own deadline, the feed gets `turn_expiring`. 0 is off. Default: 0.
    """
    reactions: bool
    """
    Players may send reactions. Default: false.
    """
    show_mia: str
    """
    Whether a Mia may be shown, and who then pays: `off` (the default), the `next_player`, who loses `mia_challenger_loses`, or `all_others`, who lose one each.
    """
    toast_roll: int
    """
    Showing this roll, often 32, ends the round with no loser. 0 is off. Default: 0.
    """
    reverse_roll: int
    """
    Showing this roll, often 31, turns the direction of play. It cannot be `toast_roll`. 0 is off. Default: 0.
    """


class Player(TypedDict):
    seat: int
    """
    From 1, in order of arrival. Not an index into `players`.
    """
    name: str
    """
    Two players may share one.
    """
    bot: str | None
    """
    Null for a person. One of `easy`, `normal`, `hard`; more may come.
    """
    status: str
    """
    One of `active`, `eliminated`, `left`; more may come.
    """
    lives: int | None
    """
    Null when the game is for points.
    """
    penalties: int
    """
    The sum of what lost rounds have cost, each in full.
    """
    timeouts: int | None
    """
    In a row, up to `max_timeouts`. Null if it was not recorded.
    """
    place: int | None
    """
    1 for the winners. Null until it is decided, and if aborted.
    """
    out_reason: str | None
    """
    Null unless they went out. One of `no_lives`, `left`, `removed`, `timed_out`, `no_show`; more may come.
    """
    external_id: str | None
    """
    Shown only to the host and the key.
    """
    invited: bool
    """
    They hold the seat, but have not accepted yet.
    """
    away: bool | None
    """
    Null without `away_seconds`, for a bot, while invited, when out, and after the end.
    """
    public_id: str | None
    """
    From a user's profile, for every watcher to see.
    """
    rating: int | None
    """
    A person's in the game's `ladder`, as at the start.
    """
    rating_change: int | None
    """
    Null until the end, and if it has not counted for them.
    """


class Claim(TypedDict):
    seat: int
    """
    Who answers for the dice.
    """
    value: int
    """
    What they say the dice are worth, at least.
    """
    kind: str
    """
    What lay behind it. One of `roll`, `reroll`, `pass`; more may come.
    """


class Round(TypedDict):
    number: int
    """
    From 1, void rounds included.
    """
    first_seq: int
    """
    The `seq` of its `round_started` event.
    """
    turn_seat: int
    """
    Whose turn it is.
    """
    rolled: bool
    """
    That player has rolled, and owes a claim.
    """
    deadline: str | None
    """
    When their time runs out, by the clock or because they are away.
    """
    claim: Claim | None
    """
    The standing claim.
    """
    previous_claim: Claim | None
    """
    The one before it.
    """
    claim_has_dice: bool
    """
    False from a reverse until the next claim, and otherwise true.
    """


class Roll(TypedDict):
    dice: list[int]
    """
    The higher die, then the lower.
    """
    value: int
    """
    53 for a 5 and a 3. 21 is Mia.
    """


class Result(TypedDict):
    round_number: int
    """
    The round that ended.
    """
    kind: str
    """
    One of `challenge`, `concede`, `void`, `show`; more may come.
    """
    claim: Claim | None
    """
    The standing claim. A void round or a show may have had none.
    """
    challenger_seat: int | None
    """
    Who challenged.
    """
    roll: Roll | None
    """
    The dice, if they were lifted. In a show they are not the claim's.
    """
    loser_seat: int | None
    """
    Null unless there is just one loser.
    """
    penalty: int
    """
    What it cost each loser.
    """
    by_clock: bool | None
    """
    The clock made the challenge. Null if not recorded.
    """
    loser_seats: list[int]
    """
    In seat order. Empty for a void round or a toast.
    """
    shown_seat: int | None
    """
    Who ended the round by showing their dice.
    """


class You(TypedDict):
    """
    With `actions` and `claims`, a client can play every variant without knowing a rule.
    """

    seat: int
    """
    Your seat.
    """
    roll: Roll | None
    """
    The dice in the cup, if you looked at them.
    """
    actions: list[str]
    """
    The moves that would succeed now, by their routes. One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    claims: list[int]
    """
    What `claim` or `pass` would take now, low to high.
    """


class Game(TypedDict):
    """
    A game as the caller may see it. Every key is always present.
    """

    id: str
    """
    Unguessable.
    """
    status: str
    """
    One of `lobby`, `playing`, `finished`; more may come.
    """
    version: int
    """
    The `seq` of the newest event.
    """
    visibility: str
    """
    One of `unlisted`, `public`, `private`; more may come.
    """
    is_test: bool
    """
    The dice are scripted, and the game's creator knows them.
    """
    open_dice: OpenDice | None
    """
    If every roll is shown after the game.
    """
    start_when_full: bool
    """
    It starts when `max_players` are seated.
    """
    starts_at: str | None
    """
    In a quick game's lobby: when bots take the free seats.
    """
    join_code: str | None
    """
    In a joinable lobby: for those in the game, and all if it is public.
    """
    settings: Settings
    """
    The rules of this table.
    """
    players: list[Player]
    """
    In seat order.
    """
    round: Round | None
    """
    Null unless playing.
    """
    last_result: Result | None
    """
    The events hold earlier ones.
    """
    winner_seats: list[int]
    """
    Empty until the end, and if aborted. Ties share.
    """
    finish_reason: str | None
    """
    Null until the end. One of `last_player_in`, `first_player_out`, `rounds_played`, `only_bots_left`, `aborted`; more may come.
    """
    rematch_id: str | None
    """
    The next game, once somebody asks for it.
    """
    metadata: dict[str, Any] | None
    """
    Shown only to the host and the key.
    """
    you: You | None
    """
    Null unless the caller is a player.
    """
    created_at: str
    """
    In UTC, as all times are.
    """
    updated_at: str
    """
    The time of the newest event that is not an aside.
    """
    expires_at: str | None
    """
    With `lobby_seconds`: when it is deleted, unless it starts.
    """
    rematch: bool
    """
    Its players may ask for a rematch.
    """
    rematch_of: str | None
    """
    The game that this is the rematch of, if it is known.
    """
    labels: dict[str, str]
    """
    As the game was made or asked for.
    """
    users_only: bool
    """
    Only the key's users can join by its code. Banning a user sets it.
    """
    started_at: str | None
    """
    Null in the lobby, or if it was not recorded.
    """
    finished_at: str | None
    """
    Null until the end, or if it was not recorded.
    """
    direction: int
    """
    1 while play goes up the seats, and -1 while a reverse has turned it.
    """
    ladder: str | None
    """
    Null unless the game is rated.
    """


class PlayerToken(TypedDict):
    seat: int
    """
    The seat that the token plays.
    """
    token: str
    """
    Shown only this once.
    """


class CreatedGame(TypedDict):
    game: Game
    """
    As the host sees it.
    """
    host_token: str
    """
    Shown only this once.
    """
    player_tokens: list[PlayerToken]
    """
    For people, not bots.
    """


GameStatus: TypeAlias = Literal["lobby", "playing", "finished"]


GameOrder: TypeAlias = Literal["created", "updated", "deadline", "finished"]


class GamePage(TypedDict):
    games: list[Game]
    """
    In the `order` that was asked for.
    """
    next_cursor: str | None
    """
    Null on the last page.
    """


class MoveRequest(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    entropy: NotRequired[str | None]
    """
    Only for a roll or reroll with open dice: random hex digits that the dice depend on.
    """


class ClaimRequest(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    value: Value
    """
    One of `you.claims`: the higher die, then the lower.
    """


class ExtensionRequest(TypedDict):
    seconds: int
    """
    What to add to the turn's own deadline.
    """
    expected_version: NotRequired[int | None]
    """
    As in a move, so that no later turn gets the time.
    """


class EventData(TypedDict):
    """
    The fields that the event's type uses, as in `x-fields-by-type`, where `?` means optional.
    """

    settings: NotRequired[Settings]
    """
    In `game_created` and `settings_changed`.
    """
    seat: NotRequired[int]
    """
    In every event about one player; the opener in `round_started`.
    """
    name: NotRequired[str]
    """
    In `player_joined`.
    """
    bot: NotRequired[str | None]
    """
    In `player_joined`: the level, or null for a person.
    """
    reason: NotRequired[str]
    """
    In `player_left`. One of `left`, `removed`, `timed_out`, `away`; more may come.
    """
    seats: NotRequired[list[int]]
    """
    In `game_started`.
    """
    round_number: NotRequired[int]
    """
    In `round_started`.
    """
    value: NotRequired[int]
    """
    In `claimed` and `passed`.
    """
    result: NotRequired[Result]
    """
    In `round_ended`.
    """
    winner_seats: NotRequired[list[int]]
    """
    In `game_finished`.
    """
    finish_reason: NotRequired[str]
    """
    In `game_finished`.
    """
    game_id: NotRequired[str]
    """
    In `rematch_created`.
    """
    entropy: NotRequired[str | None]
    """
    In `rolled` and `rerolled`, with open dice: as sent.
    """
    reaction: NotRequired[str]
    """
    In `reacted`. One of `hello`, `good_luck`, `doubt`, `trust_me`, `laugh`, `ouch`, `wow`, `hurry`, `cheers`, `good_game`; more may come.
    """
    seconds: NotRequired[int]
    """
    In `deadline_extended`: how many were added.
    """
    roll: NotRequired[Roll]
    """
    In `shown`.
    """


class PlayerStats(TypedDict):
    claims: int
    """
    Claims and passes.
    """
    lowest_raises: int
    """
    Those that followed a claim, as low as was legal.
    """
    mia_claims: int
    """
    Those that were Mia.
    """
    claims_lifted: int
    """
    Those that were challenged.
    """
    bluffs_caught: int
    """
    Those of the lifted ones that were false.
    """
    claims_faced: int
    """
    Others' claims that they answered, while those had dice.
    """
    challenges: int
    """
    Those that they challenged.
    """
    challenges_won: int
    """
    Those of the challenged ones that were false.
    """
    concessions: int
    """
    Those that they conceded.
    """
    seconds_before_truth: float | None
    """
    The mean time from the latest roll or reroll to the claim, over lifted claims that were true, without passes. Null if there were none, and for a bot.
    """
    seconds_before_bluff: float | None
    """
    The same for false ones.
    """
    shows: int
    """
    Rolls that they showed: Mias, toasts and reverses.
    """
    seat: int
    """
    The player.
    """


class GameStats(TypedDict):
    players: list[PlayerStats]
    """
    In seat order.
    """


class OpenRoll(TypedDict):
    seq: int
    """
    Of its `rolled` or `rerolled` event.
    """
    seat: int
    """
    Who rolled.
    """
    roll: Roll
    """
    What they got.
    """


class RollPage(TypedDict):
    rolls: list[OpenRoll]
    """
    Oldest first.
    """
    has_more: bool
    """
    There are later rolls than these.
    """


class OwnRoll(TypedDict):
    seq: int
    """
    Of its `rolled` event.
    """
    seat: int
    """
    Your seat.
    """
    roll: Roll
    """
    What you got.
    """


class OwnRollPage(TypedDict):
    rolls: list[OwnRoll]
    """
    Oldest first.
    """
    has_more: bool
    """
    There are later rolls than these.
    """
    complete: bool
    """
    False if rolls may be missing from all the pages: the game started before the service stored them, or the seat's user was erased.
    """


class ReviewParts(TypedDict):
    """
    What changed your chance. The three add up to `result` less `start_chance`.
    """

    dice: float
    """
    Your own rolls, and the blind rerolls that you lifted or had lifted.
    """
    mistakes: float
    """
    The `cost` of all your decisions, as a negative number or 0.
    """
    others: float
    """
    All the rest: other players' dice and choices, the clock's moves, void rounds and the error of the estimate. It is not luck.
    """


class ReviewPoint(TypedDict):
    seq: int
    """
    Of an event in the log.
    """
    win_chance: float
    """
    Yours, after that event.
    """


class MadeMove(TypedDict):
    action: str
    """
    One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    What was claimed or passed.
    """


class BetterMove(TypedDict):
    action: str
    """
    One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    What to claim; for a reroll, blind after it.
    """
    probability: float
    """
    How often sound play makes this move.
    """


class Decision(TypedDict):
    seq: int
    """
    Of the move's event. For a challenge or a concession, that is `round_ended`.
    """
    facing: int | None
    """
    The claim that you answered. Null if you had rolled.
    """
    to_beat: int | None
    """
    What you had to beat, or with `facing` the claimer.
    """
    roll: Roll | None
    """
    What you had. Null for an answer, and after a reroll.
    """
    move: MadeMove
    """
    What you did.
    """
    win_chance: float
    """
    Yours, if you had made the best move.
    """
    cost: float
    """
    How much of that your move gave away. Never negative.
    """
    severity: float
    """
    The cost as a share of the round's stake: one life, yours or theirs.
    """
    grade: str | None
    """
    One of `slip`, `mistake`; more may come. Null if it has none.
    """
    reason: str | None
    """
    One of `doubted_too_soon`, `believed_too_much`, `conceded_too_soon`, `should_reroll`, `should_show`, `should_claim`, `needless_lie`, `undersold`, `claimed_too_low`, `claimed_too_high`, `bluffed_too_high`; more may come. Null without a grade.
    """
    better: list[BetterMove]
    """
    The moves of sound play, the likeliest first. Empty for a pass, and an answer to one.
    """


class Review(TypedDict):
    seat: int
    """
    Yours.
    """
    basis: str
    """
    `exact` for a solved game for two, and otherwise `estimated`; more may come.
    """
    has_rolls: bool
    """
    False if your rolls were not stored. Then only answers are decisions.
    """
    start_chance: float
    """
    Your chance to win as the game began.
    """
    result: float
    """
    Your share of the win: 1, 0, or a fraction if it was shared.
    """
    parts: ReviewParts | None
    """
    Null without `has_rolls`.
    """
    chances: list[ReviewPoint]
    """
    The graph: each round's start and each move of yours, and then your `result`.
    """
    decisions: list[Decision]
    """
    Each move for which you had a choice, oldest first.
    """


class SeatedPlayer(TypedDict):
    name: str
    """
    As in the game.
    """
    bot: str | None
    """
    The level, or null for a person.
    """


class Invitation(TypedDict):
    players: list[SeatedPlayer]
    """
    Who is there already.
    """
    settings: Settings
    """
    The host can change them until the start.
    """
    is_test: bool
    """
    The dice are scripted, and the host knows them.
    """
    open_dice: bool
    """
    Every roll is shown once the game is over.
    """
    free_seats: int
    """
    0 if it is full.
    """
    ladder: str | None
    """
    Null unless the game is rated.
    """


class JoinRequest(TypedDict):
    code: str
    """
    Such as `K7QM-2XPD`. Case, spaces and punctuation do not matter.
    """
    name: NotRequired[str | None]
    """
    Required, unless the user's profile has a name, which always wins. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    external_id: NotRequired[str | None]
    """
    With the API key that owns the game: its id for this player. Not blank, `null`, `undefined` or the like.
    """
    open_dice: NotRequired[bool | None]
    """
    Agree that your rolls are shown after the game, if it has open dice. Default: false.
    """


class TakenSeat(TypedDict):
    seat: int
    """
    The seat that the token plays.
    """
    token: str
    """
    Shown only this once.
    """
    game: Game
    """
    As that player sees it.
    """


class QuickSettings(TypedDict):
    """
    The settings of a quick game. `seats` takes the place of `max_players`.
    """

    preset: NotRequired[PresetName | None]
    """
    Sets all but `first_player`, `max_players`, `turn_seconds`, `away_seconds`, `max_timeouts`, `remind_seconds`, `reactions`.
    """
    lives: NotRequired[int | None]
    """
    What each player starts with. Default: 6.
    """
    little_mia: NotRequired[bool | None]
    """
    31 ranks between 66 and Mia. Default: false.
    """
    blind_pass: NotRequired[BlindPass | None]
    """
    Whether the cup may be passed on unseen, and with what claim: `off` (the default), `higher` or `same_or_higher`.
    """
    blind_reroll: NotRequired[bool | None]
    """
    After looking, a player may roll once more, unseen. Default: false.
    """
    equal_claims: NotRequired[bool | None]
    """
    A player who rolled may claim the standing value. Default: false.
    """
    allow_concede: NotRequired[bool | None]
    """
    A claim of Mia can be conceded, for one life. Default: true.
    """
    mia_challenger_loses: NotRequired[int | None]
    """
    The cost of challenging a real Mia. Default: 2.
    """
    mia_liar_loses: NotRequired[int | None]
    """
    The cost of a false Mia that is challenged. Default: 1.
    """
    scoring: NotRequired[Scoring | None]
    """
    `lives` (the default): the last one in wins. `points`: nobody is put out, and after `rounds` rounds the fewest penalties win.
    """
    rounds: NotRequired[int | None]
    """
    How many rounds a game for `points` lasts. Default: 20.
    """
    first_player: NotRequired[FirstPlayer | None]
    """
    `first_seat` or `random` (the default).
    """
    turn_seconds: NotRequired[int | None]
    """
    The time for a whole turn. Among strangers there is a clock. Default: 60.
    """
    next_opener: NotRequired[NextOpener | None]
    """
    Who opens the next round: its `loser` (the default), the `winner`, the `challenger` or conceder, or the seat `after_loser`.
    """
    game_ends: NotRequired[GameEnds | None]
    """
    A game for lives ends with the `last_player_in` (the default), or with the `first_player_out`, when the most lives win.
    """
    equal_mia: NotRequired[bool | None]
    """
    A player who rolled may answer Mia with Mia. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    11 is the highest pair, and 66 the lowest. Default: false.
    """
    away_seconds: NotRequired[int | None]
    """
    Tracks who is there, and ends an absent player's turn after this long. 0 is off. Default: 0.
    """
    max_timeouts: NotRequired[int | None]
    """
    How many timeouts in a row remove a player. Default: 3.
    """
    remind_seconds: NotRequired[int | None]
    """
    This long before a turn's own deadline, the feed gets `turn_expiring`. 0 is off. Default: 0.
    """
    reactions: NotRequired[bool | None]
    """
    Players may send reactions. Default: false.
    """
    show_mia: NotRequired[ShowMia | None]
    """
    Whether a Mia may be shown, and who then pays: `off` (the default), the `next_player`, who loses `mia_challenger_loses`, or `all_others`, who lose one each.
    """
    toast_roll: NotRequired[PartyRoll | None]
    """
    Showing this roll, often 32, ends the round with no loser. 0 is off. Default: 0.
    """
    reverse_roll: NotRequired[PartyRoll | None]
    """
    Showing this roll, often 31, turns the direction of play. It cannot be `toast_roll`. 0 is off. Default: 0.
    """


class QuickPlayRequest(TypedDict):
    """
    You are seated with those who ask for the same, apart from who they are and `metadata`.
    """

    name: NotRequired[str | None]
    """
    Required, unless the user's profile has a name, which always wins. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    seats: NotRequired[int | None]
    """
    The size of the table. Default: 2.
    """
    settings: NotRequired[QuickSettings | None]
    bots_after_seconds: NotRequired[int | None]
    """
    How long the table waits before bots take its free seats. Default: 30.
    """
    bot: NotRequired[BotLevel | None]
    """
    The level of those bots. Default: "normal".
    """
    external_id: NotRequired[str | None]
    """
    With an API key: its id for this player. Not blank, `null`, `undefined` or the like.
    """
    open_dice: NotRequired[bool | None]
    """
    Play with dice that anyone can check afterwards. Default: false.
    """
    rematch: NotRequired[bool | None]
    """
    Let the players ask for a rematch. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Up to 10 pairs, with names of up to 40 characters. Every watcher sees them. Only those with equal labels meet, so they make pools.
    """
    metadata: NotRequired[dict[str, str]]
    """
    Up to 20 pairs of your own, with names of up to 100 characters. With an API key: for a table that this call opens.
    """
    ladder: NotRequired[str | None]
    """
    With an API key: rate the game in this ladder. Every person needs an `external_id`. Players are matched by their ratings.
    """
    rating_range: NotRequired[int | None]
    """
    With `ladder`: how far apart the ratings at a new table may be. Default: 100.
    """
    range_per_second: NotRequired[int | None]
    """
    With `ladder`: what each second that a table has waited adds to that. Default: 10.
    """


class AddedPlayer(TypedDict):
    game: Game
    """
    As the host sees it.
    """
    seat: int
    """
    The new player's seat.
    """
    token: str | None
    """
    Shown only this once. Null for a bot.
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
    Clients word or draw it.
    """


RequiredStatus: TypeAlias = Literal["lobby"]


Right: TypeAlias = Literal["join", "quick_play", "rematch"]


class TokenRequest(TypedDict):
    may: NotRequired[list[Right] | None]
    """
    Which of these the token may do. It limits nothing else. Default: all of them.
    """
    expires_in_seconds: NotRequired[int | None]
    """
    It is then as if revoked. Default: never.
    """


class UserToken(TypedDict):
    id: str
    """
    For signing this device out. It is no secret.
    """
    token: str
    """
    Shown only this once.
    """
    may: list[str]
    """
    How it may take a seat. One of `join`, `quick_play`, `rematch`; more may come.
    """
    created_at: str
    """
    When it was made.
    """
    expires_at: str | None
    """
    Null if it never does.
    """


class Device(TypedDict):
    """
    A user token, without its secret.
    """

    id: str
    """
    For signing this device out. It is no secret.
    """
    may: list[str]
    """
    How it may take a seat. One of `join`, `quick_play`, `rematch`; more may come.
    """
    created_at: str | None
    """
    When it was made. Null if that was not recorded.
    """
    expires_at: str | None
    """
    Null if it never does.
    """
    is_current: NotRequired[bool]
    """
    Whether this request was made with it.
    """


class DeviceList(TypedDict):
    tokens: list[Device]
    """
    Those that work, oldest first.
    """


class Stats(TypedDict):
    """
    What anyone at the table could have counted. Moves that the clock made are left out.
    """

    claims: int
    """
    Claims and passes.
    """
    lowest_raises: int
    """
    Those that followed a claim, as low as was legal.
    """
    mia_claims: int
    """
    Those that were Mia.
    """
    claims_lifted: int
    """
    Those that were challenged.
    """
    bluffs_caught: int
    """
    Those of the lifted ones that were false.
    """
    claims_faced: int
    """
    Others' claims that they answered, while those had dice.
    """
    challenges: int
    """
    Those that they challenged.
    """
    challenges_won: int
    """
    Those of the challenged ones that were false.
    """
    concessions: int
    """
    Those that they conceded.
    """
    seconds_before_truth: float | None
    """
    The mean time from the latest roll or reroll to the claim, over lifted claims that were true, without passes. Null if there were none, and for a bot.
    """
    seconds_before_bluff: float | None
    """
    The same for false ones.
    """
    shows: int
    """
    Rolls that they showed: Mias, toasts and reverses.
    """


class UserLadder(TypedDict):
    rank: int
    """
    From 1. Equal ratings share a rank.
    """
    rating: int
    """
    A new player has 1500.
    """
    provisional: bool
    """
    True until they have played 10 games in this ladder.
    """
    games: int
    """
    Those that have counted in this ladder.
    """
    wins: int
    """
    Those that they won, alone or not.
    """
    ladder: str
    """
    The ladder's name.
    """


class User(TypedDict):
    external_id: str
    """
    The key's own id for them.
    """
    games: int
    """
    Finished games that are still stored and are not tests.
    """
    wins: int
    """
    Those that they won, alone or not.
    """
    stats: Stats
    """
    Over those games.
    """
    name: str | None
    """
    From their profile.
    """
    public_id: str | None
    """
    From their profile.
    """
    avoid: list[str] | None
    """
    From their profile. Null for a user token.
    """
    ladders: list[UserLadder]
    """
    Up to 100, the one last played in first.
    """


ProfileField: TypeAlias = Literal["name", "public_id"]


AvoidItem: TypeAlias = str
"""
A user. Not blank, `null`, `undefined` or the like.
"""


AvoidAddItem: TypeAlias = str
"""
A user. Not blank, `null`, `undefined` or the like.
"""


AvoidRemoveItem: TypeAlias = str
"""
A user. Not blank, `null`, `undefined` or the like.
"""


class ProfileRequest(TypedDict):
    """
    A field that is left out, or is null, stays as it is.
    """

    name: NotRequired[str | None]
    """
    The user's name in all games, old ones too, whatever a request sends. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    public_id: NotRequired[str | None]
    """
    Every watcher sees it on the user's seats, old ones too.
    """
    avoid: NotRequired[list[AvoidItem] | None]
    """
    Quick play and invitations keep these users and this one apart. It replaces the whole list, and `[]` empties it.
    """
    avoid_add: NotRequired[list[AvoidAddItem] | None]
    """
    Adds these users to the list. Cannot be combined with `avoid`.
    """
    avoid_remove: NotRequired[list[AvoidRemoveItem] | None]
    """
    Removes these users from the list. Cannot be combined with `avoid`.
    """
    clear: NotRequired[list[ProfileField] | None]
    """
    Empties these fields. The user's seats keep what they show.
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
    From 1. Equal ratings share a rank.
    """
    rating: int
    """
    A new player has 1500.
    """
    provisional: bool
    """
    True until they have played 10 games in this ladder.
    """
    games: int
    """
    Those that have counted in this ladder.
    """
    wins: int
    """
    Those that they won, alone or not.
    """
    name: str
    """
    From their profile, or else from their last game.
    """
    public_id: str | None
    """
    From their profile.
    """
    external_id: str | None
    """
    Shown only to the key.
    """


class LadderPage(TypedDict):
    entries: list[LadderEntry]
    """
    The best first.
    """
    you: LadderEntry | None
    """
    The user's entry, on any page. Null if they have none.
    """
    next_cursor: str | None
    """
    Null on the last page.
    """


class FeedItem(TypedDict):
    id: str
    """
    Also the `webhook-id` of its webhook, if it has one.
    """
    type: str
    """
    One of `game_started`, `turn_started`, `game_finished`, `player_joined`, `player_left`, `player_eliminated`, `timed_out`, `rematch_created`, `game_deleted`, `turn_expiring`, `player_invited`, `player_accepted`; more may come.
    """
    timestamp: str
    """
    When it happened.
    """
    game_id: str
    """
    The game.
    """
    version: int
    """
    The game's, after the change that this is part of.
    """
    seat: int | None
    """
    The player that it is about; in `turn_started`, who must act.
    """
    external_id: str | None
    """
    That seat's. A user sees only their own.
    """
    reason: str | None
    """
    Null but in `game_deleted`. Why it was deleted, or null from before 2.0.0. One of `deleted`, `expired`, `retention`, `moved`; more may come.
    """


class FeedPage(TypedDict):
    items: list[FeedItem]
    """
    Oldest first.
    """
    cursor: str
    """
    Pass it as `after`. It is renewed even with no items.
    """
    has_more: bool
    """
    There are later items than these.
    """


DeliveryStatus: TypeAlias = Literal["pending", "delivered", "abandoned"]


class Delivery(TypedDict):
    id: str
    """
    Its `webhook-id`.
    """
    type: str
    """
    One of `game_started`, `turn_started`, `game_finished`, `player_joined`, `player_left`, `player_eliminated`, `timed_out`, `rematch_created`, `game_deleted`, `turn_expiring`, `player_invited`, `player_accepted`; more may come.
    """
    game_id: str
    """
    The game.
    """
    seat: int | None
    """
    The player that it is about; in `turn_started`, who must act.
    """
    status: str
    """
    One of `pending`, `delivered`, `abandoned`; more may come.
    """
    attempts: int
    """
    How many have been made.
    """
    last_error: str | None
    """
    Why the latest one failed, if it did.
    """
    created_at: str
    """
    When it happened.
    """
    next_attempt_at: str | None
    """
    At the earliest. Null unless pending, and while a 410 has stopped them.
    """


class DeliveryPage(TypedDict):
    webhooks: list[Delivery]
    """
    Newest first.
    """
    next_cursor: str | None
    """
    Null on the last page.
    """


class RankedValue(TypedDict):
    value: int
    """
    The higher die, then the lower.
    """
    rank: int
    """
    From 1 for the lowest.
    """
    kind: str
    """
    One of `plain`, `pair`, `little_mia`, `mia`; more may come.
    """
    ways: int
    """
    How many of the 36 throws make it.
    """
    ways_at_least: int
    """
    How many make it or a higher one.
    """


class Ranking(TypedDict):
    values: list[RankedValue]
    """
    Low to high.
    """


class PresetSettings(TypedDict):
    lives: int
    """
    What each player starts with. Default: 6.
    """
    little_mia: bool
    """
    31 ranks between 66 and Mia. Default: false.
    """
    blind_pass: str
    """
    Whether the cup may be passed on unseen, and with what claim: `off` (the default), `higher` or `same_or_higher`.
    """
    blind_reroll: bool
    """
    After looking, a player may roll once more, unseen. Default: false.
    """
    equal_claims: bool
    """
    A player who rolled may claim the standing value. Default: false.
    """
    allow_concede: bool
    """
    A claim of Mia can be conceded, for one life. Default: true.
    """
    mia_challenger_loses: int
    """
    The cost of challenging a real Mia. Default: 2.
    """
    mia_liar_loses: int
    """
    The cost of a false Mia that is challenged. Default: 1.
    """
    scoring: str
    """
    `lives` (the default): the last one in wins. `points`: nobody is put out, and after `rounds` rounds the fewest penalties win.
    """
    rounds: int
    """
    How many rounds a game for `points` lasts. Default: 20.
    """
    next_opener: str
    """
    Who opens the next round: its `loser` (the default), the `winner`, the `challenger` or conceder, or the seat `after_loser`.
    """
    game_ends: str
    """
    A game for lives ends with the `last_player_in` (the default), or with the `first_player_out`, when the most lives win.
    """
    equal_mia: bool
    """
    A player who rolled may answer Mia with Mia. Default: false.
    """
    reversed_pairs: bool
    """
    11 is the highest pair, and 66 the lowest. Default: false.
    """
    show_mia: str
    """
    Whether a Mia may be shown, and who then pays: `off` (the default), the `next_player`, who loses `mia_challenger_loses`, or `all_others`, who lose one each.
    """
    toast_roll: int
    """
    Showing this roll, often 32, ends the round with no loser. 0 is off. Default: 0.
    """
    reverse_roll: int
    """
    Showing this roll, often 31, turns the direction of play. It cannot be `toast_roll`. 0 is off. Default: 0.
    """


class Preset(TypedDict):
    name: str
    """
    One of `classic`, `quick`, `meyer`, `maexchen`, `party`; more may come.
    """
    description: str
    """
    In a sentence or two.
    """
    settings: PresetSettings
    """
    What it sets.
    """


class PresetList(TypedDict):
    presets: list[Preset]
    """
    All of them.
    """


RollKind: TypeAlias = Literal["roll", "reroll", "pass"]


OthersLife: TypeAlias = int
"""
At most the setting.
"""


OthersPenalty: TypeAlias = int
"""
One player's.
"""


class AnalysisRequest(TypedDict):
    """
    With `roll` you must claim, with `claim` you must answer, and with neither you must roll.
    """

    settings: NotRequired[SettingsChange | None]
    lives: NotRequired[int | None]
    """
    Yours. Default, and at most: the setting.
    """
    opponent_lives: NotRequired[int | None]
    """
    In a game for two. Default, and at most: the setting.
    """
    others_lives: NotRequired[list[OthersLife] | None]
    """
    In place of `opponent_lives`: of everyone else who is still in, in the order of play after you. The last of them made the `claim`.
    """
    penalties: NotRequired[int | None]
    """
    Yours, in a game for points. Default: 0.
    """
    others_penalties: NotRequired[list[OthersPenalty] | None]
    """
    Of everyone else in a game for points, in the order of play after you. The last of them made the `claim`. Default: one player with none.
    """
    rounds_left: NotRequired[int | None]
    """
    In a game for points, with this one. Default, and at most: the setting `rounds`.
    """
    to_beat: NotRequired[Value | None]
    """
    The claim that the roller has or had to beat. None for the round's opener.
    """
    roll: NotRequired[Value | None]
    """
    What you have rolled.
    """
    claim: NotRequired[Value | None]
    """
    What the player before you has claimed.
    """
    claim_kind: NotRequired[RollKind | None]
    """
    `roll` (the default), or `reroll` for a blind claim. A `pass` is `not_solved`.
    """


class AdvisedMove(TypedDict):
    action: str
    """
    One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    What to claim; for a reroll, blind after it.
    """
    win_chance: float
    """
    Yours, if you make this move.
    """
    probability: float
    """
    How often sound play makes this move.
    """


class OtherMove(TypedDict):
    action: str
    """
    One of `roll`, `reroll`, `claim`, `pass`, `challenge`, `concede`, `show`; more may come.
    """
    value: int | None
    """
    What to claim; for a reroll, blind after it.
    """
    win_chance: float
    """
    Yours, if you make this move.
    """


class Analysis(TypedDict):
    basis: str
    """
    `exact` for a solved game for two, and otherwise `estimated`; more may come.
    """
    win_chance: float
    """
    Yours, of the whole game, if everyone plays soundly from here.
    """
    moves: list[AdvisedMove]
    """
    Those of sound play, the likeliest first.
    """
    other_moves: list[OtherMove]
    """
    All other legal moves, the best first.
    """


class ProblemType(TypedDict):
    code: str
    """
    As in a problem.
    """
    status: int
    """
    The HTTP status that it comes with.
    """
    title: str
    """
    As in a problem.
    """
    description: str
    """
    When it happens.
    """
    params: list[str]
    """
    The names in its `params`.
    """


class ProblemTypeList(TypedDict):
    problems: list[ProblemType]
    """
    All of them.
    """


class Health(TypedDict):
    status: str
    """
    `ok`.
    """


class ServerTime(TypedDict):
    now: str
    """
    By the server's clock, which runs on by itself.
    """


class ClockAdvance(TypedDict):
    advance_seconds: int
    """
    How far to move it: up to 366 days. With 0, what is already due happens.
    """


class NextRolls(TypedDict):
    rolls: list[Value]
    """
    What the rolls and rerolls give, in order, whoever makes them.
    """


class WebhookData(TypedDict):
    game: Game
    """
    As the host saw it then. `version` tells the newest.
    """
    seat: int | None
    """
    The player that it is about; in `turn_started`, who must act.
    """
    external_id: str | None
    """
    That seat's.
    """


class Webhook(TypedDict):
    type: str
    """
    One of `game_started`, `turn_started`, `game_finished`, `player_joined`, `player_left`, `player_eliminated`, `timed_out`, `rematch_created`, `turn_expiring`, `player_invited`, `player_accepted`; more may come.
    """
    timestamp: str
    """
    When it happened.
    """
    data: WebhookData
    """
    What happened.
    """


class DeletionData(TypedDict):
    game_id: str
    """
    All that is left of the game.
    """
    seat: int | None
    """
    Null.
    """
    external_id: str | None
    """
    Null.
    """
    reason: str | None
    """
    Why it was deleted, or null from before 2.0.0. One of `deleted`, `expired`, `retention`, `moved`; more may come.
    """


class DeletionWebhook(TypedDict):
    type: str
    """
    `game_deleted`.
    """
    timestamp: str
    """
    When it happened.
    """
    data: DeletionData
    """
    What happened.
    """


class Turn(TypedDict):
    """
    A game in which you can act.
    """

    id: str
    """
    Unguessable.
    """
    status: str
    """
    One of `lobby`, `playing`, `finished`; more may come.
    """
    version: int
    """
    The `seq` of the newest event.
    """
    visibility: str
    """
    One of `unlisted`, `public`, `private`; more may come.
    """
    is_test: bool
    """
    The dice are scripted, and the game's creator knows them.
    """
    open_dice: OpenDice | None
    """
    If every roll is shown after the game.
    """
    start_when_full: bool
    """
    It starts when `max_players` are seated.
    """
    starts_at: str | None
    """
    In a quick game's lobby: when bots take the free seats.
    """
    join_code: str | None
    """
    In a joinable lobby: for those in the game, and all if it is public.
    """
    settings: Settings
    """
    The rules of this table.
    """
    players: list[Player]
    """
    In seat order.
    """
    round: Round
    last_result: Result | None
    """
    The events hold earlier ones.
    """
    winner_seats: list[int]
    """
    Empty until the end, and if aborted. Ties share.
    """
    finish_reason: str | None
    """
    Null until the end. One of `last_player_in`, `first_player_out`, `rounds_played`, `only_bots_left`, `aborted`; more may come.
    """
    rematch_id: str | None
    """
    The next game, once somebody asks for it.
    """
    metadata: dict[str, Any] | None
    """
    Shown only to the host and the key.
    """
    you: You
    created_at: str
    """
    In UTC, as all times are.
    """
    updated_at: str
    """
    The time of the newest event that is not an aside.
    """
    expires_at: str | None
    """
    With `lobby_seconds`: when it is deleted, unless it starts.
    """
    rematch: bool
    """
    Its players may ask for a rematch.
    """
    rematch_of: str | None
    """
    The game that this is the rematch of, if it is known.
    """
    labels: dict[str, str]
    """
    As the game was made or asked for.
    """
    users_only: bool
    """
    Only the key's users can join by its code. Banning a user sets it.
    """
    started_at: str | None
    """
    Null in the lobby, or if it was not recorded.
    """
    finished_at: str | None
    """
    Null until the end, or if it was not recorded.
    """
    direction: int
    """
    1 while play goes up the seats, and -1 while a reverse has turned it.
    """
    ladder: str | None
    """
    Null unless the game is rated.
    """


Id: TypeAlias = str | UUID


Time: TypeAlias = str | datetime


class GameCreatedData(TypedDict):
    settings: Settings
    """
    In `game_created` and `settings_changed`.
    """


class GameCreatedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["game_created"]
    at: str
    """
    When it happened.
    """
    data: GameCreatedData


class SettingsChangedData(TypedDict):
    settings: Settings
    """
    In `game_created` and `settings_changed`.
    """


class SettingsChangedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["settings_changed"]
    at: str
    """
    When it happened.
    """
    data: SettingsChangedData


class PlayerJoinedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    name: str
    """
    In `player_joined`.
    """
    bot: str | None
    """
    In `player_joined`: the level, or null for a person.
    """


class PlayerJoinedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_joined"]
    at: str
    """
    When it happened.
    """
    data: PlayerJoinedData


class PlayerLeftData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    reason: str
    """
    In `player_left`. One of `left`, `removed`, `timed_out`, `away`; more may come.
    """


class PlayerLeftEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_left"]
    at: str
    """
    When it happened.
    """
    data: PlayerLeftData


class GameStartedData(TypedDict):
    seats: list[int]
    """
    In `game_started`.
    """


class GameStartedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["game_started"]
    at: str
    """
    When it happened.
    """
    data: GameStartedData


class RoundStartedData(TypedDict):
    round_number: int
    """
    In `round_started`.
    """
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class RoundStartedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["round_started"]
    at: str
    """
    When it happened.
    """
    data: RoundStartedData


class RolledData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    entropy: NotRequired[str | None]
    """
    In `rolled` and `rerolled`, with open dice: as sent.
    """


class RolledEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["rolled"]
    at: str
    """
    When it happened.
    """
    data: RolledData


class RerolledData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    entropy: NotRequired[str | None]
    """
    In `rolled` and `rerolled`, with open dice: as sent.
    """


class RerolledEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["rerolled"]
    at: str
    """
    When it happened.
    """
    data: RerolledData


class ClaimedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    value: int
    """
    In `claimed` and `passed`.
    """


class ClaimedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["claimed"]
    at: str
    """
    When it happened.
    """
    data: ClaimedData


class PassedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    value: int
    """
    In `claimed` and `passed`.
    """


class PassedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["passed"]
    at: str
    """
    When it happened.
    """
    data: PassedData


class ShownData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    roll: Roll
    """
    In `shown`.
    """


class ShownEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["shown"]
    at: str
    """
    When it happened.
    """
    data: ShownData


class TimedOutData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class TimedOutEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["timed_out"]
    at: str
    """
    When it happened.
    """
    data: TimedOutData


class RoundEndedData(TypedDict):
    result: Result
    """
    In `round_ended`.
    """


class RoundEndedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["round_ended"]
    at: str
    """
    When it happened.
    """
    data: RoundEndedData


class PlayerEliminatedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class PlayerEliminatedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_eliminated"]
    at: str
    """
    When it happened.
    """
    data: PlayerEliminatedData


class GameFinishedData(TypedDict):
    winner_seats: list[int]
    """
    In `game_finished`.
    """
    finish_reason: str
    """
    In `game_finished`.
    """


class GameFinishedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["game_finished"]
    at: str
    """
    When it happened.
    """
    data: GameFinishedData


class TokenReplacedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class TokenReplacedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["token_replaced"]
    at: str
    """
    When it happened.
    """
    data: TokenReplacedData


class RematchCreatedData(TypedDict):
    game_id: str
    """
    In `rematch_created`.
    """
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class RematchCreatedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["rematch_created"]
    at: str
    """
    When it happened.
    """
    data: RematchCreatedData


class PlayerErasedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class PlayerErasedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_erased"]
    at: str
    """
    When it happened.
    """
    data: PlayerErasedData


class PlayerAcceptedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class PlayerAcceptedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_accepted"]
    at: str
    """
    When it happened.
    """
    data: PlayerAcceptedData


class PlayerAwayData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class PlayerAwayEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_away"]
    at: str
    """
    When it happened.
    """
    data: PlayerAwayData


class PlayerBackData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class PlayerBackEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_back"]
    at: str
    """
    When it happened.
    """
    data: PlayerBackData


class ReactedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    reaction: str
    """
    In `reacted`. One of `hello`, `good_luck`, `doubt`, `trust_me`, `laugh`, `ouch`, `wow`, `hurry`, `cheers`, `good_game`; more may come.
    """


class ReactedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["reacted"]
    at: str
    """
    When it happened.
    """
    data: ReactedData


class DeadlineExtendedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """
    seconds: int
    """
    In `deadline_extended`: how many were added.
    """


class DeadlineExtendedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["deadline_extended"]
    at: str
    """
    When it happened.
    """
    data: DeadlineExtendedData


class PlayerRenamedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class PlayerRenamedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_renamed"]
    at: str
    """
    When it happened.
    """
    data: PlayerRenamedData


class PlayerBannedData(TypedDict):
    seat: int
    """
    In every event about one player; the opener in `round_started`.
    """


class PlayerBannedEvent(TypedDict):
    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["player_banned"]
    at: str
    """
    When it happened.
    """
    data: PlayerBannedData


class UnknownEvent(TypedDict):
    """
    An event that only a newer service has. `...` stands for its type.
    """

    seq: int
    """
    From 1, with no gaps.
    """
    type: Literal["..."]
    at: str
    """
    When it happened.
    """
    data: EventData


class ListGamesParams(TypedDict):
    status: NotRequired[GameStatus | None]
    """
    Only games with this status.
    """
    external_id: NotRequired[Id]
    """
    Only games with a player who has this id. Needs an API key. In the URL, write a plus as `%2B` and a space as `%20`.
    """
    limit: NotRequired[int | None]
    """
    The most games to return. Default: 20.
    """
    cursor: NotRequired[str | None]
    """
    The `next_cursor` of the page before.
    """
    statuses: NotRequired[str | None]
    """
    In place of `status`: several, as `lobby,playing`.
    """
    has_room: NotRequired[bool | None]
    """
    Only lobbies that can be joined by code, have changed in the last day, and are not tests. Default: false.
    """
    to_act: NotRequired[bool | None]
    """
    Of one user's games, only those where it is their turn. Default: false.
    """
    order: NotRequired[GameOrder | None]
    """
    `created` (the default): the newest first. For a key or a user also `finished`: finished games, the last first. For public games or one user also `updated`: the last changed first. For one user also `deadline`: games in play, the nearest deadline first.
    """
    finished_after: NotRequired[Time | None]
    """
    Only games with a later `finished_at`. Implies `order=finished`. To hear of each game as it finishes, follow the feed: games are not saved in the order of these times.
    """


class GetGameParams(TypedDict):
    after: NotRequired[int | None]
    """
    With `wait`: the `version` that you have.
    """
    wait: NotRequired[int | None]
    """
    The most seconds to hold the request.
    """


class ChangeSettingsParams(TypedDict):
    preset: NotRequired[PresetName | None]
    """
    Sets all but `first_player`, `max_players`, `turn_seconds`, `away_seconds`, `max_timeouts`, `remind_seconds`, `reactions`.
    """
    lives: NotRequired[int | None]
    """
    What each player starts with. Default: 6.
    """
    little_mia: NotRequired[bool | None]
    """
    31 ranks between 66 and Mia. Default: false.
    """
    blind_pass: NotRequired[BlindPass | None]
    """
    Whether the cup may be passed on unseen, and with what claim: `off` (the default), `higher` or `same_or_higher`.
    """
    blind_reroll: NotRequired[bool | None]
    """
    After looking, a player may roll once more, unseen. Default: false.
    """
    equal_claims: NotRequired[bool | None]
    """
    A player who rolled may claim the standing value. Default: false.
    """
    allow_concede: NotRequired[bool | None]
    """
    A claim of Mia can be conceded, for one life. Default: true.
    """
    mia_challenger_loses: NotRequired[int | None]
    """
    The cost of challenging a real Mia. Default: 2.
    """
    mia_liar_loses: NotRequired[int | None]
    """
    The cost of a false Mia that is challenged. Default: 1.
    """
    scoring: NotRequired[Scoring | None]
    """
    `lives` (the default): the last one in wins. `points`: nobody is put out, and after `rounds` rounds the fewest penalties win.
    """
    rounds: NotRequired[int | None]
    """
    How many rounds a game for `points` lasts. Default: 20.
    """
    first_player: NotRequired[FirstPlayer | None]
    """
    `first_seat` (the default) or `random`.
    """
    max_players: NotRequired[int | None]
    """
    Not below the number seated. Default: 20.
    """
    turn_seconds: NotRequired[int | None]
    """
    The time for a whole turn, or 0 for no clock. Default: 0.
    """
    next_opener: NotRequired[NextOpener | None]
    """
    Who opens the next round: its `loser` (the default), the `winner`, the `challenger` or conceder, or the seat `after_loser`.
    """
    game_ends: NotRequired[GameEnds | None]
    """
    A game for lives ends with the `last_player_in` (the default), or with the `first_player_out`, when the most lives win.
    """
    equal_mia: NotRequired[bool | None]
    """
    A player who rolled may answer Mia with Mia. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    11 is the highest pair, and 66 the lowest. Default: false.
    """
    away_seconds: NotRequired[int | None]
    """
    Tracks who is there, and ends an absent player's turn after this long. 0 is off. Default: 0.
    """
    max_timeouts: NotRequired[int | None]
    """
    How many timeouts in a row remove a player. Default: 3.
    """
    remind_seconds: NotRequired[int | None]
    """
    This long before a turn's own deadline, the feed gets `turn_expiring`. 0 is off. Default: 0.
    """
    reactions: NotRequired[bool | None]
    """
    Players may send reactions. Default: false.
    """
    show_mia: NotRequired[ShowMia | None]
    """
    Whether a Mia may be shown, and who then pays: `off` (the default), the `next_player`, who loses `mia_challenger_loses`, or `all_others`, who lose one each.
    """
    toast_roll: NotRequired[PartyRoll | None]
    """
    Showing this roll, often 32, ends the round with no loser. 0 is off. Default: 0.
    """
    reverse_roll: NotRequired[PartyRoll | None]
    """
    Showing this roll, often 31, turns the direction of play. It cannot be `toast_roll`. 0 is off. Default: 0.
    """


class StartGameParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class RollParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    entropy: NotRequired[str | None]
    """
    Only for a roll or reroll with open dice: random hex digits that the dice depend on.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class RerollParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    entropy: NotRequired[str | None]
    """
    Only for a roll or reroll with open dice: random hex digits that the dice depend on.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ClaimParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class PassCupParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ChallengeParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    entropy: NotRequired[str | None]
    """
    Only for a roll or reroll with open dice: random hex digits that the dice depend on.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ConcedeParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    entropy: NotRequired[str | None]
    """
    Only for a roll or reroll with open dice: random hex digits that the dice depend on.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ShowParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    Move only if nothing but asides has come since this `version`. Without it, a move is rejected for 5 s after your timeout.
    """
    entropy: NotRequired[str | None]
    """
    Only for a roll or reroll with open dice: random hex digits that the dice depend on.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ExtendTurnParams(TypedDict):
    expected_version: NotRequired[int | None]
    """
    As in a move, so that no later turn gets the time.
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
    Only events with a higher `seq`. Default: 0.
    """
    limit: NotRequired[int | None]
    """
    The most events to return. Default: 100.
    """
    wait: NotRequired[int | None]
    """
    The most seconds to hold the request if there are none yet.
    """


class ListRollsParams(TypedDict):
    after: NotRequired[int | None]
    """
    Only rolls with a higher `seq`. Default: 0.
    """
    limit: NotRequired[int | None]
    """
    The most rolls to return. Default: 100.
    """


class ListOwnRollsParams(TypedDict):
    after: NotRequired[int | None]
    """
    Only rolls with a higher `seq`. Default: 0.
    """
    limit: NotRequired[int | None]
    """
    The most rolls to return. Default: 100.
    """


class PreviewInvitationParams(TypedDict):
    external_id: NotRequired[Id]
    """
    With an API key: the user that a wrong code is counted against. In the URL, write a plus as `%2B` and a space as `%20`. Not blank, `null`, `undefined` or the like.
    """


class JoinGameParams(TypedDict):
    name: NotRequired[str | None]
    """
    Required, unless the user's profile has a name, which always wins. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    external_id: NotRequired[Id]
    """
    With the API key that owns the game: its id for this player. Not blank, `null`, `undefined` or the like.
    """
    open_dice: NotRequired[bool | None]
    """
    Agree that your rolls are shown after the game, if it has open dice. Default: false.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class QuickPlayParams(TypedDict):
    name: NotRequired[str | None]
    """
    Required, unless the user's profile has a name, which always wins. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    seats: NotRequired[int | None]
    """
    The size of the table. Default: 2.
    """
    settings: NotRequired[QuickSettings | None]
    bots_after_seconds: NotRequired[int | None]
    """
    How long the table waits before bots take its free seats. Default: 30.
    """
    bot: NotRequired[BotLevel | None]
    """
    The level of those bots. Default: "normal".
    """
    external_id: NotRequired[Id]
    """
    With an API key: its id for this player. Not blank, `null`, `undefined` or the like.
    """
    open_dice: NotRequired[bool | None]
    """
    Play with dice that anyone can check afterwards. Default: false.
    """
    rematch: NotRequired[bool | None]
    """
    Let the players ask for a rematch. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Up to 10 pairs, with names of up to 40 characters. Every watcher sees them. Only those with equal labels meet, so they make pools.
    """
    metadata: NotRequired[dict[str, str]]
    """
    Up to 20 pairs of your own, with names of up to 100 characters. With an API key: for a table that this call opens.
    """
    ladder: NotRequired[str | None]
    """
    With an API key: rate the game in this ladder. Every person needs an `external_id`. Players are matched by their ratings.
    """
    rating_range: NotRequired[int | None]
    """
    With `ladder`: how far apart the ratings at a new table may be. Default: 100.
    """
    range_per_second: NotRequired[int | None]
    """
    With `ladder`: what each second that a table has waited adds to that. Default: 10.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class AddPlayerParams(TypedDict):
    name: NotRequired[str | None]
    """
    A name in the user's profile always wins. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    bot: NotRequired[BotLevel | None]
    """
    Makes this player a bot of that level.
    """
    external_id: NotRequired[Id | None]
    """
    Your own id for this player, unique in the game. A person's is not blank, `null`, `undefined` or the like.
    """
    invited: NotRequired[bool | None]
    """
    With an API key: hold the seat until this user accepts. Needs `external_id`.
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
    `lobby`: do nothing, and refuse, if the game has started.
    """
    ban: NotRequired[bool | None]
    """
    For the host: also shut the token and its user out, and replace the join code. Default: false.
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
    The user, whom the key must name. In the URL, write a plus as `%2B` and a space as `%20`. Not blank, `null`, `undefined` or the like.
    """
    may: NotRequired[list[Right] | None]
    """
    Which of these the token may do. It limits nothing else. Default: all of them.
    """
    expires_in_seconds: NotRequired[int | None]
    """
    It is then as if revoked. Default: never.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ListUserTokensParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user. A key must give it, and a user token leaves it out. In the URL, write a plus as `%2B` and a space as `%20`.
    """


class RevokeAllTokensParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user. A key must give it, and a user token leaves it out. In the URL, write a plus as `%2B` and a space as `%20`.
    """


class RevokeUserTokenParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user. A key must give it, and a user token leaves it out. In the URL, write a plus as `%2B` and a space as `%20`.
    """


class GetUserParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user. A key must give it, and a user token leaves it out. In the URL, write a plus as `%2B` and a space as `%20`.
    """


class SetProfileParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user, whom the key must name. In the URL, write a plus as `%2B` and a space as `%20`. Not blank, `null`, `undefined` or the like.
    """
    name: NotRequired[str | None]
    """
    The user's name in all games, old ones too, whatever a request sends. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    public_id: NotRequired[str | None]
    """
    Every watcher sees it on the user's seats, old ones too.
    """
    avoid: NotRequired[list[AvoidItem] | None]
    """
    Quick play and invitations keep these users and this one apart. It replaces the whole list, and `[]` empties it.
    """
    avoid_add: NotRequired[list[AvoidAddItem] | None]
    """
    Adds these users to the list. Cannot be combined with `avoid`.
    """
    avoid_remove: NotRequired[list[AvoidRemoveItem] | None]
    """
    Removes these users from the list. Cannot be combined with `avoid`.
    """
    clear: NotRequired[list[ProfileField] | None]
    """
    Empties these fields. The user's seats keep what they show.
    """


class EraseUserParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user. A key must give it, and a user token leaves it out. In the URL, write a plus as `%2B` and a space as `%20`.
    """


class MergeUsersParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user, whom the key must name. In the URL, write a plus as `%2B` and a space as `%20`. Not blank, `null`, `undefined` or the like.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class ExportUserParams(TypedDict):
    external_id: NotRequired[Id]
    """
    The user. A key must give it, and a user token leaves it out. In the URL, write a plus as `%2B` and a space as `%20`.
    """
    limit: NotRequired[int | None]
    """
    The most games to return. Default: 10.
    """
    cursor: NotRequired[str | None]
    """
    The `next_cursor` of the page before.
    """


class GetLadderParams(TypedDict):
    external_id: NotRequired[Id]
    """
    With an API key: the user whose entry is `you`. In the URL, write a plus as `%2B` and a space as `%20`.
    """
    limit: NotRequired[int | None]
    """
    The most entries to return. Default: 20.
    """
    cursor: NotRequired[str | None]
    """
    The `next_cursor` of the page before.
    """


class DeleteLadderParams(TypedDict):
    external_id: NotRequired[Id]
    """
    Delete only this user's entry. In the URL, write a plus as `%2B` and a space as `%20`.
    """


class ReadFeedParams(TypedDict):
    after: NotRequired[str | None]
    """
    A `cursor` from the feed, or `now`. Default: from the oldest item that is kept.
    """
    limit: NotRequired[int | None]
    """
    The most items to return. Default: 100.
    """
    wait: NotRequired[int | None]
    """
    The most seconds to hold the request if there are none yet.
    """


class ListWebhooksParams(TypedDict):
    game_id: NotRequired[str | None]
    """
    Only this game's.
    """
    status: NotRequired[DeliveryStatus | None]
    """
    Only those with this status.
    """
    limit: NotRequired[int | None]
    """
    The most deliveries to return. Default: 20.
    """
    cursor: NotRequired[str | None]
    """
    The `next_cursor` of the page before.
    """


class ResendWebhookParams(TypedDict):
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """


class GetRankingParams(TypedDict):
    little_mia: NotRequired[bool | None]
    """
    Rank 31 just below Mia. Default: false.
    """
    reversed_pairs: NotRequired[bool | None]
    """
    Rank 11 highest of the pairs. Default: false.
    """


class AnalysePositionParams(TypedDict):
    settings: NotRequired[SettingsChange | None]
    lives: NotRequired[int | None]
    """
    Yours. Default, and at most: the setting.
    """
    opponent_lives: NotRequired[int | None]
    """
    In a game for two. Default, and at most: the setting.
    """
    others_lives: NotRequired[list[OthersLife] | None]
    """
    In place of `opponent_lives`: of everyone else who is still in, in the order of play after you. The last of them made the `claim`.
    """
    penalties: NotRequired[int | None]
    """
    Yours, in a game for points. Default: 0.
    """
    others_penalties: NotRequired[list[OthersPenalty] | None]
    """
    Of everyone else in a game for points, in the order of play after you. The last of them made the `claim`. Default: one player with none.
    """
    rounds_left: NotRequired[int | None]
    """
    In a game for points, with this one. Default, and at most: the setting `rounds`.
    """
    to_beat: NotRequired[Value | None]
    """
    The claim that the roller has or had to beat. None for the round's opener.
    """
    roll: NotRequired[Value | None]
    """
    What you have rolled.
    """
    claim: NotRequired[Value | None]
    """
    What the player before you has claimed.
    """
    claim_kind: NotRequired[RollKind | None]
    """
    `roll` (the default), or `reroll` for a blind claim. A `pass` is `not_solved`.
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
    A person, who needs a `name` unless their profile has one, or a `bot`.
    """

    name: NotRequired[str | None]
    """
    A name in the user's profile always wins. Of any script, with something visible and without control characters. It is trimmed, and direction controls are removed.
    """
    bot: NotRequired[BotLevel | None]
    """
    Makes this player a bot of that level.
    """
    external_id: NotRequired[Id | None]
    """
    Your own id for this player, unique in the game. A person's is not blank, `null`, `undefined` or the like.
    """
    invited: NotRequired[bool | None]
    """
    With an API key: hold the seat until this user accepts. Needs `external_id`.
    """


class NewGame(TypedDict):
    players: NotRequired[list[NewPlayer] | None]
    """
    Seated in this order.
    """
    settings: NotRequired[SettingsChange | None]
    start: NotRequired[bool | None]
    """
    Start at once, with these players. Default: false.
    """
    visibility: NotRequired[Visibility | None]
    """
    `unlisted`: whoever has the id may watch. `public`: also listed, with its join code. `private`: only the game's own credentials can tell that it exists. Default: `private` with an API key, and `unlisted` without.
    """
    joinable: NotRequired[bool | None]
    """
    Whether the lobby has a join code. Default: true, but false for a key.
    """
    test: NotRequired[DiceScript | None]
    metadata: NotRequired[dict[str, str]]
    """
    Up to 20 pairs of your own, with names of up to 100 characters. Only the host and the key see them.
    """
    start_when_full: NotRequired[bool | None]
    """
    Start as soon as `max_players` are seated, one of them a person. Default: false.
    """
    open_dice: NotRequired[bool | None]
    """
    Let anyone check the dice afterwards, which shows every bluff. Not with `test`. Default: false.
    """
    lobby_seconds: NotRequired[int | None]
    """
    Delete the game if it has not started after this long.
    """
    rematch: NotRequired[bool | None]
    """
    Let the players ask for a rematch. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Up to 10 pairs, with names of up to 40 characters. Every watcher sees them. A rematch keeps them.
    """
    users_only: NotRequired[bool | None]
    """
    With an API key: only its users can join by code. Default: false.
    """
    ladder: NotRequired[str | None]
    """
    With an API key: rate the game in this ladder. Every person needs an `external_id`. It implies `users_only`. The host token cannot then seat a person, or remove a player or delete the game during play. Not with `test`.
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
The same for every viewer, and never a roll that was not lifted.
"""


class EventPage(TypedDict):
    events: list[Event]
    """
    Oldest first.
    """
    has_more: bool
    """
    There are later events than these.
    """


class ExportedGame(TypedDict):
    game: Game | None
    """
    Null for a lobby that they left.
    """
    events: list[Event]
    """
    The whole log, or only their joining and leaving.
    """
    rolls: list[OwnRoll] | None
    """
    Their own, oldest first. Null if the key is asking.
    """
    rolls_complete: bool | None
    """
    False if the game started before the service stored rolls. Null if the key is asking.
    """


class ExportPage(TypedDict):
    games: list[ExportedGame]
    """
    Newest first.
    """
    next_cursor: str | None
    """
    Null on the last page.
    """
    name: str | None
    """
    As in the user's record.
    """
    public_id: str | None
    """
    As in the user's record.
    """
    avoid: list[str] | None
    """
    As in the user's record, so null for a user token.
    """
    ladders: list[UserLadder]
    """
    As in the user's record, but all of them.
    """


class CreateGameParams(TypedDict):
    players: NotRequired[list[NewPlayer] | None]
    """
    Seated in this order.
    """
    settings: NotRequired[SettingsChange | None]
    start: NotRequired[bool | None]
    """
    Start at once, with these players. Default: false.
    """
    visibility: NotRequired[Visibility | None]
    """
    `unlisted`: whoever has the id may watch. `public`: also listed, with its join code. `private`: only the game's own credentials can tell that it exists. Default: `private` with an API key, and `unlisted` without.
    """
    joinable: NotRequired[bool | None]
    """
    Whether the lobby has a join code. Default: true, but false for a key.
    """
    test: NotRequired[DiceScript | None]
    metadata: NotRequired[dict[str, str]]
    """
    Up to 20 pairs of your own, with names of up to 100 characters. Only the host and the key see them.
    """
    start_when_full: NotRequired[bool | None]
    """
    Start as soon as `max_players` are seated, one of them a person. Default: false.
    """
    open_dice: NotRequired[bool | None]
    """
    Let anyone check the dice afterwards, which shows every bluff. Not with `test`. Default: false.
    """
    lobby_seconds: NotRequired[int | None]
    """
    Delete the game if it has not started after this long.
    """
    rematch: NotRequired[bool | None]
    """
    Let the players ask for a rematch. Default: true.
    """
    labels: NotRequired[dict[str, str]]
    """
    Up to 10 pairs, with names of up to 40 characters. Every watcher sees them. A rematch keeps them.
    """
    users_only: NotRequired[bool | None]
    """
    With an API key: only its users can join by code. Default: false.
    """
    ladder: NotRequired[str | None]
    """
    With an API key: rate the game in this ladder. Every person needs an `external_id`. It implies `users_only`. The host token cannot then seat a person, or remove a player or delete the game during play. Not with `test`.
    """
    idempotency_key: NotRequired[Id]
    """
    To make two calls one. Use a random UUID.
    """
