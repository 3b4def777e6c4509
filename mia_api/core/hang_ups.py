"""Freeing the places of waiters whose clients have hung up."""

import select
import socket
from collections.abc import Sequence

from gevent import monkey

from mia_api.core.loops import in_turns
from mia_api.core.waiting import Waiter, Waiters

SOCKETS_PER_TURN = 200

_poll = monkey.get_original("select", "poll")  # one system call; gevent's watches each socket
_HUNG_UP = getattr(select, "POLLRDHUP", 0) | select.POLLHUP | select.POLLERR


def free_their_places(waiters: Waiters) -> None:
    for some in in_turns(list(waiters), SOCKETS_PER_TURN):
        _close_the_gone(some)


def _close_the_gone(waiters: Sequence[Waiter]) -> None:
    poll, by_file = _poll(), {}
    for waiter in waiters:
        if (connection := waiter.client.connection) and connection.fileno() >= 0:
            by_file[connection.fileno()] = waiter, connection
            poll.register(connection, select.POLLIN | _HUNG_UP)
    for file, events in poll.poll(0):
        waiter, connection = by_file[file]
        if events & _HUNG_UP or _is_at_its_end(connection):
            waiter.close()


def _is_at_its_end(readable: socket.socket) -> bool:
    """Only Linux reports a hang-up as such. Elsewhere the socket becomes readable, and is empty."""
    try:
        return not readable.recv(1, socket.MSG_PEEK)
    except OSError:
        return True
