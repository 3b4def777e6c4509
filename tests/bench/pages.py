"""The browser pages, over a phone's link."""

import asyncio
from statistics import median
from typing import NamedTuple

from playwright.async_api import async_playwright

from tests.bench import report
from tests.bench.databases import serving
from tests.support import chromium

ONCE = True  # The database makes no difference.

PHONE_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# A browser offers Brotli only over HTTPS and to localhost.
HOSTS = {"Brotli": "127.0.0.1", "gzip": "mia.test"}
ONLY_LOOPBACK = ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"]
USABLE_WHEN = {
    "/play": "document.querySelector('[name=preset]:checked')",
    "/docs": "document.querySelector('.opblock')",
    "/openapi.json": "document.readyState !== 'loading'",
}
NOTE_WHEN_USABLE = """window.usable = new Promise((resolve) => {
  const look = () => %s && resolve(performance.now() / 1000);
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  document.addEventListener("readystatechange", look);
})"""
SECOND_VISITS = 3  # They are short, and depend most on what else the machine is doing.
QUIET_SECONDS = 0.25  # with no request under way, after which a page has all its files

FIRST, SECOND = "/play, first visit", "/play, second visit"
DOCS, CONTRACT = "/docs, first visit", "/openapi.json"
# These guard against getting worse. The times leave room for a busy machine.
GUARDS = {
    FIRST: {"seconds": 2.1, "kilobytes": 160},
    SECOND: {"seconds": 0.6, "requests": 5},
    DOCS: {"seconds": 4.8, "kilobytes": 600},
    CONTRACT: {"kilobytes": 75},
}


class Visit(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


async def measure(database, _options, limits):
    if not (path := chromium.executable()):
        limits.not_measured("Pages: everything", chromium.MISSING)
        return
    with serving(database) as server:
        async with async_playwright() as playwright:
            arguments = [*chromium.QUIET, *ONLY_LOOPBACK]
            browser = await playwright.chromium.launch(executable_path=path, args=arguments)
            async with browser:
                found = {
                    encoding: await _visit_all(browser, f"http://{host}:{server.port}")
                    for encoding, host in HOSTS.items()
                }
    rows = []
    for what, guards in GUARDS.items():
        for encoding, visits in found.items():
            usual = Visit(*map(median, zip(*visits[what], strict=True)))
            seconds, kilobytes = map(report.number, (usual.seconds, usual.kilobytes))
            rows.append([what, encoding, seconds, usual.requests, kilobytes])
            for unit, most in guards.items():
                limits.at_most(f"{what}, {encoding}: {unit}", getattr(usual, unit), most)
    report.table(
        "Pages",
        "In Chromium over HTTP/1.1, with 150 ms of latency and 1.6 Mbit/s, from a server that has "
        "just started. The time is until the page can be used. Requests and bytes, with their "
        "headers, also count what the page loads after that. The second visit is the "
        f"median of {SECOND_VISITS}.",
        ["what", "offered", "seconds", "requests", "KB"],
        rows,
    )


async def _visit_all(browser, origin):
    visits = {what: [] for what in GUARDS}
    async with await browser.new_context() as context:
        visits[FIRST].append(await _visit(context, origin, "/play"))
        visits[SECOND] += [await _visit(context, origin, "/play") for _ in range(SECOND_VISITS)]
    for what, path in ((DOCS, "/docs"), (CONTRACT, "/openapi.json")):
        async with await browser.new_context() as context:
            visits[what].append(await _visit(context, origin, path))
    return visits


async def _visit(context, origin, path):
    async with await context.new_page() as page:
        network = await context.new_cdp_session(page)
        under_way, sizes = set(), []

        def note_end(event):
            under_way.discard(event["requestId"])
            if size := event.get("encodedDataLength"):  # What comes from the cache has none.
                sizes.append(size)

        network.on("Network.requestWillBeSent", lambda event: under_way.add(event["requestId"]))
        network.on("Network.loadingFinished", note_end)
        network.on("Network.loadingFailed", note_end)
        await network.send("Network.enable")
        await network.send("Network.emulateNetworkConditions", PHONE_LINK)
        await page.add_init_script(NOTE_WHEN_USABLE % USABLE_WHEN[path])
        await page.goto(origin + path, wait_until="commit")
        seconds = await page.evaluate("usable")
        counted = None
        while under_way or counted != len(sizes):
            counted = len(sizes)
            await asyncio.sleep(QUIET_SECONDS)
        return Visit(seconds, len(sizes), sum(sizes) / 1000)
