"""Separate servers on one database are one service."""

import random
from uuid import uuid4

import pytest

from tests.faults.clients import Listener, faults_in
from tests.support.api import Api, Table, ok
from tests.support.waiting import all_at_once

pytestmark = pytest.mark.databases("sqlite", "postgres")

GAMES = 3


class Balancer(Api):
    """Sends each request to any of the servers."""

    def __init__(self, apis):
        self._apis = apis

    def request(self, *args, **options):
        return random.choice(self._apis).request(*args, **options)


def test_games_are_played_through_either_server_and_heard_once_on_both(
    serve_on, empty_database_url
):
    # Started together, so that they also race to migrate the empty database.
    servers = all_at_once(*[lambda: serve_on(empty_database_url)] * 2)
    apis = [Api(server.url) for server in servers]

    def play():
        table = Balancer(apis).create(3, settings={"lives": 2})
        at_each = [Table(api, table.created) for api in apis]
        listeners = [Listener(each, who) for each in at_each for who in (1, None)]

        key = str(uuid4())
        rolls = all_at_once(*(lambda at=at: ok(at.post(1, "roll", key)) for at in at_each))
        assert rolls[0] == rolls[1]
        assert table.types().count("rolled") == 1

        version = table.play_out()["version"]
        log = table.events()
        assert [event["seq"] for event in log] == list(range(1, version + 1))
        for listener in listeners:
            assert listener.to_the_end() == log

    all_at_once(*[play] * GAMES)
    assert [fault for server in servers for fault in faults_in(server)] == []
