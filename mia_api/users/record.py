"""What is known about a user: their profile, their totals, and every game that they sat in."""

from msgspec import Raw, json
from msgspec.structs import replace

from mia_api.auth.callers import Caller, UserId
from mia_api.core.call import Call
from mia_api.core.paging import PageCursor
from mia_api.core.payloads import Json
from mia_api.db.database import Database
from mia_api.errors import wrong_parameter
from mia_api.games import views
from mia_api.games.room import Room
from mia_api.games.store import own_rolls, profile_rows, queries
from mia_api.ladders import standings
from mia_api.loops import yield_to_requests
from mia_api.rules.events import LoggedEvent, PlayerLeft
from mia_api.users import store

EVENTS_PER_READ = 200  # of each game
EVENTS_PER_PAGE = 20_000  # past these, a page takes no further game

Log = list[LoggedEvent]


def read_record(call: Call, external_id: str | None = None) -> Json:
    user = identify_user(call, external_id)
    return read_totals(call.service.database, user) | _show_profile(call, user)


def read_totals(database: Database, user: UserId) -> Json:
    games, wins, counts = store.totals(database, user)
    return {
        "external_id": user.external_id,
        "games": games,
        "wins": wins,
        "stats": counts.show(),
        "ladders": standings.list_for_user(database, user, standings.MOST_IN_RECORD),
    }


def _show_profile(call: Call, user: UserId) -> Json:
    """The avoid list is of other users' ids, which only the key may know."""
    database = call.service.database
    avoided = profile_rows.read_avoided(database, user) if call.key else None
    return profile_rows.read(database, user)._asdict() | {"avoid": avoided}


def export(
    call: Call, limit: int, external_id: str | None = None, cursor: PageCursor | None = None
) -> Json:
    user, database = identify_user(call, external_id), call.service.database
    found = store.games_ever(database, user, cursor, limit + 1)
    ids = [each.id for each in found[:limit]]
    rooms = {room.id: room for room in queries.by_ids(database, ids)}
    logs = queries.first_events(database, ids, EVENTS_PER_READ)
    page, events, taken = [], 0, 0
    while taken < len(ids) and events < EVENTS_PER_PAGE:
        if room := rooms.get(ids[taken]):
            page.append(room)
            events += room.game.version
        taken += 1
    games = [
        _export_game(call, user, room, logs.get(room.id, [])) | rolls
        for room, rolls in zip(page, _export_rolls(call, user, page), strict=True)
    ]
    next_cursor = str(found[taken - 1]) if found[taken:] else None
    ladders = standings.list_for_user(database, user)
    return _show_profile(call, user) | {
        "ladders": ladders,
        "games": games,
        "next_cursor": next_cursor,
    }


def _export_rolls(call: Call, user: UserId, rooms: list[Room]) -> list[Json]:
    if call.user is None:
        return [{"rolls": None, "rolls_complete": None}] * len(rooms)
    seats = {room.id: seat for room in rooms if (seat := room.users.get(user.external_id))}
    found = own_rolls.read_many(call.service.database, seats.items())

    def show(room: Room) -> Json:
        if (seat := seats.get(room.id)) is None:
            return {"rolls": [], "rolls_complete": True}
        logged = {seq: value for seq, value in found[room.id].items() if seq <= room.game.version}
        return {
            "rolls": views.own_rolls(logged, seat),
            "rolls_complete": room.has_all_rolls_of(seat),
        }

    return list(map(show, rooms))


def _export_game(call: Call, user: UserId, room: Room, start_of_log: Log) -> Json:
    database, seat = call.service.database, room.users.get(user.external_id)
    if seat is None:
        user_seats = store.seats_in(database, user, [room.id])
        seqs = [seq for each in user_seats for seq in (each.joined_seq, each.left_seq) if seq]
        return {
            "game": None,
            "events": list(map(views.event, queries.events_at(database, room.id, seqs))),
        }
    if call.user is None:  # The key is asking, and must learn nothing that depends on the dice.
        room = replace(room, game=replace(room.game, cup=None))
    elif seat in room.banned_seats and room.game.status == "playing":
        room = _hide_play_since_leaving(database, room, seat)
    game = views.game(room, Caller("user", seat))
    game["players"] = [
        player | {"external_id": user.external_id} if player["seat"] == seat else player
        for player in game["players"]
    ]
    return {"game": game, "events": _whole_log(database, room, start_of_log)}


def _hide_play_since_leaving(database: Database, room: Room, seat: int) -> Room:
    """A banned user must not follow the game by exporting it again and again."""
    left = queries.events_of_types(database, room.id, [PlayerLeft.type], 0, room.game.version)
    version = max(event.seq for event in left if event.data["seat"] == seat)
    game = replace(room.game, version=version, round=None, cup=None, last_result=None)
    return replace(room, game=game)


def _whole_log(database: Database, room: Room, start: Log) -> Raw:
    """The log is encoded piece by piece, since a long one at once would stall the process."""

    def encode(events: Log) -> bytes:
        return json.encode(list(map(views.event, events)))[1:-1]

    version = room.game.version
    pieces = [encode(start[:version])]
    for after in range(EVENTS_PER_READ, version, EVENTS_PER_READ):
        yield_to_requests()
        until = min(after + EVENTS_PER_READ, version)
        pieces.append(encode(queries.events_between(database, room.id, after, until)))
    return Raw(b"[%b]" % b",".join(filter(None, pieces)))


def identify_user(call: Call, external_id: str | None) -> UserId:
    owner = call.require_key()
    if (external_id := call.name_user(external_id)) is None:
        raise wrong_parameter("external_id", "Required with an API key.", rule="required")
    return UserId(owner.name, external_id)
