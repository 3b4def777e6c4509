"""Every problem that a caller can meet. The handlers, the contract and /problems read this."""

from typing import NamedTuple


class Entry(NamedTuple):
    status: int
    title: str
    description: str


CATALOGUE = {
    "malformed_json": Entry(400, "Malformed JSON", "The body is not one whole JSON value."),
    "missing_token": Entry(
        401, "Missing token", "This needs a credential, sent as `Authorization: Bearer <token>`."
    ),
    "invalid_token": Entry(
        401, "Invalid token", "The credential is unknown, revoked or another game's."
    ),
    "forbidden": Entry(
        403, "Forbidden", "The credential is good, but of the wrong kind or for another seat."
    ),
    "not_found": Entry(404, "Not found", "There is nothing at this path."),
    "game_not_found": Entry(
        404, "Game not found", "No game has this id, or it is private and you are not in it."
    ),
    "player_not_found": Entry(404, "Player not found", "No such player sits in this seat."),
    "join_code_not_found": Entry(
        404, "Join code not found", "The code is mistyped, or its game has left the lobby."
    ),
    "method_not_allowed": Entry(
        405, "Method not allowed", "The path takes only the methods in the `Allow` header."
    ),
    "stale_version": Entry(
        409,
        "Stale version",
        "The game has moved on from `expected_version`, or your time ran out. Read it again.",
    ),
    "wrong_status": Entry(
        409, "Wrong status", "The game is not in the lobby, playing or finished, as this needs."
    ),
    "not_your_turn": Entry(409, "Not your turn", "Only the player in `round.turn_seat` can move."),
    "action_not_allowed": Entry(
        409, "Action not allowed", "The move is not in `you.actions`, and `reason` says why."
    ),
    "claim_too_low": Entry(409, "Claim too low", "The value is not in `you.claims`."),
    "game_full": Entry(409, "Game full", "`max_players` are already seated."),
    "not_enough_players": Entry(
        409, "Not enough players", "A game needs two players, at least one of them a person."
    ),
    "already_seated": Entry(
        409, "Already seated", "This `external_id` has a seat, or you have joined the rematch."
    ),
    "not_a_test_game": Entry(409, "Not a test game", "This works only in a game made with `test`."),
    "limit_reached": Entry(
        409,
        "Limit reached",
        "A game takes 1,000 joins, 1,000 changes of settings and 1,000 token rotations.",
    ),
    "body_too_large": Entry(413, "Body too large", "A body is at most 64 KiB."),
    "validation_failed": Entry(
        422, "Validation failed", "A field or parameter is unknown or wrong. `errors` names each."
    ),
    "idempotency_key_reused": Entry(
        422, "Idempotency key reused", "The key was already used with another path or body."
    ),
    "rate_limited": Entry(429, "Rate limited", "Wait for as many seconds as `Retry-After` says."),
    "internal_error": Entry(
        500, "Internal error", "A fault of the service. Its operator can look up `X-Request-Id`."
    ),
    "unavailable": Entry(
        503,
        "Unavailable",
        "The database is away or the server is full. Retry after `Retry-After` seconds, with "
        "the same `Idempotency-Key`: a change may have been saved just before the failure.",
    ),
}
