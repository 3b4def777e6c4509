"""Finding the client's address. werkzeug's ProxyFix would pass on any text as one."""

import re
from collections.abc import Iterable
from ipaddress import IPv6Address, ip_address
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# [IPv6] or IPv4, either perhaps with a port
_WITH_PORT = re.compile(r"(?:\[(?P<v6>.+)\]|(?P<v4>[\d.]+))(?::\d+)?")


def with_client_address(app: WSGIApplication, trusted_proxies: int) -> WSGIApplication:
    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        address = environ.get("REMOTE_ADDR", "").removeprefix("::ffff:")
        # Split at every comma: a quote of the client's must not swallow what our proxy added.
        hops = environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
        if 0 < trusted_proxies <= len(hops):
            address = _parsed(hops[-trusted_proxies]) or address
        environ["REMOTE_ADDR"] = address
        return app(environ, start_response)

    return middleware


def _parsed(hop: str) -> str | None:
    text = hop.strip(' \t"')
    if found := _WITH_PORT.fullmatch(text):
        text = found["v6"] or found["v4"]
    try:
        address = ip_address(text.partition("%")[0])  # a zone can be any text
    except ValueError:
        return None
    return str((isinstance(address, IPv6Address) and address.ipv4_mapped) or address)
