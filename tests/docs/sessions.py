"""Pasting a page's `bash` blocks into a shell, and comparing their output with the page."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.skipping import skip_outside_ci
from tests.support.waiting import free_port

ROOT = Path(__file__).parents[2]

# zsh is macOS's shell. Only when it is interactive does it take # for an ordinary character.
SHELLS = {
    "bash": ["bash", "-euo", "pipefail"],
    "zsh": ["zsh", "-fie", "+o", "prompt_sp", "+o", "prompt_cr"],
}
NO_PROMPTS = {"PS1": "", "PS2": "", "VIRTUAL_ENV_DISABLE_PROMPT": "1"}
WHOLE_LINES = {"PYTHONUNBUFFERED": ""}  # Two programs may print at the same moment.
BLOCK_AND_OUTPUT = re.compile(r"```bash\n(.*?)```\n(?:\n```(json|text)\n(.*?)```)?", re.DOTALL)
END_OF_BLOCK = "--- end of block ---"


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def paste(name, shell, folder, port, **variables):
    """Run the page's blocks in one shell, as in a checkout, and return what each printed."""
    if not all(map(shutil.which, (shell, "curl", "jq"))):
        skip_outside_ci(f"the manual's shell sessions need {shell}, curl and jq")
    (folder / ".venv").symlink_to(sys.prefix)
    (folder / "docs").symlink_to(ROOT / "docs")
    blocks = [block for block, _, _ in BLOCK_AND_OUTPUT.findall(page(name))]
    script = "".join(f"{block}echo '{END_OF_BLOCK}'\n" for block in blocks)
    ports = {"8000": str(port), "9000": str(free_port())}
    script = re.sub(r"\b[89]000\b", lambda found: ports[found[0]], script)

    # These are files, because a background job that a failure left would hold a pipe open.
    output, errors = folder / "stdout", folder / "stderr"
    with output.open("w") as stdout, errors.open("w") as stderr:
        process = subprocess.Popen(
            SHELLS[shell],
            cwd=folder,
            env=os.environ | NO_PROMPTS | WHOLE_LINES | variables,
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,  # or an interactive shell would take over the terminal
        )
    try:
        with suppress(subprocess.TimeoutExpired):  # The assertion below then shows the output.
            process.communicate(script.replace("localhost", "127.0.0.1").encode(), timeout=200)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 0, output.read_text() + errors.read_text()
    return output.read_text().split(f"{END_OF_BLOCK}\n")[:-1]


def parse_values(text):
    """Read JSON values that follow each other, as jq prints them."""
    values = []
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def check_output(name, printed):
    """Each block must print what the page shows under it, where … stands for any text."""
    blocks = BLOCK_AND_OUTPUT.findall(page(name))
    assert blocks
    for (block, kind, shown), output in zip(blocks, printed, strict=True):
        if kind == "json":
            assert parse_values(output) == parse_values(shown), block
        else:
            assert re.fullmatch(re.escape(shown).replace("…", ".+"), output), (block, output)
