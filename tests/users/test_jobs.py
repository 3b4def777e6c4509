"""Work on all of a user's games is finished, whatever becomes of the request that began it."""

from contextlib import suppress
from copy import copy
from functools import partial
from itertools import count

import httpx
import pytest
from msgspec.structs import replace

from mia_api.auth.callers import UserId
from mia_api.core import jobs
from mia_api.core.call import Call
from mia_api.core.store import job_rows
from mia_api.core.unit_of_work import UnitOfWork
from mia_api.db import fences
from mia_api.errors import Unavailable
from mia_api.games import effects
from mia_api.games.store import queries
from mia_api.rules.events import PlayerRenamed
from mia_api.users import erasure
from tests.faults.clients import TIMEOUT, faults_in, in_background
from tests.support.api import code, ok
from tests.support.backend import Backend, invitee, person
from tests.support.database import everything_in, sql
from tests.support.waiting import all_at_once, eventually

pytestmark = pytest.mark.databases("sqlite", "postgres")

LEASE = jobs.LEASE.total_seconds()


@pytest.fixture
def break_off(backend, monkeypatch):
    """Sends a request about a user, and fails it after so many steps. False if it needed fewer."""

    def send(user, route="", after=0, method="DELETE", **body):
        steps = count()

        def fail(_seconds):
            if next(steps) == after:
                raise Unavailable("the test has stopped it")

        with monkeypatch.context() as patch:
            patch.setattr(jobs, "yield_to_requests", fail)
            return backend.about(user, method, route, body=body or None).status_code == 503

    return send


@pytest.fixture
def break_off_merge(break_off):
    return lambda guest, into, after=0: break_off(into, "/merge", after, "POST", **{"from": guest})


def names(tables, seat=1):
    return {table.view()["players"][seat - 1]["name"] for table in tables}


def is_stored(api, user):
    return user in everything_in(api.database_url).lower()


def jobs_left(api):
    return sorted(kind for (kind,) in sql(api.database_url, "SELECT kind FROM jobs"))


def test_an_erasure_that_breaks_off_at_any_step_finishes_by_itself(api, backend, clock, break_off):
    for step in count():
        user = f"zelda-{step}"
        backend.sign_in(user)
        backend.finished("bob", user)
        table = backend.create("bob", user, "cy")
        ok(table.post(1, "roll", key="stored"))
        if not break_off(user, after=step):
            break
        assert is_stored(api, user)
        clock.jump(seconds=LEASE)
        api.tick("jobs")
        assert not is_stored(api, user), step
        assert table.types().count("player_erased") == 1
    assert step > 4


def test_a_renaming_that_breaks_off_at_any_step_finishes_by_itself(api, backend, break_off):
    tables = [make("ann", "bob") for make in (backend.create, backend.finished) for _ in range(2)]
    for step in count():
        if not break_off("ann", after=step, method="PUT", name=f"Ann {step}"):
            break
        api.advance(seconds=LEASE)
        assert names(tables) == {f"Ann {step}"}
        assert {table.types().count("player_renamed") for table in tables} == {step + 1}
    assert step > 2


def test_a_merge_that_breaks_off_at_any_step_finishes_by_itself(api, backend, break_off_merge):
    for step in count():
        guest, target = f"zelda-{step}", f"ann-{step}"
        seated = {"name": "Guest", "external_id": guest}
        backend.put("cy", avoid=[guest])
        ok(backend.finished(seated, "bob").remove("host", 1, ban=True))
        backend.finished(seated, target)
        table = backend.create("bob", seated, start=False)
        ok(table.post("host", "start", key="stored"))
        if not break_off_merge(guest, target, after=step):
            break
        api.advance(seconds=LEASE)
        assert not is_stored(api, guest), step
        assert table.types().count("player_renamed") == 1
        assert ok(backend.about(target, "GET"))["games"] == 2
    assert step > 6


