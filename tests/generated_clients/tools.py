"""Running other people's tools on copies of our files, so that the checkout stays clean."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.support.skipping import skip_outside_ci

ROOT = Path(__file__).parents[2]

# For a test that downloads and compiles. Each program that it runs has its own limit.
many_programs = pytest.mark.timeout(600)

_NO_CALLING_HOME = {
    "npm_config_audit": "false",
    "npm_config_fund": "false",
    "npm_config_update_notifier": "false",
    "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true",
    "REDOCLY_TELEMETRY": "off",
}

# No JVM here lives long enough to repay its optimising compiler. Before Java 18, what a program
# prints is in the locale's encoding.
_JVM = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8"}


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            skip_outside_ci(f"{program} is not installed")


def run(folder, *command):
    """What a command printed. It must succeed."""
    path = os.pathsep.join(
        [f"{folder}/node_modules/.bin", sysconfig.get_path("scripts"), os.environ["PATH"]]
    )
    environment = os.environ | _NO_CALLING_HOME | _JVM | {"PATH": path}
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
        timeout=400,  # Compiling Kotlin takes over a minute beside other tests.
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def npm_install(folder, package_json):
    require("node", "npm")
    shutil.copy(package_json, folder)
    run(folder, "npm", "install", "--ignore-scripts", "--prefer-offline")
