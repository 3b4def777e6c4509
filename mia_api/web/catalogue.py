"""Every problem that a caller can meet. The handlers, the contract and /problems read this.

They stand in the order of their statuses.
"""

from typing import NamedTuple

from mia_api.errors import Code


class Entry(NamedTuple):
    status: int
    title: str
    description: str  # Many operations repeat it, so rare cases go into `problem_notes`.
    params: tuple[str, ...] = ()


CATALOGUE: dict[Code, Entry] = {
    "malformed_json": Entry(
        400,
        "Malformed JSON",
        "The request body is not valid JSON.",
        ("cause", "line", "column", "received"),
    ),
    "malformed_request": Entry(400, "Malformed request", "The request is not valid HTTP/1."),
    "missing_token": Entry(
        401, "Missing token", "Send a credential as `Authorization: Bearer <token>`.", ("needed",)
    ),
    "invalid_token": Entry(
        401,
        "Invalid token",
        "The token or API key is unknown, revoked, expired or for another game.",
    ),
    "forbidden": Entry(
        403,
        "Forbidden",
        "Your credential is valid, but it does not allow this request.",
        ("needed", "sent", "seat"),
    ),
    "banned": Entry(403, "Banned", "The host has banned this player from the game."),
    "removed": Entry(
        403,
        "Removed",
        "You have lost your seat in the lobby. `params.reason` says why.",
        ("reason",),
    ),
    "not_found": Entry(404, "Not found", "There is nothing at this path."),
    "game_not_found": Entry(
        404, "Game not found", "No game has this id, or it is private and you are not in it."
    ),
    "player_not_found": Entry(
        404,
        "Player not found",
        "No player has this seat, or the request needs a human player and the seat has a bot.",
        ("seat",),
    ),
    "join_code_not_found": Entry(
        404,
        "Join code not found",
        "No lobby has this code. A code stops working when the game starts, or when the host bans "
        "a player.",
        ("well_formed",),
    ),
    "not_a_test_server": Entry(
        404,
        "Not a test server",
        "This works only on a server started with `--temporary --test-routes`.",
    ),
    "method_not_allowed": Entry(
        405,
        "Method not allowed",
        "This path accepts only the methods in the `Allow` header.",
        ("method", "methods"),
    ),
    "stale_version": Entry(
        409,
        "Stale version",
        "The game has moved on since `expected_version`, or your turn has timed out. Read the "
        "game again.",
        ("version", "expected_version", "timed_out"),
    ),
    "wrong_status": Entry(
        409,
        "Wrong status",
        "The game's `status` does not allow this request.",
        ("status", "needed_status"),
    ),
    "not_your_turn": Entry(
        409,
        "Not your turn",
        "Only the player in `round.turn_seat` can move.",
        ("turn_seat", "turn_name", "is_out"),
    ),
    "action_not_allowed": Entry(
        409,
        "Action not allowed",
        "This move is not in `you.actions`. `params.reason` says why.",
        ("action", "reason", "actions"),
    ),
    "claim_too_low": Entry(
        409,
        "Claim too low",
        "The value is too low to claim now. Send one from `you.claims`.",
        ("value", "lowest_claim"),
    ),
    "game_full": Entry(
        409, "Game full", "The game already has `max_players` players.", ("max_players",)
    ),
    "not_enough_players": Entry(
        409,
        "Not enough players",
        "A game needs at least two players, and at least one of them must be human.",
        ("min_players",),
    ),
    "already_seated": Entry(
        409,
        "Already seated",
        "This player already has a seat.",
        ("seat", "game_id"),
    ),
    "avoided": Entry(
        409,
        "Avoided",
        "This user avoids another user in the lobby, or that user avoids them.",
        ("external_id", "seat"),
    ),
    "not_a_test_game": Entry(
        409, "Not a test game", "This works only in a game that was created with `test`."
    ),
    "not_open_dice": Entry(
        409, "Not open dice", "This works only in a game that was created with `open_dice`."
    ),
    "open_dice_required": Entry(
        409,
        "Open dice required",
        "This game shows every roll after it has finished. To agree and join, set `open_dice` to "
        "true.",
    ),
    "reactions_off": Entry(409, "Reactions off", "The game's setting `reactions` is off."),
    "rematch_off": Entry(409, "Rematch off", "The game was created with `rematch` set to false."),
    "limit_reached": Entry(
        409,
        "Limit reached",
        "The game, seat or user has reached a fixed limit. `params.limited` names it, and "
        "`params.limit` is its value.",
        ("limit", "limited"),
    ),
    "no_webhook_url": Entry(
        409,
        "No webhook URL",
        "The API key has no webhook URL, or deliveries have stopped because the URL responded "
        "with 410.",
    ),
    "cursor_expired": Entry(
        410,
        "Cursor expired",
        "The feed cannot continue from this cursor. Get a new cursor with `after=now`, and then "
        "list your games to see what you missed.",
    ),
    "game_moved": Entry(
        410,
        "Game moved",
        "Quick play has moved you to another game. Continue with `params.game_id` and "
        "`params.seat`.",
        ("game_id", "seat"),
    ),
    "body_too_large": Entry(
        413, "Body too large", "The request body is larger than 64 KiB.", ("max_bytes",)
    ),
    "url_too_long": Entry(
        414, "URL too long", "The URL is longer than about 4 KB.", ("max_bytes",)
    ),
    "validation_failed": Entry(
        422,
        "Validation failed",
        "A field or parameter is missing, unknown or invalid. See `errors`.",
        ("field", "rule", "min", "max", "choices"),
    ),
    "not_solved": Entry(
        422,
        "Not solved",
        "The server cannot analyse games with `blind_pass` set to `same_or_higher`, or give "
        "advice on responding to a pass.",
        ("field",),
    ),
    "idempotency_key_reused": Entry(
        422,
        "Idempotency key reused",
        "This `Idempotency-Key` was already used for a different request.",
    ),
    "rate_limited": Entry(
        429,
        "Rate limited",
        "Too many requests. Wait for `Retry-After` seconds. `params.limited` names the limit.",
        ("retry_after", "limited"),
    ),
    "headers_too_large": Entry(
        431,
        "Headers too large",
        "A request can have up to 100 headers of 8 KB each, and 64 KiB in total. The usual cause "
        "is a large cookie.",
        ("max_bytes", "limit"),
    ),
    "internal_error": Entry(
        500, "Internal error", "The server failed. Give the `X-Request-Id` header to its operator."
    ),
    "unavailable": Entry(
        503,
        "Unavailable",
        "A temporary failure. Retry after `Retry-After` seconds, with the same `Idempotency-Key`.",
        ("retry_after",),
    ),
}
