"""A user's profile and record are theirs alone."""

from tests.support.api import Table, ok


def names_at_joining(table):
    return [event["data"]["name"] for event in table.events() if event["type"] == "player_joined"]


def test_a_new_name_spares_a_bot_that_took_the_users_id_after_them(backend):
    table = backend.create("ann", "bob", start=False)
    ok(table.remove(1, 1))
    ok(table.post("host", "players", bot="easy", name="Robot", external_id="ann"))
    backend.put("ann", name="Annie")
    assert names_at_joining(table) == ["Annie", "BOB", "Robot"]


def test_a_new_name_spares_the_others_who_came_to_a_rematch(api, backend):
    (table := backend.create("ann", "bob", settings={"lives": 1})).play_out()
    ok(table.post(1, "rematch"))
    rematch = Table.of_seat(api, ok(table.post(2, "rematch")))
    backend.put("ann", name="Annie")
    assert names_at_joining(rematch) == ["Annie", "BOB"]


def test_a_record_does_not_count_the_games_of_another_keys_namesake(backend, other):
    other.finished("ann", "bob")
    assert [ok(each.about("ann", "GET"))["games"] for each in (backend, other)] == [0, 1]
