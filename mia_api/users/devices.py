"""Signing a user's devices in and out."""

import secrets
from collections.abc import Collection
from datetime import timedelta

from msgspec.structs import replace

from mia_api.auth import tokens
from mia_api.auth.callers import RIGHTS, Right, UserId
from mia_api.auth.store import api_keys, user_tokens
from mia_api.auth.store.user_tokens import Issued
from mia_api.clock import format_time
from mia_api.core import guards, jobs
from mia_api.core.call import Call
from mia_api.core.jobs import Steps
from mia_api.core.payloads import Json
from mia_api.core.service import Service
from mia_api.core.store.job_rows import Job
from mia_api.core.unit_of_work import Answer, UnitOfWork, write
from mia_api.errors import Refusal
from mia_api.games import effects
from mia_api.games.room import Room
from mia_api.rules.events import TokenReplaced
from mia_api.users import store, user_games
from mia_api.users.record import identify_user
from mia_api.users.store import UserSeat

MOST_TOKENS = 20


@write
def sign_in(
    work: UnitOfWork,
    external_id: str | None = None,
    may: Collection[Right] = RIGHTS,
    expires_in_seconds: int | None = None,
) -> Json:
    user = identify_user(work.call, external_id)
    jobs.require_none(work, user)
    generation = api_keys.token_generation(work.database, work.call.credential_hash, work.now)
    if generation is None:
        raise Refusal("invalid_token", "This API key has just been replaced or revoked.")
    number = user_tokens.next_number(work.database, user)
    issued = user_tokens.of_user(work.database, user, work.now)
    work.writes += (user_tokens.revoke(each.id) for each in issued[: 1 - MOST_TOKENS])
    new = Issued(
        id=f"ut_{secrets.token_hex(12)}",
        may=tuple(right for right in RIGHTS if right in may),
        created_at=work.now,
        expires_at=work.now + timedelta(seconds=expires_in_seconds) if expires_in_seconds else None,
    )
    token = work.token_factory.make(tokens.USER)
    work.writes.append(user_tokens.insert(user, new, tokens.digest(token), number, generation))
    return _show(new) | {"token": token}


def list_tokens(call: Call, external_id: str | None = None) -> Json:
    user, service = identify_user(call, external_id), call.service
    issued = user_tokens.of_user(service.database, user, service.clock.now())
    current = call.user and call.user.token_id
    return {"tokens": [_show(each) | {"is_current": each.id == current} for each in issued]}


def _show(issued: Issued) -> Json:
    return {
        "id": issued.id,
        "may": issued.may,
        "created_at": issued.created_at and format_time(issued.created_at),
        "expires_at": issued.expires_at and format_time(issued.expires_at),
    }


@write
def sign_out(work: UnitOfWork, token_id: str, external_id: str | None = None) -> Json:
    user = identify_user(work.call, external_id)
    if token_id == "current" and work.call.user:
        token_id = work.call.user.token_id
    if token_id not in (each.id for each in user_tokens.of_user(work.database, user, work.now)):
        raise Refusal(
            "not_found", "This user has no token with this id. It may be revoked or expired."
        )
    work.writes.append(user_tokens.revoke(token_id))
    return {}


def sign_out_everywhere(call: Call, external_id: str | None = None) -> Answer:
    user = identify_user(call, external_id)
    job = Job("revoke_player_tokens", *user)
    answer = _begin_signing_out(call, user, job)
    jobs.run(call.service, job)
    return answer


@write
def _begin_signing_out(work: UnitOfWork, user: UserId, job: Job) -> Json:
    guards.take_to_change(work, "user", user)
    work.writes.append(user_tokens.revoke_all(*user))
    jobs.add(work, job)
    return {"games_found": store.count_games(work.database, user)}


def revoke_player_tokens(service: Service, job: Job) -> Steps:
    user = UserId(job.owner, job.subject)
    return user_games.change_all(service, user, _revoke_player_token, with_token=True)


def _revoke_player_token(work: UnitOfWork, room: Room, user_seat: UserSeat) -> None:
    # A hash that the key has revoked is still stored, and would be found again.
    seat, stored = user_seat.seat, (room.as_loaded or room).seats
    if seat in stored and stored[seat].token_hash:
        room = room.with_seat(seat, token_hash=None, revoked_hash=None)
        effects.save(work, replace(room, game=room.game.announce(TokenReplaced(seat))))
