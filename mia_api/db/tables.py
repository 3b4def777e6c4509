"""The schema. A change here needs a migration, and a test holds the two together."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    BigInteger,
    Column,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    text,
)

REVISION = "0002"  # the newest migration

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


def _of_a_game() -> ForeignKey:
    return ForeignKey("games.id", ondelete="CASCADE")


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
    Index("api_keys_by_hash", "key_hash", unique=True),
)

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
    Column("state", Text, nullable=False),
    Index("games_by_join_code", "join_code", unique=True),
    Index("games_by_visibility", "visibility", "created_at", "id"),
    Index("games_by_visibility_and_status", "visibility", "status", "created_at", "id"),
    Index("games_by_owner", "owner", "created_at", "id"),
    Index("games_by_owner_and_status", "owner", "status", "created_at", "id"),
    Index(
        "games_by_deadline",
        "deadline",
        sqlite_where=text("deadline IS NOT NULL"),
        postgresql_where=text("deadline IS NOT NULL"),
    ),
)

events = Table(
    "events",
    metadata,
    Column("game_id", Text, _of_a_game(), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("type", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Lets a key find the games of one of its users, newest first.
external_ids = Table(
    "external_ids",
    metadata,
    Column("game_id", Text, _of_a_game(), primary_key=True),
    Column("external_id", Text, primary_key=True),
    Column("owner", Text, nullable=False),
    Column("created_at", Moment, nullable=False),  # the game's
    Index("external_ids_by_owner", "owner", "external_id", "created_at", "game_id"),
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

# The outbox: webhooks that no receiver has accepted yet.
webhooks = Table(
    "webhooks",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game_id", Text, _of_a_game(), nullable=False),
    Column("owner", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("last_error", Text),
    Index("webhooks_by_game", "game_id"),
    Index("webhooks_by_due_time", "owner", "due_at"),
)

# SQLite's stand-in for NOTIFY. On Postgres it stays empty.
notices = Table(
    "notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("message", Text, nullable=False),
)

# Requests can race for a unique key of these: a key's name, a join code, an idempotency key.
# Anywhere else, a duplicate is a bug.
CONTESTED = {api_keys.name, games.name, replies.name}
