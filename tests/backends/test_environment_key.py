"""MIA_API_KEY and its companions. Building the application is a start."""

import json
from functools import partial

import pytest
from standardwebhooks import Webhook

from mia_api.auth import environment_key, keys, tokens
from mia_api.auth.store import api_keys
from mia_api.config import BadSetting, Config, unknown_variables
from mia_api.errors import Refusal
from tests.support.backend import Backend, listed
from tests.support.commands import mia_api, one_line
from tests.support.database import everything_in, opened
from tests.support.waiting import all_at_once, eventually
from tests.test_controls.test_resetting import reset

A, B, C = (tokens.make_key() for _ in range(3))
SECRET, NEW_SECRET = (tokens.make_webhook_secret() for _ in range(2))
URL = "http://127.0.0.1:1/hunter2"

on_both = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def start(database_url, clock):
    """Does to the database what a start with these settings does."""

    def start(api_key, **more):
        with opened(database_url) as database:
            wanted = environment_key.read(Config(api_key=api_key, **more))
            environment_key.apply(database, clock.now(), wanted)

    return start


@pytest.fixture
def command(database_url, clock):
    def run(action, *args, **options):
        with opened(database_url) as database:
            return action(database, clock.now(), *args, **options)

    return run


@pytest.fixture
def hook(receiver):
    return {"webhook_url": receiver.url, "webhook_secret": SECRET}


def working(api, *candidates):
    return [key for key in candidates or (A, B, C) if api.get("/v1/games", key).status_code == 200]


def verify(secret, delivery):
    return Webhook(secret).verify(delivery.body, delivery.headers)


@on_both
def test_one_start_gives_a_backend_its_key_and_its_webhooks(
    serve_on, empty_database_url, receiver, tmp_path
):
    generated = json.loads(mia_api("no database", "keys", "generate").stdout)
    key, secret = generated["key"], generated["webhook_secret"]
    files = {}
    for name, value in (
        ("API_KEY", key),
        ("WEBHOOK_SECRET", secret),
        ("WEBHOOK_URL", receiver.url),
    ):
        (tmp_path / name).write_text(f"\ufeff{value}\r\n", encoding="utf-8")
        files[f"MIA_{name}_FILE"] = str(tmp_path / name)
    server = serve_on(
        empty_database_url, MIA_API_KEY_NAME="shop", MIA_WEBHOOK_EVENTS="game_started", **files
    )
    server.api.create(api_key=key)
    [delivery] = eventually(lambda: receiver.deliveries)
    assert verify(secret, delivery)["type"] == "game_started"

    server.stop()
    [shown] = json.loads(mia_api(empty_database_url, "keys", "list").stdout)
    assert (shown["name"], shown["events"], len(shown["set_by"])) == ("shop", ["game_started"], 4)
    assert shown["last_used_at"]
    assert key[6:] not in everything_in(empty_database_url) + server.output()
    assert secret[6:] not in server.output()
    assert [line for line in server.log() if line["level"] != "info"] == []


def test_another_wsgi_server_gets_the_key_too_once_it_has_migrated(
    own_api, api_on, empty_database_url
):
    assert working(own_api(api_key=A)) == [A]
    with pytest.raises(BadSetting, match="mia-api migrate"):
        api_on(empty_database_url, api_key=A)


@on_both
@pytest.mark.parametrize(
    "steps",
    [
        [("A", "A"), ("B,A", "AB"), ("B", "B")],
        [("A", "A"), ("B", "B"), ("B,A", "AB"), ("C,B", "BC")],
        [("B,A", "AB"), ("A", "AB"), ("B", "B")],
        [("B,A", "AB"), ("A,B", "AB"), ("A", "A")],
        [("A,", "A"), ("A,A", "A"), ("B , A", "AB")],
        [("A", "A"), ("revoke", ""), ("A", ""), ("B", "B"), ("A", "B")],
        [("A", "A"), ("revoke", ""), ("B,A", "B"), ("B,A", "B")],
        [("B,A", "AB"), ("revoke", ""), ("B,A", ""), ("A", ""), ("B", ""), ("C", "C"), ("A", "C")],
    ],
    ids=[
        "a rotation",
        "a rotation that ended too soon",
        "an old server restarts in a rotation",
        "a rotation is undone",
        "templates",
        "an old server restarts with a revoked key",
        "a revoked key gets no grace",
        "revoked in a rotation",
    ],
)
def test_which_keys_work_after_each_start(api, start, command, clock, steps):
    values = str.maketrans({"A": A, "B": B, "C": C})
    for value, expected in steps:
        if value == "revoke":
            command(keys.revoke, "app")
        else:
            start(value.translate(values))
        clock.jump(days=30)
        assert "".join(working(api)) == expected.translate(values), value


