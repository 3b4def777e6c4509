"""Taking a seat, from the host, by invitation or by a join code, and getting a new token for it."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from mia_api.auth import tokens
from mia_api.auth.callers import CREDENTIALS, KEY_OR_USER, KEYS, NOBODY, Caller, UserId
from mia_api.auth.external_ids import IS_A_PLACEHOLDER, is_placeholder
from mia_api.auth.rate_limits import Requester
from mia_api.auth.store import user_tokens
from mia_api.core import idempotency, jobs
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer, UnitOfWork, write
from mia_api.errors import Refusal, wrong_field
from mia_api.games import (
    access,
    deadlines,
    departures,
    effects,
    join_codes,
    join_limits,
    ratings,
    views,
)
from mia_api.games.room import NewPlayer, Room, give_seat
from mia_api.games.store import bans, moved_seats, profile_rows, queries, user_seats
from mia_api.games.store.profile_rows import Profile
from mia_api.rules import lobby
from mia_api.rules.events import TokenReplaced


def seat_player(
    work: UnitOfWork, room: Room, player: NewPlayer, seat: int | None = None
) -> tuple[Room, int, str | None]:
    """The room with this player in it, their seat, and their token if they are a person."""
    [player] = apply_profiles(work, room, {"name": player})
    return seat_as_given(work, room, player, seat)


def seat_as_given(
    work: UnitOfWork, room: Room, player: NewPlayer, seat: int | None = None
) -> tuple[Room, int, str | None]:
    """The same, for a player who has been through `apply_profiles`."""
    token = None if player.bot else _make_token(work, room)
    return *_take_seat(work, room, player, seat, token), token


def _make_token(work: UnitOfWork, room: Room) -> str:
    if work.call.key and work.call.key != room.owner:
        # The key has changed since the request began. One that has leaked must get nothing more.
        work.call.authenticate()
        if work.call.key is None:
            raise Refusal("invalid_token", "This API key has just been replaced or revoked.")
    return work.token_factory.make(tokens.PLAYER)


def seat_caller(
    work: UnitOfWork, room: Room, player: NewPlayer, seat: int | None = None
) -> tuple[Room, int, str | None]:
    """Seat whoever is asking. A user needs no player token, and is given their own back."""
    if player.external_id and is_placeholder(player.external_id):
        # No request can give such an id, but a stored user token or seat can have one.
        detail = f"Your external_id: {IS_A_PLACEHOLDER}"
        raise Refusal("validation_failed", detail, field="external_id", rule="other")
    if work.call.user is None:
        room, seat, token = seat_player(work, room, player, seat)
    else:
        # The commit checks the token too, so that a user who is erased meanwhile gets no new seat.
        work.call.authenticate()
        work.writes.append(user_tokens.require_token(work.call.user.token_id))
        [player] = apply_profiles(work, room, {"name": player})
        room, seat = _take_seat(work, room, player, seat, None)
        token = work.call.credential
    _note_arrival(work, room, seat)
    return room, seat, token


def apply_profiles(
    work: UnitOfWork, room: Room, players: Mapping[str, NewPlayer]
) -> list[NewPlayer]:
    """Give users their profiles. Each key is where the request has the name, or should have it."""
    ids = [each.external_id for each in players.values() if each.external_id and not each.bot]
    profiles = {}
    if room.owner and ids:
        # The commit then conflicts if a profile changes, since that renaming would miss the seat.
        jobs.require_none(work, *(UserId(room.owner.name, id) for id in ids))
        profiles = profile_rows.read_all(work.database, room.owner.name, ids)
    return [_with_profile(player, profiles, field) for field, player in players.items()]


def _with_profile(player: NewPlayer, profiles: Mapping[str, Profile], field: str) -> NewPlayer:
    if player.bot:
        return player
    if player.external_id and player.external_id in profiles:
        name, public_id = profiles[player.external_id]
        player = player._replace(name=name or player.name, public_id=public_id)
    _require_name(player.name, field)
    return player


def refuse_if_nameless(call: Call, name: str | None, external_id: str | None) -> None:
    """Where no profile could give a name, the request's form is wrong, and that is judged first."""
    if not (call.user or external_id):
        _require_name(name)


def require_user(external_id: str | None, field: str = "external_id") -> None:
    if external_id is None:
        raise wrong_field(field, "Required for every human player in a rated game.", "required")


