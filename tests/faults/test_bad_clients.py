"""Clients that send too much, too slowly, or stop listening. No database has a part in it."""

import json
from functools import partial

import pytest

from tests.faults.clients import TIMEOUT, Listener, faults_in, in_background
from tests.faults.wire import CHUNKED, answer, head, problem, send, until_dropped
from tests.support.api import Api, code, ok
from tests.support.contract import check_problem
from tests.support.in_process import limits
from tests.support.waiting import eventually, metric

pytestmark = pytest.mark.databases("sqlite")

CREATE = "POST /v1/games"
MEGABYTE = b" " * 2**20

# What is sent at once, what is dripped after it, and the status that comes before the hang-up.
STALLS = {
    "nothing": (b"", b"", None),
    "silent head": (head(CREATE)[:-4], b"", None),
    "dripping head": (head(CREATE)[:-4], b"x", None),
    "silent body": (head(CREATE, "Content-Length: 1000") + b"{", b"", 400),
    "dripping body": (head(CREATE, "Content-Length: 1000") + b"{", b" ", 400),
    "silent chunks": (head(CREATE, CHUNKED) + b"1\r\n{\r\n", b"", 400),
    "dripping chunks": (head(CREATE, CHUNKED), b"1\r\n \r\n", 400),
    "dripping oversized body": (head(CREATE, "Content-Length: 1000000"), b" ", 413),
    "unwanted body": (head("POST /nowhere", "Content-Length: 1000"), b"", 404),
}


@pytest.fixture
def start(serve):
    """Starts a server, on which other games must go on whatever the test does."""
    servers = []

    def start(**options):
        # One worker, so that whatever held it up would hold up every game.
        servers.append(serve(workers=1, MIA_METRICS="true", **options))
        return servers[-1]

    yield start
    for server in servers:
        assert server.api.create(settings={"lives": 1}).play_out()["winner_seats"]
        assert faults_in(server) == []


@pytest.fixture
def server(start):
    return start()


@pytest.mark.parametrize(
    "body", [MEGABYTE, [MEGABYTE], [b" " * 100] * 1000], ids=["whole", "one chunk", "many chunks"]
)
def test_an_oversized_body_is_refused(server, body):
    assert code(Api(server.url).post("/v1/games", content=body)) == "body_too_large"


def test_a_body_that_promises_too_much_is_refused_before_it_is_sent(server):
    with send(server, head(CREATE, f"Content-Length: {10**12}")) as connection:
        assert problem(connection) == "body_too_large"


