"""Finding and starting the browser, for the tests and the benchmark."""

import os
import shutil

# The headless shell opens no window for each test, and so takes far less time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
MISSING = "no browser: install Chromium, or set MIA_TEST_BROWSER"


def executable():
    found = os.environ.get("MIA_TEST_BROWSER") or next(filter(shutil.which, BROWSERS), None)
    return found and (shutil.which(found) or found)
