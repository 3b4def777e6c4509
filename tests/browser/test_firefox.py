"""Playwright cannot drive an installed Firefox, so Puppeteer does."""

import json
import shutil
from pathlib import Path

from tests.clients.tools import npm_install, run
from tests.support.skipping import skip_outside_ci

HERE = Path(__file__).parent


def test_a_whole_game_is_played_and_its_dice_are_checked(shared_servers, tmp_path):
    if not (firefox := shutil.which("firefox-esr") or shutil.which("firefox")):
        skip_outside_ci("Firefox is not installed")
    npm_install(tmp_path, HERE / "package.json")
    shutil.copy(HERE / "firefox.mjs", tmp_path)
    ending = json.loads(run(tmp_path, "node", "firefox.mjs", firefox, shared_servers("sqlite").url))
    assert ending["won"].endswith("wins!")
    assert ending["checked"].startswith("Checked in this browser")
    assert ending["errors"] == []
