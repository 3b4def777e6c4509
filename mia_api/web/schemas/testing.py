"""The requests and answers of a test server's own routes."""

from marshmallow import fields

from mia_api.steering import LONGEST_ADVANCE
from mia_api.web.schemas.answering import Open, described
from mia_api.web.schemas.fields import Closed, ListOf, Value, Whole


class ClockAdvance(Closed):
    advance_seconds = Whole(
        0,
        int(LONGEST_ADVANCE.total_seconds()),
        "How far to move it: up to 366 days. With 0, what is already due happens.",
        required=True,
    )


class NextRolls(Closed):
    rolls = ListOf(
        1000,
        Value("The higher die, then the lower."),
        "What the rolls and rerolls give, in order, whoever makes them.",
        required=True,
    )


class ServerTime(Open):
    now = fields.DateTime(**described("By the server's clock, which runs on by itself."))