def _require_name(name: str | None, field: str = "name") -> None:
    if name is None:
        raise wrong_field(field, "Required, unless the user's profile has a name.", "required")


def _take_seat(
    work: UnitOfWork, room: Room, player: NewPlayer, seat: int | None, token: str | None
) -> tuple[Room, int]:
    user = None if player.bot else player.external_id
    if user and user in bans.users(work.database, room):
        raise departures.banned()
    is_first_return = seat is not None and seat not in room.returned  # to a rematch
    room, seat = give_seat(room, player, seat, token)
    if not is_first_return:
        join_limits.require_below_total(work.call, room)
    return room, seat


def _require_no_jobs(work: UnitOfWork, room: Room, user: str | None) -> None:
    if room.owner and user:
        jobs.require_none(work, UserId(room.owner.name, user))


def _note_arrival(work: UnitOfWork, room: Room, seat: int) -> None:
    """Taking a seat is a request of the player's, unless a key does it for them."""
    if seat in room.watched_seats and not work.call.key:
        work.after_commit.append(partial(work.service.presence.note, room.id, seat))


def require_right_to_invite(caller: Caller) -> None:
    KEYS.check(caller, "Only an API key can invite a user.")


def refuse_avoided_invitations(work: UnitOfWork, room: Room) -> None:
    """Check those who have just been invited against all who have a seat, invited or not."""
    earlier = room.as_loaded.seats if room.as_loaded else {}
    for seat in room.game.invited_seats:
        if seat not in earlier:
            _refuse_if_avoided(work, room, seat)


def _refuse_if_avoided(work: UnitOfWork, room: Room, seat: int) -> None:
    users, user = room.users, room.seats[seat].external_id
    assert room.owner, "only a key has users"
    assert user
    if other := profile_rows.find_avoided(work.database, UserId(room.owner.name, user), users):
        if work.call.key is None:  # Who avoids whom is for the key alone to know.
            raise Refusal("avoided", "You and another player in this game cannot play together.")
        detail = f"This user avoids the user in seat {users[other]}, or is avoided by them."
        raise Refusal("avoided", detail, external_id=user, seat=users[other])


@write
def add_player(work: UnitOfWork, game_id: str, player: NewPlayer) -> Json:
    room, caller = access.enter_to_change(work, game_id)
    if player.invited:
        require_right_to_invite(caller)
        if room.rematch_of or room.quick_play:
            detail = "You cannot invite a user to a rematch or a quick-play game."
            raise Refusal("forbidden", detail, needed=[], sent="api_key")
    if room.ladder and not player.bot:
        require_user(player.external_id)
        ratings.refuse_host_token(room, caller)
    room, seat, token = seat_player(work, room, player)
    refuse_avoided_invitations(work, room)
    return {"game": views.game(effects.save(work, room), caller), "seat": seat, "token": token}


@write
def accept(work: UnitOfWork, game_id: str) -> Json:
    room, caller = access.enter_to_change(work, game_id)
    return views.game(effects.save(work, _accept(work, room, caller.own_seat)), caller)


def _accept(work: UnitOfWork, room: Room, seat: int) -> Room:
    if room.game.player(seat).invited:
        _refuse_if_avoided(work, room, seat)
    room = replace(room, game=lobby.accept(room.game, seat))
    _note_arrival(work, room, seat)
    return room


@write
def rotate_token(work: UnitOfWork, game_id: str, seat: int) -> Json | Answer:
    stored = queries.by_id(work.database, game_id)
    # A token that has been replaced is not told of a move, so it gets its repeat here.
    if stored is None and (moved := moved_seats.find_target(work.database, game_id, work.now)):
        for number in moved.seats:
            if first := _replay_rotation(work, moved.room, number):
                return Answer(first, replayed=True)
    room = access.catch_up_to_change(work, access.require(stored))
    if first := _replay_rotation(work, room, seat):
        return Answer(first, replayed=True)
    room, caller = access.identify_to_change(work, room)
    if room.game.player(seat).bot:
        raise Refusal(
            "player_not_found",
            f"The player in seat {seat} is a bot, which has no token.",
            seat=seat,
        )
    if seat in room.banned_seats:
        raise departures.banned()

    token, old = _make_token(work, room), room.seats[seat]
    _require_no_jobs(work, room, old.external_id)
    by_key = caller.role == "key"
    # The key has a count of its own, so that whoever has the token cannot use its rotations up.
    if (old.rotations_by_key if by_key else old.rotations) >= effects.MOST_EVENTS:
        detail = f"Seat {seat} has reached the limit of {effects.MOST_EVENTS} token replacements."
        raise Refusal("limit_reached", detail, limit=effects.MOST_EVENTS, limited="token_rotations")
    # A token that the key replaces may be on a lost phone, so it may replay nothing.
    room = room.with_seat(
        seat,
        token_hash=tokens.digest(token),
        revoked_hash=None if by_key else old.token_hash,
        rotations=old.rotations + 1,
        rotations_by_key=old.rotations_by_key + by_key,
    )
    effects.save(work, replace(room, game=room.game.announce(TokenReplaced(seat))))
    return {"seat": seat, "token": token}


