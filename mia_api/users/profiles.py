"""Setting a user's profile, and carrying their name and `public_id` into their games."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from mia_api.auth.callers import UserId
from mia_api.core import guards, jobs
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Refusal
from mia_api.games import effects
from mia_api.games.room import Room
from mia_api.games.store import profile_rows, queries
from mia_api.games.store.profile_rows import Profile
from mia_api.ladders import store as ladder_store
from mia_api.ladders.standings import ENTRIES_PER_COMMIT
from mia_api.rules.events import PlayerRenamed
from mia_api.users import record, store, user_games
from mia_api.users.store import UserSeat
from mia_api.users.user_games import FINISHED_GAMES_PER_COMMIT

MOST_AVOIDED = 1000


class ListChange(NamedTuple):
    """A change to an avoid list."""

    empties_first: bool
    add: Sequence[str]
    remove: Sequence[str]


def change_profile(
    call: Call,
    fields: Mapping[str, str | None],
    avoid: ListChange,
    external_id: str | None = None,
) -> Json:
    """Change only these fields. When it returns, all the user's games show the profile."""
    user = record.identify_user(call, external_id)
    with call.service.locks.get(f"the profile of {user}"):
        saved = _save(call, user, fields, avoid).body
    jobs.run(call.service, Job("rename_user", *user))
    return record.read_totals(call.service.database, user) | saved


@write
def _save(
    work: UnitOfWork, user: UserId, fields: Mapping[str, str | None], avoid: ListChange
) -> Json:
    guards.take_to_change(work, "user", user)
    jobs.require_none(work, user)
    before = profile_rows.read(work.database, user)
    if (profile := before._replace(**fields)) != before:
        work.writes += profile_rows.write(user, profile)
    if any(new and new != old for new, old in zip(profile, before, strict=True)):
        jobs.add(work, Job("rename_user", *user))
    return profile._asdict() | {"avoid": _change_avoided(work, user, avoid)}


def _change_avoided(work: UnitOfWork, user: UserId, change: ListChange) -> list[str]:
    """Entries that stay are not written again, which could bring back an id being erased."""
    if change.empties_first:
        work.writes.append(profile_rows.clear_avoided(user))
    before = [] if change.empties_first else profile_rows.read_avoided(work.database, user)
    removed = set(before).intersection(change.remove)
    left_out = {*before, user.external_id}
    added = [id for id in dict.fromkeys(change.add) if id not in left_out]
    work.writes += (profile_rows.remove_avoided(user, id) for id in removed)
    work.writes += (profile_rows.add_avoided(user, id) for id in added)
    after = [id for id in before if id not in removed] + added
    _require_room(len(after), "This user")
    return after


def _require_room(count: int, who: str) -> None:
    if count > MOST_AVOIDED:
        detail = f"{who} would avoid {count} users, and the limit is {MOST_AVOIDED}. Remove some."
        raise Refusal("limit_reached", detail, limit=MOST_AVOIDED, limited="avoided_users")


def rename_everywhere(service: Service, job: Job) -> Steps:
    """One pass is enough, because a seat that is taken from now on gets the new profile."""
    user, cursor = UserId(job.owner, job.subject), None
    while page := store.games_ever(service.database, user, cursor, FINISHED_GAMES_PER_COMMIT):
        seats, cursor = store.seats_in(service.database, user, [each.id for each in page]), page[-1]
        # A game that goes on has a commit of its own, because it may race with moves.
        finished = {each.game_id for each in seats if each.status == "finished"}
        others = {each.game_id for each in seats} - finished
        for game_ids in [{id} for id in others] + [finished]:
            _rename_in(Call(service), user, game_ids)
            yield
    # An entry's own name shows again if the profile's is cleared.
    if name := profile_rows.read(service.database, user).name:
        while ladder_store.rename_some(service.database, user, name, ENTRIES_PER_COMMIT):
            yield


@write
def _rename_in(work: UnitOfWork, user: UserId, game_ids: Collection[str]) -> Json:
    guards.take_to_read(work, "user", user)  # An erasure must not be followed by the old name.
    profile = profile_rows.read(work.database, user)
    rooms = queries.by_ids(work.database, game_ids)
    seats = store.with_joins(work.database, store.seats_in(work.database, user, game_ids))
    for room in rooms:
        for user_seat in (each for each in seats if each.game_id == room.id):
            room = _show_profile(work, room, user_seat, profile)
        effects.save(work, room)
    return {}


def _show_profile(work: UnitOfWork, room: Room, user_seat: UserSeat, profile: Profile) -> Room:
    """What the profile lacks stays as it is."""
    seat, is_changed = user_seat.seat, False
    if profile.name:
        room, is_changed = user_games.rename_seat(work, room, user_seat, profile.name)
    if profile.public_id and seat in room.seats and room.seats[seat].public_id != profile.public_id:
        room, is_changed = room.with_seat(seat, public_id=profile.public_id), True
    return replace(room, game=room.game.announce(PlayerRenamed(seat))) if is_changed else room


def merge(work: UnitOfWork, guest: UserId, target: UserId) -> None:
    guests, targets = (profile_rows.read_avoided(work.database, user) for user in (guest, target))
    together = {*guests, *targets} - {guest.external_id, target.external_id}
    _require_room(len(together), "The merged user")
    work.writes += profile_rows.write_merge(guest, target)
