"""The schema. A change here needs a migration, and a test holds the two together."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    text,
)

REVISION = "0019"  # the newest migration

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def microseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


class Moment(TypeDecorator[datetime]):
    """Microseconds since 1970: the same on both databases, and SQLite drops time zones."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else microseconds(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MICROSECOND


def unindexed(column: Column[str]) -> ColumnElement[str]:
    """Hide a column from indexes. SQLite takes the index that matches the most columns."""
    return column + ""


def _of_a_game() -> ForeignKey:
    return ForeignKey("games.id", ondelete="CASCADE")


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


_SERIAL = BigInteger().with_variant(Integer, "sqlite")
_IS_FINISHED = "finished_at IS NOT NULL"
_IS_LISTED = "listed_at IS NOT NULL"
_IS_OPEN = "open_until IS NOT NULL"
_OPEN_GAME = ("open_until", "created_at", "listed_at", "id")  # all that a page is chosen by

metadata = MetaData()

api_keys = Table(
    "api_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("key_hash", Text, nullable=False),
    Column("webhook_url", Text),
    Column("webhook_secret", Text, nullable=False),  # in the clear, because it has to sign
    Column("created_at", Moment, nullable=False),
    Column("revoked_at", Moment),
    Column("token_generation", Integer, nullable=False, server_default="0"),  # of its user tokens
    Column("webhook_types", Text),  # with commas between; null for the default ones
    Column("webhook_stopped_at", Moment),  # by a 410
    Column("old_key_hash", Text),
    Column("old_key_until", Moment),
    Column("old_secret", Text),
    Column("old_secret_until", Moment),
    # A game that was saved under an earlier one has lost its player and host tokens.
    Column("game_token_generation", Integer, nullable=False, server_default="0"),
    Column("last_used_at", Moment),  # to the minute
    Column("old_key_last_used_at", Moment),
    Column("variables", Text),  # those that set it at the last start, with commas between
    Index("api_keys_by_hash", "key_hash", unique=True),
    Index("api_keys_by_old_hash", "old_key_hash"),
)

# The keys and webhook secrets that a command has revoked or replaced. No variable brings them back.
retired_secrets = Table("retired_secrets", metadata, Column("hash", Text, primary_key=True))

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("visibility", Text, nullable=False),
    Column("owner", Text, ForeignKey("api_keys.name")),
    Column("join_code", Text),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False),  # no index, so that a move writes to none
    Column("deadline", Moment),
    Column("room", Text, nullable=False),  # as JSON: see `games.room.StoredRoom`
    Column("turn_seat", Integer),
    Column("queue", Text),  # of quick play, while the table takes strangers
    Column("reminder_at", Moment),  # until the current turn's has been sent
    Column("started_at", Moment),
    Column("finished_at", Moment),
    # These two follow `updated_at`, but are null in most games, whose moves then change no index.
    Column("open_until", Moment),  # for as long as a lobby is listed as having room
    Column("listed_at", Moment),  # the `updated_at` of a game that is in the public listing
    _partial_index("games_by_finish", "owner", "finished_at", "id", where=_IS_FINISHED),
    _partial_index("games_by_reminder", "reminder_at", where="reminder_at IS NOT NULL"),
    _partial_index("games_by_queue", "queue", "created_at", where="queue IS NOT NULL"),
    Index("games_by_join_code", "join_code", unique=True),
    Index("games_by_visibility", "visibility", "created_at", "id"),
    _partial_index("listed_games_by_age", "status", "created_at", "id", where=_IS_LISTED),
    _partial_index("listed_games_by_change", "status", "listed_at", "id", where=_IS_LISTED),
    Index("games_by_owner", "owner", "created_at", "id"),
    Index("games_by_owner_and_status", "owner", "status", "created_at", "id"),
    _partial_index("games_by_deadline", "deadline", where="deadline IS NOT NULL"),
    _partial_index("open_games_by_visibility", "visibility", *_OPEN_GAME, where=_IS_OPEN),
    _partial_index("open_games_by_owner", "owner", *_OPEN_GAME, where=_IS_OPEN),
)

game_metadata = Table(
    "game_metadata",
    metadata,
    Column("game_id", Text, _of_a_game(), primary_key=True),
    Column("pairs", Text, nullable=False),  # as JSON
)

