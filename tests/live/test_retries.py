import uuid
from functools import partial

import pytest

from tests.support.api import code, ok
from tests.support.database import everything_in, sql
from tests.support.waiting import all_at_once

TWO = {"players": [{"name": "Ann"}, {"name": "Bob"}]}


def new_key():
    return str(uuid.uuid4())


def creating(api):
    return partial(api.post, "/v1/games", TWO)


def joining(api):
    body = {"code": api.create(start=False).view(1)["join_code"], "name": "Cy"}
    return partial(api.post, "/v1/join", body)


def adding(api):
    return partial(api.create(start=False).post, "host", "players", name="Cy")


def rolling(api):
    return partial(api.create().post, 1, "roll")


def timing_out(api):
    return partial(api.create(test={}).post, "host", "timeout")


def rotating(api):
    return partial(api.create().post, 1, "players/1/token")


def rematching(api):
    table = api.create(settings={"lives": 1})
    table.play_out()
    return partial(table.post, 1, "rematch")


@pytest.mark.parametrize(
    "prepare", [creating, joining, adding, rolling, timing_out, rotating, rematching]
)
@pytest.mark.databases("sqlite", "postgres")
def test_eight_copies_at_once_get_one_answer_and_have_one_effect(live, prepare):
    def events():
        return sql(live.database_url, "SELECT count(*) FROM events")[0][0]

    send, twin = prepare(live), prepare(live)
    before = events()
    ok(twin())
    one_effect = events() - before
    assert one_effect > 0

    responses = all_at_once(*[partial(send, key=new_key())] * 8)
    assert all(response.is_success for response in responses)
    assert len({(r.status_code, r.content, r.headers.get("Location")) for r in responses}) == 1
    assert [r.headers.get("Idempotent-Replayed") for r in responses].count("true") == 7
    assert events() - before == 2 * one_effect


def test_a_repeat_gets_the_first_answer_after_the_game_has_moved_on(api):
    table = api.create(rolls=[42, 66])
    first = table.post(1, "roll", key="a")
    ok(table.post(1, "claim", value=65))
    version = ok(table.post(2, "challenge"))["version"]
    assert table.post(1, "roll", key="a").content == first.content  # though a roll is legal again
    assert table.view()["version"] == version
    assert ok(table.post(1, "roll", key="b"))["you"]["roll"]["value"] == 66


def test_a_join_is_replayed_after_its_code_has_stopped_working(api):
    table = api.create(start=False)
    body = {"code": table.view(1)["join_code"], "name": "Cy"}
    join = partial(api.post, "/v1/join", body, key=new_key())
    first = ok(join())
    ok(table.post("host", "start"))
    assert ok(join()) == first


def test_a_key_belongs_to_one_request_of_one_credential(api):
    table = api.create()
    ok(table.post(1, "roll", key="k"))
    assert code(table.post(1, "claim", key="k", value=53)) == "idempotency_key_reused"
    assert code(table.post(1, "roll", key="k", expected_version=5)) == "idempotency_key_reused"
    assert code(table.post(2, "roll", key="k")) == "not_your_turn"
    assert table.types()[-1] == "rolled"


def test_a_refusal_is_not_stored(api):
    table = api.create()
    assert code(table.post(2, "roll", key="k")) == "not_your_turn"
    table.claims(1, 31)
    assert "Idempotent-Replayed" not in table.post(2, "roll", key="k").headers
    assert table.view()["round"]["rolled"] is True


@pytest.mark.parametrize("prepare", [creating, joining, rotating])
def test_a_key_that_needs_uuid_key_must_be_a_uuid(api, prepare):
    for key in ("1", str(uuid.UUID(int=0))):
        assert prepare(api)(key=key).json()["errors"][0]["parameter"] == "Idempotency-Key"


def test_a_key_is_1_to_255_characters(api):
    table = api.create()
    for key in ("", "k" * 256):
        response = table.request(1, "POST", "roll", headers={"Idempotency-Key": key})
        assert code(response) == "validation_failed"
    ok(table.post(1, "roll", key="k" * 255))


def test_stored_answers_hold_neither_tokens_nor_keys(own_api):
    api, key = own_api(), new_key()
    created = ok(api.post("/v1/games", TWO, key=key))
    stored = everything_in(api.database_url)
    assert "player_tokens" in stored
    for secret in (key, created["host_token"], created["player_tokens"][0]["token"]):
        assert secret[6:] not in stored


@pytest.mark.databases("sqlite", "postgres")
def test_answers_are_cleared_away_after_a_day(api, clock):
    create = partial(api.post, "/v1/games", key=new_key())
    first = ok(create())
    for hours, is_replayed in ((23, True), (2, False)):
        clock.jump(hours=hours)
        api.tick("clearing")
        assert (ok(create()) == first) == is_replayed


def test_a_move_can_insist_on_a_version(api):
    table = api.create()
    assert code(table.post(1, "roll", expected_version=4)) == "stale_version"
    assert ok(table.post(1, "roll", expected_version=5))["version"] == 6


def test_a_revoked_token_replays_its_rotation_until_the_new_one_moves_and_nothing_else(api):
    table, key, roll_key = api.create(), new_key(), new_key()
    ok(table.post(1, "roll", key=roll_key))
    rotated = ok(table.post(1, "players/1/token", key=key))

    assert table.view(rotated["token"])["you"]["roll"]
    assert ok(table.post(1, "players/1/token", key=key)) == rotated
    for refused in (
        table.get(1),
        table.post(1, "roll", key=roll_key),
        table.post(1, "roll", key=key),
        table.post(1, "players/1/token"),
        table.post(1, "players/1/token", key=roll_key),
        table.post(1, "players/2/token", key=key),
    ):
        assert code(refused) == "invalid_token"

    ok(table.post(rotated["token"], "claim", value=53))
    assert code(table.post(1, "players/1/token", key=key)) == "invalid_token"
