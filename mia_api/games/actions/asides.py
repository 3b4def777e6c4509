"""Requests that change nothing about play: a reaction, and more time for a turn."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import sleep

from msgspec.structs import replace

from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import Answer, UnitOfWork, write
from mia_api.errors import Refusal
from mia_api.games import access, effects, timers, views
from mia_api.games.room import Reactions, Room
from mia_api.rules.events import DeadlineExtended, Reacted, Reaction

REACTIONS_PER_WINDOW = 10
WINDOW = timedelta(seconds=20)
PAUSE_SECONDS = 0.025  # between a game's asides, in which a move can be saved


def react(call: Call, game_id: str, reaction: Reaction) -> Answer:
    with _leaving_room_for_moves(call, game_id):
        return _react(call, game_id, reaction)


def extend(call: Call, game_id: str, seconds: int, expected_version: int | None = None) -> Answer:
    with _leaving_room_for_moves(call, game_id):
        return _extend(call, game_id, seconds, expected_version)


@contextmanager
def _leaving_room_for_moves(call: Call, game_id: str) -> Iterator[None]:
    """Each aside raises the version that a move's commit relies on, so a burst is spread out."""
    with (queue := call.service.locks.get(f"asides in {game_id}")):
        yield
        if queue.waiting:
            sleep(PAUSE_SECONDS)


@write
def _react(work: UnitOfWork, game_id: str, reaction: Reaction) -> Json:
    room, caller = access.enter_to_change(work, game_id)
    seat = caller.own_seat
    if not room.game.settings.reactions:
        raise Refusal("reactions_off", "This game's setting `reactions` is off.")
    reactions = {**room.reactions, seat: _count_reaction(work, room, seat)}
    room = replace(room, reactions=reactions, game=room.game.announce(Reacted(seat, reaction)))
    return views.game(effects.save(work, room), caller)


def _count_reaction(work: UnitOfWork, room: Room, seat: int) -> Reactions:
    total, times = room.reactions.get(seat, Reactions())
    if total >= effects.MOST_EVENTS:
        detail = f"Seat {seat} has reached the limit of {effects.MOST_EVENTS} reactions in a game."
        raise Refusal("limit_reached", detail, limit=effects.MOST_EVENTS, limited="reactions")
    recent = [at for at in times if at + WINDOW > work.now]
    if len(recent) >= REACTIONS_PER_WINDOW:
        seconds = math.ceil((min(recent) + WINDOW - work.now).total_seconds())
        detail = f"Too many reactions from your seat. Try again in {seconds} s."
        raise Refusal("rate_limited", detail, retry_after=seconds, limited="reactions")
    return Reactions(total + 1, (*recent, work.now))


@write
def _extend(work: UnitOfWork, game_id: str, seconds: int, expected_version: int | None) -> Json:
    room, caller = access.enter_to_change(work, game_id)
    access.refuse_if_stale(room, expected_version)
    room = timers.extend(room, seconds, work.now)
    effects.require_below_limit(room, "deadline_extended")
    game = room.game.announce(DeadlineExtended(room.game.current_round.turn_seat, seconds))
    return views.game(effects.save(work, replace(room, game=game)), caller)
