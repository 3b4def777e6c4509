"""The jobs that are not done yet."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Executable, bindparam, select

from mia_api.auth.callers import UserId
from mia_api.db.batching import ForEach
from mia_api.db.bulk import retry_on_deadlock
from mia_api.db.database import Database
from mia_api.db.tables import jobs
from mia_api.db.writes import Insert

JobKind = Literal[
    "erase_user",
    "merge_users",
    "rename_user",
    "revoke_player_tokens",
    "purge_game",
    "delete_ladder",
]


class Job(NamedTuple):
    """It has a row for each time that it was asked for, until it is done."""

    kind: JobKind
    owner: str  # the user's key, or empty if the subject is no user
    subject: str  # a user's external_id, a game's id, or a ladder as key/name
    target: str = ""  # the user whom the subject is merged into


_JOBS = select(*(jobs.c[name] for name in Job._fields))
_ABOUT = ForEach(
    lambda ids: _JOBS.distinct().where(
        jobs.c.owner == bindparam("owner"), jobs.c.subject.in_(ids) | jobs.c.target.in_(ids)
    )
)


def insert(job: Job, leased_until: datetime) -> Insert:
    row = {"id": secrets.token_hex(16), "leased_until": leased_until}
    return Insert(jobs, row | job._asdict())


def find_ids(database: Database, job: Job) -> list[str]:
    return [row.id for row in database.rows(select(jobs.c.id).filter_by(**job._asdict()))]


def find_about(database: Database, users: Sequence[UserId]) -> list[Job]:
    """The users must all be of one key."""
    ids = [each.external_id for each in users]
    return [Job(*row) for row in database.rows(*_ABOUT(ids, owner=users[0].owner))]


def find_abandoned(database: Database, now: datetime) -> Job | None:
    query = _JOBS.where(jobs.c.leased_until <= now).order_by(jobs.c.leased_until)
    rows = database.rows(query.limit(1))
    return Job._make(rows[0]) if rows else None


def take_over(database: Database, job: Job, now: datetime, until: datetime) -> bool:
    """Lease an abandoned job. Return False if another worker was first."""
    abandoned = jobs.update().filter_by(**job._asdict()).where(jobs.c.leased_until <= now)
    return _change(database, abandoned.values(leased_until=until))


def build_lock(ids: list[str]) -> Executable:
    """The query finds nothing once the job is done, and otherwise keeps it from being done."""
    return select(jobs.c.id).where(jobs.c.id.in_(ids)).order_by(jobs.c.id).with_for_update()


def renew_lease(database: Database, ids: list[str], until: datetime) -> None:
    _change(database, jobs.update().where(jobs.c.id.in_(ids)).values(leased_until=until))


def delete(database: Database, ids: list[str]) -> None:
    _change(database, jobs.delete().where(jobs.c.id.in_(ids)))


@retry_on_deadlock
def _change(database: Database, change: Executable) -> bool:
    with database.transaction() as connection:
        return connection.execute(change).rowcount > 0
