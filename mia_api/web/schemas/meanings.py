"""What each value of a response field means, for the fields whose values need a list."""

from typing import get_args

from mia_api.analysis import grades
from mia_api.auth.store.api_keys import ITEM_TYPES
from mia_api.games.room import DeletionReason, RemovalReason
from mia_api.rules import events, legal, state
from mia_api.web.faults import Rule
from mia_api.web.json_mistakes import Cause
from mia_api.web.schemas.answer_fields import explain

EVENT_TYPES = explain(
    events.EVENT_TYPES,
    {
        "game_created": "The game was created. Data: `settings`.",
        "settings_changed": "The host changed the settings. Data: `settings`.",
        "player_joined": "A player took a seat or was invited. Data: `seat`, `name`, `bot`.",
        "player_accepted": "A player accepted their invitation. Data: `seat`.",
        "player_left": "A player left or was removed. Data: `seat`, `reason`.",
        "game_started": "The game started. Data: `seats`.",
        "round_started": "A round began. Data: `round_number`, and the `seat` that plays first.",
        "rolled": "A player rolled in secret. Data: `seat`, and `entropy` with open dice.",
        "rerolled": (
            "A player rolled again without looking. Data: `seat`, and `entropy` with open dice."
        ),
        "claimed": "A player made a claim. Data: `seat`, `value`.",
        "passed": (
            "A player passed the cup on without looking, and made a claim. Data: `seat`, `value`."
        ),
        "shown": (
            "A player showed their dice. If the roll is the setting `reverse_roll`, the direction "
            "of play changes. Any other roll ends the round. Data: `seat`, `roll`."
        ),
        "timed_out": "A player ran out of time. Data: `seat`.",
        "round_ended": (
            "A round ended. Challenges and concessions appear only as this event. Data: `result`."
        ),
        "player_eliminated": "A player lost their last life. Data: `seat`.",
        "game_finished": "The game ended. Data: `winner_seats`, `finish_reason`.",
        "token_replaced": "A player token was replaced or revoked. Data: `seat`.",
        "rematch_created": "A player was the first to ask for a rematch. Data: `game_id`, `seat`.",
        "player_erased": "The personal data of a player was erased. Data: `seat`.",
        "player_away": "A player is now away: see `players[].away`. Data: `seat`.",
        "player_back": "A player who was away is back. Data: `seat`.",
        "reacted": "A player sent a reaction. Data: `seat`, `reaction`.",
        "deadline_extended": "The host gave the current turn more time. Data: `seat`, `seconds`.",
        "player_banned": (
            "The host banned a player. If they were still in the game, `player_left` follows. In "
            "a rematch, this can be a seat that nobody has taken yet. Data: `seat`."
        ),
        "player_renamed": (
            "A player's `name` or `public_id` changed. Read the game again to get the new values. "
            "Their earlier `player_joined` events now have the new name too. Data: `seat`."
        ),
    },
    note=(
        "These events do not affect play: "
        f"{', '.join(f'`{each.type}`' for each in get_args(events.Aside))}. They increase the "
        "game's `version` and reach streams and long polls like any other event. But they never "
        "cause `stale_version`, do not change `updated_at`, and are not in the feed."
    ),
)

PLAYER_STATUSES = explain(
    get_args(state.PlayerStatus),
    {
        "active": "The player is still in the game.",
        "eliminated": "The player lost their last life.",
        "left": "The player left or was removed while they were still in the game.",
    },
)

OUT_REASONS = explain(
    get_args(state.OutReason),
    {
        "no_lives": "They lost their last life.",
        "left": "They left.",
        "removed": "The host removed or banned them, or their user was erased.",
        "timed_out": "They timed out `max_timeouts` times in a row.",
        "no_show": (
            "In quick play or a rematch of it, they left or were removed before their first move. "
            "The game does not count in their totals or their rating."
        ),
    },
)

LEAVE_REASONS = explain(
    get_args(events.LobbyLeaveReason),
    {
        "left": "They chose to leave.",
        "removed": (
            "The host removed or banned them, their user was erased, or the game started before "
            "they accepted their invitation."
        ),
        "timed_out": "They timed out too often.",
        "away": "They went away while waiting in a quick-play lobby.",
    },
)

CLAIM_KINDS = explain(
    get_args(events.ClaimKind),
    {
        "roll": "The player rolled and saw the dice.",
        "reroll": "The player rolled a second time and did not look.",
        "pass": "The player passed the cup on without rolling or looking.",
    },
)

RESULT_KINDS = explain(
    get_args(events.ResultKind),
    {
        "challenge": "A player challenged the claim, and the dice were revealed.",
        "concede": "A player conceded a claim of Mia. The dice stay secret.",
        "void": (
            "The player who had the turn, or who made the current claim, left the game. Nobody "
            "loses, and the dice stay secret. A claim that lost its dice in a reverse does not "
            "count."
        ),
        "show": "A player showed their own roll, which was Mia or the `toast_roll`.",
    },
)

