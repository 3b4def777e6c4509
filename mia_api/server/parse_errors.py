"""The answer to a request that gunicorn refuses, and that so never reaches Flask."""

import logging
import secrets
from http import HTTPStatus

from gunicorn.http import errors

from mia_api.config import MOST_HEAD_BYTES
from mia_api.errors import Refusal
from mia_api.logs import describe_fault, log
from mia_api.web import problems
from mia_api.web.catalogue import CATALOGUE

# gunicorn's own limits
MOST_URL_BYTES = 4094
MOST_HEADER_BYTES = 8190
MOST_HEADERS = 100

_WHAT_IS_WRONG: dict[type[BaseException], str] = {
    errors.InvalidRequestLine: "Percent-encode all non-ASCII characters in the URL. "
    "If the port has no TLS, use http:// and not https://.",
    errors.InvalidRequestMethod: "The method must be a word in capital letters.",
    errors.InvalidHTTPVersion: "It is not HTTP/1, or its URL has a space. Write a space as %20.",
    errors.InvalidHeader: "A header has no colon, has an invalid value, or is repeated.",
    errors.InvalidHeaderName: "A header's name contains a space or another forbidden character.",
    errors.ObsoleteFolding: "A header spans two lines. Check for a line break after your token.",
    errors.UnsupportedTransferCoding: "Its Transfer-Encoding is not `chunked`.",
    errors.ExpectationFailed: "Its Expect header is not `100-continue`.",
}


def answer(error: BaseException, address: str, *, any_origin: bool) -> bytes:
    """The whole HTTP response. gunicorn's message is not in it: that could quote a token."""
    refusal, request_id = _refusal(error), secrets.token_hex(12)
    status, body = CATALOGUE[refusal.code].status, problems.document(refusal)
    level, fault = (logging.ERROR, describe_fault(error)) if status >= 500 else (logging.INFO, {})
    log(
        "request",
        level,
        request_id=request_id,
        status=status,
        address=address,
        code=refusal.code,
        **fault,
    )
    lines = [
        f"HTTP/1.1 {status} {HTTPStatus(status).phrase}",
        f"Content-Type: {problems.CONTENT_TYPE}",
        f"Content-Length: {len(body)}",
        f"X-Request-Id: {request_id}",
        "Cache-Control: no-store",
        "Connection: close",
    ]
    if any_origin:
        lines.append("Access-Control-Allow-Origin: *")
    return "\r\n".join([*lines, "", ""]).encode() + body


def _refusal(error: BaseException) -> Refusal:
    if isinstance(error, errors.LimitRequestLine):
        detail = f"A request's first line, with its URL, is at most {MOST_URL_BYTES} bytes."
        return Refusal("url_too_long", detail, max_bytes=MOST_URL_BYTES)
    if isinstance(error, errors.LimitRequestHeaders):
        detail = (
            f"A request has at most {MOST_HEADERS} headers of {MOST_HEADER_BYTES} bytes each, "
            f"and {MOST_HEAD_BYTES // 1024} KiB in all. "
            "This service uses no cookies, so a large one can be left out or cleared."
        )
        return Refusal("headers_too_large", detail, max_bytes=MOST_HEADER_BYTES, limit=MOST_HEADERS)
    is_ours = isinstance(error, errors.InvalidResponseHeader | errors.InvalidResponseHeaderName)
    if isinstance(error, errors.ParseException) and not is_ours:
        why = _WHAT_IS_WRONG.get(type(error), "")
        return Refusal("malformed_request", f"The request cannot be read as HTTP. {why}".strip())
    return problems.internal_error()
