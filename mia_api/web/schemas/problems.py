"""The shape of an error."""

from typing import get_args

from marshmallow import fields

from mia_api.games.room import RemovalReason
from mia_api.rules import legal
from mia_api.web.faults import Rule
from mia_api.web.json_mistakes import Cause
from mia_api.web.schemas.answer_fields import Boolean, Integer, List, Nested, Open, String, so_far

_CREDENTIALS = so_far(("player_token", "host_token", "api_key", "user_token"))
_REASONS = so_far(get_args(legal.Reason) + get_args(RemovalReason))
_FACT = {"null": True, "optional": True}


class ProblemParams(Open):
    """The facts in a `detail`. A code has all that `GET /problems` lists for it, or null."""

    cause = String(f"Why the body is not JSON. {so_far(get_args(Cause))}", **_FACT)
    line = Integer("Where the JSON goes wrong.", **_FACT)
    column = Integer("Where in that line.", **_FACT)
    received = String("The start of the body as it arrived.", **_FACT)
    needed = List(fields.String(), f"Any of these would do. {_CREDENTIALS}", **_FACT)
    sent = String(f"The kind of credential that came. {_CREDENTIALS}", **_FACT)
    seat = Integer("The seat in question.", **_FACT)
    external_id = String("The user in question.", **_FACT)
    game_id = String("The game in question.", **_FACT)
    well_formed = Boolean("False if this could not be any game's join code.", **_FACT)
    method = String("The method that was used.", **_FACT)
    methods = List(fields.String(), "Those that the path takes.", **_FACT)
    version = Integer("The game's version now.", **_FACT)
    expected_version = Integer("The one that was sent.", **_FACT)
    timed_out = Boolean("The clock has played your turn.", **_FACT)
    status = String("The game's status now.", **_FACT)
    needed_status = String("The one that this request needs.", **_FACT)
    turn_seat = Integer("Whose turn it is.", **_FACT)
    turn_name = String("Their name.", **_FACT)
    is_out = Boolean("You are no longer in the game.", **_FACT)
    action = String("The move that was tried.", **_FACT)
    reason = String(f"Why a move is not allowed, or why a seat was taken away. {_REASONS}", **_FACT)
    actions = List(fields.String(), "The moves that would succeed.", **_FACT)
    value = Integer("The value that was claimed.", **_FACT)
    lowest_claim = Integer("The lowest that would succeed.", **_FACT)
    min_players = Integer("How many a game needs.", **_FACT)
    max_players = Integer("How many this one takes.", **_FACT)
    limit = Integer("How many are allowed.", **_FACT)
    limited = String("What there are too many of, such as `joins`.", **_FACT)
    max_bytes = Integer("How large it may be.", **_FACT)
    field = String("A field or parameter that is wrong, as `players.0.name`.", **_FACT)
    rule = String(f"The rule that it breaks. {so_far(get_args(Rule))}", **_FACT)
    min = Integer("The least value or length.", **_FACT)
    max = Integer("The greatest value or length.", **_FACT)
    choices = List(fields.String(), "The values or names that are taken.", **_FACT)
    retry_after = Integer("Seconds to wait, as in `Retry-After`.", **_FACT)


class FieldError(Open):
    detail = String("What is wrong with it.")
    pointer = String("Where in the body, as `#/settings/lives`.", optional=True)
    parameter = String("Which query parameter or header.", optional=True)
    params = Nested(ProblemParams, "As in the problem, for this field.")


class Problem(Open):
    """An error, as in RFC 9457. Branch on `code`; `detail` is for people, and may change."""

    type = String("The path of a page that explains the code.")
    title = String("The same for every problem with this code.")
    status = Integer("The HTTP status.")
    detail = String("What was wrong, and what to do.")
    code = String("Each response lists its codes; more may come.")
    params = Nested(ProblemParams, "For wording it in your own language.")
    errors = List(fields.Nested(FieldError), "With `validation_failed`.", optional=True)


class ProblemType(Open):
    code = String("As in a problem.")
    status = Integer("The HTTP status that it comes with.")
    title = String("As in a problem.")
    description = String("When it happens.")
    params = List(fields.String(), "The names in its `params`.")


class ProblemTypeList(Open):
    problems = List(fields.Nested(ProblemType), "All of them.")
