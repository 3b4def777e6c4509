"""kill -9, in the middle of play."""

from contextlib import suppress
from uuid import uuid4

import httpx
import pytest

from tests.faults.clients import TIMEOUT, faults_in, in_background
from tests.faults.wire import answer, head, send
from tests.support.api import Api, ok
from tests.support.waiting import eventually, metric

GAMES = 6
CRASHES = 3
MOVES_BETWEEN_CRASHES = 8
EVENT_OF = {"roll": "rolled", "claim": "claimed", "challenge": "round_ended"}


class Mover:
    """Plays both seats of a game flat out, and remembers what it was told."""

    def __init__(self, api):
        self.table = api.create(settings={"scoring": "points", "rounds": 200})
        self.acknowledged = []  # (move, the game in its answer)
        self._in_flight = self._move_in(self.table.created["game"])

    def _move_in(self, game):
        round = game["round"]
        move = {"who": round["turn_seat"], "key": str(uuid4())}
        if round["rolled"]:
            return move | {"route": "claim", "value": 53}
        return move | {"route": "challenge" if round["claim"] else "roll"}

    def move(self):
        game = ok(self.table.post(**self._in_flight))
        self.acknowledged.append((self._in_flight, game))
        self._in_flight = self._move_in(game)

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while True:
                self.move()


def crash_under_load(server, movers):
    goals = {mover: len(mover.acknowledged) + MOVES_BETWEEN_CRASHES for mover in movers}
    playing = [in_background(mover.play_until_cut_off) for mover in movers]
    eventually(lambda: all(len(each.acknowledged) >= goals[each] for each in movers), TIMEOUT)
    server.kill()
    for each in playing:
        each.result(TIMEOUT)


def assert_log_holds_each_move_once(mover):
    log = mover.table.events()
    assert [event["seq"] for event in log] == list(range(1, len(log) + 1))
    moves = [event["type"] for event in log if event["type"] in EVENT_OF.values()]
    assert moves == [EVENT_OF[move["route"]] for move, _ in mover.acknowledged]
    assert len(log) == mover.acknowledged[-1][1]["version"]

    seen = [game["you"]["roll"] for move, game in mover.acknowledged if move["route"] == "roll"]
    lifted = [event["data"]["result"]["roll"] for event in log if event["type"] == "round_ended"]
    assert lifted == seen[: len(lifted)]


@pytest.mark.databases("sqlite", "postgres")
def test_a_killed_server_loses_no_acknowledged_move_and_applies_a_retry_once(serve):
    server = serve()
    movers = [Mover(Api(server.url)) for _ in range(GAMES)]
    for _ in range(CRASHES):
        crash_under_load(server, movers)
        server.start()
        for mover in movers:
            # Whether the move in flight was committed is luck, but the one before it was.
            move, game = mover.acknowledged[-1]
            assert ok(mover.table.post(**move)) == game
            mover.move()
            assert_log_holds_each_move_once(mover)
    assert faults_in(server) == []


@pytest.mark.databases("sqlite")
def test_a_killed_worker_is_replaced_and_the_metrics_forget_only_its_waiters(serve):
    server = serve(workers=1, MIA_METRICS="true")
    api = Api(server.url)
    table = api.create()
    ok(table.post(1, "roll"))
    with send(server, head(f"GET {table.path}/stream")) as stream:
        assert answer(stream).status == 200
        assert metric(api, "mia_waiters") == 1
        [worker] = server.worker_processes()
        worker.kill()
        eventually(lambda: not worker.is_running())

    ok(table.post(1, "claim", value=53))
    ok(table.post(2, "roll"))
    assert metric(api, "mia_waiters") == 0
    assert metric(api, 'mia_events_total{type="rolled"}') == 2
