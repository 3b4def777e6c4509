"""What `serve` needs of the process that it was started in."""

import os
import signal
import sys
import tempfile
from pathlib import Path

import click

_PATCH_FIRST = str(Path(__file__).with_name("patch_first"))
_SHARED_MEMORY = "/dev/shm"  # A container with a read-only root can usually still write here.


def restart_if_too_late_to_patch() -> None:
    """Start Python again, with gevent first, if something has imported `ssl` already.

    An agent such as `opentelemetry-instrument` imports libraries and starts threads before our
    code runs. They would keep the sockets, locks and TLS classes that gevent must replace.
    """
    if "ssl" not in sys.modules:
        return
    from gevent import monkey

    paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    if monkey.is_module_patched("ssl") or _PATCH_FIRST in paths:  # Python may ignore PYTHONPATH.
        return
    # Some agents take themselves off PYTHONPATH once they are loaded.
    if agent := getattr(sys.modules.get("sitecustomize"), "__file__", None):
        paths.append(str(Path(agent).parent))
    os.environ["PYTHONPATH"] = os.pathsep.join([_PATCH_FIRST, *filter(None, paths)])
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def require_working_tls() -> None:
    """A `.pth` file runs even before `sitecustomize`, and so before any patch."""
    from urllib3.util import create_urllib3_context

    try:
        create_urllib3_context()
    except RecursionError:
        raise click.ClickException(
            "HTTPS webhooks would fail, because something imported ssl before gevent could patch "
            "it. Remove that .pth file or agent, or have it call gevent.monkey.patch_all() first."
        ) from None


def exit_on_stop() -> None:
    """These last until gunicorn takes over. A container's first process has no default ones."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, lambda *_: sys.exit())


def choose_temporary_folder() -> None:
    """gunicorn keeps a file there for each worker."""
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        if not os.access(_SHARED_MEMORY, os.W_OK):
            raise click.ClickException(
                "there is no temporary folder that can be written to. Set TMPDIR to one."
            ) from None
        tempfile.tempdir = _SHARED_MEMORY
