"""A game together with all that hosting it takes: who may enter, and its clock."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple, Self

from msgspec.structs import replace

from mia_api.auth import tokens
from mia_api.auth.callers import Owner
from mia_api.bots.hard.habits import Read
from mia_api.errors import Refusal
from mia_api.games.statistics import Statistics
from mia_api.rules import lobby
from mia_api.rules.events import BotLevel
from mia_api.rules.state import Game, Player
from mia_api.rules.values import Roll, Secret

Visibility = Literal["unlisted", "public", "private"]
RemovalReason = Literal["removed", "away", "not_accepted"]
DeletionReason = Literal["deleted", "expired", "retention", "moved"]
NO_HOST = ""  # the hash of no token
MOST_JOINS = 1000  # Past these, only the host and the key can seat anybody.
LOBBY_STALE_AFTER = timedelta(days=1)


class OpenDice(Secret, frozen=True, omit_defaults=True):
    seed: str
    rolls_taken: int = 0
    entropy: str = ""  # the newest that a player has sent

    @classmethod
    def new(cls) -> Self:
        return cls(secrets.token_hex(32))

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.seed.encode()).hexdigest()

    @property
    def next_roll(self) -> Roll:
        message = f"{self.rolls_taken + 1}:{self.entropy}"
        digest = hmac.digest(self.seed.encode(), message.encode(), "sha256")
        return Roll.of_throw(int.from_bytes(digest) % 36)


class Seat(NamedTuple):
    token_hash: str | None  # none for a bot, and for a user who plays by user token alone
    external_id: str | None = None
    revoked_hash: str | None = None  # may still replay the rotation that revoked it
    rotations: int = 0
    rotations_by_key: int = 0  # of those
    public_id: str | None = None


class Script(Secret, frozen=True):
    """The dice of a test game, and how far it has got through them."""

    rolls: tuple[int, ...] = ()
    seed: int = 0
    rolls_taken: int = 0
    choices_made: int = 0
    lives: tuple[int, ...] = ()  # at the start, from seat 1


class QuickPlay(NamedTuple):
    """Which bots take a quick game's free seats, and how long after it opened."""

    bot: BotLevel
    bots_after_seconds: int


class RatingRange(NamedTuple):
    """How far apart the ratings at a table of rated quick play may be."""

    points: int = 100
    per_second: int = 10  # more, for each whole second that the table has waited


class Turn(NamedTuple):
    began_at: datetime
    deadline: datetime | None  # its own, which an absence does not shorten


class Absence(NamedTuple):
    """A player's latest."""

    number: int
    since: datetime | None  # none once they are back


class Reactions(NamedTuple):
    """What a seat has sent, as far as its limits need to know."""

    total: int = 0
    recent: tuple[datetime, ...] = ()


class Join(NamedTuple):
    joiner: str  # a hash of their address or id, cut too short to tell anybody who they were
    at: int  # seconds since 1970


class StoredRoom(
    Secret, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="format", tag=3
):
    """The part of a room that is stored as JSON, just as it is.

    So these fields, and those of all that they hold, keep their names and their order, and a new
    one needs a default. No default may change, because a field that has it is left out.
    """

    game: Game
    host_hash: str
    seats: Mapping[int, Seat] = {}
    token_generation: int = 0  # its key's, when the token hashes were saved
    turn: Turn | None = None
    timed_out_at: Mapping[int, datetime] = {}  # when the clock last played for each seat
    lobby_seconds: int | None = None
    absences: Mapping[int, Absence] = {}
    reactions: Mapping[int, Reactions] = {}
    departed: Mapping[int, str | None] = {}  # the token hashes of seats given up in the lobby
    removals: Mapping[int, RemovalReason] = {}  # for those of them that were taken away
    recent_joins: tuple[Join, ...] = ()  # by code, in the last hour
    bots_removed: int = 0  # in the lobby
    banned_seats: frozenset[int] = frozenset()
    script: Script | None = None
    open_dice: OpenDice | None = None
    labels: Mapping[str, str] = {}
    users_only: bool = False
    allows_rematch: bool = True
    rematch_of: str | None = None
    rematch_id: str | None = None
    returned: tuple[int, ...] = ()  # in a rematch, the seats that people have come back to
    tally: Mapping[str, int] = {}  # of the events that have a limit
    start_when_full: bool = False
    quick_play: QuickPlay | None = None
    statistics: Statistics = Statistics()
    reads: Mapping[int, Read] = {}  # what the `hard` bots make of each player
    keeps_rolls: bool = False  # True if every roll since the game's start is stored.
    erased_seats: frozenset[int] = frozenset()  # whose rolls have gone with their user
    ladder: str | None = None
    ratings: Mapping[int, int] = {}  # by seat, as at the start
    rating_changes: Mapping[int, int] = {}
    rating_range: RatingRange | None = None  # in quick play


