"""Which servers the libraries trust, and how often the Python one reads their certificates."""

import socket
import ssl
import threading
from contextlib import closing
from unittest.mock import patch

import httpx
import pytest
from mia_client import Client, NoAnswer

from tests.support.certificates import self_signed
from tests.support.receiver import Receiver


def test_further_clients_do_not_read_the_certificates_again():
    Client("https://127.0.0.1").close()
    with patch.object(ssl.SSLContext, "load_verify_locations") as load:
        Client("https://127.0.0.1").close()
    load.assert_not_called()


@pytest.fixture
def certificate(tmp_path):
    return self_signed(tmp_path)


@pytest.fixture
def secure(certificate):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*certificate)
    with closing(Receiver(tls=tls)) as receiver:
        receiver.status = 204
        yield receiver


def test_each_client_trusts_what_the_environment_names_when_it_is_made(
    secure, certificate, monkeypatch
):
    def send():
        with Client(secure.url) as mia:
            mia.create_game()

    with monkeypatch.context() as changed:
        changed.setenv("SSL_CERT_FILE", str(certificate[0]))
        send()
    with pytest.raises(NoAnswer, match="CERTIFICATE_VERIFY_FAILED"):
        send()
    assert len(secure.deliveries) == 1


def test_or_what_the_callers_own_client_trusts(secure, certificate):
    http = httpx.Client(verify=ssl.create_default_context(cafile=certificate[0]))
    with Client(secure.url, http=http) as mia:
        mia.create_game()
    assert len(secure.deliveries) == 1


@pytest.mark.parametrize("language", ["python", "asyncio", "js"])
def test_a_connection_that_cannot_be_secured_is_raised_at_once_with_why(library, secure, network):
    plain = network.url.replace("http:", "https:")
    for url, why in ((secure.url, "self.signed certificate"), (plain, "")):
        with pytest.raises(NoAnswer, match=f"no secure connection to the service: .*{why}"):
            library.connect(url, None).create_game()
    assert library.pauses == []


@pytest.mark.parametrize("language", ["python", "asyncio", "js"])
def test_but_one_that_is_cut_while_it_is_secured_is_tried_again(library):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=lambda: listener.accept()[0].close(), daemon=True).start()
        url = f"https://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(NoAnswer):
            library.connect(url, None, retry_seconds=0.1, timeout=0.5).check_health()
    assert library.pauses
