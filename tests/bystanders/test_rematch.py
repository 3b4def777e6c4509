"""One player's right to a rematch is no other's."""

from tests.support.api import code, ok


def test_a_token_without_the_right_cannot_come_to_a_rematch_that_another_asked_for(backend):
    (table := backend.create("ann", "bob", settings={"lives": 1})).play_out()
    ok(table.post(backend.sign_in("ann"), "rematch"))
    assert code(table.post(backend.sign_in("bob", may=["join"]), "rematch")) == "forbidden"
    assert ok(table.post(backend.sign_in("bob", may=["rematch"]), "rematch"))["seat"] == 2
