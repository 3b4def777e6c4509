# Generated from ../_async/listing.py by `make openapi`. Do not edit.
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

from mia_client._sync.follower import Follower
from mia_client._sync.transport import Transport

Item = TypeVar("Item")
Page = TypeVar("Page")


class Listing(Generic[Item, Page]):
    """The items of every page. Each page is fetched when a loop gets to it.

    `limit` is the size of a page, and not of the whole listing. `pages()` and `first_page()` give
    whole pages, for fields such as a ladder's `you` or an export's profile.
    """

    def __init__(
        self, transport: Transport | Follower, path: str, params: Mapping[str, Any], field: str
    ) -> None:
        self._transport = transport
        self._path = path
        self._params = params
        self._field = field

    def __iter__(self) -> Iterator[Item]:
        page: Any
        for page in self.pages():
            yield from page[self._field]

    def first_page(self) -> Page:
        page: Page = self._transport.request("GET", self._path, self._params)
        return page

    def pages(self) -> Iterator[Page]:
        """Yield the pages as the service gives them."""
        params = dict(self._params)
        while True:
            page = self._transport.request("GET", self._path, params)
            yield page
            if page.get("next_cursor"):
                params["cursor"] = page["next_cursor"]
            elif page.get("has_more"):
                params["after"] = page[self._field][-1]["seq"]
            else:
                return
