"""Work on many rows is finished though Postgres makes it the victim of a deadlock."""

import pytest

from mia_api.games.store import tombstones
from tests.support.api import code, ok
from tests.support.backend import Backend
from tests.support.database import everything_in, sql

pytestmark = pytest.mark.databases("postgres")


@pytest.fixture
def backend(api, receiver):
    return Backend(api, receiver.url)


@pytest.fixture
def lose(api):
    """Makes the next such changes fail as a victim's do. A real deadlock's victim is luck."""
    url = api.database_url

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
    monkeypatch.setattr(tombstones, "ROWS_PER_COMMIT", 1)
    table = backend.finished("bob", "zelda")
    lose("DELETE ON webhooks")
    ok(table.request("host", "DELETE"))
    assert sql(backend.api.database_url, "SELECT id FROM games") == []


def test_a_webhook_that_was_delivered_is_noted(backend, lose):
    backend.create("ann", "bob")
    lose("UPDATE OF attempts ON webhooks")
    backend.api.send_webhooks()
    url = backend.api.database_url
    assert sql(url, "SELECT DISTINCT status, attempts FROM webhooks") == [("delivered", 1)]


def test_a_key_gives_up_its_receiver(backend, lose):
    backend.create("ann", "bob")
    lose("UPDATE ON webhooks")
    backend.update(no_webhook=True)
    assert sql(backend.api.database_url, "SELECT DISTINCT status FROM webhooks") == [("abandoned",)]


def test_a_keys_user_tokens_are_cleared_away(backend, lose):
    backend.sign_in("ann")
    lose("DELETE ON user_tokens")
    backend.update(revoke_user_tokens=True)
    assert sql(backend.api.database_url, "SELECT id FROM user_tokens") == []


def test_old_answers_are_cleared_away(backend, clock, lose):
    ok(backend.create("ann", "bob").post(1, "roll", key="once"))
    lose("DELETE ON replies")
    clock.jump(days=1)
    backend.api.tick("clearing")
    assert sql(backend.api.database_url, "SELECT id FROM replies") == []


def test_old_webhooks_are_cleared_away(backend, clock, lose):
    backend.create("ann", "bob")
    backend.update(no_webhook=True)
    lose("DELETE ON webhooks")
    clock.jump(days=3)
    backend.api.tick("clearing")
    assert sql(backend.api.database_url, "SELECT id FROM webhooks") == []


def test_one_who_always_loses_is_told_to_try_again(backend, lose):
    backend.sign_in("ann")
    lose("DELETE ON user_tokens", times=1000)
    assert code(backend.about("ann", "DELETE")) == "unavailable"
