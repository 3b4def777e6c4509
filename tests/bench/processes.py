"""Starting the processes that are measured, and reading what they use."""

import asyncio
import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil

from tests.bench.client import Failure

QUIET_SHARE = 0.15  # of a core; an idle server polls a little


@contextmanager
def running(command, **options):
    """A process that we talk to in lines. It is killed at the end, with its children."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def kill_children():
    """An interruption can catch a server half started, before anything is there to close it."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()


async def next_line(process):
    if line := await asyncio.to_thread(process.stdout.readline):
        return line
    raise Failure(f"{' '.join(map(str, process.args))} has ended")


def cpu_seconds(pid):
    """Of a process and its children, living or not. Ours are the servers, so they don't count."""
    if pid == os.getpid():
        return time.process_time()
    parent = psutil.Process(pid)
    total = 0
    for process in [parent, *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total


def machine_cpu_seconds():
    times = psutil.cpu_times()
    return times.user + times.nice + times.system


async def settle(pids, step=0.2, most_steps=25):
    """Wait until these are idle, so that no run pays for the unfinished work of another."""
    for _ in range(most_steps):
        before = sum(map(cpu_seconds, pids))
        await asyncio.sleep(step)
        if sum(map(cpu_seconds, pids)) - before < QUIET_SHARE * step:
            return
