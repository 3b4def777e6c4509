"""Lets gevent patch Python before an agent's own `sitecustomize` runs. See `cli/process.py`."""

import os
import sys
import warnings
from importlib import import_module
from importlib.util import find_spec

from gevent import monkey

with warnings.catch_warnings(action="ignore"):  # If even this is too late, `serve` says so.
    # Unlike `server.patch_python`, it patches queues. An agent's thread pool would otherwise hang.
    monkey.patch_all(os=False, signal=False, subprocess=False)

folder, _, os.environ["PYTHONPATH"] = os.environ["PYTHONPATH"].partition(os.pathsep)
sys.path.remove(folder)
ours = sys.modules.pop(__name__)
sys.modules[__name__] = import_module(__name__) if find_spec(__name__) else ours
