from mia_api import test_controls
from mia_api.auth import callers
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer
from mia_api.errors import Refusal
from mia_api.games.store import next_rolls
from mia_api.test_controls import LONGEST_ADVANCE
from mia_api.web.blueprint import Blueprint, current_parts
from mia_api.web.schemas.answer_fields import DateTime, Open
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
    now = DateTime("By the server's clock, which runs on by itself.")


blueprint = Blueprint("Testing", "Controlling a server started with `--temporary --test-routes`.")


@blueprint.before_request
def require_test_server() -> None:
    if not current_parts().service.config.test_routes:
        detail = "This needs a server started with `mia-api serve --temporary --test-routes`."
        raise Refusal("not_a_test_server", detail)


@blueprint.get("/v1/test/clock", endpoint="getClock")
@blueprint.response(200, ServerTime)
@blueprint.problems("not_a_test_server")
@blueprint.allow(callers.NO_AUTH)
def read_clock(call: Call) -> Json:
    """Read a test server's clock

    All its workers share it.
    """
    return test_controls.read_clock(call)


@blueprint.post("/v1/test/clock", endpoint="advanceClock")
@blueprint.arguments(ClockAdvance, as_kwargs=True)
@blueprint.response(200, ServerTime)
@blueprint.problems("not_a_test_server")
@blueprint.allow(callers.NO_AUTH)
def advance_clock(call: Call, advance_seconds: int) -> Answer:
    """Move a test server's clock forward

    It answers when all that fell due has happened, each thing at its own moment and in order.
    A webhook that fails is tried once, and its next wait begins when the advance ends.
    """
    return test_controls.advance_clock(call, current_parts().sender, advance_seconds)


@blueprint.put("/v1/test/dice", endpoint="setDice")
@blueprint.arguments(NextRolls, as_kwargs=True)
@blueprint.response(204)
@blueprint.problems("not_a_test_server", "unavailable")
@blueprint.allow(callers.NO_AUTH)
def set_dice(call: Call, rolls: list[int]) -> None:
    """Set a test server's next rolls

    They replace any that are left, and go to games that have neither a script nor open dice.
    Those games stay real ones, so this reaches quick play and users' records.
    """
    next_rolls.replace(call.service.database, rolls)
