"""A user token is for one user of one key, whoever else has that id."""

from tests.support.api import ok


def test_namesakes_of_two_keys_may_use_the_same_idempotency_key(api, backend, other):
    key = "4f0c7a52-9d1e-4b8a-a3c6-27e5d0b9f184"
    ours, theirs = (
        ok(api.post("/v1/quick-play", {"name": "Ann"}, token=each.sign_in("ann"), key=key))
        for each in (backend, other)
    )
    assert ours["game"]["id"] != theirs["game"]["id"]


def test_revoking_all_of_a_keys_tokens_spares_another_keys_users(api, backend, other):
    token = other.sign_in("ann")
    backend.update(revoke_user_tokens=True)
    ok(api.get("/v1/user", token))
