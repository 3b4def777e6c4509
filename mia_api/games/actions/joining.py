"""Invitations: looking at a lobby by its code, and joining it."""

from mia_api.core import idempotency, tokens
from mia_api.core.call import Call
from mia_api.core.callers import KEY_OR_USER, NOBODY, Caller
from mia_api.core.json import Json
from mia_api.core.rate_limits import Sender
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.core.writing import Answer, write
from mia_api.errors import Refusal
from mia_api.games import access, effects, join_codes, loading, timeouts, views
from mia_api.games.actions.seats import seat_caller
from mia_api.games.room import Room
from mia_api.games.seating import NewPlayer
from mia_api.games.store import queries
from mia_api.keys import authentication as keys


def preview(call: Call, code: str, external_id: str | None = None) -> Json:
    return views.invitation(_lobby(call, code, external_id))


@write
def join(
    work: UnitOfWork, code: str, name: str, open_dice: bool, external_id: str | None = None
) -> Json | Answer:
    call = work.call
    if call.credential is not None and (first := idempotency.recall(call)):
        # The code may be dead by now, so the credential is checked against the answer's game.
        _admit(call, loading.load(work, first["game"]["id"]))
        return Answer(first, replayed=True)
    room = _lobby(call, code, external_id)
    if room.open_dice and not open_dice:
        detail = 'This game shows every roll once it is over. To agree, send "open_dice": true.'
        raise Refusal("open_dice_required", detail)
    player = NewPlayer(name, external_id=keys.named_user(call, external_id))
    room, seat, token = seat_caller(work, room, player)
    game = views.game(effects.save(work, room), Caller("player", seat))
    return {"game": game, "seat": seat, "token": token}


def _lobby(call: Call, code: str, external_id: str | None) -> Room:
    """The lobby with this code, if the caller may join it. A wrong code counts against them."""
    key = keys.identify(call) if call.user or tokens.is_a(tokens.KEY, call.credential) else None
    stored = join_codes.read(code)
    room = queries.by_join_code(call.service.database, stored) if stored else None
    room = timeouts.catch_up(call.service, room)
    is_right = bool(room and room.join_code and (key is None or room.is_owned_by(key.name)))
    sender = Sender(call.address, key.name if key else None, keys.named_user(call, external_id))
    call.service.rate_limits.admit_join_code(sender, is_right=is_right)
    if room is None or room.join_code is None or (call.user and not is_right):
        raise join_codes.not_found(well_formed=stored is not None)
    caller = _admit(call, room)
    if external_id is not None:
        KEY_OR_USER.check(caller)
    return room


def _admit(call: Call, room: Room) -> Caller:
    caller = access.recognise(call, room)
    if caller is None and call.credential is not None:
        raise Refusal("invalid_token", "This token is not this game's. To join, send none.")
    return call.admit(caller or NOBODY)
