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
    """Read the users' entries, so that the commit conflicts if another game changes one first."""
    guards.take_to_change(work, "user", *(UserId(ladder.owner, user) for user in users))
    aliases = _find_aliases(work.database, ladder.owner, users)
    all_ids = {id for ids in aliases.values() for id in ids}
    # The first guards cover the search for merges, and these any entry that a merge brings in.
    guards.take_to_change(work, "user", *(UserId(ladder.owner, id) for id in all_ids))
    stored = store.read_entries(work.database, ladder, all_ids)
    return {
        user: max((stored.get(id) or Entry.new(id) for id in ids), key=lambda entry: entry.games)
        for user, ids in aliases.items()
    }


def _find_aliases(database: Database, owner: str, users: Collection[str]) -> dict[str, list[str]]:
    """List each user's ids. During a merge they have two, and the target's comes first.

    A move cannot wait for a merge, so its game counts for the entry that the merge will keep.
    """
    aliases = {user: [user] for user in users}
    for job in job_rows.find_about(database, [UserId(owner, user) for user in users]):
        if job.kind == "merge_users":
            guest, target = job.subject, job.target
            aliases.pop(guest, None)  # If both have played, the guest's seat will be erased.
            aliases[target if target in users else guest] = [target, guest]
    return aliases
