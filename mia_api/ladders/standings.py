"""Reading a ladder and a user's places in all of them, and deleting a ladder or an entry."""

from mia_api.auth.callers import UserId
from mia_api.core import jobs
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.db.database import AnyRow, Database
from mia_api.ladders import store
from mia_api.ladders.store import LadderCursor, LadderId
from mia_api.loops import in_chunks

PROVISIONAL_GAMES = 10
MOST_IN_RECORD = 100  # An export has all of a user's ladders.
RANKS_PER_READ = 32
ENTRIES_PER_COMMIT = 250


def read_page(
    call: Call,
    name: str,
    limit: int,
    external_id: str | None = None,
    cursor: LadderCursor | None = None,
) -> Json:
    ladder, database = LadderId(call.require_key().name, name), call.service.database
    user = call.name_user(external_id)
    rows = store.read_page(database, ladder, cursor, limit + 1)
    own = store.read_ranked(database, ladder, user) if user else None
    last = rows[limit - 1] if rows[limit:] else None
    return {
        "entries": [_show_entry(call, row) for row in rows[:limit]],
        "you": own and _show_entry(call, own),
        "next_cursor": last and str(LadderCursor(last.rating, last.id)),
    }


def list_for_user(database: Database, user: UserId, limit: int | None = None) -> list[Json]:
    return [
        {"ladder": row.ladder} | _show_standing(row)
        for ids in in_chunks(store.list_ids(database, user)[:limit], RANKS_PER_READ)
        for row in store.read_by_ids(database, ids)
    ]


def _show_entry(call: Call, row: AnyRow) -> Json:
    external_id = row.external_id if call.key else None
    who = {"name": row.name, "public_id": row.public_id, "external_id": external_id}
    return who | _show_standing(row)


def _show_standing(row: AnyRow) -> Json:
    return {
        "rank": row.rank,
        "rating": row.rating,
        "provisional": row.games < PROVISIONAL_GAMES,
        "games": row.games,
        "wins": row.wins,
    }


def delete(call: Call, name: str, external_id: str | None = None) -> None:
    """When it returns, the entry or all of the ladder is gone."""
    ladder = LadderId(call.require_key().name, name)
    if external_id is not None:
        store.delete_entry(call.service.database, ladder, external_id)
        return
    job = Job("delete_ladder", "", "/".join(ladder))
    _begin_deletion(call, job)
    jobs.run(call.service, job)


@write
def _begin_deletion(work: UnitOfWork, job: Job) -> Json:
    jobs.add(work, job)
    return {}


def finish_deletion(service: Service, job: Job) -> Steps:
    ladder = LadderId(*job.subject.rsplit("/", 1))
    while store.delete_from_ladder(service.database, ladder, ENTRIES_PER_COMMIT):
        yield
