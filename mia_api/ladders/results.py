"""Rating a game, in the commit that finishes it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from mia_api.auth.callers import UserId
from mia_api.core import guards
from mia_api.core.store import job_rows
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db.database import Database
from mia_api.ladders import model, store
from mia_api.ladders.model import Skill
from mia_api.ladders.store import Entry, LadderId


class Result(NamedTuple):
    """How one user has done in a game."""

    name: str
    place: int
    has_won: bool


def read_ratings(database: Database, ladder: LadderId, users: Collection[str]) -> dict[str, int]:
    entries = store.read_entries(database, ladder, users) if users else {}
    return {user: (entries[user].skill if user in entries else Skill()).rating for user in users}


def record(work: UnitOfWork, ladder: LadderId, results: Mapping[str, Result]) -> dict[str, int]:
    """Add the new ratings to the commit, and return how much each user's has changed."""
    entries = _take_entries(work, ladder, results) if results else {}
    if len(entries) < 2:
        return {}
    skills = model.rate(
        [it.skill for it in entries.values()], [results[it].place for it in entries]
    )
    changes = {}
    for (user, before), skill in zip(entries.items(), skills, strict=True):
        name, _, has_won = results[user]
        after = before._replace(skill=skill, games=before.games + 1, wins=before.wins + has_won)
        work.writes += store.write_game(ladder, before, after, name, work.now)
        changes[user] = skill.rating - before.skill.rating
    return changes


def _take_entries(work: UnitOfWork, ladder: LadderId, users: Collection[str]) -> dict[str, Entry]:
    """Read the users' entries, so that the commit conflicts if another game changes one first.

    A move cannot wait for a merge that is under way, so it counts for the entry that will be kept.
    """
    guards.take_to_change(work, "user", *(ids := [UserId(ladder.owner, user) for user in users]))
    same_person = {user: [user] for user in users}
    for job in job_rows.find_about(work.database, ids):
        if job.kind == "merge_users":
            both = [job.target, job.subject]
            guards.take_to_change(work, "user", *(UserId(ladder.owner, user) for user in both))
            same_person.pop(job.subject, None)  # If both have played, the guest's seat is erased.
            same_person[job.target if job.target in users else job.subject] = both
    stored = store.read_entries(work.database, ladder, set().union(*same_person.values()))
    return {
        user: max((stored.get(id) or Entry.new(id) for id in names), key=lambda it: it.games)
        for user, names in same_person.items()
    }