events = Table(
    "events",
    metadata,
    Column("game_id", Text, _of_a_game(), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("type", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("data", Text, nullable=False),
    # These two are secret, and no part of the log: see `games.store.own_rolls`.
    Column("seen_by", Integer),
    Column("roll", Integer),
    sqlite_with_rowid=False,
)

# Every roll and reroll of a game with open dice. They are public once it has finished.
rolls = Table(
    "rolls",
    metadata,
    Column("game_id", Text, _of_a_game(), primary_key=True),
    Column("seq", Integer, primary_key=True),  # of its event
    Column("seat", Integer, nullable=False),
    Column("value", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# Each seat with an external_id in a key's game, so that a user's games can be found. Without a
# cascade, because whoever erases a game must also take it out of `user_totals`.
seats = Table(
    "seats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("external_id", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("is_bot", Boolean, nullable=False),
    Column("has_token", Boolean, nullable=False),
    Column("joined_seq", Integer, nullable=False),
    Column("left_seq", Integer),  # of a seat that was given up in the lobby
    Column("created_at", Moment, nullable=False),  # the game's
    Column("settled_at", Moment),  # the game's updated_at, once it has finished
    Column("finished_at", Moment),  # the game's
    Column("is_banned", Boolean, nullable=False, server_default=false()),  # and so not listed
    # A merge has given the seat to this user, and stored copies of its game may name the guest.
    Column("has_old_copies", Boolean, nullable=False, server_default=false()),
    _partial_index("seats_with_old_copies", "owner", "external_id", where="has_old_copies"),
    Index("seats_by_user", "owner", "external_id", "status", "created_at", "game_id"),
    Index("seats_by_user_and_change", "owner", "external_id", "status", "settled_at", "game_id"),
    _partial_index("seats_in_lobbies", "game_id", where="status = 'lobby'"),  # for quick play
    _partial_index(
        "seats_by_user_and_finish",
        *("owner", "external_id", "status", "finished_at", "game_id"),
        where=_IS_FINISHED,
    ),
)

# A user has a row only while they have a name or a public_id.
profiles = Table(
    "profiles",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("external_id", Text, primary_key=True),
    Column("name", Text),
    Column("public_id", Text),
)

# Users' avoid lists, in the order of `id`. After a merge, a list can name somebody twice.
avoids = Table(
    "avoids",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("external_id", Text, nullable=False),
    Column("avoided", Text, nullable=False),
    Index("avoids_by_user", "owner", "external_id", "avoided"),
    Index("avoids_by_avoided", "owner", "avoided", "external_id"),
)

bans = Table(
    "bans",
    metadata,
    Column("game_id", Text, _of_a_game(), primary_key=True),
    Column("external_id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Index("bans_by_user", "owner", "external_id"),
)

# Each seat whose player is watched for going away. It is due when they will have been gone for
# long enough, or at once if they are away and have been seen again. Otherwise it is not due.
presence = Table(
    "presence",
    metadata,
    Column("id", Text, primary_key=True),  # the game's id and the seat
    Column("game_id", Text, nullable=False),
    Column("is_away", Boolean, nullable=False),
    Column("due_at", Moment),
    _partial_index("presence_by_due_time", "due_at", where="due_at IS NOT NULL"),
)

# Each worker that has a stream or long poll of that seat's open.
holds = Table(
    "holds",
    metadata,
    Column("presence_id", Text, primary_key=True),
    Column("worker", Text, ForeignKey("workers.id"), primary_key=True),
    Index("holds_by_worker", "worker"),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("leased_until", Moment, nullable=False),  # in real time, as sockets are
)

_TOTALS = (
    "games wins claims lowest_raises mia_claims claims_lifted bluffs_caught claims_faced "
    "challenges challenges_won concessions truths_timed ms_before_truths bluffs_timed "
    "ms_before_bluffs shows"
)

# Sums over a user's finished games, so that reading them does not get slower with each game.
user_totals = Table(
    "user_totals",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("external_id", Text, primary_key=True),
    *(Column(name, BigInteger, nullable=False) for name in _TOTALS.split()),
)

ladder_entries = Table(
    "ladder_entries",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("ladder", Text, nullable=False),
    Column("external_id", Text, nullable=False),
    Column("name", Text, nullable=False),  # for a user whose profile has none
    Column("rating", Integer, nullable=False),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("played_at", Moment, nullable=False),
    # With old statistics, Postgres would look for a user by reading all of a key or a ladder. So
    # one index begins with the user. The other has every entry, but serves only queries that ask.
    Index("ladder_entries_by_user", "external_id", "owner", "ladder", unique=True),
    _partial_index(
        "ladder_entries_by_rating", "owner", "ladder", "rating", "id", where="games > 0"
    ),
)

ladder_counts = Table(
    "ladder_counts",
    metadata,
    Column("owner", Text, primary_key=True),
    Column("ladder", Text, primary_key=True),
    Column("rating", Integer, primary_key=True),
    Column("entries", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# The tables that wait in rated quick play. Apart from `games`, it costs other games nothing.
rated_tables = Table(
    "rated_tables",
    metadata,
    Column("game_id", Text, _of_a_game(), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("queue", Text, nullable=False),
    Column("lowest", Integer, nullable=False),  # of its people's ratings
    Column("highest", Integer, nullable=False),
    Column("free_seats", Integer, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("match_at", Moment, nullable=False),  # when it next looks for another table
    Index("rated_tables_by_queue", "queue"),
    Index("rated_tables_by_due_time", "match_at"),
)

# Each seat of a table whose players have moved, with the game and seat that it is now.
moved_seats = Table(
    "moved_seats",
    metadata,
    Column("old_id", Text, primary_key=True),
    Column("old_seat", Integer, primary_key=True),
    Column("game_id", Text, _of_a_game(), nullable=False),
    Column("seat", Integer, nullable=False),
    Column("moved_at", Moment, nullable=False),
    Index("moved_seats_by_game", "game_id"),
    Index("moved_seats_by_age", "moved_at"),
)

user_tokens = Table(
    "user_tokens",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False),
    Column("owner", Text, ForeignKey("api_keys.name"), nullable=False),
    Column("external_id", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("generation", Integer, nullable=False),
    Column("may", Text),  # with commas between; null for all
    Column("created_at", Moment),  # if it was recorded
    Column("expires_at", Moment),
    _partial_index("user_tokens_by_expiry", "expires_at", where="expires_at IS NOT NULL"),
    Index("user_tokens_by_hash", "token_hash", unique=True),
    Index("user_tokens_by_user", "owner", "external_id", "number", unique=True),
)

# The first answers to requests that carried an idempotency key.
replies = Table(
    "replies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game_id", Text, _of_a_game()),
    Column("fingerprint", Text, nullable=False),
    Column("salt", Text, nullable=False),
    Column("token_kinds", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Index("replies_by_game", "game_id"),
    Index("replies_by_age", "created_at"),
)

# Without a foreign key here and in the feed: `game_deleted` outlives its game.
webhooks = Table(
    "webhooks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game_id", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("due_at", Moment),  # while it is pending
    Column("attempts", Integer, nullable=False),
    Column("last_error", Text),
    Column("status", Text, nullable=False),
    Column("settled_at", Moment),  # once it is not
    Index("webhooks_by_game", "game_id", "created_at", "id"),
    Index("webhooks_by_status", "owner", "status", "created_at", "id"),
    _partial_index("webhooks_by_due_time", "owner", "due_at", where="due_at IS NOT NULL"),
    _partial_index("webhooks_by_age", "settled_at", where="settled_at IS NOT NULL"),
)

feed = Table(
    "feed",
    metadata,
    Column("position", _SERIAL, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("reader", Text, nullable=False),  # a user's external_id, or empty for the key
    Column("id", Text, nullable=False),
    Column("type", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("game_id", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("seat", Integer),
    Column("external_id", Text),
    Column("reason", Text),  # of a deletion
    Index("feed_by_reader", "owner", "reader", "position"),
    Index("feed_by_game", "game_id"),
    sqlite_autoincrement=True,  # or the position of an erased row could be given out again
)

# Long work that is not done yet. It seldom has more than a few rows, so it needs no index.
jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("owner", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("leased_until", Moment, nullable=False),
    Column("target", Text, nullable=False, server_default=""),
)

# Versions for what has no row to keep one in: see `core/guards.py`.
guards = Table(
    "guards",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
)

# What each address has stored in new games without a key: see `core/quotas.py`.
address_quotas = Table(
    "address_quotas",
    metadata,
    Column("day", Moment, primary_key=True),
    Column("address_hash", Text, primary_key=True),
    Column("bytes", BigInteger, nullable=False),
)

# SQLite's stand-in for NOTIFY. On Postgres it stays empty.
notices = Table(
    "notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("message", Text, nullable=False),
)

# Requests can race for a unique key of these: a key's name, a join code, an idempotency key,
# a user token's number, a ban. Anywhere else, a duplicate is a bug.
CONTESTED = {it.name for it in (api_keys, bans, games, replies, retired_secrets, user_tokens)}