def test_clearing_a_name_first_finishes_the_renaming_before_it(backend, break_off):
    tables = [backend.create("ann", "bob") for _ in range(3)]
    assert break_off("ann", method="PUT", name="Polite")
    backend.put("ann", clear=["name"])
    assert names(tables) == {"Polite"}


@pytest.mark.parametrize(("erased", "left"), [("ann", "Anonymous"), ("zelda", "ZELDA")])
def test_an_erasure_comes_after_a_merge_that_has_begun(api, backend, break_off_merge, erased, left):
    tables = [backend.create("zelda", "bob", "cy") for _ in range(3)]
    assert break_off_merge("zelda", "ann", after=0)
    ok(backend.about(erased, "DELETE"))
    assert (names(tables), jobs_left(api)) == ({left}, [])


@pytest.mark.parametrize(("erased", "left"), [("ann", "ZELDA"), ("zelda", "Anonymous")])
def test_a_merge_comes_after_an_erasure_that_has_begun(api, backend, break_off, erased, left):
    tables = [backend.create("zelda", "bob", "cy") for _ in range(3)]
    assert break_off(erased)
    ok(backend.merge("zelda", into="ann"))
    assert (names(tables), jobs_left(api)) == ({left}, [])


def test_a_merge_comes_after_one_into_its_guest(api, backend, break_off_merge):
    for _ in range(3):
        backend.finished("zelda", "bob")
    assert break_off_merge("zelda", "yves")
    ok(backend.merge("yves", into="ann"))
    assert ok(backend.about("ann", "GET"))["games"] == 3
    assert not is_stored(api, "yves")


def test_revoking_finishes_by_itself(api, backend, break_off):
    tables, lost = [backend.create("ann", "bob") for _ in range(3)], backend.sign_in("ann")
    assert break_off("ann", "/tokens")
    assert code(tables[0].get(lost)) == "invalid_token"
    api.advance(seconds=LEASE)
    assert [code(table.get(1)) for table in tables] == ["invalid_token"] * 3
    assert jobs_left(api) == []


def test_many_requests_that_wait_for_one_job_run_it_once(api, backend, break_off, monkeypatch):
    tables, runs, finish = [backend.create("ann", "bob") for _ in range(5)], [], erasure.finish
    assert break_off("ann")
    monkeypatch.setitem(
        api.service.jobs, "erase_user", lambda *args: runs.append(1) or finish(*args)
    )
    tokens = all_at_once(*[partial(backend.sign_in, "ann")] * 6)
    assert (len(runs), names(tables)) == (1, {"Anonymous"})
    assert all(api.get("/v1/user", token).is_success for token in tokens)


def test_a_job_is_left_to_its_runner_for_as_long_as_it_makes_steps(
    api, backend, clock, monkeypatch, caplog
):
    for _ in range(3):
        backend.create("zelda", "bob")

    def slowly(_seconds):
        clock.jump(seconds=LEASE / 2)
        api.tick("jobs")

    caplog.set_level("INFO", "mia_api")
    monkeypatch.setattr(jobs, "yield_to_requests", slowly)
    ok(backend.about("zelda", "DELETE"))
    assert "job_resumed" not in caplog.text


@pytest.mark.parametrize("first", ["", "/tokens"])
def test_after_a_204_no_earlier_job_touches_a_user_who_comes_back(api, backend, break_off, first):
    backend.create("ann", "bob")
    assert break_off("ann", first)
    ok(backend.about("ann", "DELETE"))
    table = backend.create("ann", "bob")
    api.advance(hours=1)
    assert table.view(1)["players"][0]["name"] == "ANN"


def test_a_run_that_is_overtaken_by_its_repeat_stops(api, backend, monkeypatch):
    backend.create("ann", "bob")
    tables = []

    def overtaken(_seconds):
        monkeypatch.undo()
        ok(backend.about("ann", "DELETE"))
        tables.append(backend.create("ann", "bob"))

    monkeypatch.setattr(jobs, "yield_to_requests", overtaken)
    ok(backend.about("ann", "DELETE"))
    assert tables[0].view(1)["players"][0]["name"] == "ANN"


