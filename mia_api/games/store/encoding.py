"""From a room to the columns of its row, and back."""

from typing import Any

from msgspec import json
from msgspec.structs import astuple, replace

from mia_api.auth.store.api_keys import owner_in
from mia_api.db.database import AnyRow
from mia_api.db.tables import games
from mia_api.games.room import Room, StoredRoom

_DECODER = json.Decoder(StoredRoom)
_IN_JSON = slice(len(StoredRoom.__struct_fields__))
# With the place of each in a row, which is much quicker to read by than its name.
_IN_COLUMNS = {
    column.name: place
    for place, column in enumerate(games.c)
    if column.name in Room.__struct_fields__ and column.name != "owner"
}


def encode(room: Room) -> str:
    stored = replace(
        StoredRoom(*astuple(room)[_IN_JSON]),
        game=replace(room.game, news=()),
        token_generation=room.owner.game_token_generation if room.owner else 0,
    )
    return json.encode(stored).decode()


def list_columns(room: Room) -> dict[str, Any]:
    """The room's fields that have columns, and what else queries choose games by."""
    return {name: getattr(room, name) for name in _IN_COLUMNS} | {
        "owner": room.owner and room.owner.name,
        "version": room.game.version,
        "status": room.game.status,
        "turn_seat": room.game.round and room.game.round.turn_seat,
        "open_until": room.open_until,
        "listed_at": room.updated_at if room.visibility == "public" and not room.script else None,
    }


def decode(row: AnyRow) -> Room:
    """The room in a row that begins with the columns of `queries.ROOMS`."""
    room = Room(
        *astuple(_DECODER.decode(row.room)),
        **{name: row[place] for name, place in _IN_COLUMNS.items()},
        owner=row.owner and owner_in(row),
        metadata=json.decode(row.metadata) if row.metadata else {},
    )
    room = replace(room, as_loaded=room)
    # Revoking a key's tokens rewrites no game, so an older row is read without its tokens.
    is_revoked = room.owner and room.token_generation < room.owner.game_token_generation
    return room.without_tokens() if is_revoked else room
