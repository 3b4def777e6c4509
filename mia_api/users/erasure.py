"""Erasing a user. `handlers.py` lists what each feature keeps of them, and how that goes."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from mia_api.auth.callers import UserId
from mia_api.core import jobs
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.db.database import Database
from mia_api.db.writes import Commit
from mia_api.errors import Conflict
from mia_api.games import effects, views
from mia_api.games.actions import deletion
from mia_api.games.actions.leaving import remove_player
from mia_api.games.room import Room, Seat
from mia_api.games.store import bans, copies, queries, tombstones
from mia_api.games.store.user_seats import ERASED
from mia_api.notifications.store import feed_rows
from mia_api.rules.events import PlayerErased, PlayerJoined
from mia_api.users import store, user_games
from mia_api.users.profile import identify_user
from mia_api.users.store import UserSeat

ANONYMOUS = "Anonymous"
SEATS_PER_COMMIT = 100


def erase(call: Call, external_id: str | None = None) -> None:
    """When it returns, nothing is left of the user."""
    user = identify_user(call, external_id)
    _begin(call, user)
    jobs.run(call.service, _erasure_job(user))


@write
def _begin(work: UnitOfWork, user: UserId) -> Json:
    for data in work.service.handlers.user_data:
        if data.erase:
            data.erase(work, user)
    jobs.add(work, _erasure_job(user))
    return {}


def finish(service: Service, job: Job) -> Steps:
    for data in service.handlers.user_data:
        if data.erase_in_steps:
            yield from data.erase_in_steps(service, UserId(job.owner, job.subject))


def finish_other_jobs(service: Service, user: UserId) -> Steps:
    """Their rows name the user. They have little left to do, since the user's seats are gone."""
    for kind in service.handlers.jobs:
        if (job := Job(kind, *user)) != _erasure_job(user):
            jobs.run(service, job)
    yield


def erase_bans(service: Service, user: UserId) -> Steps:
    while bans.erase_some(service.database, user, SEATS_PER_COMMIT):
        yield


def _erasure_job(user: UserId) -> Job:
    return Job("erase_user", *user)


def erase_from_games(service: Service, user: UserId) -> Steps:
    """Give each game a new version without the user, and then rewrite the copies of it.

    No move can copy the name after the first step. A row in `seats` says what is left to do, so it
    goes last.
    """
    database, game_ids = service.database, set[str]()
    while store.has_seats(database, user):
        take_out = partial(_take_out, game_ids)
        yield from user_games.change_all(service, user, take_out, with_token=False)
        while erased := store.seats_with_status(database, user, ERASED, SEATS_PER_COMMIT):
            with suppress(Conflict):  # Another erasure or the webhooks' sender was first.
                yield from _rewrite_copies(database, user.external_id, erased)
                database.commit(Commit(list(store.forget(erased)), {}))
            yield
    # A deleted game has no seats, but until it is purged its other rows may name the user.
    game_ids.update(feed_rows.deleted_games(database, feed_rows.FeedReader(*user)))
    for game_id in game_ids & tombstones.unpurged(database):
        yield from deletion.purge(service, effects.purge_job(game_id))


def _take_out(game_ids: set[str], work: UnitOfWork, room: Room, user_seat: UserSeat) -> None:
    game_ids.add(room.id)
    seat = user_seat.seat
    if seat in room.seats and room.seats[seat].external_id is None:
        return  # Another request to erase them was first.
    if seat not in room.seats:
        work.writes.append(store.still_to_erase(user_seat))
    else:
        game = room.game.with_player(replace(room.game.player(seat), name=ANONYMOUS))
        room = replace(room, game=game, seats={**room.seats, seat: Seat(token_hash=None)})
        room = remove_player(room, seat, "removed")
    effects.save(work, replace(room, game=room.game.announce(PlayerErased(seat))))
    joined = views.event_data(PlayerJoined(seat, ANONYMOUS, bot=None))
    for seq in _find_joins(work.database, room, user_seat):
        work.writes.append(store.rename_in_log(room.id, seq, joined))


def _find_joins(database: Database, room: Room, user_seat: UserSeat) -> list[int]:
    """Only in a rematch can a seat have been taken more than once."""
    if user_seat.seat not in room.returned:
        return [user_seat.joined_seq]
    joins = queries.events_of_types(
        database, room.id, [PlayerJoined.type], 0, room.game.version, effects.MOST_EVENTS
    )
    return [event.seq for event in joins if event.data["seat"] == user_seat.seat]


def _rewrite_copies(database: Database, external_id: str, erased: list[UserSeat]) -> Steps:
    seats = {(each.game_id, each.seat) for each in erased}
    game_ids = {each.game_id for each in erased}
    for updates in copies.rewrite(database, game_ids, partial(_anonymise, external_id, seats)):
        if updates:
            database.commit(Commit(updates, {}))
        yield


def _anonymise(
    external_id: str, seats: set[tuple[str, int]], game: Json, webhook: Json | None
) -> None:
    if webhook and (game["id"], webhook["seat"]) in seats:
        webhook["external_id"] = None
    for player in game["players"]:
        # By the id too, for a seat that they gave up under 1.0.0.
        has_their_id = player["external_id"] == external_id and not player["bot"]
        if has_their_id or (game["id"], player["seat"]) in seats:
            player |= {"name": ANONYMOUS, "external_id": None}
