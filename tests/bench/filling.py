"""Filling a database quickly, with copies of games that were really played."""

import random
import secrets
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count, cycle, islice, product
from typing import NamedTuple

from sqlalchemy import Column, MetaData, Table, Text, case, func, literal, select

from mia_api.db import tables, transactions
from mia_api.db.urls import open_database
from mia_api.db.writes import Commit, Insert
from mia_api.ladders.model import Skill
from mia_api.ladders.store import Entry
from tests.bench.client import Connection
from tests.bench.databases import tidy_after_loading
from tests.bench.game import SCRIPT, SEATS, Game
from tests.support.database import new_key

# A store grows by its finished games. So the others are as many at any size, and a listing by
# status has to find them among ever more.
LIVE = {"lobby": 100, "playing": 400}
ROUNDS = 3
GAMES_A_USER = 25  # more than a page
ORIGINAL_USER = "the-original-user"
MANY_EVENTS = 2000  # Fewer new rows than this change no plan of Postgres's.

_COPIES = Table(
    "copies",
    MetaData(),
    Column("id", Text),
    Column("original", Text),
    Column("at", tables.Moment),
    Column("external_id", Text),
    Column("join_code", Text),
    prefixes=["TEMPORARY"],
)


class Stored(NamedTuple):
    game: Game  # a copy takes the tokens of its original
    status: str
    is_public: bool
    is_owned: bool
    created_at: datetime | None = None
    original: str | None = None
    user: str | None = None


async def fill(server, size, regulars=()):
    """Bring the database to `size` games. Gives an API key, and the copies, newest first.

    Each of `regulars` is the user of one more of the key's finished games.
    """
    key = new_key(server.database_url)["key"]
    with closing(await Connection.to(server.port)) as connection:
        kinds = product([*LIVE, "finished"], [True, False], [True, False])
        originals = [await _play(connection, key, *kind) for kind in kinds]
    copies = _plan(originals, size - len(originals), regulars)
    server.stop()
    _insert(server.database_url, copies, _statements())
    tidy_after_loading(server.database_url)
    server.start()
    return key, copies


def copy_game(url, game, times, user=ORIGINAL_USER, *, is_recent=False):
    """Copy a finished game, with `user` in the seat of ORIGINAL_USER. The server may be running.

    A recent game still has its stored responses, feed items and webhooks.
    """
    original, now = Stored(game, "finished", is_public=False, is_owned=True), datetime.now(UTC)
    copies = [_plan_copy(original, now - timedelta(seconds=age), user) for age in range(times)]
    _insert(url, copies, [*_statements(), *(_recent_statements() if is_recent else ())])
    if times * game.version >= MANY_EVENTS:
        tidy_after_loading(url)
    return [each.game for each in copies]


def copy_table(url, game_id, users, rating):
    """Copy a table at which two new users wait in rated quick play, and give them this rating.

    In their ids, each of `users` takes the place of ORIGINAL_USER.
    """
    copy, seats, now = _COPIES.c, tables.seats.c, datetime.now(UTC)
    original = Stored(Game(game_id, {}, 0, None), "lobby", is_public=False, is_owned=True)
    copies = [
        _plan_copy(original, now - timedelta(milliseconds=age), user)
        for age, user in enumerate(users)
    ]
    old, new = (f'"ratings":{{"1":{each},"2":{each}}}' for each in (Skill().rating, rating))
    theirs = func.replace(seats.external_id, ORIGINAL_USER, copy.external_id)
    row = {name: literal(rating) for name in ("lowest", "highest")}
    row["match_at"] = literal(now + timedelta(hours=1), tables.Moment)  # as if it had just looked
    statements = [
        *_game_statements(func.replace(tables.games.c.room, old, new)),
        _copy(seats.game_id, created_at=copy.at, external_id=theirs),
        _copy(tables.rated_tables.c.game_id, created_at=copy.at, **row),
    ]
    _insert(url, copies, statements)


def give_ratings(url, owner, ladders):
    """Store entries in new ladders. `ladders` has each user's rating, by the ladder's name."""
    now, writes = datetime.now(UTC), []
    for name, ratings in ladders.items():
        ladder = {"owner": owner, "ladder": name}
        for user, rating in ratings.items():
            row = {"id": Entry.new(user).id, "external_id": user, "name": "Ann", "rating": rating}
            row |= Skill(rating)._asdict() | {"games": 20, "wins": 10, "played_at": now}
            writes.append(Insert(tables.ladder_entries, ladder | row))
        for rating, entries in Counter(ratings.values()).items():
            row = {"rating": rating, "entries": entries}
            writes.append(Insert(tables.ladder_counts, ladder | row))
    _write(url, writes)


def give_profiles(url, owner, users):
    rows = ({"owner": owner, "external_id": id, "name": "Ann", "public_id": id} for id in users)
    _write(url, [Insert(tables.profiles, row) for row in rows])


def spread_ratings(count):
    """The ratings of this many users, as a ladder has them when it has been played for long."""
    draw = random.Random(count).gauss
    return {f"user-{number}": round(draw(1500, 200)) for number in range(count)}


