"""Every problem that a caller can meet. The handlers, the contract and /problems read this.

They stand in the order of their statuses.
"""

from typing import NamedTuple

from mia_api.errors import Code


class Entry(NamedTuple):
    status: int
    title: str
    description: str
    params: tuple[str, ...] = ()


CATALOGUE: dict[Code, Entry] = {
    "malformed_json": Entry(
        400,
        "Malformed JSON",
        "The body is not one whole JSON value.",
        ("cause", "line", "column", "received"),
    ),
    "malformed_request": Entry(400, "Malformed request", "It is not well-formed HTTP/1."),
    "missing_token": Entry(
        401,
        "Missing token",
        "This needs a credential, sent as `Authorization: Bearer <token>`.",
        ("needed",),
    ),
    "invalid_token": Entry(
        401, "Invalid token", "The credential is unknown, revoked, expired or another game's."
    ),
    "forbidden": Entry(
        403,
        "Forbidden",
        "The credential is good, but of the wrong kind, for another seat or without this right. "
        "Or the game is for users only.",
        ("needed", "sent", "seat"),
    ),
    "banned": Entry(
        403, "Banned", "The host has banned this player from the game and its rematches."
    ),
    "removed": Entry(
        403,
        "Removed",
        "Your seat in the lobby was taken away, and `reason` says why: `removed` by the host, "
        "`away` from a quick-play table, or `not_accepted` before the start.",
        ("reason",),
    ),
    "not_found": Entry(404, "Not found", "There is nothing at this path."),
    "game_not_found": Entry(
        404, "Game not found", "No game has this id, or it is private and you are not in it."
    ),
    "player_not_found": Entry(
        404, "Player not found", "No such player sits in this seat.", ("seat",)
    ),
    "join_code_not_found": Entry(
        404,
        "Join code not found",
        "The code is mistyped or was replaced by a ban, or its game has left the lobby.",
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
        "The path takes only the methods in the `Allow` header.",
        ("method", "methods"),
    ),
    "stale_version": Entry(
        409,
        "Stale version",
        "The game has moved on from `expected_version`, or your time ran out. Read it again. "
        "For 5 s after your timeout, a move needs `expected_version`.",
        ("version", "expected_version", "timed_out"),
    ),
    "wrong_status": Entry(
        409,
        "Wrong status",
        "The game is not in the lobby, playing or finished, as this needs. "
        "Or it has no clock to extend.",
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
        "The move is not in `you.actions`, and `reason` says why.",
        ("action", "reason", "actions"),
    ),
    "claim_too_low": Entry(
        409, "Claim too low", "The value is not in `you.claims`.", ("value", "lowest_claim")
    ),
    "game_full": Entry(409, "Game full", "`max_players` are already seated.", ("max_players",)),
    "not_enough_players": Entry(
        409,
        "Not enough players",
        "A game needs two players, at least one of them a person.",
        ("min_players",),
    ),
    "already_seated": Entry(
        409,
        "Already seated",
        "This `external_id` has a seat, or you have joined the rematch.",
        ("seat", "game_id"),
    ),
    "avoided": Entry(
        409,
        "Avoided",
        "An invited or returning user avoids one who has a seat, or is avoided by them. "
        "Only the key is told who they are.",
        ("external_id", "seat"),
    ),
    "not_a_test_game": Entry(409, "Not a test game", "This works only in a game made with `test`."),
    "not_open_dice": Entry(
        409, "Not open dice", "This works only in a game made with `open_dice`."
    ),
    "open_dice_required": Entry(
        409,
        "Open dice required",
        "This game shows every roll once it is over. Agree to that with `open_dice` in the join.",
    ),
    "reactions_off": Entry(409, "Reactions off", "This works only with the setting `reactions`."),
    "rematch_off": Entry(409, "Rematch off", "The game was made with `rematch` set to false."),
    "limit_reached": Entry(
        409,
        "Limit reached",
        "A game takes 1,000 each of joins, changes of settings and extensions, and 100 banned "
        "users. Its host and its key can go on to 10,000 joins. A seat takes 1,000 each of token "
        "rotations and reactions. A user avoids up to 1,000 others. A review takes a game of up "
        "to 20,000 events.",
        ("limit", "limited"),
    ),
    "no_webhook_url": Entry(
        409, "No webhook URL", "The key has none, or it has answered 410 and is stopped."
    ),
    "cursor_expired": Entry(
        410,
        "Cursor expired",
        "The cursor is over three days old, or the database has lost its place in a restore or a "
        "failover. Take `after=now`, and then list the games.",
    ),
    "game_moved": Entry(
        410,
        "Game moved",
        "Rated quick play has moved this table's players to the game `game_id`. Go on there, in "
        "`seat` and with the same token.",
        ("game_id", "seat"),
    ),
    "body_too_large": Entry(413, "Body too large", "A body is at most 64 KiB.", ("max_bytes",)),
    "url_too_long": Entry(414, "URL too long", "A URL is at most about 4 KB.", ("max_bytes",)),
    "validation_failed": Entry(
        422,
        "Validation failed",
        "A field or parameter is unknown or wrong. `errors` names each.",
        ("field", "rule", "min", "max", "choices"),
    ),
    "not_solved": Entry(
        422,
        "Not solved",
        "There is no analysis or review with `same_or_higher`, and no advice on answering a pass.",
        ("field",),
    ),
    "idempotency_key_reused": Entry(
        422, "Idempotency key reused", "The key was already used with another path or body."
    ),
    "rate_limited": Entry(
        429,
        "Rate limited",
        "Wait for as many seconds as `Retry-After` says. `limited` names the limit: "
        "`wrong_join_codes`, `new_games`, `games_per_day`, `joins` or `reactions`.",
        ("retry_after", "limited"),
    ),
    "headers_too_large": Entry(
        431,
        "Headers too large",
        "A request has at most 100 headers, of 8 KB each. A cookie is the usual cause.",
        ("max_bytes", "limit"),
    ),
    "internal_error": Entry(
        500, "Internal error", "A fault of the service. Its operator can look up `X-Request-Id`."
    ),
    "unavailable": Entry(
        503,
        "Unavailable",
        "The database is away or the server is full. Retry after `Retry-After` seconds, with "
        "the same `Idempotency-Key`: a change may have been saved just before the failure.",
        ("retry_after",),
    ),
}
