"""Playwright cannot drive an installed Firefox, so Puppeteer does."""

import json
import shutil
from pathlib import Path

import pytest

from tests.generated_clients.tools import many_programs, npm_install, run
from tests.support.skipping import skip_outside_ci

pytestmark = [pytest.mark.extra, pytest.mark.databases("sqlite")]

HERE = Path(__file__).parent


@many_programs
def test_a_whole_game_is_played_and_its_dice_are_checked(live, tmp_path):
    if not (firefox := shutil.which("firefox-esr") or shutil.which("firefox")):
        skip_outside_ci("Firefox is not installed")
    npm_install(tmp_path, HERE / "package.json")
    shutil.copy(HERE / "firefox.mjs", tmp_path)
    ending = json.loads(run(tmp_path, "node", "firefox.mjs", firefox, live.server.url))
    assert ending["won"].endswith("wins!")
    assert ending["checked"].startswith("Checked in this browser")
    assert ending["errors"] == []
