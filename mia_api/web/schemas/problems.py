"""The shape of an error."""

from typing import Any, get_args

from marshmallow import fields

from mia_api.rules import legal
from mia_api.web.faults import Rule
from mia_api.web.json_mistakes import Cause
from mia_api.web.schemas.answer_fields import Open, described, so_far

_CREDENTIALS = so_far(("player_token", "host_token", "api_key", "user_token"))


def _fact(description: str) -> dict[str, Any]:
    return described(description, null=True, optional=True)


class ProblemParams(Open):
    """The facts in a `detail`. A code has all that `GET /problems` lists for it, or null."""

    cause = fields.String(**_fact(f"Why the body is not JSON. {so_far(get_args(Cause))}"))
    line = fields.Integer(**_fact("Where the JSON goes wrong."))
    column = fields.Integer(**_fact("Where in that line."))
    received = fields.String(**_fact("The start of the body as it arrived."))
    needed = fields.List(fields.String(), **_fact(f"Any of these would do. {_CREDENTIALS}"))
    sent = fields.String(**_fact(f"The kind of credential that came. {_CREDENTIALS}"))
    seat = fields.Integer(**_fact("The seat in question."))
    game_id = fields.String(**_fact("The game in question."))
    well_formed = fields.Boolean(**_fact("False if this could not be any game's join code."))
    method = fields.String(**_fact("The method that was used."))
    methods = fields.List(fields.String(), **_fact("Those that the path takes."))
    version = fields.Integer(**_fact("The game's version now."))
    expected_version = fields.Integer(**_fact("The one that was sent."))
    timed_out = fields.Boolean(**_fact("The clock has played your turn."))
    status = fields.String(**_fact("The game's status now."))
    needed_status = fields.String(**_fact("The one that this request needs."))
    turn_seat = fields.Integer(**_fact("Whose turn it is."))
    turn_name = fields.String(**_fact("Their name."))
    is_out = fields.Boolean(**_fact("You are no longer in the game."))
    action = fields.String(**_fact("The move that was tried."))
    reason = fields.String(**_fact(f"Why it is not allowed. {so_far(get_args(legal.Reason))}"))
    actions = fields.List(fields.String(), **_fact("The moves that would succeed."))
    value = fields.Integer(**_fact("The value that was claimed."))
    lowest_claim = fields.Integer(**_fact("The lowest that would succeed."))
    min_players = fields.Integer(**_fact("How many a game needs."))
    max_players = fields.Integer(**_fact("How many this one takes."))
    limit = fields.Integer(**_fact("How many are allowed."))
    limited = fields.String(**_fact("What there are too many of, such as `joins`."))
    max_bytes = fields.Integer(**_fact("How large it may be."))
    field = fields.String(**_fact("A field or parameter that is wrong, as `players.0.name`."))
    rule = fields.String(**_fact(f"The rule that it breaks. {so_far(get_args(Rule))}"))
    min = fields.Integer(**_fact("The least value or length."))
    max = fields.Integer(**_fact("The greatest value or length."))
    choices = fields.List(fields.String(), **_fact("The values or names that are taken."))
    retry_after = fields.Integer(**_fact("Seconds to wait, as in `Retry-After`."))


class FieldError(Open):
    detail = fields.String(**described("What is wrong with it."))
    pointer = fields.String(**described("Where in the body, as `#/settings/lives`.", optional=True))
    parameter = fields.String(**described("Which query parameter or header.", optional=True))
    params = fields.Nested(ProblemParams, **described("As in the problem, for this field."))


class Problem(Open):
    """An error, as in RFC 9457. Branch on `code`; `detail` is for people, and may change."""

    type = fields.String(**described("The path of a page that explains the code."))
    title = fields.String(**described("The same for every problem with this code."))
    status = fields.Integer(**described("The HTTP status."))
    detail = fields.String(**described("What was wrong, and what to do."))
    code = fields.String(**described("Each response lists its codes; more may come."))
    params = fields.Nested(ProblemParams, **described("For wording it in your own language."))
    reason = fields.String(
        **described(f"With `action_not_allowed`. {so_far(get_args(legal.Reason))}", optional=True)
    )
    errors = fields.List(
        fields.Nested(FieldError), **described("With `validation_failed`.", optional=True)
    )


class ProblemType(Open):
    code = fields.String(**described("As in a problem."))
    status = fields.Integer(**described("The HTTP status that it comes with."))
    title = fields.String(**described("As in a problem."))
    description = fields.String(**described("When it happens."))
    params = fields.List(fields.String(), **described("The names in its `params`."))


class ProblemTypeList(Open):
    problems = fields.List(fields.Nested(ProblemType), **described("All of them."))