JOBS = {
    "erasure": {"user": "ann"},
    "revocation": {"user": "ann", "route": "/tokens"},
    "merge": {"user": "target", "route": "/merge", "method": "POST", "from": "ann"},
}


def assert_ann_plays(table, token=1):
    game = table.view(token)
    assert (game["status"], game["players"][0]["name"]) == ("playing", "ANN")
    assert table.view("host")["players"][0]["external_id"] == "ann"


@pytest.mark.parametrize("job", JOBS)
def test_a_job_that_is_resumed_spares_a_game_that_began_since(api, backend, break_off, job):
    for _ in range(3):
        backend.create("ann", "bob")
    assert break_off(**JOBS[job])
    table = backend.create("ann", "bob")
    api.advance(seconds=LEASE)
    assert_ann_plays(table)


@pytest.mark.parametrize("way", ["sign-in", "add", "join", "accept", "quick", "rematch", "rotate"])
def test_every_way_to_a_token_or_a_seat_first_finishes_that_users_jobs_alone(
    api, backend, monkeypatch, way
):
    lobby = backend.create(*[invitee("ann")] * (way == "accept"), start=False, joinable=True)
    join = person("ann") | {"code": lobby.view("host")["join_code"]}
    finished, stranger = backend.finished("ann", "bob"), Backend(api)
    with monkeypatch.context() as crashed:
        crashed.setattr(jobs, "run", lambda *_: None)
        backend.put("ann", name="Ann")
        ok(backend.about("cy", "DELETE"))
        ok(stranger.about("ann", "DELETE"))
    requests = {
        "sign-in": partial(backend.about, "ann", "POST", "/tokens"),
        "add": partial(lobby.post, "host", "players", **person("ann")),
        "join": partial(api.post, "/v1/join", join, token=backend.key),
        "accept": partial(api.post, "/v1/join", join, token=backend.key),
        "quick": partial(api.post, "/v1/quick-play", person("ann"), token=backend.key),
        "rematch": partial(finished.post, 1, "rematch"),
        "rotate": partial(finished.post, backend.key, "players/1/token"),
    }
    ok(requests[way]())
    assert (names([finished]), jobs_left(api)) == ({"Ann"}, ["erase_user"] * 2)


@pytest.mark.parametrize("job", JOBS)
def test_a_job_that_begins_while_a_seat_is_taken_is_finished_first(api, backend, monkeypatch, job):
    save = effects.save

    def begin_a_job_first(*args):
        monkeypatch.undo()
        with monkeypatch.context() as crashed:
            crashed.setattr(jobs, "run", lambda *_: None)
            send(backend, **JOBS[job])
        return save(*args)

    monkeypatch.setattr(effects, "save", begin_a_job_first)
    table = backend.create("ann", "bob")
    api.advance(seconds=LEASE)
    assert_ann_plays(table)


def send(backend, user, route="", method="DELETE", **body):
    ok(backend.about(user, method, route, body=body or None))


@pytest.mark.parametrize("job", JOBS)
def test_a_worker_that_is_paused_at_any_point_of_a_job_commits_nothing_once_it_is_done(
    api, own_api, monkeypatch, job
):
    slow = own_api()
    database, read = slow.service.database, slow.service.database.rows

    def run_with_a_pause(before_read):
        """Another worker repeats the request in the pause, and the user then plays again."""
        backend, reads, meanwhile = Backend(api), count(), []
        backend.create("ann", "bob")

        def overtake():
            send(backend, **JOBS[job])
            table = backend.create("ann", "bob")
            backend.put("bob", avoid=["ann"])
            return table, everything_in(api.database_url)

        def pause_and_read(*args):
            if fences.is_fenced() and next(reads) == before_read:
                meanwhile.append(in_background(overtake).result(TIMEOUT))
            return read(*args)

        monkeypatch.setattr(database, "rows", pause_and_read)
        (on_slow := copy(backend)).api = slow
        send(on_slow, **JOBS[job])
        return meanwhile

    for before_read in count():
        if not (meanwhile := run_with_a_pause(before_read)):
            break
        [(table, stored)] = meanwhile
        assert everything_in(api.database_url) == stored, before_read
        assert_ann_plays(table)
    assert before_read > 5


