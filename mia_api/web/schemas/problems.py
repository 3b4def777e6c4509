"""The shape of an error."""

from typing import get_args

from marshmallow import fields

from mia_api.games.room import RemovalReason
from mia_api.rules import legal
from mia_api.web.schemas import meanings
from mia_api.web.schemas.answer_fields import Boolean, Integer, List, Nested, Open, String, so_far

_CREDENTIALS = so_far(("player_token", "host_token", "api_key", "user_token"))
_REASONS = so_far(get_args(legal.Reason) + get_args(RemovalReason))
_FACT = {"null": True, "optional": True}


class ProblemParams(Open):
    """The facts of an error. `GET /problems` lists the fields of each code. Any can be null."""

    cause = String(
        f"Why the request body could not be read as JSON.{meanings.JSON_MISTAKES}", **_FACT
    )
    line = Integer("The line of the request body that has the JSON error.", **_FACT)
    column = Integer("The column of the JSON error within `line`.", **_FACT)
    received = String(
        "The first characters of the request body, as the server received it.", **_FACT
    )
    needed = List(
        fields.String(),
        f"The kinds of credential that this request accepts. {_CREDENTIALS}",
        **_FACT,
    )
    sent = String(f"The kind of credential that you sent. {_CREDENTIALS}", **_FACT)
    seat = Integer(
        "The seat that the error is about. With `game_moved`, it is your seat in the new game.",
        **_FACT,
    )
    external_id = String("The id of the user that the error is about.", **_FACT)
    game_id = String(
        "The id of the game that the error is about. With `game_moved`, it is the new game.",
        **_FACT,
    )
    well_formed = Boolean(
        "False if the text that you sent does not have the format of a join code. True if it "
        "does, but no lobby has that code.",
        **_FACT,
    )
    method = String("The HTTP method that you used.", **_FACT)
    methods = List(fields.String(), "The HTTP methods that this path accepts.", **_FACT)
    version = Integer("The game's current `version`.", **_FACT)
    expected_version = Integer(
        "The `expected_version` that you sent, or null if you sent none.", **_FACT
    )
    timed_out = Boolean(
        "True if you ran out of time, so the server has already played the turn that your move "
        "was meant for.",
        **_FACT,
    )
    status = String("The game's current `status`.", **_FACT)
    needed_status = String("The `status` that the game must have for this request.", **_FACT)
    turn_seat = Integer("The seat of the player whose turn it is.", **_FACT)
    turn_name = String("The name of the player whose turn it is.", **_FACT)
    is_out = Boolean("True if you are out of the game, so you will not get another turn.", **_FACT)
    action = String("The move that you tried to make.", **_FACT)
    reason = String(
        "With `action_not_allowed`, why the move is not allowed. With the code `removed`, why you "
        "lost your seat in the lobby: `removed`, `away` or `not_accepted`."
        f"{meanings.PROBLEM_REASONS}",
        **_FACT,
    )
    actions = List(fields.String(), "The moves that you can make now.", **_FACT)
    value = Integer("The value that you tried to claim.", **_FACT)
    lowest_claim = Integer("The lowest value that you can claim now.", **_FACT)
    min_players = Integer("The minimum number of players that a game needs to start.", **_FACT)
    max_players = Integer("The maximum number of players in this game.", **_FACT)
    limit = Integer("The maximum number that is allowed.", **_FACT)
    limited = String("The name of the limit that you reached, such as `joins`.", **_FACT)
    max_bytes = Integer("The maximum allowed size, in bytes.", **_FACT)
    field = String(
        "The name of the field or parameter that was rejected. A nested field is written with "
        "dots, such as `players.0.name`.",
        **_FACT,
    )
    rule = String(f"The validation rule that the field breaks.{meanings.VALIDATION_RULES}", **_FACT)
    min = Integer("The minimum allowed value or length.", **_FACT)
    max = Integer("The maximum allowed value or length.", **_FACT)
    choices = List(
        fields.String(),
        "The allowed values or, for an unknown field, the allowed field names, always as strings. "
        "If you sent the dice in the wrong order, such as 35, it has only the value that you "
        "probably meant.",
        **_FACT,
    )
    retry_after = Integer(
        "How many seconds to wait before you retry. It is the same as the `Retry-After` header.",
        **_FACT,
    )


class FieldError(Open):
    detail = String("What is wrong with this field or parameter, in English.")
    pointer = String(
        "A JSON Pointer to the field in the request body, such as `#/settings/lives`. Present "
        "only for errors in the body.",
        optional=True,
    )
    parameter = String(
        "The name of the parameter or header. Present only for errors outside the body.",
        optional=True,
    )
    params = Nested(
        ProblemParams,
        "The facts of this error: the `field`, the `rule` that it breaks, and `min`, `max` or "
        "`choices` where they apply.",
    )


class Problem(Open):
    """An error response, in the format of RFC 9457. Use `code` to tell errors apart."""

    type = String("The URL path of a page that explains this error code.")
    title = String(
        "A short name for the error, in English. It is the same for all errors with this `code`."
    )
    status = Integer("The HTTP status code of the response.")
    detail = String(
        "What went wrong and what to do about it, in English. Show it to people, but do not parse "
        "it, because the wording can change."
    )
    code = String(
        "The error code for your program to check, such as `not_your_turn`. Each response in this "
        "contract lists its possible codes; more may come."
    )
    params = Nested(
        ProblemParams,
        "The facts in `detail` as separate fields. Use them in your program, or to write the "
        "message in another language.",
    )
    errors = List(
        fields.Nested(FieldError),
        "The rejected fields and parameters. If there are more than 10, some may be left out. "
        "Present only with `validation_failed`.",
        optional=True,
    )


class ProblemType(Open):
    code = String("The error code, as it appears in the `code` of an error response.")
    status = Integer("The HTTP status code of responses with this error.")
    title = String("A short name for the error, in English.")
    description = String("When this error happens, including its rare cases, in Markdown.")
    params = List(fields.String(), "The names of the fields in this error's `params`.")


class ProblemTypeList(Open):
    problems = List(fields.Nested(ProblemType), "All error codes that the API can return.")