FINISH_REASONS = explain(
    get_args(events.FinishReason),
    {
        "aborted": (
            "The game does not count, and has no winners or places. Either every human player "
            "timed out and none ever moved, or a quick-play game ended because a player never "
            "showed up. A quick-play game is also aborted if a player leaves, and all who remain "
            "have timed out and have never moved."
        ),
        "last_player_in": "Only one player is left.",
        "first_player_out": (
            "A player lost their last life, and the setting `game_ends` ends the game then."
        ),
        "rounds_played": "A game for points has played all its `rounds`.",
        "only_bots_left": (
            "No human player is left. The bots with the most lives, or the fewest penalties, win."
        ),
    },
)

_FEED_ITEMS = {
    "game_started": "The first round began.",
    "turn_started": "It is a human player's turn.",
    "turn_expiring": (
        "A human player's turn ends in `remind_seconds`. This is not an event in the game's log, "
        "so it does not increase the game's `version`."
    ),
    "game_finished": "The game ended. Aborted games are included.",
    "player_joined": "A player took a seat.",
    "player_invited": "A user was invited. No `player_joined` is sent for them.",
    "player_accepted": "A user accepted their invitation.",
    "player_left": "A player left or was removed.",
    "player_eliminated": "A player lost their last life.",
    "timed_out": "A player ran out of time.",
    "rematch_created": "A player was the first to ask for a rematch.",
    "game_deleted": (
        "The game was deleted, and so were its earlier feed items and webhook deliveries. Users "
        "who had left its lobby get this item too."
    ),
}
FEED_ITEM_TYPES = explain(ITEM_TYPES, _FEED_ITEMS)
WEBHOOK_TYPES = explain([each for each in ITEM_TYPES if each != "game_deleted"], _FEED_ITEMS)

DELETION_REASONS = explain(
    get_args(DeletionReason),
    {
        "deleted": "The host deleted it.",
        "expired": (
            "It did not start within `lobby_seconds`, or it was a quick-play lobby that stayed "
            "empty for a day."
        ),
        "retention": "It had not changed for longer than the server keeps games.",
        "moved": "Rated quick play moved its players to another lobby.",
    },
)

GRADE_REASONS = explain(
    get_args(grades.Reason),
    {
        "doubted_too_soon": "You challenged when another move was better.",
        "believed_too_much": "You believed a claim and rolled when another move was better.",
        "conceded_too_soon": "You conceded Mia when another move was better.",
        "should_reroll": "The best move was to reroll.",
        "should_show": "The best move was to show your dice.",
        "should_claim": "You rerolled or showed your dice, but the best move was to claim.",
        "needless_lie": (
            "Your roll was high enough to claim, but you claimed more, and a lower claim was best."
        ),
        "undersold": "You claimed less than you rolled.",
        "claimed_too_low": "A higher claim was best.",
        "claimed_too_high": "You told the truth, but a lower claim was best.",
        "bluffed_too_high": "You bluffed, but a lower claim was best.",
    },
)

JSON_MISTAKES = explain(
    get_args(Cause),
    {
        "form": "The body is form data, or is percent-encoded.",
        "file_name": "The body is the name of a file, not its content.",
        "shell_quotes": "A shell removed or changed the quotes.",
        "syntax": "The body has another JSON syntax error.",
        "compressed": "The body is compressed.",
        "not_utf8": "The body is not UTF-8, or not in the charset that it declares.",
        "too_deep": "The JSON is nested too deeply.",
        "bad_number": "A number is too long, or is NaN or Infinity.",
        "repeated_field": "An object has the same field twice.",
        "cut_off": "The body did not arrive completely, or not in time.",
    },
)

PROBLEM_REASONS = explain(
    get_args(legal.Reason) + get_args(RemovalReason),
    {
        "variant_off": "The game's settings do not allow this move.",
        "must_roll": "You must roll first.",
        "already_rolled": "You have already rolled, or already rerolled.",
        "no_claim": "Nobody has made a claim in this round.",
        "not_mia": "You can concede only a claim of Mia.",
        "facing_mia": "The current claim is Mia, and no claim is higher.",
        "dice_gone": "A player reversed the direction of play, so the claim has no dice.",
        "dice_unseen": "You cannot show dice after a reroll.",
        "wrong_dice": "The game's settings do not let you show this roll.",
        "removed": "The host removed you from the lobby.",
        "away": "You lost your seat because you were away from a quick-play lobby.",
        "not_accepted": "The game started before you accepted your invitation.",
    },
)

VALIDATION_RULES = explain(
    get_args(Rule),
    {
        "required": "The field is missing or blank.",
        "unknown": "This request has no such field.",
        "type": "The value has the wrong type or format.",
        "range": "The number is below `min` or above `max`.",
        "length": "The string, list or object is too short or too long.",
        "choice": "The value is not one of those allowed.",
        "characters": "The string contains a character that is not allowed.",
        "other": "Another rule was broken. `detail` explains it.",
    },
)
