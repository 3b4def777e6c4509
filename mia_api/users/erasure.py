"""Erasing a user. A test fails for a table that could hold one, and is forgotten here."""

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
from mia_api.errors import Conflict
from mia_api.games import effects, ratings
from mia_api.games.actions.leaving import remove_player
from mia_api.games.room import Room, Seat
from mia_api.games.store import bans, own_rolls, profile_rows, tombstones
from mia_api.games.store.user_seats import ERASED
from mia_api.ladders import store as ladder_store
from mia_api.notifications import items
from mia_api.notifications.store import feed_rows
from mia_api.rules.events import PlayerErased
from mia_api.users import store, user_games
from mia_api.users.record import identify_user
from mia_api.users.store import UserSeat

ANONYMOUS = "Anonymous"
SEATS_PER_COMMIT = 100
ROWS_PER_COMMIT = 250


def erase(call: Call, external_id: str | None = None) -> Answer:
    """When it returns, nothing is left of the user."""
    user = identify_user(call, external_id)
    answer = _begin(call, user)
    jobs.run(call.service, Job("erase_user", *user))
    return answer


@write
def _begin(work: UnitOfWork, user: UserId) -> Json:
    guards.take_to_change(work, "user", user)
    work.writes += (user_tokens.revoke_all(*user), *profile_rows.write_erasure(user))
    jobs.add(work, Job("erase_user", *user))
    return {"games_found": store.count_games(work.database, user)}


def finish(service: Service, job: Job) -> Steps:
    database, user = service.database, UserId(job.owner, job.subject)
    # A merge that an erasure overtook would leave games half erased, or give the user new ones.
    jobs.finish_all(service, {"merge_users"}, user)
    yield
    while profile_rows.erase_from_lists(database, user, ROWS_PER_COMMIT):
        yield
    yield from vacate_seats(service, user, take_out)
    # Only now can no game give them another entry.
    while ladder_store.erase_some(database, user, ROWS_PER_COMMIT):
        yield
    while bans.erase_some(database, user, ROWS_PER_COMMIT):
        yield
    while feed_rows.purge_reader(database, feed_rows.FeedReader(*user), ROWS_PER_COMMIT):
        yield
    # A job's row holds the user's id. With the seats gone, no job has much left to do.
    jobs.finish_all(service, service.jobs.keys() - {job.kind}, user)


def vacate_seats(service: Service, user: UserId, vacate: user_games.Change) -> Steps:
    """Give each game a new version without the user, and rewrite the copies where they are erased.

    No move can copy the name after the first step. A row in `seats` says what is left to do, so it
    goes last.
    """
    database, game_ids = service.database, set[str]()

    def note_and_vacate(work: UnitOfWork, room: Room, user_seat: UserSeat) -> None:
        game_ids.add(room.id)
        vacate(work, room, user_seat)

    while store.has_seats(database, user):
        yield from user_games.change_all(service, user, note_and_vacate, with_token=False)
        while erased := store.seats_with_status(database, user, ERASED, SEATS_PER_COMMIT):
            yield from user_games.rewrite_copies(database, erased, partial(_anonymise, user))
            yield from own_rolls.erase(database, [(each.game_id, each.seat) for each in erased])
            with suppress(Conflict):  # It has lost a deadlock.
                database.commit(Commit(list(store.forget(erased)), {}))
            yield
    yield from purge_deleted_games(service, user, game_ids)


def purge_deleted_games(service: Service, user: UserId, also: Collection[str] = ()) -> Steps:
    """A deleted game has no seats, but until it is purged its other rows may name the user."""
    if not (unpurged := tombstones.unpurged(service.database)):
        return
    told = feed_rows.deleted_games(service.database, feed_rows.FeedReader(*user))
    theirs = {*also, *told, *bans.games(service.database, user)}  # The banned are not told.
    for game_id in theirs & unpurged:
        yield from items.purge_game(service, effects.purge_job(game_id))


def take_out(work: UnitOfWork, room: Room, user_seat: UserSeat) -> None:
    room, _ = user_games.rename_seat(work, room, user_seat, ANONYMOUS)
    if (seat := user_seat.seat) in room.seats:
        room = replace(
            ratings.forget(room, seat), seats={**room.seats, seat: Seat(token_hash=None)}
        )
        if room.game.status != "lobby":
            room = replace(room, erased_seats=room.erased_seats | {seat})
        room = remove_player(room, seat, "removed")
    else:
        work.writes.append(store.change_left_seat(user_seat))
    if seat in room.departed:  # Their token is then told nothing of a removal or a ban.
        room = replace(room, departed={**room.departed, seat: None})
    effects.save(work, replace(room, game=room.game.announce(PlayerErased(seat))))


def _anonymise(user: UserId, game: Json, webhook: Json | None, seats: Collection[int]) -> None:
    if webhook and webhook["seat"] in seats:
        webhook["external_id"] = None
    if game["you"] and game["you"]["seat"] in seats:
        game["you"]["roll"] = None
    for player in game["players"]:
        # The id counts too, because a copy can show it in a seat that has no row in `seats`.
        has_their_id = player["external_id"] == user.external_id and not player["bot"]
        if has_their_id or player["seat"] in seats:
            player |= {"name": ANONYMOUS, "external_id": None, "public_id": None}
            player |= {"rating": None, "rating_change": None}
