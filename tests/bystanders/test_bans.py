"""Banning a bot bans no user."""

from tests.support.api import ok
from tests.support.backend import person


def test_a_user_may_sit_where_a_bot_with_their_id_was_banned(backend):
    table = backend.create({"bot": "easy", "external_id": "ann"}, "bob", start=False)
    ok(table.remove("host", 1, ban=True))
    ok(table.post("host", "players", **person("ann")))
