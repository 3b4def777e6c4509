"""`last_error` names what went wrong."""

import socket
import ssl
from contextlib import closing, contextmanager

import pytest

from tests.faults.clients import in_background
from tests.support.api import ok
from tests.support.backend import Backend
from tests.support.certificates import self_signed
from tests.support.in_process import limits
from tests.support.receiver import Receiver
from tests.support.waiting import eventually, free_port

pytestmark = pytest.mark.databases("sqlite")


def error_of_first_attempt(api, url):
    backend = Backend(api, url, events="game_started")
    backend.create("ann", "bob")
    api.send_webhooks()
    [webhook] = ok(api.get("/v1/webhooks", backend.key))["webhooks"]
    return webhook["last_error"]


@contextmanager
def answering(data):
    """A port that sends this, whatever it is asked."""

    def answer():
        with listener.accept()[0] as connection:
            connection.sendall(data)
            connection.shutdown(socket.SHUT_WR)
            while connection.recv(65536):
                pass

    with socket.create_server(("127.0.0.1", 0)) as listener:
        in_background(answer)
        yield listener.getsockname()[1]


@pytest.fixture
def secure(tmp_path):
    certificate, key = self_signed(tmp_path)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with closing(Receiver(tls=tls)) as receiver:
        yield receiver.url, certificate


def test_a_closed_port(api):
    assert error_of_first_attempt(api, f"http://127.0.0.1:{free_port()}") == "connection refused"


def test_a_receiver_that_says_nothing(own_api):
    api = own_api(time_limits=limits(webhook=0.05))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert error_of_first_attempt(api, url) == "no answer in 0.05 s"


def test_an_unknown_host(api, monkeypatch):
    def not_found(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", not_found)
    assert error_of_first_attempt(api, f"http://localhost:{free_port()}") == "host not found"


@pytest.mark.parametrize(
    ("scheme", "data", "told"),
    [
        ("http", b"", "connection closed with no answer"),
        ("http", b"SSH-2.0\r\n", "the answer is not HTTP"),
        ("https", b"HTTP/1.1 400 Bad Request\r\n\r\n", "TLS failed: "),
    ],
)
def test_something_else_on_the_port(api, scheme, data, told):
    with answering(data) as port:
        assert error_of_first_attempt(api, f"{scheme}://127.0.0.1:{port}").startswith(told)


def test_a_certificate_that_nobody_vouches_for(api, secure):
    assert error_of_first_attempt(api, secure[0]).startswith("certificate not trusted: self")


def test_ssl_cert_file_is_used_and_proxy_variables_are_not(serve, secure):
    url, certificate = secure
    nowhere = f"http://127.0.0.1:{free_port()}"
    proxies = dict.fromkeys(["HTTPS_PROXY", "https_proxy", "ALL_PROXY"], nowhere)
    server = serve(workers=1, SSL_CERT_FILE=str(certificate), no_proxy="", NO_PROXY="", **proxies)
    backend = Backend(server.api, url, events="game_started")
    backend.create("ann", "bob")
    [line] = eventually(lambda: [each for each in server.log() if each.get("attempt") == 1])
    assert (line["event"], line["error"]) == ("webhook_delivered", None)
