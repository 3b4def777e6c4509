"""The timer that a waiter keeps from one wait to the next, under gevent."""

import time

import gevent
import pytest
from gevent.event import Event

from mia_api.realtime import alarm as module

SOON, NEVER = 0.01, 3600


@pytest.fixture
def alarm(monkeypatch):
    monkeypatch.setattr(module.monkey, "is_module_patched", lambda _: True)
    yield (made := module.Alarm())
    made.cancel()


def wait_until_woken(alarm, until):
    gevent.spawn((event := Event()).set)
    return alarm.wait_for(event, until)


def test_a_wait_ends_at_its_deadline_though_earlier_waits_were_woken(alarm):
    until = time.monotonic() + SOON
    assert wait_until_woken(alarm, until + NEVER)
    wait_until_woken(alarm, until)
    assert not alarm.wait_for(Event(), until)


def test_an_earlier_deadline_does_not_end_a_later_wait(alarm):
    wait_until_woken(alarm, time.monotonic() + SOON)
    gevent.spawn_later(2 * SOON, (event := Event()).set)
    assert alarm.wait_for(event, time.monotonic() + NEVER)


def test_a_deadline_that_passes_between_waits_interrupts_nothing_and_is_not_missed(alarm):
    until = time.monotonic() + SOON
    wait_until_woken(alarm, until)
    gevent.sleep(2 * SOON)  # This stands for a slow write to the client.
    assert not alarm.wait_for(Event(), until)