def test_a_key_that_a_command_made_is_taken_over_with_all_that_it_has(api, start, receiver):
    backend = Backend(api, receiver.url, "game_started")
    table, user = backend.create("ann", "bob"), backend.sign_in("ann")
    start(backend.key, api_key_name=backend.name)
    start(f"{A},{backend.key}", api_key_name=backend.name)
    assert listed(api, A) == listed(api, backend.key) == listed(api, user) == [table.id]
    api.send_webhooks()
    assert [verify(backend.secret, it)["type"] for it in receiver.deliveries] == ["game_started"]


@pytest.mark.parametrize("value", ["{}", A + ",{}"], ids=["new", "old"])
def test_another_names_key_stops_the_start_and_changes_nothing(api, value):
    other = Backend(api)
    before, value = everything_in(api.database_url), value.format(other.key)
    told = one_line(mia_api(api.database_url, "serve", "--port", "0", MIA_API_KEY=value))
    assert (other.name in told, "MIA_API_KEY_NAME" in told, other.key in told) == (
        True,
        True,
        False,
    )
    assert everything_in(api.database_url) == before


def test_a_revoked_key_does_not_come_back_under_another_name(start, command):
    start(A)
    command(keys.revoke, "app")
    start(B)
    start(C)
    with pytest.raises(BadSetting, match="revoked"):
        start(A, api_key_name="other")


@on_both
@pytest.mark.parametrize("status", [500, 410])
def test_a_restart_with_the_same_values_changes_nothing(api, start, hook, receiver, clock, status):
    restart = partial(start, f"{B},{A}", **hook | {"webhook_secret": f"{NEW_SECRET},{SECRET}"})
    restart()
    receiver.status = status
    api.create(api_key=A)
    api.send_webhooks()
    api.tick("key uses")
    before = everything_in(api.database_url)
    clock.jump(hours=1)
    restart()
    assert f"HTTP {status}" in before
    assert everything_in(api.database_url) == before


def test_a_new_url_resumes_webhooks_after_a_410(api, start, hook, receiver):
    start(A, **hook)
    receiver.status = 410
    api.create(api_key=A)
    api.send_webhooks()
    receiver.status = 200
    start(A, **hook | {"webhook_url": f"{receiver.url}?2"})
    api.send_webhooks()
    assert len(receiver.accepted()) == 2


def test_webhooks_carry_both_signatures_while_both_secrets_are_listed(api, start, hook, receiver):
    for secrets in ([SECRET], [NEW_SECRET, SECRET], [NEW_SECRET]):
        start(A, **hook | {"webhook_secret": ",".join(secrets)})
        api.create(api_key=A)
        api.send_webhooks()
        delivery = receiver.deliveries[-1]
        assert len(delivery.headers["webhook-signature"].split()) == len(secrets)
        assert all(verify(secret, delivery) for secret in secrets)


def test_only_remove_ends_the_webhook_and_abandons_those_pending(api, start, command, hook):
    start(A, webhook_events="game_started", **hook)
    api.create(api_key=A)
    start(A)
    [shown] = command(keys.list_keys)
    assert (shown["webhook_url"], shown["events"]) == (hook["webhook_url"], ["game_started"])
    assert (shown["pending"], shown["set_by"]) == (1, ["MIA_API_KEY"])
    start(A, webhook_url="Remove")
    [shown] = command(keys.list_keys)
    assert (shown["webhook_url"], shown["pending"]) == (None, 0)


def test_a_start_logs_what_it_has_changed_and_no_value(start, hook, caplog):
    start(A, **hook)
    caplog.clear()
    start(A, **hook)
    assert caplog.messages == []
    start(B, **hook)
    [line] = map(json.loads, caplog.messages)
    assert (line["event"], line["variables"]) == ("key_changed", ["MIA_API_KEY"])
    assert B not in caplog.text


def test_a_grace_is_refused_during_a_rotation(start, command):
    start(f"{B},{A}")
    with pytest.raises(Refusal, match="Finish that rotation"):
        command(keys.update, "app", new_key=True, grace="1h")


def test_a_start_does_not_undo_the_cure_for_a_leak(api, start, command, hook, receiver, caplog):
    start(A, **hook)
    cured = command(keys.update, "app", new_key=True, new_secret=True)
    start(A, **hook)
    assert working(api, A, cured["key"]) == [cured["key"]]
    api.create(api_key=cured["key"])
    api.send_webhooks()
    assert verify(cured["webhook_secret"], receiver.deliveries[0])
    assert caplog.text.count("variable_not_applied") == 2


def test_a_commands_grace_ends_when_it_was_to(api, start, command, clock):
    start(A)
    new = command(keys.update, "app", new_key=True, grace="1h")["key"]
    for value in (A, new, f"{new},{A}"):
        start(value)
        assert working(api, A, new) == [A, new]
    clock.jump(hours=1)
    assert working(api, A, new) == [new]


