"""What platforms, proxies and other people's CI need."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from redis import Redis
from werkzeug.test import Client

from mia_api import server
from mia_api.config import BadSetting, Config, Serving, unknown_variables
from mia_api.web.middleware import with_client_address
from tests.faults.clients import Listener
from tests.faults.wire import answer, head, send
from tests.support.api import Api, code, ok
from tests.support.commands import COMMAND, environment
from tests.support.in_process import limits
from tests.support.programs import nginx, redis
from tests.support.waiting import free_port

EXAMPLES = Path(__file__).parents[2] / "docs/examples"

pytestmark = pytest.mark.databases("sqlite")


def test_flags_win_over_variables_and_the_default_host_is_loopback():
    variables = {"PORT": "5000", "MIA_HOST": "::", "MIA_WORKERS": "3"}
    assert Serving.from_environment({}) == Serving("127.0.0.1", 8000, 2)
    assert Serving.from_environment(variables, host=None) == Serving("::", 5000, 3)
    assert Serving.from_environment(variables | {"PORT": "http"}, port=0) == Serving("::", 0, 3)
    with pytest.raises(BadSetting, match="PORT must be"):
        Serving.from_environment({"PORT": "http"})


def test_serve_takes_a_platforms_variables_and_warns_of_a_misspelt_one(database_url):
    port = free_port()
    variables = {"PORT": str(port), "MIA_WORKERS": "1", "MIA_KEEPALIVE_SECONDS": "1"}
    env = environment(database_url, MIA_METRIC="true", **variables)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "serve"], env=env, **pipes) as process:
        try:
            process.port = port
            assert f":{port}" in next(line for line in process.stdout if "Serving" in line)
            with send(process, head("GET /healthz")) as connection:
                assert b"ok" in answer(connection).read()
                connection.settimeout(12)  # under the default
                assert connection.recv(1) == b""
        finally:
            process.terminate()
        assert process.stderr.read().count('"did_you_mean":"MIA_METRICS"') == 1


def test_only_variables_that_mean_nothing_are_warned_of():
    names = ["MIA_METRICS", "MIA_HOST", "MIA_TEST_BROWSER", "HOME", "MIA_PORT", "mia_workers"]
    assert unknown_variables({"MIA_COLOUR": ""}) == {"MIA_COLOUR": None}
    assert unknown_variables(dict.fromkeys(names, "")) == {
        "MIA_PORT": "PORT",
        "mia_workers": "MIA_WORKERS",
    }


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_all_ipv6_addresses_include_ipv4():
    with closing(server.listen("::", 0)) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("203.0.113.7:51234", "203.0.113.7"),
        ("[2001:db8::1]:443", "2001:db8::1"),
        ("[2001:DB8:0::1]", "2001:db8::1"),
        ("fe80::1%any text", "fe80::1"),
        ("::ffff:203.0.113.7", "203.0.113.7"),
        ('"my secret, 203.0.113.7', "203.0.113.7"),
        ("unknown", "192.0.2.1"),
        ("", "192.0.2.1"),
    ],
)
def test_the_clients_address_is_always_an_address(forwarded, address):
    assert find_address("::ffff:192.0.2.1", forwarded, trusted_proxies=1) == address


def find_address(peer, forwarded, trusted_proxies):
    def echo(environ, start_response):
        start_response("200 OK", [])
        return [environ["REMOTE_ADDR"].encode()]

    client = Client(with_client_address(echo, trusted_proxies))
    return client.get(
        headers={"X-Forwarded-For": forwarded}, environ_base={"REMOTE_ADDR": peer}
    ).text


@pytest.mark.parametrize("peer", ["127.0.0.1", "127.0.0.2", "::1", "::ffff:127.0.0.1", ""])
def test_one_hop_is_trusted_by_default_only_from_this_machine(peer):
    hops, unset = "192.0.2.1, 203.0.113.7", Config().trusted_proxies
    assert find_address(peer, hops, unset) == "203.0.113.7"
    assert find_address(peer, hops, 0) == peer.removeprefix("::ffff:")
    assert find_address("198.51.100.1", hops, unset) == "198.51.100.1"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address")
def test_behind_nginx_on_this_machine_wrong_codes_lock_out_only_their_sender(serve):
    with nginx(serve(workers=1)) as url:
        guesser, friend = Api(url), Api(url)
        transport = httpx.HTTPTransport(local_address="127.0.0.2")
        guesser.http = httpx.Client(base_url=url, transport=transport, trust_env=False)
        path = f"/v1/join/{friend.create(start=False).created['game']['join_code']}"
        for n in range(30):
            guesser.request(
                "GET", "/v1/join/AAAA-AAAA", headers={"X-Forwarded-For": f"192.0.2.{n}"}
            )
        assert code(guesser.get(path)) == "rate_limited"
        ok(friend.get(path))


def test_behind_the_manuals_nginx_streams_flow_and_a_client_cannot_pick_its_address(serve):
    behind = serve(workers=1, MIA_TRUSTED_PROXIES="1", MIA_METRICS="true")
    with nginx(behind) as url:
        api = Api(url)
        listener = Listener(table := api.create())
        forged = {"X-Forwarded-For": '"forged', "X-Request-Id": "trace-17"}
        ok(table.request(1, "POST", "roll", headers=forged))
        listener.hears("rolled")
        assert api.http.get("/metrics").status_code == 404
    [line] = (line for line in behind.log() if line.get("incoming_request_id") == "trace-17")
    assert line["address"] == "127.0.0.1"


def test_the_manuals_nginx_keeps_a_game_on_one_server_for_as_long_as_that_runs(serve):
    def games_on(server):
        return {line["game_id"] for line in server.log() if line.get("game_id")}

    one, other = serve(workers=1), serve(workers=1)
    with nginx(one, other) as url:
        tables = [Api(url).create() for _ in range(4)]
        for table in tables:
            ok(table.post(1, "roll"))
            table.view()
        assert games_on(one) | games_on(other) == {table.id for table in tables}
        assert not games_on(one) & games_on(other)
        (one if games_on(one) else other).stop()
        for table in tables:
            ok(table.post(1, "claim", value=53))


def test_servers_share_their_limits_in_redis_and_play_goes_on_without_it(own_api, caplog):
    port = free_port()
    url, time_limits = f"redis://127.0.0.1:{port}", limits(redis_retry=600)
    one, other = (own_api(rate_limit_storage=url, time_limits=time_limits) for _ in range(2))
    with redis(port):
        codes = [code(api.get("/v1/join/AAAA-AAAA")) for api in (one, other) * 16]
    assert codes == ["join_code_not_found"] * 30 + ["rate_limited"] * 2

    one.create(settings={"lives": 1}).play_out()
    assert [code(one.get("/v1/join/AAAA-AAAA")) for _ in range(31)][-1] == "rate_limited"
    assert caplog.text.count("rate_limits_not_shared") == 1


@pytest.mark.parametrize(
    "url", ["memcached://:hunter2@h", "redis://:hunter2@h?tls=1", "redis://:hunter2@h?db=x"]
)
def test_a_bad_redis_url_stops_the_start_and_is_not_repeated(url):
    with pytest.raises(BadSetting, match=r"^MIA_RATE_LIMIT_STORAGE must be [^']*$"):
        Config.from_environment({"MIA_RATE_LIMIT_STORAGE": url})


def test_a_temporary_server_has_no_limits_and_leaves_nothing(tmp_path):
    guess = """
