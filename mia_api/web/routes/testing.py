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
        "How many seconds to move the clock forward, up to 366 days. With 0, the server only does "
        "what is already due.",
        required=True,
    )


class NextRolls(Closed):
    rolls = ListOf(
        1000,
        Value("A roll as two digits, with the higher die first, such as 53."),
        "The results of the next rolls and rerolls of all players, in order.",
        required=True,
    )


class ServerTime(Open):
    now = DateTime("The current time on the server's clock.")


blueprint = Blueprint(
    "Testing", "Control the clock and dice of a server started with `--temporary --test-routes`."
)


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

    Returns the current time on a test server. The clock keeps running between requests, and all
    worker processes share it.
    """
    return test_controls.read_clock(call)


@blueprint.post("/v1/test/clock", endpoint="advanceClock")
@blueprint.arguments(ClockAdvance, as_kwargs=True)
@blueprint.response(200, ServerTime)
@blueprint.problems("not_a_test_server")
@blueprint.allow(callers.NO_AUTH)
def advance_clock(call: Call, advance_seconds: int) -> Answer:
    """Move a test server's clock forward

    Moves the server's time forward by `advance_seconds`, so that a test does not have to wait.
    Before it responds, the server does everything that becomes due, in order and each at its own
    time. For example, 180 seconds cause three timeouts in a game with 60-second turns. With 0
    seconds, the server sends the webhooks that are waiting.

    - The clock controls timeouts, reminders, absences, lobby expiry, the rate limit on reactions,
      the bots and rating ranges of quick play, webhook retries, the deletion of old games and the
      `Date` header. It also controls the expiry of replaced API keys, feed cursors and idempotency
      keys.
    - It does not control socket timeouts, the `wait` of a long poll, stream heartbeats, the times
      in the server's log or the `webhook-timestamp` header.
    - There is one clock for the whole server, so tests that run in parallel each need their own
      server. The clock cannot go past the year 2099.
    - A player with an open stream or long poll counts as present for the whole advance. If any is
      open, the server first waits 0.2 seconds to notice connections that have just closed. On a
      test server, `player_away` comes after exactly 5 seconds.
    - Advances run one at a time. A repeat with the same UUID as `Idempotency-Key` does not move the
      clock again. The server remembers the key for one day on this clock.
    - If an advance fails, the clock stays at the time that it had reached. A request that runs
      during an advance may see the clock go back by a few milliseconds.
    - To test the grace period of a replaced API key, run `mia-api keys update` with
      `MIA_DATABASE_URL` set to the `Database:` value that the server printed. The command then uses
      this clock.

    **Webhooks**

    - One advance tries a failing webhook only once. The delay before its next attempt starts when
      the advance ends. If the webhook is three days old by then, it is abandoned.
    - The first retry comes after only 2 seconds, which can pass in real time. To count attempts
      exactly, make your receiver send a long `Retry-After`, such as 3600.
    - An advance waits for the webhooks that are being sent, and sends the others one at a time.
      Each can take 15 seconds if your receiver hangs, even if you disconnect. So your receiver must
      be able to respond while your test waits, and must not advance the clock itself.
    - On a test server, a slow receiver can also delay the next webhook between advances.
    """
    return test_controls.advance_clock(call, current_parts().sender, advance_seconds)


@blueprint.put("/v1/test/dice", endpoint="setDice")
@blueprint.arguments(NextRolls, as_kwargs=True)
@blueprint.response(204)
@blueprint.problems("not_a_test_server", "unavailable")
@blueprint.allow(callers.NO_AUTH)
def set_dice(call: Call, rolls: list[int]) -> None:
    """Set a test server's next rolls

    Sets the results of the next rolls on the whole server. Each roll or reroll takes the next value
    from `rolls`, including the rolls of bots and rolls after a timeout. When the list is used up,
    the dice are random again. A new list replaces what is left of the old one.

    - Games that were created with `test` or `open_dice` do not use the list.
    - A rejected move, or a repeat with the same `Idempotency-Key`, does not use a value.
    - Games that use the list are still normal games. They have `"is_test": false` and count in
      users' records, so you can use this to test quick play and ratings.
    - The choices of bots stay random. So does the first player in quick play, unless you set
      `first_player`.
    """
    next_rolls.replace(call.service.database, rolls)
