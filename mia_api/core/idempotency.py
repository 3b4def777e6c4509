"""Giving a repeated request its first answer again."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import orjson

from mia_api.core import store as replies
from mia_api.core.call import Call, Retry
from mia_api.core.json import Json
from mia_api.core.service import Service
from mia_api.core.store import Reply
from mia_api.core.tokens import Mint, digest, sign
from mia_api.db.writes import Insert
from mia_api.errors import Refusal

KEPT_FOR = timedelta(hours=24)


def mint_for(call: Call) -> Mint:
    return Mint(_secret(call))


def record(call: Call, mint: Mint, answer: Json, game_id: str | None, now: datetime) -> Insert:
    """The answer as it can be stored: each token in it is replaced by its hash."""
    assert call.retry
    body = orjson.dumps(answer).decode()
    for token in (*mint.tokens, *_own_token(call)):
        body = body.replace(token, digest(token))
    secret = _secret(call)
    fingerprint = sign(secret, call.retry.request)
    id = sign(secret, "id")
    return replies.insert(Reply(id, game_id, fingerprint, mint.salt, mint.kinds, body, now))


def recall(call: Call) -> Json | None:
    """The answer that this idempotency key has already had, if it has had one."""
    if call.retry is None:
        return None
    secret = _secret(call)
    if (reply := replies.find(call.service.database, sign(secret, "id"))) is None:
        return None
    if reply.fingerprint != sign(secret, call.retry.request):
        detail = "This Idempotency-Key was used for another request. Give each request its own."
        raise Refusal("idempotency_key_reused", detail)
    body = reply.body
    for token in (*map(Mint(secret, reply.salt).token, reply.token_kinds), *_own_token(call)):
        body = body.replace(digest(token), token)
    answer: Json = orjson.loads(body)
    return answer


def as_first_stored(call: Call) -> Call:
    """1.0.0 kept the quotes around a key. Use that form if a reply is stored under it."""
    if call.retry and call.retry.as_sent:
        quoted = replace(call, retry=Retry(call.retry.as_sent, call.retry.request))
        if replies.find(call.service.database, sign(_secret(quoted), "id")):
            return quoted
    return call


def forget_old(service: Service, limit: int) -> int:
    return replies.erase_older(service.database, datetime.now(UTC) - KEPT_FOR, limit)


def _own_token(call: Call) -> list[str]:
    """A user who takes a seat is answered with their own token."""
    return [call.credential] if call.user and call.credential else []


def _secret(call: Call) -> str:
    """The credential and the key, joined by a newline, which neither can hold. Never stored."""
    return f"{call.credential or ''}\n{call.retry.key}" if call.retry else ""