def test_a_commit_that_could_share_a_batch_is_fenced_out_too(api):
    table, work = api.create(), UnitOfWork(Call(api.service))
    room = queries.by_id(work.database, table.id)
    effects.save(work, replace(room, game=room.game.announce(PlayerRenamed(1))))
    with fences.fenced_by(job_rows.build_lock(["done"])), pytest.raises(fences.FencedOut):
        work.commit()
    assert "player_renamed" not in table.types()


def test_a_user_whose_job_is_being_finished_holds_up_nobody_in_quick_play(
    api, backend, break_off, monkeypatch
):
    for _ in range(3):
        backend.create("ann", "bob")
    assert break_off("ann")

    def quick_play(user):
        return ok(api.post("/v1/quick-play", person(user), token=backend.key))

    def let_bob_in(_seconds):
        monkeypatch.undo()
        quick_play("bob")

    monkeypatch.setattr(jobs, "yield_to_requests", let_bob_in)
    assert [each["name"] for each in quick_play("ann")["game"]["players"]] == ["BOB", "ANN"]


def test_an_erasures_last_steps_do_not_cut_short_a_revocation(api, backend, monkeypatch):
    user = UserId(backend.name, "ann")
    tables = [backend.create("ann", "bob") for _ in range(3)]

    def end_an_erasure(_seconds):
        monkeypatch.undo()
        jobs.finish_all(api.service, {"revoke_player_tokens"}, user)

    monkeypatch.setattr(jobs, "yield_to_requests", end_an_erasure)
    ok(backend.about("ann", "DELETE", "/tokens"))
    assert [code(table.get(1)) for table in tables] == ["invalid_token"] * 3
    assert jobs_left(api) == []


def test_a_job_that_fails_holds_up_no_other(api, backend, clock, break_off, caplog):
    broken = backend.create("ann", "bob")
    sql(api.database_url, "UPDATE games SET room = '{}' WHERE id = :id", id=broken.id)
    assert code(backend.about("ann", "DELETE", "/tokens")) == "internal_error"
    assert break_off("zelda")
    for failures in (1, 2):
        clock.jump(seconds=LEASE)
        api.tick("jobs")
        assert jobs_left(api) == ["revoke_player_tokens"]
        assert caplog.text.count("task_failed") == failures
    assert "zelda" not in caplog.text


@pytest.mark.parametrize(
    ("kind", "request_line", "body", "name", "user"),
    [
        ("erase_user", "DELETE /v1/user?external_id=zelda", None, "Anonymous", None),
        ("rename_user", "PUT /v1/user?external_id=zelda", {"name": "New"}, "New", "zelda"),
        ("merge_users", "POST /v1/user/merge?external_id=ann", {"from": "zelda"}, "Ann", "ann"),
    ],
)
def test_a_job_outlives_a_server_that_is_killed(serve, clock, kind, request_line, body, name, user):
    server = serve(MIA_RATE_LIMIT="off")
    backend = Backend(api := server.api)
    tables = [backend.create("bob", "cy", "zelda") for _ in range(100)]
    backend.put("ann", name="Ann")
    asking = in_background(lambda: api.request(*request_line.split(), body, token=backend.key))
    changed = "SELECT 1 FROM events WHERE type IN ('player_erased', 'player_renamed')"
    eventually(lambda: sql(api.database_url, changed))
    server.kill()
    with suppress(httpx.TransportError):
        asking.result(TIMEOUT)
    assert jobs_left(api) == [kind]

    clock.jump(seconds=LEASE)
    server.start()
    eventually(lambda: not jobs_left(api))
    assert is_stored(api, "zelda") == (user == "zelda")
    players = [table.view("host")["players"][2] for table in tables]
    assert {(each["name"], each["external_id"]) for each in players} == {(name, user)}
    assert faults_in(server) == []
