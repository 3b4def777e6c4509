"""HTTP by hand, for what no client library would send."""

import json
import socket
import time
from contextlib import suppress
from http.client import HTTPResponse

from tests.faults.clients import TIMEOUT

CHUNKED = "Transfer-Encoding: chunked"


def head(request, *headers):
    return "\r\n".join([f"{request} HTTP/1.1", "Host: mia.test", *headers, "", ""]).encode()


def send(server, data):
    """A new connection, on which this much has been sent."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)  # soon full, if unread
    connection.settimeout(TIMEOUT)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(data)
    return connection


def answer(connection):
    """The head of the next response."""
    response = HTTPResponse(connection)
    response.begin()
    return response


def problem(connection):
    return json.load(answer(connection))["code"]


def until_dropped(connection, drip=b""):
    """All that the server says before it hangs up, while we send `drip` ten times a second."""
    said, deadline = b"", time.monotonic() + TIMEOUT
    connection.settimeout(0.1)
    with connection, suppress(ConnectionError):
        while True:
            assert time.monotonic() < deadline, "the connection is still open"
            try:
                if not (more := connection.recv(65536)):
                    break
                said += more
            except TimeoutError:
                connection.sendall(drip)
    return said
