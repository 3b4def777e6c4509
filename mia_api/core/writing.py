"""The one write path. Every use case that changes a game goes through `@write`."""

import random
import time
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from mia_api.core import idempotency
from mia_api.core.service import Call
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import Conflict, Unavailable
from mia_api.errors import Refusal
from mia_api.games.views import Json

ATTEMPTS = 30

# A caller who is turned away at the door gets no stored answer either.
_NOT_REPLAYED = ("missing_token", "invalid_token", "forbidden", "game_not_found", "unavailable")

P = ParamSpec("P")


class Answer(NamedTuple):
    body: Json
    replayed: bool = False


def write(
    use_case: Callable[Concatenate[UnitOfWork, P], Json | Answer],
) -> Callable[Concatenate[Call, P], Answer]:
    """Run a use case on a fresh work until it commits, and give a repeat its first answer.

    A repeat is simply tried: either the game refuses it, or its reply collides with the stored
    one. Only then is that looked up, which spares every first request a read.
    """

    @wraps(use_case)
    def run(call: Call, /, *args: P.args, **kwargs: P.kwargs) -> Answer:
        call = idempotency.as_first_stored(call)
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
            work = UnitOfWork(call, work.on_arrival)
        raise Unavailable(f"a change lost {ATTEMPTS} races in a row")

    return run