@pytest.mark.parametrize("opening", [b"[", b'{"players":'])
def test_a_deeply_nested_body_is_refused(server, opening):
    body = opening * (60_000 // len(opening))
    assert code(Api(server.url).post("/v1/games", content=body)) == "malformed_json"


@pytest.mark.parametrize(
    "opening",
    [
        head(CREATE)[:-4],
        head(CREATE, CHUNKED) + b"1;",
        head(CREATE, CHUNKED) + b"0\r\nTrailer: ",
        head(CREATE, CHUNKED) + b"fffffffff\r\n",
        head(CREATE, f"Content-Length: {10**12}"),
    ],
    ids=["header", "chunk size", "trailer", "chunk", "body"],
)
def test_a_request_without_end_is_cut_off(server, opening):
    with send(server, opening) as connection, pytest.raises(ConnectionError):
        connection.sendall(MEGABYTE * 64)


@pytest.mark.parametrize("chunks", [b"zz\r\n", b"2\r\n{}xx", b"0\r\nnot a trailer\r\n\r\n"])
@pytest.mark.parametrize(
    ("route", "refusal"), [(CREATE, "malformed_json"), ("POST /nowhere", "not_found")]
)
def test_broken_chunks_are_refused_and_end_the_connection(server, chunks, route, refusal):
    connection = send(server, head(route, CHUNKED) + chunks)
    assert problem(connection) == refusal
    assert until_dropped(connection, drip=head("GET /healthz")) == b""


@pytest.mark.parametrize(
    "request_with",
    [
        lambda token: f"GET /v1/games?token={token} HTTP/9\r\n\r\n".encode(),
        lambda token: f"{token}\r\n\r\n".encode(),
        lambda token: head("GET /v1/games", f"Authorization Bearer {token}"),
        lambda token: head("GET /v1/games", f"Authorization: Bearer {token}\0"),
        lambda token: head(CREATE, f"Transfer-Encoding: {token}"),
    ],
    ids=["version", "request line", "header name", "header value", "encoding"],
)
def test_a_request_that_gunicorn_refuses_gets_a_problem_and_leaves_no_token(server, request_with):
    token = Api(server.url).create().tokens[1]
    with send(server, request_with(token)) as connection:
        response = answer(connection)
        refusal = json.load(response)
    check_problem(refusal)
    assert (response.status, refusal["code"]) == (400, "malformed_request")
    assert response.headers["X-Request-Id"] in server.output()
    assert token not in server.output() + str(refusal)


@pytest.mark.parametrize(
    ("path", "headers", "status", "refusal"),
    [
        ("/play", {"Cookie": "a=" + "x" * 9000}, 431, "headers_too_large"),
        ("/play", {"Cookie": "a=" + "x" * 60_000}, 431, "headers_too_large"),
        ("/play", {f"X-{n}": "x" for n in range(101)}, 431, "headers_too_large"),
        ("/play", {f"X-{n}": "x" * 8000 for n in range(10)}, 431, "headers_too_large"),
        ("/play?" + "x" * 5000, {}, 414, "url_too_long"),
        ("/play", {"Expect": "miracles"}, 400, "malformed_request"),
    ],
    ids=["cookie", "huge cookie", "many headers", "long head", "url", "expect"],
)
def test_a_head_past_the_servers_limits_gets_a_problem(server, path, headers, status, refusal):
    response = Api(server.url).request("GET", path, headers=headers)
    assert (response.status_code, code(response)) == (status, refusal)
    assert response.headers["Access-Control-Allow-Origin"] == "*"


def test_clients_that_stall_are_let_go_and_one_that_only_listens_is_not(start):
    server = start(time_limits=limits(request_body=1), MIA_KEEPALIVE_SECONDS="2")
    quiet = server.api.create(settings={"lives": 1})
    patient = Listener(quiet)
    stalled = {
        name: in_background(partial(until_dropped, send(server, opening), drip))
        for name, (opening, drip, _) in STALLS.items()
    }
    for name, (_, _, status) in STALLS.items():
        said = stalled[name].result(TIMEOUT)
        assert (int(said.split()[1]) if said else None) == status, name
    quiet.play_out()
    assert patient.to_the_end() == quiet.events()


def test_streams_whose_clients_stop_reading_or_vanish_are_let_go(start):
    server = start(time_limits=limits(send=1))
    api, quiet = server.api, server.api.create(settings={"lives": 1})
    patient = Listener(quiet)
    with send(server, head(f"GET {quiet.path}/stream")) as vanishing:
        assert answer(vanishing).status == 200
    eventually(lambda: metric(api, "mia_waiters") == 1)

    busy = api.create([{"name": "🎲" * 40}] * 20, start=False)
    with send(server, head(f"GET {busy.path}/stream")) as deaf:
        assert answer(deaf).status == 200
        assert metric(api, "mia_waiters") == 2
        for change in range(100):  # half a megabyte, which is more than the kernel will hold
            ok(busy.request("host", "PATCH", "settings", {"lives": 1 + change % 2}))
        # Sooner than the kernel's own 30 s, which would hide a limit of ours that was lost.
        eventually(lambda: metric(api, "mia_waiters") == 1, 15)
    quiet.play_out()
    assert patient.to_the_end() == quiet.events()


def test_a_client_that_pipelines_gets_one_request_for_each_step_of_anothers(serve):
    server = serve(workers=1)
    [worker] = server.worker_processes()
    with send(server, head("GET /healthz")) as eager, send(server, head("GET /healthz")) as other:
        assert answer(eager).read() == answer(other).read()
        before = len(server.log())
        worker.suspend()  # so that it finds all the requests there at once
        eager.sendall(head("HEAD /healthz") * 200)
        other.sendall(head(f"HEAD /v1/games/g_{0:032}") * 10)
        worker.resume()
        eventually(lambda: server.output().count("/v1/games/<id>") == 10)
    routes = [line.get("route") for line in server.log()[before:]]
    last = max(place for place, route in enumerate(routes) if route != "/healthz")
    assert routes[:last].count("/healthz") < 40
