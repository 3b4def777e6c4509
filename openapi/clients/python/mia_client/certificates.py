import os
import ssl
from functools import cache

import httpx


def load_certificates() -> ssl.SSLContext:
    """This takes longer than several requests, so it is done once for each location."""
    return _load(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _load(*_locations: str | None) -> ssl.SSLContext:
    return httpx.create_ssl_context()  # It reads the locations from the environment itself.