def test_a_command_says_when_the_next_start_will_undo_it(database_url, start, command, hook):
    start(A, **hook)
    done = mia_api(database_url, "keys", "update", "app", "--no-webhook", "--events", "timed_out")
    assert ("MIA_WEBHOOK_URL" in done.stderr, "MIA_WEBHOOK_EVENTS" in done.stderr) == (True, False)
    start(A, **hook)
    [shown] = command(keys.list_keys)
    assert (shown["webhook_url"], shown["events"]) == (hook["webhook_url"], ["timed_out"])


@on_both
def test_servers_can_start_at_once(api, start, hook):
    for value, expected in ((A, [A]), (f"{B},{A}", [A, B]), (C, [C])):
        all_at_once(*[partial(start, value, **hook)] * 8)
        assert working(api) == expected


@on_both
def test_a_revocation_during_a_start_is_not_lost(api, start, command, monkeypatch):
    start(A)
    update = api_keys.update

    def revoke_first(*args):
        monkeypatch.undo()
        command(keys.revoke, "app")
        return update(*args)

    monkeypatch.setattr(api_keys, "update", revoke_first)
    start(f"{B},{A}")
    assert working(api) == [B]


@pytest.mark.parametrize(
    ("named", "variables"),
    [
        ("MIA_API_KEY must", {"MIA_API_KEY": "hunter2"}),
        ("MIA_API_KEY must", {"MIA_API_KEY": "mia_k_hunter2" + A[6:30]}),
        ("MIA_API_KEY must", {"MIA_API_KEY": f"{A}-hunter2"}),
        ("MIA_API_KEY must", {"MIA_API_KEY": f"{A},hunter2"}),
        ("MIA_API_KEY must", {"MIA_API_KEY": f",{A}"}),
        ("MIA_API_KEY takes", {"MIA_API_KEY": f"{A},{B},{C}"}),
        ("MIA_API_KEY is too easy", {"MIA_API_KEY": "mia_k_" + "hunter2" * 6}),
        ("MIA_API_KEY_NAME", {"MIA_API_KEY_NAME": "a/b"}),
        ("MIA_WEBHOOK_SECRET must", {"MIA_WEBHOOK_SECRET": "whsec_hunter2"}),
        ("MIA_WEBHOOK_SECRET must", {"MIA_WEBHOOK_SECRET": SECRET[:39]}),
        ("MIA_WEBHOOK_SECRET is too easy", {"MIA_WEBHOOK_SECRET": "whsec_" + "hunter2" * 8}),
        ("MIA_WEBHOOK_URL must", {"MIA_WEBHOOK_URL": "http://a:hunter2@127.0.0.1"}),
        ("MIA_WEBHOOK_URL needs", {"MIA_WEBHOOK_URL": URL}),
        ("MIA_WEBHOOK_EVENTS", {"MIA_WEBHOOK_EVENTS": "game_over"}),
        ("MIA_WEBHOOK_URL is for", {"MIA_API_KEY": "", "MIA_WEBHOOK_URL": URL}),
        ("MIA_API_KEY_NAME is for", {"MIA_API_KEY": "", "MIA_API_KEY_NAME": "shop"}),
    ],
)
def test_a_bad_value_stops_the_start_with_one_line_and_no_secret(tmp_path, named, variables):
    url, variables = f"sqlite:///{tmp_path}/mia.db", {"MIA_API_KEY": A} | variables
    told = one_line(mia_api(url, "serve", "--port", "0", **variables))
    assert named in told
    assert not any(secret in told for secret in ("hunter2", A[6:30], SECRET[6:30]))
    assert list(tmp_path.iterdir()) == []


def test_settings_neither_show_their_secrets_nor_are_taken_for_misspellings():
    assert A not in repr(Config.from_environment({"MIA_API_KEY": A}))
    assert unknown_variables({"MIA_API_KEY_FILE": "", "MIA_WEBHOOK_SECRET_FILE": ""}) == {}


def test_a_test_server_has_the_key_beside_its_own_after_a_reset_too(serve_for_tests):
    server = serve_for_tests("--key", "test", MIA_API_KEY=A)
    both = [A, server.printed("Key")]
    assert working(server.api, *both) == both
    assert mia_api(server.api.database_url, "keys", "revoke", "app").returncode == 0
    assert working(reset(server), *both) == both
    assert A not in server.output()


def test_the_flags_can_name_the_same_key_and_then_win(serve_for_tests, receiver):
    variables = {"MIA_API_KEY": A, "MIA_WEBHOOK_URL": URL, "MIA_WEBHOOK_SECRET": SECRET}
    server = serve_for_tests("--key", "app", "--webhook", receiver.url, **variables)
    assert (server.printed("Key"), server.printed("Secret")) == (A, SECRET)
    reset(server).create(api_key=A)
    assert verify(SECRET, eventually(lambda: receiver.deliveries)[0])
