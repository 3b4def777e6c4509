"""Running a use case until it commits, and giving a repeated request its first answer."""

import random
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from mia_api.core import idempotency
from mia_api.core.call import Call
from mia_api.core.json import Json
from mia_api.core.turns import Turns
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.errors import Code, Conflict, Refusal, Unavailable

ATTEMPTS = 30

# A caller who is not let in gets no stored answer either.
_NOT_REPLAYED: set[Code] = {
    "missing_token",
    "invalid_token",
    "forbidden",
    "game_not_found",
    "unavailable",
}

P = ParamSpec("P")


class Answer(NamedTuple):
    body: Json
    replayed: bool = False


def write(
    use_case: Callable[Concatenate[UnitOfWork, P], Json | Answer],
) -> Callable[Concatenate[Call, P], Answer]:
    """Give the use case a new unit of work for each attempt, and commit it with the answer.

    A repeat is simply tried: either the use case refuses it, or its reply collides with the
    stored one. Only then is that looked up, which spares every first request a read.
    """

    @wraps(use_case)
    def run(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> Answer:
        def attempt(work: UnitOfWork) -> Answer | None:
            """None if it has lost a race."""
            try:
                answer = use_case(work, *args, **kwargs)
                if isinstance(answer, Answer):
                    return answer
                work.commit(answer)
                return Answer(answer)
            except Refusal as refusal:
                if refusal.code not in _NOT_REPLAYED and (first := _replay(call)):
                    return first
                raise
            except Conflict:
                return _replay(call)

        call.retry = idempotency.as_first_stored(call)
        work = UnitOfWork(call)
        if answer := attempt(work):
            return answer
        # Those who have lost a race for a game queue up, so that they do not race each other again.
        game_id = next(iter(work.on_arrival), work.game_id)
        with call.service.part(Turns).at(game_id) if game_id else nullcontext():
            for lost in range(ATTEMPTS - 1):
                time.sleep(random.uniform(0, 0.002 * lost))
                if answer := attempt(work := work.again()):
                    return answer
        raise Unavailable(f"a change lost {ATTEMPTS} races in a row")

    return run


def _replay(call: Call) -> Answer | None:
    first = idempotency.recall(call)
    return Answer(first, replayed=True) if first else None
