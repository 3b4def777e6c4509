"""Work on many rows is finished though Postgres makes it the victim of a deadlock."""

from datetime import UTC, datetime, timedelta

import pytest

from mia_api.core import store as replies
from mia_api.games.store import erasing
from mia_api.keys import actions as keys
from mia_api.notifications import sender
from mia_api.notifications.store import webhooks
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import everything_in, sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.parametrize("dialect", ["postgres"])

TOMORROW = datetime.now(UTC) + timedelta(days=1)


@pytest.fixture
def backend(quiet_api, receiver):
    return Backend(quiet_api, receiver.url)


@pytest.fixture
def lose(quiet_api):
    """Makes the next such changes fail as a victim's do. A real deadlock's victim is luck."""
    url = quiet_api.database_url

    def arrange(change, times=1):
        sql(url, "CREATE SEQUENCE tries")  # which no rollback undoes
        sql(
            url,
            f"""CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                IF nextval('tries') <= {times} THEN RAISE deadlock_detected; END IF;
                RETURN NULL;
            END $$""",
        )
        sql(url, f"CREATE TRIGGER lose AFTER {change} FOR EACH ROW EXECUTE FUNCTION lose()")

    yield arrange
    assert sql(url, "SELECT is_called FROM tries") == [(True,)]


@pytest.mark.parametrize(
    "change", ["DELETE ON user_tokens", "UPDATE ON webhooks", "DELETE ON seats", "UPDATE ON feed"]
)
def test_a_user_is_erased(backend, lose, change):
    backend.sign_in("zelda")
    backend.finished("bob", "zelda")
    lose(change)
    ok(backend.about("zelda", "DELETE"))
    assert "zelda" not in everything_in(backend.api.database_url).lower()


def test_a_large_game_is_deleted(backend, lose, monkeypatch):
    monkeypatch.setattr(erasing, "ROWS_PER_COMMIT", 1)
    table = backend.finished("bob", "zelda")
    lose("DELETE ON webhooks")
    ok(table.request("host", "DELETE"))
    assert sql(backend.api.database_url, "SELECT id FROM games") == []


def test_a_webhook_that_was_delivered_is_noted(backend, lose):
    backend.create("ann", "bob")
    lose("UPDATE OF attempts ON webhooks")
    send, url = sender.Sender(backend.api.service).send_due, backend.api.database_url
    eventually(lambda: send() or not sql(url, "SELECT id FROM webhooks WHERE attempts = 0"))
    assert sql(url, "SELECT DISTINCT status, attempts FROM webhooks") == [("delivered", 1)]


def test_a_key_gives_up_its_receiver(backend, lose):
    backend.create("ann", "bob")
    lose("UPDATE ON webhooks")
    keys.update(backend.api.service.database, backend.name, no_webhook=True)
    assert sql(backend.api.database_url, "SELECT DISTINCT status FROM webhooks") == [("abandoned",)]


def test_a_keys_user_tokens_are_cleared_away(backend, lose):
    backend.sign_in("ann")
    lose("DELETE ON user_tokens")
    keys.update(backend.api.service.database, backend.name, revoke_user_tokens=True)
    assert sql(backend.api.database_url, "SELECT id FROM user_tokens") == []


def test_old_answers_are_cleared_away(backend, lose):
    ok(backend.create("ann", "bob").post(1, "roll", key="once"))
    lose("DELETE ON replies")
    assert replies.erase_older(backend.api.service.database, TOMORROW, 100) == 1
    assert sql(backend.api.database_url, "SELECT id FROM replies") == []


def test_old_webhooks_are_cleared_away(backend, lose):
    backend.create("ann", "bob")
    keys.update(backend.api.service.database, backend.name, no_webhook=True)
    lose("DELETE ON webhooks")
    assert webhooks.erase_settled(backend.api.service.database, TOMORROW, 100)
    assert sql(backend.api.database_url, "SELECT id FROM webhooks") == []


def test_one_who_always_loses_is_told_to_try_again(backend, lose):
    backend.sign_in("ann")
    lose("DELETE ON user_tokens", times=1000)
    assert code(backend.about("ann", "DELETE")) == "unavailable"
