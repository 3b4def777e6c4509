"""Running a use case until it commits, and giving a repeated request its first answer."""

import random
import time
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from mia_api.core import idempotency
from mia_api.core.call import Call
from mia_api.core.json import Json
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
        call.retry = idempotency.as_first_stored(call)
        work = UnitOfWork(call)
        for attempt in range(ATTEMPTS):
            try:
                answer = use_case(work, *args, **kwargs)
                if isinstance(answer, Answer):
                    return answer
                work.commit(answer)
                return Answer(answer)
            except Refusal as refusal:
                if refusal.code not in _NOT_REPLAYED and (first := idempotency.recall(call)):
                    return Answer(first, replayed=True)
                raise
            except Conflict:
                if first := idempotency.recall(call):
                    return Answer(first, replayed=True)
            time.sleep(random.uniform(0, 0.002 * attempt))
            work = work.again()
        raise Unavailable(f"a change lost {ATTEMPTS} races in a row")

    return run
