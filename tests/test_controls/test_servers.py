"""`serve --temporary` and its flags, with real workers."""

import json
from datetime import timedelta
from email.utils import parsedate_to_datetime
from functools import partial

import pytest
from standardwebhooks import Webhook

from mia_api.clock import REAL_TIME
from tests.faults.clients import TIMEOUT, Listener, faults_in, in_background
from tests.support.api import code, ok
from tests.support.commands import mia_api
from tests.support.waiting import all_at_once, eventually
from tests.test_controls.test_clock import DAY, advance, now

pytestmark = pytest.mark.databases("sqlite")

STEERING = [
    ("GET", "/v1/test/clock", None),
    ("POST", "/v1/test/clock", {"advance_seconds": 600}),
    ("POST", "/v1/test/clock", {"advance_seconds": "much"}),
    ("PUT", "/v1/test/dice", {"rolls": [21]}),
]


def test_the_key_and_its_secret_are_printed_first_and_work(serve_for_tests, receiver):
    flags = ["--key", "app", "--webhook", receiver.url, "--events", "player_joined"]
    server = serve_for_tests(*flags, MIA_REQUIRE_KEY="true")
    labels = [line.partition(":")[0] for line in server.output().splitlines()]
    assert labels[:5] == ["Database", "Key", "Secret", "Reset", "Serving"]
    server.api.create(1, start=False, api_key=server.printed("Key"))
    advance(server.api, 0)
    [sent] = receiver.deliveries
    assert (
        Webhook(server.printed("Secret")).verify(sent.body, sent.headers)["type"] == "player_joined"
    )
    assert "Secret" not in serve_for_tests("--key", "app").output()


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--test-routes"], "--test-routes goes with --temporary"),
        (["--key", "app"], "--key goes with --temporary"),
        (["--key", "app", "--webhook", "http://127.0.0.1"], "--webhook goes with --temporary"),
        (["--temporary", "--events", "timed_out"], "--events goes with --temporary and --key"),
        (["--temporary", "--key", ""], "A key's name must be"),
        (["--temporary", "--key", "app", "--webhook", "x"], "--webhook must be"),
        (["--temporary", "--key", "app", "--events", "rolled"], "no type 'rolled'"),
    ],
)
def test_a_wrong_flag_is_named_and_leaves_nothing(tmp_path, flags, told):
    url = f"sqlite:///{tmp_path}/mia.db"
    done = mia_api(url, "serve", "--port", "0", *flags, TMPDIR=str(tmp_path))
    assert (done.returncode > 0, done.stdout, list(tmp_path.iterdir())) == (True, "", [])
    assert told in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("flags", [[], ["--temporary"], ["--temporary", "--key", "app"]])
def test_no_other_server_can_be_steered(serve, flags):
    wishes = {"MIA_TEST_ROUTES": "true", "MIA_CLOCK": "1"}
    api = serve(*flags, workers=1, **wishes).api
    table = api.create(settings={"turn_seconds": 600})
    assert {code(api.request(*request)) for request in STEERING} == {"not_a_test_server"}
    assert "timed_out" not in table.types()


def test_a_server_on_a_test_servers_database_takes_neither_its_time_nor_its_dice(
    serve_for_tests, serve_on
):
    steered = serve_for_tests(workers=1).api
    advance(steered, 100 * DAY)
    ok(steered.request("PUT", "/v1/test/dice", {"rolls": [21] * 20}))
    api = serve_on(steered.database_url, workers=1, fresh=True).api
    games = [ok(api.create().post(1, "roll")) for _ in range(20)]
    assert {game["you"]["roll"]["value"] for game in games} != {21}
    assert games[0]["created_at"] < (REAL_TIME.now() + timedelta(days=1)).isoformat()


def test_all_workers_share_the_clock_a_new_one_too_and_advances_add_up(serve_for_tests):
    server = serve_for_tests(workers=3)
    api = server.api
    tables = [api.create(3, settings={"turn_seconds": 3600}) for _ in range(4)]
    listener = Listener(tables[0])
    ok(api.request("PUT", "/v1/test/dice", {"rolls": [66, 65, 64, 63]}))
    all_at_once(*[partial(advance, api, 900)] * 8)
    assert [table.view()["last_result"]["roll"]["value"] for table in tables] == [66, 65, 64, 63]
    assert [table.types().count("timed_out") for table in tables] == [2] * 4
    listener.hears("round_ended")
    assert faults_in(server) == []

    for worker in (workers := server.worker_processes()):
        worker.kill()
    eventually(lambda: not any(worker.is_running() for worker in workers))
    dates = [parsedate_to_datetime(api.get("/healthz").headers["Date"]) for _ in range(5)]
    for told in (*dates, *all_at_once(*[partial(now, api)] * 12)):
        assert (told - REAL_TIME.now()).total_seconds() == pytest.approx(7200, abs=100)


def test_an_advance_awaits_the_webhook_that_a_loop_is_sending_and_does_not_repeat_it(
    serve_for_tests, receiver
):
    server = serve_for_tests("--key", "app", "--webhook", receiver.url, "--events", "game_started")
    api, key = server.api, server.printed("Key")
    receiver.open.clear()
    table = api.create(api_key=key)
    eventually(lambda: receiver.deliveries)
    advancing = in_background(partial(advance, api, 3600))
    table.play_out()
    assert (advancing.done(), len(receiver.deliveries)) == (False, 1)
    receiver.open.set()
    advancing.result(TIMEOUT)
    [webhook] = ok(api.get("/v1/webhooks", key))["webhooks"]
    assert (webhook["status"], len(receiver.deliveries)) == ("delivered", 1)


def test_a_worker_that_dies_in_an_advance_loses_no_webhook(serve_for_tests, receiver):
    server = serve_for_tests("--key", "app", "--webhook", receiver.url, "--events", "timed_out")
    api, key = server.api, server.printed("Key")
    api.create(api_key=key, settings={"turn_seconds": 600})
    receiver.open.clear()
    advancing = in_background(partial(advance, api, 600))
    eventually(lambda: receiver.deliveries)
    for worker in (workers := server.worker_processes()):
        worker.kill()
    assert advancing.exception(TIMEOUT)
    eventually(lambda: not any(worker.is_running() for worker in workers))
    receiver.open.set()
    advance(api, 0)
    assert [each["status"] for each in ok(api.get("/v1/webhooks", key))["webhooks"]] == [
        "delivered"
    ]


def test_a_grace_time_from_the_command_line_starts_at_the_servers_time(serve_for_tests):
    server = serve_for_tests("--key", "app")
    api, old = server.api, server.printed("Key")
    advance(api, 30 * DAY)
    done = mia_api(api.database_url, "keys", "update", "app", "--new-key", "--grace", "1h")
    for status in (200, 401):
        advance(api, 1800)
        assert api.get("/v1/games", old).status_code == status
    ok(api.get("/v1/games", json.loads(done.stdout)["key"]))
