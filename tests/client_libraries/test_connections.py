"""The Python library's connections, with and without the caller's own httpx client."""

import httpx
import psutil
import pytest
from mia_client import AsyncClient, Client, Problem

from tests.client_libraries.network import answer
from tests.support.api import ok
from tests.support.waiting import eventually


@pytest.fixture(params=["python", "asyncio"])
def language(request):
    return request.param


@pytest.fixture
def new_http(language):
    return httpx.Client if language == "python" else httpx.AsyncClient


def find_connections(server):
    ours = psutil.Process().net_connections()
    return {each.laddr for each in ours if each.raddr and each.raddr.port == server.port}


def test_requests_share_a_connection_beside_many_streams_until_the_client_closes(
    api, library, server
):
    table = api.create()
    before, mia = find_connections(server), library.connect(server.url, None)
    loops = [mia.game(table.id).updates() for _ in range(30)]
    for updates in loops:
        next(updates)
    ok(table.post(1, "roll"))
    for updates in loops:
        next(updates)
    mia.check_health()
    ours = find_connections(server) - before
    mia.check_health()
    assert (len(ours), find_connections(server) - before) == (31, ours)
    mia.close()
    eventually(lambda: not find_connections(server) & ours)
    with pytest.raises(RuntimeError, match="closed"):
        mia.check_health()


def test_streams_do_not_use_up_the_connections_of_the_callers_client(api, connect, new_http):
    table = api.create()
    http = new_http(limits=httpx.Limits(max_connections=1))
    game = connect(table.token(1), http=http, retry_seconds=0).game(table.id)
    updates = game.updates()
    next(updates)
    game.roll()
    next(updates)
    assert game.claim(53)["round"]["claim"]["value"] == 53


def test_its_requests_to_other_servers_keep_their_limit(server, network):
    http = httpx.Client(limits=httpx.Limits(max_connections=1))
    with (
        Client(network.url, http=http),
        http.stream("GET", f"{server.url}/healthz"),
        pytest.raises(httpx.PoolTimeout),
    ):
        http.get(f"{server.url}/healthz", timeout=httpx.Timeout(5, pool=0))


def test_clients_that_share_it_share_its_connections(server):
    before = find_connections(server)
    with httpx.Client() as http:
        for _ in range(3):
            Client(server.url, http=http).check_health()
        assert len(find_connections(server) - before) == 1
    assert find_connections(server) <= before


def test_it_follows_no_redirect_and_replaces_no_token(connect, backend, network, new_http):
    http = new_http(follow_redirects=True, auth=("ann", "secret"), headers={"X-Gateway": "open"})
    app = connect(backend.key, http=http)
    network.spoil("POST", [answer(301, Location=f"{network.url}/v1/games")])
    with pytest.raises(Problem, match="301"):
        app.create_game()
    [sent] = network.requests
    assert sent.headers["authorization"] == f"Bearer {backend.key}"
    assert sent.headers["x-gateway"] == "open"


def test_its_proxy_and_its_custom_transport_are_used(library, network, new_http):
    network.spoil("", [answer(200, '{"status": "proxied"}', "application/json")])
    mock = httpx.MockTransport(lambda _: httpx.Response(200, json={"status": "mocked"}))
    for status, http in (
        ("proxied", new_http(proxy=network.url)),
        ("mocked", new_http(transport=mock)),
    ):
        mia = library.connect("http://127.0.0.1:9", None, http=http, retry_seconds=0)
        assert mia.check_health() == {"status": status}


def test_one_of_the_wrong_kind_is_refused():
    for client, http in (AsyncClient, httpx.Client()), (Client, httpx.AsyncClient()):
        with pytest.raises(TypeError, match="`http` is an httpx"):
            client("http://127.0.0.1", http=http)
