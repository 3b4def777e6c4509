"""Playing: a move, and running out of time on demand."""

from datetime import timedelta

from msgspec.structs import replace

from mia_api.core.payloads import Json
from mia_api.core.unit_of_work import UnitOfWork, write
from mia_api.errors import Refusal, wrong_field
from mia_api.games import access, deadlines, effects, views
from mia_api.games.dice import require_open, with_chance
from mia_api.games.room import Room
from mia_api.games.store import queries
from mia_api.rules import moves
from mia_api.rules.legal import Move

# A move that names no version, and comes this soon after a timeout, was meant for the lost turn.
LATE_MOVE_WINDOW = timedelta(seconds=5)
EVENTS_SEARCHED = 200  # for the end of a stale move's turn, which takes only a few
_ENDS_OF_TURNS = ("timed_out", "claimed", "passed", "shown", "round_ended")


@write
def move(
    work: UnitOfWork,
    game_id: str,
    move: Move,
    expected_version: int | None = None,
    entropy: str | None = None,
) -> Json:
    if entropy is not None and move.action not in ("roll", "reroll"):
        raise wrong_field("entropy", "Allowed only in a roll or a reroll.", "unknown")
    room, caller = access.enter_to_change(work, game_id)
    seat = caller.own_seat
    timed_out = _ran_out_of_time(work, room, seat, expected_version)
    access.refuse_if_stale(room, expected_version, timed_out=timed_out)
    if entropy is not None:
        room = replace(room, open_dice=replace(require_open(room), entropy=entropy))
    room = with_chance(
        work, room, lambda game, chance: moves.apply(game, seat, move, chance.roll, entropy)
    )
    return views.game(effects.save(work, room), caller)


def _ran_out_of_time(work: UnitOfWork, room: Room, seat: int, expected_version: int | None) -> bool:
    """Whether the turn that this move was meant for has since been played by the clock."""
    if room.game.player(seat).timeouts > work.first_seen[room.id].game.player(seat).timeouts:
        return True
    if expected_version is None:
        # A player who has moved since then has seen the game go on.
        at = room.timed_out_at.get(seat) if room.game.player(seat).timeouts else None
        return at is not None and work.now < at + LATE_MOVE_WINDOW
    if room.game.stands_as_at(expected_version):
        return False
    for event in queries.events_of_types(
        work.database, room.id, _ENDS_OF_TURNS, expected_version, room.game.version, EVENTS_SEARCHED
    ):
        if event.type == "round_ended":
            break
        if event.data["seat"] == seat:
            return event.type == "timed_out"
    return False


@write
def force_timeout(work: UnitOfWork, game_id: str) -> Json:
    room, caller = access.enter_to_change(work, game_id)
    if room.script is None:
        detail = 'You can force a timeout only in a game created with "test": {}.'
        raise Refusal("not_a_test_game", detail)
    return views.game(effects.save(work, deadlines.time_out(work, room)), caller)
