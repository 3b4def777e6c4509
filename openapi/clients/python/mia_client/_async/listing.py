from collections.abc import AsyncIterator, Mapping
from typing import Any, Generic, TypeVar

from mia_client._async.follower import Follower
from mia_client._async.transport import Transport

Item = TypeVar("Item")
Page = TypeVar("Page")


class AsyncListing(Generic[Item, Page]):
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

    async def __aiter__(self) -> AsyncIterator[Item]:
        page: Any
        async for page in self.pages():
            for item in page[self._field]:
                yield item

    async def first_page(self) -> Page:
        page: Page = await self._transport.request("GET", self._path, self._params)
        return page

    async def pages(self) -> AsyncIterator[Page]:
        """Yield the pages as the service gives them."""
        params = dict(self._params)
        while True:
            page = await self._transport.request("GET", self._path, params)
            yield page
            if page.get("next_cursor"):
                params["cursor"] = page["next_cursor"]
            elif page.get("has_more"):
                params["after"] = page[self._field][-1]["seq"]
            else:
                return
