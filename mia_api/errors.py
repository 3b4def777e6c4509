"""The three ways in which a request can fail without it being a bug."""

from typing import Any, Literal

Code = Literal[
    "malformed_json",
    "malformed_request",
    "missing_token",
    "invalid_token",
    "forbidden",
    "banned",
    "removed",
    "not_found",
    "game_not_found",
    "player_not_found",
    "join_code_not_found",
    "not_a_test_server",
    "method_not_allowed",
    "stale_version",
    "wrong_status",
    "not_your_turn",
    "action_not_allowed",
    "claim_too_low",
    "game_full",
    "not_enough_players",
    "already_seated",
    "avoided",
    "not_a_test_game",
    "not_open_dice",
    "open_dice_required",
    "reactions_off",
    "rematch_off",
    "limit_reached",
    "no_webhook_url",
    "cursor_expired",
    "game_moved",
    "body_too_large",
    "url_too_long",
    "validation_failed",
    "not_solved",
    "idempotency_key_reused",
    "rate_limited",
    "headers_too_large",
    "internal_error",
    "unavailable",
]
NO_DATABASE = "The database is not available."


class Refusal(Exception):
    """A request that is turned down and changes nothing.

    `code` names an entry in the catalogue of problems, `detail` says what to do instead, and
    `params` are the facts in it. The caller sees all three, so none may depend on hidden dice.
    """

    in_query = False  # the `field` in its params is a query parameter, and not in the body

    def __init__(self, code: Code, detail: str, /, **params: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.params = params


class Unavailable(Refusal):
    """The database cannot do this now. `why` is fit for a log: it holds no data."""

    def __init__(self, why: str, detail: str = NO_DATABASE) -> None:
        super().__init__("unavailable", f"{detail} Try again shortly.", retry_after=1)
        self.why = why


class Conflict(Exception):
    """Somebody else wrote first. Nothing was saved: load again and retry."""


def wrong_parameter(name: str, why: str, rule: str = "other") -> Refusal:
    refusal = wrong_field(name, why, rule)
    refusal.in_query = True
    return refusal


def wrong_field(name: str, why: str, rule: str = "other") -> Refusal:
    """Refuse a body's field that is well formed, but does not suit the caller or the rest."""
    return Refusal("validation_failed", f"{name}: {why}", field=name, rule=rule)
