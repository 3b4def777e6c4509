"""Upgrading the games that 1.0.0 stored, whose results and statistics only their logs can tell.

`mia-api migrate` does them all. One that a 1.0.0 server makes after that is done when it is next
touched, or by a worker's loop. An upgrade is no event, and leaves the version as it is.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from mia_api.db.database import Database
from mia_api.db.writes import Commit, Write
from mia_api.errors import Conflict
from mia_api.games import statistics
from mia_api.games.room import Room
from mia_api.games.store import game_rows, queries
from mia_api.rules import rounds
from mia_api.rules.events import LoggedEvent
from mia_api.rules.state import Game

EVENTS_PER_BATCH = 10_000


def upgrade_some(database: Database, limit: int) -> int:
    """Upgrade up to `limit` games, and say how many there were."""
    rooms = queries.to_upgrade(database, limit)
    batch: list[Room] = []
    for room in rooms:
        batch.append(room)
        if room is rooms[-1] or sum(each.game.version for each in batch) > EVENTS_PER_BATCH:
            _upgrade_all(database, batch)
            batch = []
    return len(rooms)


def upgrade(database: Database, room: Room | None) -> Room | None:
    """Store the room in today's form if it is not, and return it. None if it has been deleted."""
    while room and room.needs_upgrade:
        _upgrade_all(database, [room])
        room = queries.by_id(database, room.id)
    return room


def _upgrade_all(database: Database, rooms: Sequence[Room]) -> None:
    """Upgrade them in one commit, or none if somebody else has changed one meanwhile."""
    logs = queries.logs(database, [room.id for room in rooms])
    writes: list[Write] = []
    for room in rooms:
        if log := logs[room.id][: room.game.version]:  # or it has been erased
            writes += game_rows.write_upgrade(_complete_from_log(room, log), log)
    with suppress(Conflict):
        database.commit(Commit(writes, {}))


def _complete_from_log(room: Room, log: Sequence[LoggedEvent]) -> Room:
    game = room.game
    rotations = Counter(event.data["seat"] for event in log if event.type == "token_replaced")
    return replace(
        room,
        game=_with_results(game, log),
        statistics=statistics.count(room.statistics, None, log, game),
        seats={n: seat._replace(rotations=rotations[n]) for n, seat in room.seats.items()},
        tally={type: count for type, count in room.tally.items() if type != "token_replaced"},
        needs_upgrade=False,
    )


def _with_results(game: Game, log: Sequence[LoggedEvent]) -> Game:
    still_in: set[int] = set()
    for _, type, _, data in log:
        if type == "game_started":
            still_in = set(data["seats"])
        elif type in ("player_left", "player_eliminated") and data["seat"] in still_in:
            why = data.get("reason", "no_lives")
            game = game.with_player(
                replace(game.player(data["seat"]), place=len(still_in), out_reason=why)
            )
            still_in.remove(data["seat"])
        elif type == "game_finished":
            return rounds.with_standings(game)
    return game
