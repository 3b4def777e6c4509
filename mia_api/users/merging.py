"""Merging a guest into the target user."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from mia_api.auth.callers import UserId
from mia_api.auth.store import user_tokens
from mia_api.core import guards, jobs
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import Answer, UnitOfWork, write
from mia_api.db.writes import Commit
from mia_api.errors import Conflict, wrong_field
from mia_api.games import effects
from mia_api.games.room import Room
from mia_api.games.store import bans, profile_rows
from mia_api.games.store.profile_rows import Profile
from mia_api.ladders import store as ladder_store
from mia_api.notifications.store import feed_rows
from mia_api.rules.events import PlayerRenamed
from mia_api.users import erasure, profiles, store, user_games
from mia_api.users.record import identify_user
from mia_api.users.store import UserSeat

SEATS_PER_COMMIT = 100
ROWS_PER_COMMIT = 250


def merge(call: Call, guest_id: str, external_id: str | None = None) -> Answer:
    """When it returns, nothing is left of the guest's id."""
    target = identify_user(call, external_id)
    if guest_id == target.external_id:
        raise wrong_field("from", "Must be different from external_id.")
    job = Job("merge_users", target.owner, guest_id, target.external_id)
    answer = _begin(call, job)
    jobs.run(call.service, job)
    return answer


@write
def _begin(work: UnitOfWork, job: Job) -> Json:
    guest, target = _find_users(job)
    guards.take_to_change(work, "user", guest, target)
    jobs.require_none(work, guest, target)
    work.writes.append(user_tokens.revoke_all(*guest))
    profiles.merge(work, guest, target)
    jobs.add(work, job)
    return {"games_found": store.count_games(work.database, guest)}


def finish(service: Service, job: Job) -> Steps:
    database, (guest, target) = service.database, _find_users(job)
    while profile_rows.replace_in_lists(database, guest, target, ROWS_PER_COMMIT):
        yield
    # The entries go first, so that a seat in a lobby is handed over with the right rating.
    while ladder_store.merge_some(database, guest, target, ROWS_PER_COMMIT):
        yield
    yield from _hand_over_games(service, guest, target)
    while bans.hand_over_some(database, guest, target, ROWS_PER_COMMIT):
        yield
    # The target's feed does not get these items, because its cursors are past them.
    while feed_rows.purge_reader(database, feed_rows.FeedReader(*guest), ROWS_PER_COMMIT):
        yield


def _find_users(job: Job) -> tuple[UserId, UserId]:
    return UserId(job.owner, job.subject), UserId(job.owner, job.target)


def _hand_over_games(service: Service, guest: UserId, target: UserId) -> Steps:
    """Give each game a new version with the target in it, and then rewrite the copies of it.

    A mark on each seat says what is left for the second step.
    """
    database, old, new = service.database, guest.external_id, target.external_id
    # Only an erasure can change it while this job lasts, and that then goes through these games.
    profile = profile_rows.read(database, target)
    yield from erasure.vacate_seats(service, guest, partial(_hand_over, target, profile))

    def replace_ids(game: Json, webhook: Json | None, seats: Collection[int]) -> None:
        people = [player for player in game["players"] if not player["bot"]]
        # A webhook about another seat may be about a bot with the same id.
        for each in (*people, webhook) if webhook and webhook["seat"] in seats else people:
            if each["external_id"] == old:
                each["external_id"] = new
        for player in people:
            if player["seat"] in seats and player["public_id"]:  # It may be the guest's id.
                player["public_id"] = profile.public_id

    while seats := store.seats_with_old_copies(database, target, SEATS_PER_COMMIT):
        yield from user_games.rewrite_copies(database, seats, replace_ids)
        game_ids = [each.game_id for each in seats]
        while feed_rows.replace_id(database, game_ids, old, new, ROWS_PER_COMMIT):
            yield
        with suppress(Conflict):  # It has lost a deadlock.
            database.commit(Commit(list(store.clear_old_copies(seats)), {}))
        yield
    yield from erasure.purge_deleted_games(service, target)


def _hand_over(
    target: UserId, profile: Profile, work: UnitOfWork, room: Room, user_seat: UserSeat
) -> None:
    seat = user_seat.seat
    target_sits = any(each.external_id == target.external_id for each in room.seats.values())
    if seat in room.seats and target_sits:
        erasure.take_out(work, room, user_seat)
        return
    name, public_id = profile
    if seat in room.seats:
        no_token = {"token_hash": None, "revoked_hash": None}
        room = room.with_seat(seat, external_id=target.external_id, public_id=public_id, **no_token)
    else:
        handed_over = {"external_id": target.external_id, "has_old_copies": True}
        work.writes.append(store.change_left_seat(user_seat, **handed_over))
    if name:
        room, _ = user_games.rename_seat(work, room, user_seat, name)
    # Only an aside is logged, even for a revoked token, so that nobody's move becomes stale.
    effects.save(work, replace(room, game=room.game.announce(PlayerRenamed(seat))))