import os, httpx
http = httpx.Client(base_url=os.environ["API"], timeout=60, trust_env=False)
guesses = {http.get("/v1/join/AAAA-AAAA").status_code for _ in range(70)}
key = {"Authorization": f"Bearer {os.environ['KEY']}"}
print(guesses, http.post("/v1/games", headers=key).status_code)
"""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = environment(f"sqlite:///{tmp_path}/real.db", TMPDIR=str(tmp_path), PATH=path)
    command = [EXAMPLES / "with_test_server.sh", sys.executable, "-c", guess]
    done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "{404} 201\n"), done.stderr
    assert list(tmp_path.iterdir()) == []


def test_with_redis_the_log_is_still_all_json(serve):
    port = free_port()
    with redis(port):
        server = serve(workers=1, fresh=True, MIA_RATE_LIMIT_STORAGE=f"redis://127.0.0.1:{port}")
        Api(server.url).create()
        server.stop()
        assert Redis(port=port).keys()
    not_json = [line for line in server.output().splitlines() if not line.startswith("{")]
    assert [line.split()[0] for line in not_json] == ["Database:", "Serving:", "Docs:", "Play:"]
    assert [line for line in server.log() if line["level"] != "info"] == []


def test_warnings_and_other_libraries_logs_are_json_too(serve, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("""
import logging, os, warnings
os.register_at_fork(after_in_child=lambda: warnings.warn("a warning"))
os.register_at_fork(after_in_child=lambda: logging.getLogger("library").warning("a line"))
""")
    messages = " ".join(
        line.get("message", "") for line in serve(fresh=True, PYTHONPATH=str(tmp_path)).log()
    )
    assert "a warning" in messages
    assert "a line" in messages
