"""What a change to a rated game means for its ladder, and the ratings that the game shows."""

from msgspec.structs import replace

from mia_api.auth.callers import HOST, KEYS, Caller
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.games.room import Room
from mia_api.ladders import results
from mia_api.ladders.results import Result
from mia_api.ladders.store import LadderId


def apply(work: UnitOfWork, room: Room) -> Room:
    """The ratings follow the ladder until the start. The game's end then changes the ladder."""
    assert room.owner, "only a key has ladders"
    assert room.ladder
    ladder, seats = LadderId(room.owner.name, room.ladder), room.users
    was = room.as_loaded.game.status if room.as_loaded else "lobby"
    if was == "lobby":
        ratings = results.read_ratings(work.database, ladder, seats)
        room = replace(room, ratings={seats[user]: rating for user, rating in ratings.items()})
    if was != "finished" and room.game.status == "finished":
        changes = results.record(work, ladder, _list_results(room))
        room = replace(room, rating_changes={seats[user]: by for user, by in changes.items()})
    return room


def refuse_host_token(room: Room, caller: Caller) -> None:
    """An app may give it to a phone, which must not decide who wins or loses points."""
    if room.ladder and caller == HOST:
        KEYS.check(caller, "The host token cannot do this in a rated game.")


def forget(room: Room, seat: int) -> Room:
    """Ratings would tell which games one erased user has played."""
    ratings, changes = (
        {number: value for number, value in each.items() if number != seat}
        for each in (room.ratings, room.rating_changes)
    )
    return replace(room, ratings=ratings, rating_changes=changes)


def _list_results(room: Room) -> dict[str, Result]:
    """Nobody has a place in a game that was aborted."""
    players = {user: room.game.player(seat) for user, seat in room.users.items()}
    return {
        user: Result(player.name, player.place, player.seat in room.game.winner_seats)
        for user, player in players.items()
        if player.place and player.out_reason != "no_show"
    }
