"""Giving a repeated request its first answer again."""

from datetime import datetime

from msgspec import json

from mia_api.auth.tokens import TokenFactory, digest, sign
from mia_api.core import payloads
from mia_api.core.call import Call
from mia_api.core.payloads import Json
from mia_api.core.store import replies
from mia_api.core.store.replies import Reply
from mia_api.db.writes import Insert
from mia_api.errors import Refusal


def make_token_factory(call: Call, salt: str | None = None) -> TokenFactory:
    return TokenFactory(_secret(call), salt)


def record(
    call: Call, factory: TokenFactory, answer: Json, game_id: str | None, now: datetime
) -> Insert:
    """The answer as it can be stored: each token in it is replaced by its hash."""
    assert call.idempotency_key
    body = payloads.dump_without_metadata(answer)
    for token in (*factory.tokens, *_own_token(call)):
        body = body.replace(token, digest(token))
    id, fingerprint = (sign(_scope(call), each) for each in ("id", call.idempotency_key.request))
    return replies.insert(Reply(id, game_id, fingerprint, factory.salt, factory.kinds, body, now))


def recall(call: Call) -> Json | None:
    """The answer that this idempotency key has already had, if it has had one."""
    if call.idempotency_key is None:
        return None
    if (reply := replies.find(call.service.database, sign(_scope(call), "id"))) is None:
        return None
    if reply.fingerprint != sign(_scope(call), call.idempotency_key.request):
        detail = "This Idempotency-Key was used for another request. Use a new key for this one."
        raise Refusal("idempotency_key_reused", detail)
    body = reply.body
    made = list(map(make_token_factory(call, reply.salt).make, reply.token_kinds))
    if not all(digest(token) in body for token in made):
        detail = (
            "This request already succeeded with another API key. Only that key gets its tokens."
        )
        raise Refusal("idempotency_key_reused", detail)
    for token in (*made, *_own_token(call)):
        body = body.replace(digest(token), token)
    body = replies.restore_metadata(call.service.database, reply.game_id, body)
    return json.decode(body, type=Json)


def _scope(call: Call) -> str:
    """Whose idempotency key it is. An API key's belong to its name, and outlive a new key."""
    assert call.idempotency_key
    return f"\n{call.key.name}\n{call.idempotency_key.value}" if call.key else _secret(call)


def _own_token(call: Call) -> list[str]:
    """A user who takes a seat is answered with their own token."""
    return [call.credential] if call.user and call.credential else []


def _secret(call: Call) -> str:
    """The credential and the key, joined by a newline, which neither can hold. Never stored."""
    return f"{call.credential or ''}\n{call.idempotency_key.value}" if call.idempotency_key else ""
