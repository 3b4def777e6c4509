"""Playing again with the same people.

Whether a rematch can start depends on two games, so every change here commits against both,
always the finished one first.
"""

from dataclasses import replace

from mia_api.rules import lobby
from mia_api.rules.refusal import Refusal
from mia_api.service import views
from mia_api.service.callers import Caller
from mia_api.service.draft import Draft
from mia_api.service.games import new_room, started
from mia_api.service.seats import NewPlayer, seat_player
from mia_api.service.views import Json
from mia_api.service.writing import write
from mia_api.store import games
from mia_api.store.room import Room, Script


@write
def ask(draft: Draft, game_id: str) -> Json:
    old, caller = draft.open(game_id)
    seat = caller.require_player()
    old.game.require("finished")
    if old.rematch_id is None:
        new = _next_room(draft, old)
        game = old.game.announce("rematch_created", game_id=new.id, seat=seat)
        draft.keep(replace(old, game=game, rematch_id=new.id))
    elif found := games.by_id(draft.service.database, old.rematch_id):
        new = found
        draft.rely_on(old)
    else:
        raise Refusal("game_not_found", "The host has deleted the rematch.")

    if seat in new.returned:
        detail = f"You have already taken your seat in {new.id}."
        raise Refusal("already_seated", detail, seat=seat, game_id=new.id)
    new, _, token = seat_player(draft, new, _as_before(old, seat), seat)
    new = replace(new, returned=(*new.returned, seat))
    new = draft.keep(started(new) if _everyone_is_back(old, new) else new)
    return {"game": views.game(new, Caller("player", seat)), "seat": seat, "token": token}


def stop_waiting(draft: Draft, old: Room) -> None:
    """Somebody has left this game: start its rematch, if that was waiting only for them."""
    new = games.by_id(draft.service.database, old.rematch_id) if old.rematch_id else None
    if new is None or new.game.status != "lobby":
        return
    if _everyone_is_back(old, new):
        draft.keep(started(new))
    else:
        draft.rely_on(new)


def _next_room(draft: Draft, old: Room) -> Room:
    new = new_room(old.game.settings, old.visibility, old.host_hash, draft.now)
    new = replace(
        new,
        game=replace(new.game, next_seat=old.game.next_seat),  # the old numbers are spoken for
        owner=old.owner,
        script=old.script and Script(old.script.rolls, old.script.seed),
        metadata=old.metadata,
    )
    for player in old.game.players:
        if player.bot and not player.gone:
            new, _, _ = seat_player(draft, new, _as_before(old, player.seat), player.seat)
    return new


def _as_before(old: Room, seat: int) -> NewPlayer:
    player = old.game.player(seat)
    return NewPlayer(player.name, player.bot, old.seats[seat].external_id)


def _everyone_is_back(old: Room, new: Room) -> bool:
    expected = {player.seat for player in old.game.players if not (player.bot or player.gone)}
    return expected <= set(new.returned) and lobby.can_start(new.game)
