"""Ordinary moves on Postgres, saved in one statement instead of five or more each.

A single statement is its own transaction, so this is as durable and as atomic as the long way in
`saving`, whose effect it must match.
"""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import text

from mia_api.db.postgres import CHANNEL, Postgres
from mia_api.db.tables import microseconds

# A game that somebody else has locked is skipped, so that it holds up none of the others.
_SAVE = text(f"""
    WITH asked AS (
        SELECT * FROM json_to_recordset(CAST(:moves AS json)) AS (
            place int, game_id text, old_version int, version int, updated_at bigint,
            deadline bigint, state text, status text, join_code text,
            events json, replies json, webhooks json)
    ), free AS (
        SELECT id FROM games WHERE id = ANY(ARRAY(SELECT game_id FROM asked))
        FOR NO KEY UPDATE SKIP LOCKED
    ), moved AS (
        UPDATE games
        SET version = asked.version, updated_at = asked.updated_at, deadline = asked.deadline,
            state = asked.state, status = asked.status, join_code = asked.join_code
        FROM asked
        WHERE id = ANY(ARRAY(SELECT id FROM free)) AND id = game_id AND games.version = old_version
        RETURNING asked.*, owner
    ), logged AS (
        INSERT INTO events SELECT event.*
        FROM moved, json_populate_recordset(CAST(NULL AS events), moved.events) AS event
    ), remembered AS (
        INSERT INTO replies SELECT reply.*
        FROM moved, json_populate_recordset(CAST(NULL AS replies), moved.replies) AS reply
    ), posted AS (
        INSERT INTO webhooks SELECT webhook.*
        FROM moved, json_populate_recordset(CAST(NULL AS webhooks), moved.webhooks) AS webhook
        WHERE EXISTS (SELECT FROM api_keys WHERE name = moved.owner AND webhook_url IS NOT NULL
                      AND revoked_at IS NULL)
    )
    SELECT place, pg_notify('{CHANNEL}', game_id || ' ' || version) FROM moved
""")


def save(database: Postgres, moves: Sequence[dict[str, Any]]) -> list[bool]:
    """Whether each was saved. A move has the columns of `asked`."""
    asked = [move | {"place": place} for place, move in enumerate(moves)]
    json = orjson.dumps(asked, microseconds, orjson.OPT_PASSTHROUGH_DATETIME).decode()
    saved = {row.place for row in database.write(_SAVE, {"moves": json})}
    return [place in saved for place in range(len(moves))]
