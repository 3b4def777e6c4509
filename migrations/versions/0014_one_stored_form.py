"""Every game in format 3, with all that its release did not store.

Format 1, of 1.0.0, lacks results, statistics and its users' rows. Format 2 lacks some times and
fields if 1.1.0 wrote it. The logs tell all of that. `games.format` shows which games are left.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op
from msgspec.structs import replace

from mia_api.auth.callers import Owner
from mia_api.db.database import Database
from mia_api.errors import Unavailable
from mia_api.games import statistics
from mia_api.rules import rounds
from mia_api.rules.events import LoggedEvent
from mia_api.rules.state import Game

revision = "0014"
down_revision = "0013"

GAMES_PER_COMMIT = 500
EVENTS_PER_COMMIT = 20_000  # Past these, a commit takes no further game.
PROGRESS_SECONDS = 5

Json = dict[str, Any]
Row = Any

_DAY = 86_400_000_000  # in microseconds
_MOST_JOINS = 1000
_OF_THE_GAME = (
    "settings next_seat direction round cup last_result rounds_settled winner_seats finish_reason "
    "asides"
)
_TOTALS = (
    "games wins claims lowest_raises mia_claims claims_lifted bluffs_caught claims_faced "
    "challenges challenges_won concessions truths_timed ms_before_truths bluffs_timed "
    "ms_before_bluffs shows"
)


def convert(database: Database, tell: Callable[[str], None]) -> None:
    with database.transaction() as connection:
        left = connection.scalar(sa.text("SELECT count(*) FROM games WHERE format < 3"))
    if left:
        tell(f"Converting {left:,} games. If this is stopped, it goes on from there next time.")
    after, told_at = "", time.monotonic()
    while True:
        with database.transaction() as connection:
            if not (ids := _convert_some(connection, after)):
                return
        after, left = ids[-1], left - len(ids)
        if time.monotonic() - told_at > PROGRESS_SECONDS:
            tell(f"{left:,} games are left.")
            told_at = time.monotonic()


def upgrade() -> None:
    while _convert_some(op.get_bind(), ""):  # A server that was left running may have added some.
        pass
    # 1.1.0 recorded no job for a large game that it had begun to erase.
    op.execute(
        "INSERT INTO jobs (id, kind, owner, subject, leased_until)"
        " SELECT id, 'purge_game', '', id, 0 FROM games"
        " WHERE visibility = 'deleted' AND id NOT IN (SELECT subject FROM jobs)"
    )
    op.drop_index("games_to_upgrade", "games")
    op.drop_index("games_without_times", "games")
    op.execute("ALTER TABLE games DROP COLUMN format")
    # Under its new name, no earlier release can read a game or add one.
    op.execute("ALTER TABLE games RENAME COLUMN state TO room")
    op.drop_table("compatibility")


def _convert_some(connection: sa.Connection, after: str) -> list[str]:
    """Convert the next games, in the order of their ids, and return those ids."""
    query = "SELECT * FROM games WHERE id > :after AND format < 3 ORDER BY id LIMIT :limit"
    rows = connection.execute(sa.text(query), {"after": after, "limit": GAMES_PER_COMMIT}).all()
    before = accumulate((row.version for row in rows), initial=0)
    rows = [row for row, events in zip(rows, before, strict=False) if events < EVENTS_PER_COMMIT]
    ids = [row.id for row in rows]
    _run_for(connection, ids, "UPDATE games SET format = 3 WHERE id IN :ids AND status = 'deleted'")

    games = {}
    for row in (each for each in rows if each.status != "deleted"):
        with _naming_damage(row):
            games[row.id] = row, _to_format_3(row)
    _complete_format_1(connection, [each for each in games.values() if each[0].format == 1])
    _run_many(
        connection,
        "UPDATE games SET format = 3, state = :state, queue = :queue WHERE id = :id",
        [
            {"id": id, "state": _dump(room), "queue": row.queue and _name_queue(row, room)}
            for id, (row, room) in games.items()
        ],
    )
    _add_times(connection, [row.id for row, _ in games.values() if _lacks_a_time(row)])
    _complete_events(connection, {id: room["game"] for id, (_, room) in games.items()})
    return ids


@contextmanager
def _naming_damage(row: Row) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Unavailable(f"the game {row.id} is damaged. Mend its rows, or delete it") from None


def _to_format_3(row: Row) -> Json:
    """Fields that are not named here stay as they are."""
    room: Json = msgspec.json.decode(row.state)
    room.pop("metadata", None)
    game = {name: room.pop(name) for name in _OF_THE_GAME.split() if name in room}
    game |= {"status": row.status, "version": row.version, "is_quick": bool(room.get("quick_play"))}
    for holder in (game["cup"], game["last_result"]):
        if holder and holder["roll"]:
            holder["roll"] = {"value": holder["roll"]}
    if (result := game["last_result"]) and (loser := result.pop("loser_seat")):
        result["loser_seats"] = [loser]

    game["players"], seats, counts = room.pop("players"), {}, {}
    for player in game["players"]:
        ids = [player.pop(name) for name in ("token_hash", "external_id", "revoked_hash")]
        seat = player["seat"]
        seats[seat] = [*ids, *player.pop("rotations", (0, 0)), player.pop("public_id", None)]
        if any(its_counts := player.pop("counts", ())):
            counts[seat] = its_counts

    if dice := room.get("open_dice"):
        room["open_dice"] = dict(zip(("seed", "rolls_taken", "entropy"), dice, strict=True))
    if game["round"] and not room.get("turn"):
        # Before 1.2.0 nothing could shorten a turn, so the game's deadline was the turn's own.
        deadline = None if row.deadline is None else _to_time(row.deadline)
        room["turn"] = [_to_time(row.updated_at), deadline]
    room["statistics"] = [counts, *room.pop("counting", ())]
    room["reads"] = {seat: read for seat, *read in room.get("reads", ())}
    return room | {"format": 3, "game": game, "seats": seats}


def _name_queue(row: Row, room: Json) -> str:
    # It is imported only now, because every start loads this file.
    from mia_api.games.actions.quick_play import TableRequest

    return TableRequest(
        owner=row.owner and Owner(row.owner, ()),
        settings=msgspec.convert(room["game"], Game).settings,
        terms=room["quick_play"],
        open_dice=bool(room.get("open_dice")),
        rematch=room.get("allows_rematch", True),
        labels=room.get("labels", {}),
    ).queue


def _complete_format_1(connection: sa.Connection, games: Sequence[tuple[Row, Json]]) -> None:
    logs = defaultdict(list)
    query = "SELECT game_id, seq, type, at, data FROM events WHERE game_id IN :ids ORDER BY 1, 2"
    for id, seq, type, at, data in _run_for(connection, [row.id for row, _ in games], query):
        logs[id].append(LoggedEvent(seq, type, _to_time(at), msgspec.json.decode(data)))

    columns, metadata, seats, totals = [], [], list[Json](), list[Json]()
    for row, room in games:
        with _naming_damage(row):
            game = _complete_from_log(room, logs[row.id])
            turn_seat = game.round and game.round.turn_seat
            open_until = _open_until(row, room, game)
            columns.append({"id": row.id, "turn_seat": turn_seat, "open_until": open_until})
            if pairs := msgspec.json.decode(row.state)["metadata"]:
                metadata.append({"game_id": row.id, "pairs": _dump(pairs)})
            if row.owner:
                seats += _list_seats(row, room, game, logs[row.id])
                totals += _list_totals(row, room, game)

    update = "UPDATE games SET turn_seat = :turn_seat, open_until = :open_until WHERE id = :id"
    _run_many(connection, update, columns)
    _insert(connection, "game_metadata", metadata)
    _insert(connection, "seats", seats)
    sums = ", ".join(f"{name} = user_totals.{name} + excluded.{name}" for name in _TOTALS.split())
    adding = f"ON CONFLICT (owner, external_id) DO UPDATE SET {sums}"
    _insert(connection, "user_totals", totals, adding)


def _complete_from_log(room: Json, log: Sequence[LoggedEvent]) -> Game:
    game = _add_results(msgspec.convert(room["game"], Game), log)
    room["game"] = msgspec.to_builtins(game)
    room["statistics"] = statistics.count(statistics.Statistics(), None, log, game)
    room["tally"].pop("token_replaced", None)
    rotations = Counter(event.data["seat"] for event in log if event.type == "token_replaced")
    for number, seat in room["seats"].items():
        seat[3] = rotations[number]
    return game


def _add_results(game: Game, log: Sequence[LoggedEvent]) -> Game:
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


def _open_until(row: Row, room: Json, game: Game) -> int | None:
    joins, seated = room["tally"].get("player_joined", 0), len(game.players)
    has_room = row.join_code and seated < game.settings.max_players and joins < _MOST_JOINS
    is_deserted = all(player.bot for player in game.players) and joins > seated
    return row.updated_at + _DAY if has_room and not (room["script"] or is_deserted) else None


def _list_seats(row: Row, room: Json, game: Game, log: Sequence[LoggedEvent]) -> Iterator[Json]:
    joins = {each.data["seat"]: each.seq for each in reversed(log) if each.type == "player_joined"}
    for player in game.players:
        token_hash, external_id, *_ = room["seats"][player.seat]
        if external_id:
            yield {
                "game_id": row.id,
                "seat": player.seat,
                "owner": row.owner,
                "external_id": external_id,
                "status": row.status,
                "is_bot": player.bot is not None,
                "has_token": token_hash is not None,
                "joined_seq": joins[player.seat],
                "created_at": row.created_at,
                "settled_at": row.updated_at if row.status == "finished" else None,
                "finished_at": row.finished_at,
            }


def _list_totals(row: Row, room: Json, game: Game) -> Iterator[Json]:
    if row.status != "finished" or room["script"]:
        return
    people = (player.seat for player in game.players if not player.bot)
    for user, seat in {id: seat for seat in people if (id := room["seats"][seat][1])}.items():
        amounts = (1, int(seat in game.winner_seats), *room["statistics"].of(seat))
        totals = dict(zip(_TOTALS.split(), amounts, strict=False))
        yield {"owner": row.owner, "external_id": user, **totals}


def _lacks_a_time(row: Row) -> bool:
    return {"playing": row.started_at, "finished": row.finished_at}.get(row.status, 0) is None


def _add_times(connection: sa.Connection, ids: list[str]) -> None:
    at = "coalesce((SELECT at FROM events WHERE game_id = games.id AND type = '{}'), updated_at)"
    started, finished = map(at.format, ("game_started", "game_finished"))
    times = f"started_at = {started}, finished_at = CASE status WHEN 'finished' THEN {finished} END"
    _run_for(connection, ids, f"UPDATE games SET {times} WHERE id IN :ids")
    _run_for(
        connection,
        ids,
        "UPDATE seats SET finished_at = (SELECT finished_at FROM games WHERE id = game_id)"
        " WHERE game_id IN :ids AND status = 'finished'",
    )


def _complete_events(connection: sa.Connection, games: dict[str, Json]) -> None:
    query = (
        "SELECT game_id, seq, data FROM events WHERE game_id IN :ids AND"
        " (type = 'round_ended' AND data NOT LIKE '%loser_seats%'"
        " OR type = 'game_finished' AND data NOT LIKE '%finish_reason%')"
    )
    changed = []
    for id, seq, text in _run_for(connection, list(games), query):
        data = msgspec.json.decode(text)
        if result := data.get("result"):
            losers = [result["loser_seat"]] if result["loser_seat"] else []
            data["result"] = {"by_clock": None, "loser_seats": losers, "shown_seat": None} | result
        else:
            data["finish_reason"] = games[id]["finish_reason"]
        changed.append({"id": id, "seq": seq, "data": _dump(data)})
    update = "UPDATE events SET data = :data WHERE game_id = :id AND seq = :seq"
    _run_many(connection, update, changed)


def _run_for(connection: sa.Connection, ids: list[str], statement: str) -> Sequence[Row]:
    if not ids:
        return []
    result = connection.execute(
        sa.text(statement).bindparams(sa.bindparam("ids", ids, expanding=True))
    )
    return result.all() if result.returns_rows else []


def _run_many(connection: sa.Connection, statement: str, rows: list[Json]) -> None:
    if rows:
        connection.execute(sa.text(statement), rows)


def _insert(connection: sa.Connection, table: str, rows: list[Json], ending: str = "") -> None:
    if rows:
        names, values = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
        _run_many(connection, f"INSERT INTO {table} ({names}) VALUES ({values}) {ending}", rows)


def _dump(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _to_time(microseconds: int) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=microseconds)