def _replay_rotation(work: UnitOfWork, room: Room, seat: int) -> Json | None:
    """Let a revoked token repeat its rotation, or a lost answer would leave its player none."""
    revoked_hash = room.seats[seat].revoked_hash if seat in room.seats else None
    if revoked_hash is None or revoked_hash != work.call.credential_hash:
        return None
    try:
        return idempotency.recall(work.call)
    except Refusal as refusal:
        if refusal.code == "idempotency_key_reused":
            return None
        raise


def preview(call: Call, code: str, external_id: str | None = None) -> Json:
    return views.invitation(_find_lobby(call, code, external_id)[0])


@write
def join(
    work: UnitOfWork,
    code: str,
    open_dice: bool,
    name: str | None = None,
    external_id: str | None = None,
) -> Json | Answer:
    call = work.call
    refuse_if_nameless(call, name, external_id)
    call.require_right("join")
    if call.credential is not None and (first := idempotency.recall(call)):
        # The code may be dead by now, so the credential is checked against the answer's game.
        _identify_joiner(
            call, access.catch_up_to_change(work, access.load(work.database, first["game"]["id"]))
        )
        return Answer(first, replayed=True)
    room, caller = _find_lobby(call, code, external_id)
    user = call.name_user(external_id)
    if room.users_only and user is None:
        detail = (
            "This game is for users only. Send a user token, or the API key and an external_id."
        )
        sent = CREDENTIALS.get(caller.role)
        raise Refusal("forbidden", detail, needed=["user_token", "api_key"], sent=sent)
    if room.open_dice and not open_dice:
        detail = 'This game shows every roll once it is over. To agree, send "open_dice": true.'
        raise Refusal("open_dice_required", detail)
    if user and (seat := room.users.get(user)) and room.game.player(seat).invited:
        _require_no_jobs(work, room, user)
        room, token = _accept(work, room, seat), call.credential
        if call.user is None:  # The first token is stored only as a hash, so a new one is made.
            token = _make_token(work, room)
            room = room.with_seat(seat, token_hash=tokens.digest(token), revoked_hash=None)
    else:
        room, seat, token = seat_caller(work, room, NewPlayer(name, external_id=user))
        room = join_limits.count_join(work, room, user)
        if user and user in user_seats.find_users_who_left(work.database, room.id).values():
            _refuse_if_avoided(work, room, seat)  # or declining an invitation would get round that
    game = views.game(effects.save(work, room), Caller("player", seat))
    return {"game": game, "seat": seat, "token": token}


def _find_lobby(call: Call, code: str, external_id: str | None) -> tuple[Room, Caller]:
    """The lobby with this code, if the caller may join it. A wrong code counts against them."""
    key = call.identify_key() if call.user or tokens.is_a(tokens.KEY, call.credential) else None
    stored = join_codes.read(code)
    room = queries.by_join_code(call.service.database, stored) if stored else None
    room = deadlines.apply_due(call.service, room)
    is_right = bool(room and room.join_code and (key is None or room.is_owned_by(key.name)))
    requester = Requester(call.address, key.name if key else None, call.name_user(external_id))
    call.service.rate_limits.admit_join_code(requester, is_right=is_right)
    if room is None or room.join_code is None or (call.user and not is_right):
        raise join_codes.not_found(well_formed=stored is not None)
    caller = _identify_joiner(call, room)
    if external_id is not None:
        KEY_OR_USER.check(caller)
    return room, caller


def _identify_joiner(call: Call, room: Room) -> Caller:
    caller = access.recognise(call, room)
    departures.refuse_if_banned(call, room, caller)
    if caller is None and call.credential is not None:
        raise Refusal("invalid_token", "This token does not belong to this game. Join without it.")
    return call.admit(caller or NOBODY)
