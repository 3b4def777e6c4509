"""Which servers the Python library trusts, and how often it reads their certificates."""

import ssl
from contextlib import closing
from unittest.mock import patch

import pytest
from mia_client import Client, NoAnswer

from tests.support.certificates import self_signed
from tests.support.receiver import Receiver


def test_further_clients_do_not_read_the_certificates_again():
    Client("https://127.0.0.1").close()
    with patch.object(ssl.SSLContext, "load_verify_locations") as load:
        Client("https://127.0.0.1").close()
    load.assert_not_called()


def test_each_client_trusts_what_the_environment_names_when_it_is_made(tmp_path, monkeypatch):
    certificate, key = self_signed(tmp_path)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    def send():
        with Client(receiver.url, retry_seconds=0) as mia:
            mia.create_game()

    with closing(Receiver(tls=tls)) as receiver:
        receiver.status = 204
        with monkeypatch.context() as changed:
            changed.setenv("SSL_CERT_FILE", str(certificate))
            send()
        with pytest.raises(NoAnswer, match="CERTIFICATE_VERIFY_FAILED"):
            send()
    assert len(receiver.deliveries) == 1