class Room(StoredRoom, frozen=True, kw_only=True):
    """A whole room. Each of these fields has a column of its name, but for the last four."""

    id: str
    visibility: Visibility
    created_at: datetime
    updated_at: datetime
    started_at: datetime | None = None
    finished_at: datetime | None = None
    join_code: str | None = None
    deadline: datetime | None = None  # when the clock next ends a turn or a lobby
    reminder_at: datetime | None = None
    queue: str | None = None  # of quick play, while the table takes strangers
    owner: Owner | None = None  # the API key that made it
    metadata: Mapping[str, str] = {}  # It has a table of its own.
    new_rolls: tuple[Roll, ...] = ()  # one for each roll and reroll in the game's news
    as_loaded: "Room | None" = None  # saving writes what differs from it; a new room has none

    @property
    def users(self) -> dict[str, int]:
        """The seat of each person who has an external_id."""
        people = (player.seat for player in self.game.players if not player.bot)
        return {id: seat for seat in people if (id := self.seats[seat].external_id)}

    @property
    def has_people(self) -> bool:
        return not all(player.bot for player in self.game.players)

    @property
    def waits_for_a_bot(self) -> bool:
        """This is true only after a bot has failed: otherwise bots move within the same change."""
        round = self.game.round
        return round is not None and self.game.player(round.turn_seat).bot is not None

    @property
    def is_deserted(self) -> bool:
        """People have been in the lobby, and all have left."""
        joins = self.tally.get("player_joined", 0)
        return not self.has_people and joins > len(self.game.players) + self.bots_removed

    @property
    def is_waiting_for_strangers(self) -> bool:
        return bool(self.quick_play) and self.game.status == "lobby" and not self.rematch_of

    @property
    def watched_seats(self) -> set[int]:
        """Those whose players are either there or away."""
        if not self.game.settings.away_seconds or self.game.status == "finished":
            return set()
        return {each.seat for each in self.game.still_in if not (each.bot or each.invited)}

    @property
    def starts_at(self) -> datetime | None:
        is_waiting = self.quick_play and self.game.status == "lobby" and self.has_people
        return self.deadline if is_waiting else None

    @property
    def expires_at(self) -> datetime | None:
        if self.lobby_seconds is None or self.game.status != "lobby":
            return None
        return self.created_at + timedelta(seconds=self.lobby_seconds)

    @property
    def open_until(self) -> datetime | None:
        """For how long it is listed as having room, unless it changes."""
        takes_joins = (
            self.join_code and self.free_seats and self.tally.get("player_joined", 0) < MOST_JOINS
        )
        if not takes_joins or self.script or self.is_deserted:
            return None
        stale_at = self.updated_at + LOBBY_STALE_AFTER
        return min(stale_at, self.expires_at or stale_at)

    @property
    def free_seats(self) -> int:
        return self.game.settings.max_players - len(self.game.players)

    def has_all_rolls_of(self, seat: int) -> bool:
        """Whether every roll that this seat's player has seen is stored."""
        kept_from_the_start = self.keeps_rolls or self.open_dice is not None
        return (
            kept_from_the_start or self.game.status == "lobby"
        ) and seat not in self.erased_seats

    def is_owned_by(self, key_name: str) -> bool:
        return self.owner is not None and self.owner.name == key_name

    def away_since(self, seat: int) -> datetime | None:
        return self.absences[seat].since if seat in self.absences else None

    def with_seat(self, number: int, **changes: Any) -> Self:
        return replace(self, seats={**self.seats, number: self.seats[number]._replace(**changes)})

    def without_tokens(self) -> Self:
        seats = {n: it._replace(token_hash=None, revoked_hash=None) for n, it in self.seats.items()}
        return replace(self, host_hash=NO_HOST, seats=seats, departed=dict.fromkeys(self.departed))


class NewPlayer(NamedTuple):
    name: str | None = None  # a bot may go without, and so may a user who has one in their profile
    bot: BotLevel | None = None
    external_id: str | None = None
    invited: bool = False
    public_id: str | None = None


def give_seat(
    room: Room, player: NewPlayer, seat: int | None = None, token: str | None = None
) -> tuple[Room, int]:
    """The room with the player in it, and their seat: the next one, unless it is given."""
    name, bot, external_id, invited, public_id = player
    seat = seat or room.game.next_seat
    room.game.require("lobby")
    for number, taken in room.seats.items():
        if external_id and taken.external_id == external_id:
            detail = f"Seat {number} already has this external_id."
            game_id = room.id if room.as_loaded else None
            raise Refusal("already_seated", detail, seat=number, game_id=game_id)
    name = name or f"{bot} bot {seat}".capitalize()
    lives = dict(enumerate(room.script.lives, 1)).get(seat) if room.script else None
    game = lobby.sit_down(room.game, Player(seat, name, bot, first_lives=lives, invited=invited))
    taken = Seat(token and tokens.digest(token), external_id, public_id=public_id)
    return replace(room, game=game, seats={**room.seats, seat: taken}), seat
