"""The Python library in a program that forks, as gunicorn's --preload and Celery do."""

import subprocess
import sys

import pytest

# It runs in a Python of its own, because pytest's has threads.
PRELUDE = """
import multiprocessing, os, sys
import httpx
from mia_client import Client

url, key = sys.argv[1:]

def in_children(work, count=4):
    with multiprocessing.get_context("fork").Pool(count, maxtasksperchild=1) as pool:
        return pool.map(work, range(count), chunksize=1)
"""


@pytest.fixture
def run(server, backend):
    def run(program):
        command = [sys.executable, "-c", PRELUDE + program, server.url, backend.key]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run


@pytest.mark.parametrize(
    "before_the_fork",
    [
        "app = Client(url, key, retry_seconds=0); app.check_health()",
        "app = Client(url, key, retry_seconds=0, http=httpx.Client()); app.check_health()",
        "app = Client(url, key, retry_seconds=0, http=(http := httpx.Client())); http.get(url)",
    ],
)
def test_each_child_gets_its_own_users_tokens_and_the_parent_goes_on(run, api, before_the_fork):
    printed = run(f"""
{before_the_fork}

def sign_in(child):
    users = [str(child * 100 + n) for n in range(15)]
    pairs = [user + " " + app.create_user_token(external_id=user)["token"] for user in users]
    app.close()
    return " ".join(pairs)

print(*in_children(sign_in))
app.check_health()
""")
    users, tokens = printed.split()[::2], printed.split()[1::2]
    owners = [api.get("/v1/user", token).json()["external_id"] for token in tokens]
    assert (len(users), owners) == (60, users)


@pytest.mark.parametrize(("is_used", "printed"), [(False, "{'ok'}"), (True, "{'RuntimeError'}")])
def test_a_custom_transport_is_refused_once_another_process_has_used_it(run, is_used, printed):
    assert printed == run(f"""
class Wrapper(httpx.BaseTransport):
    handle_request = httpx.HTTPTransport().handle_request

http = httpx.Client(transport=Wrapper())
if {is_used}:
    Client(url, http=http).check_health()

def check(_):
    try:
        return Client(url, key, http=http).check_health()["status"]
    except RuntimeError as error:
        return type(error).__name__

print(set(in_children(check)))
""")


def test_a_child_that_goes_on_with_a_loop_takes_nothing_from_its_parents_stream(run):
    printed = run("""
app = Client(url, key)
feed = iter(app.feed())

def start_a_game():
    players = [{"name": "Ann"}, {"bot": "easy"}]
    app.create_game(players=players, start=True)

start_a_game()
types = [next(feed)["type"] for _ in range(4)]
start_a_game()

def read_on(_):
    return [next(feed)["type"] for _ in range(4)]

print(in_children(read_on, 1) == [types] == [read_on(0)])
""")
    assert printed == "True"
