"""Playing again with the same people.

Whether a rematch can start depends on two games, so every change here commits against both,
always the finished one first.
"""

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from mia_api.auth.callers import Caller
from mia_api.core import quotas
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Conflict, Refusal
from mia_api.games import access, deadlines, departures, effects, views
from mia_api.games.actions.leaving import keep_out
from mia_api.games.actions.lobby import new_room
from mia_api.games.actions.seats import seat_caller, seat_player
from mia_api.games.dice import start_game
from mia_api.games.room import NewPlayer, Room
from mia_api.games.store import bans, queries, user_seats
from mia_api.rules import lobby
from mia_api.rules.events import LoggedEvent, PlayerLeft, RematchCreated


@write
def ask(work: UnitOfWork, game_id: str) -> Json:
    old, caller = access.enter_to_change(work, game_id)
    seat = caller.own_seat
    work.call.require_right("rematch")
    if not old.allows_rematch:
        raise Refusal("rematch_off", 'This game was created with "rematch": false.')
    old.game.require("finished")
    if old.rematch_id is None:
        work.service.rate_limits.admit_new_game(work.call.requester, old.metadata)
        quotas.charge_for_game(work, copied_bytes=len(json.encode(old.metadata)))
        new = _make_next_room(work, old)
        game = old.game.announce(RematchCreated(new.id, seat))
        effects.save(work, replace(old, game=game, rematch_id=new.id))
        work.writes += bans.copy(work.database, old, new)
    elif found := deadlines.apply_due(work.service, queries.by_id(work.database, old.rematch_id)):
        if found.owner != old.owner:  # The caller's token may have been revoked between the reads.
            raise Conflict
        new = found
        effects.require_unchanged(work, old)
    else:
        raise Refusal("game_not_found", "The rematch has been deleted.")

    if seat in new.banned_seats:
        raise departures.banned()
    if seat in new.seats:
        detail = f"You have already joined the rematch, which is the game {new.id}."
        raise Refusal("already_seated", detail, seat=seat, game_id=new.id)
    new, _, token = seat_caller(work, new, _copy_player(old, seat), seat)
    if seat not in new.returned:
        new = replace(new, returned=(*new.returned, seat))
    new = effects.save(work, start_game(work, new) if _everyone_is_back(old, new) else new)
    return {"game": views.game(new, Caller("player", seat)), "seat": seat, "token": token}


def follow_departures(work: UnitOfWork, old: Room, events: Sequence[LoggedEvent]) -> None:
    """Carry a ban over to the rematch's lobby, and start it if it waited only for one who left."""
    if not (old.rematch_id and old.as_loaded):
        return
    banned = old.banned_seats - old.as_loaded.banned_seats
    if not (banned or any(each.type == PlayerLeft.type for each in events)):
        return
    new = queries.by_id(work.database, old.rematch_id)
    if new is None or new.game.status != "lobby":
        return
    if banned:  # A ban can cover two seats of one user, who is found by either.
        seat = max(banned)
        new = keep_out(work, new, seat, user_seats.find_user(work.database, old, seat))
    if _everyone_is_back(old, new):
        new = start_game(work, new)
    if new.game.news:
        effects.save(work, new)
    else:
        effects.require_unchanged(work, new)


def _make_next_room(work: UnitOfWork, old: Room) -> Room:
    new = new_room(old.game.settings, old.visibility, old.host_hash, work.now, old.quick_play)
    new = replace(
        new,
        game=replace(new.game, next_seat=old.game.next_seat),  # new players get new numbers
        owner=old.owner,
        script=old.script and replace(old.script, rolls_taken=0, choices_made=0),
        open_dice=old.open_dice and old.open_dice.new(),
        metadata=old.metadata,
        labels=old.labels,
        users_only=old.users_only,
        lobby_seconds=old.lobby_seconds,
        rematch_of=old.id,
    )
    for player in old.game.players:
        if player.bot and not player.gone:
            new, _, _ = seat_player(work, new, _copy_player(old, player.seat), player.seat)
    return new


def _copy_player(old: Room, seat: int) -> NewPlayer:
    player = old.game.player(seat)
    return NewPlayer(player.name, player.bot, old.seats[seat].external_id)


def _everyone_is_back(old: Room, new: Room) -> bool:
    """Whoever came back and has left again is not waited for."""
    expected = {player.seat for player in old.game.players if not (player.bot or player.gone)}
    return expected <= set(new.returned) and lobby.can_start(new.game)
