"""The path that a proxy serves us under, such as `/mia`.

The pages and the contract use relative URLs, and do not need it. `Location` and a problem's `type`
do: they begin with a slash, because programs append them to a host and compare them.
"""

import re

from flask import request

# Anything else could name another host, as `//example.com` does.
_PLAIN_PATH = re.compile(r"(/[A-Za-z0-9._~%-]+)+")


def find_sub_path() -> str:
    """Any client can send the header, so use this only in a response that no cache keeps."""
    prefix = request.environ.get("HTTP_X_FORWARDED_PREFIX", "").removesuffix("/")
    return prefix if _PLAIN_PATH.fullmatch(prefix) else request.script_root