def lengthen(url, game, version):
    """Repeat the rounds in the log of a finished game, until it has this many events."""
    events, rolls, games = tables.events, tables.rolls, tables.games
    with _loading(url) as connection:
        log = connection.execute(events.select().filter_by(game_id=game.id).order_by("seq")).all()
        start = [each.type for each in log].index("round_started")
        longer = [*log[:start], *islice(cycle(log[start:-1]), version - start - 1), log[-1]]
        for table in (events, rolls):
            old = connection.execute(table.select().filter_by(game_id=game.id)).mappings()
            at = {row["seq"]: row for row in old}
            new = [{**at[it.seq], "seq": seq} for seq, it in enumerate(longer, 1) if it.seq in at]
            if new:
                connection.execute(table.delete().filter_by(game_id=game.id))
                connection.execute(table.insert(), new)
        room = func.replace(games.c.room, f'"version":{game.version}', f'"version":{version}')
        connection.execute(games.update().filter_by(id=game.id).values(version=version, room=room))
    game.version = version


async def _play(connection, key, status, is_public, is_owned):
    players = [{"name": f"Player {seat}"} for seat in SEATS]
    players[0]["external_id"] = ORIGINAL_USER
    game = await Game.create(
        connection,
        key if is_owned else None,
        ROUNDS,
        players=players,
        start=status != "lobby",
        visibility="public" if is_public else "unlisted",
    )
    await game.play(connection, len(SCRIPT) * {"lobby": 0, "playing": 1}.get(status, ROUNDS))
    return Stored(game, status, is_public, is_owned)


def _plan(originals, size, regulars):
    chosen = []
    for status, wanted in (LIVE | {"finished": size - sum(LIVE.values())}).items():
        chosen += islice(cycle(each for each in originals if each.status == status), wanted)
    random.shuffle(chosen)
    users = cycle(range((sum(each.is_owned for each in chosen) - len(regulars)) // GAMES_A_USER))
    finished = [
        n for n, each in enumerate(chosen, 1) if each.is_owned and each.status == "finished"
    ]
    regular_at = dict(zip(random.sample(finished, len(regulars)), regulars, strict=True))
    now = datetime.now(UTC)
    return [
        _plan_copy(
            each,
            now - timedelta(minutes=age),
            (regular_at.get(age) or f"user-{next(users)}") if each.is_owned else ORIGINAL_USER,
        )
        for age, each in zip(count(1), chosen)
    ]


def _plan_copy(original, created_at, user):
    game = replace(original.game, id=f"g_{secrets.token_hex(16)}")
    return original._replace(game=game, created_at=created_at, original=original.game.id, user=user)


def _insert(url, copies, statements):
    rows = [
        {
            "id": each.game.id,
            "original": each.original,
            "at": each.created_at,
            "external_id": each.user,
            "join_code": f"{number:08}",
        }
        for number, each in enumerate(reversed(copies))
    ]
    with _loading(url) as connection:
        _COPIES.create(connection)
        connection.execute(_COPIES.insert(), rows)
        for statement in statements:
            connection.execute(statement)


def _write(url, writes):
    with _loading(url) as connection:
        transactions.write(connection, [Commit(writes, {})])


@contextmanager
def _loading(url):
    database = open_database(url, timeout=600)
    with database.transaction() as connection:
        # Only for the speed of loading: both end with this connection.
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("SET session_replication_role = replica")
        else:
            connection.exec_driver_sql("PRAGMA cache_size = -500000")
        yield connection
    database.engine.dispose()


def _if_set(*columns):
    return {each.name: case((each.is_not(None), _COPIES.c.at)) for each in columns}


def _game_statements(room=tables.games.c.room):
    copy, games = _COPIES.c, tables.games.c
    yield _copy(
        games.id,
        created_at=copy.at,
        updated_at=copy.at,
        join_code=case((games.join_code.is_not(None), copy.join_code)),
        room=func.replace(room, ORIGINAL_USER, copy.external_id),
        **_if_set(games.started_at, games.finished_at, games.listed_at),
    )
    yield _copy(tables.events.c.game_id, at=copy.at)
    yield _copy(tables.rolls.c.game_id)
    yield _copy(tables.game_metadata.c.game_id)


def _statements():
    yield from _game_statements()
    copy, seats, totals = _COPIES.c, tables.seats.c, tables.user_totals.c
    times = _if_set(seats.settled_at, seats.finished_at)
    yield _copy(seats.game_id, created_at=copy.at, external_id=copy.external_id, **times)
    # Only `games` is true here. The other sums are as quick to read whatever they are.
    sums = select(
        seats.owner, seats.external_id, *(func.count().label(each.name) for each in totals[2:])
    )
    is_copy = seats.game_id.in_(select(copy.id).where(copy.external_id != ORIGINAL_USER))
    counted = sums.where(is_copy, seats.status == "finished")
    yield tables.user_totals.insert().from_select(
        list(totals), counted.group_by(seats.owner, seats.external_id)
    )


def _recent_statements():
    copy, feed = _COPIES.c, tables.feed.c

    def for_the_copy(text):
        text = func.replace(text, ORIGINAL_USER, copy.external_id)
        return func.replace(text, copy.original, copy.id)

    def new_id(old):
        return old + func.substr(copy.id, 3, 12)

    for row in (tables.replies.c, tables.webhooks.c):
        yield _copy(row.game_id, id=new_id(row.id), body=for_the_copy(row.body))
    users = {each.name: for_the_copy(each) for each in (feed.reader, feed.external_id)}
    yield _copy(feed.game_id, id=new_id(feed.id), **users)


def _copy(game_id, **changed):
    """Copy rows from the table of the column `game_id`, oldest game first, as life would."""
    table = game_id.table
    changed[game_id.name] = _COPIES.c.id
    columns = [each for each in table.c if each is not table.autoincrement_column]
    rows = select(*(changed.get(column.name, column) for column in columns))
    rows = rows.join_from(_COPIES, table, game_id == _COPIES.c.original).order_by(_COPIES.c.at)
    return table.insert().from_select(columns, rows)
