import subprocess
from pathlib import Path

LIBRARIES = Path(__file__).parents[1]
NOTICE = "Generated from {} by `make openapi`. Do not edit."


def run(*command: str | Path, input: str = "") -> None:
    subprocess.run(command, input=input, cwd=LIBRARIES, check=True, encoding="utf-8")
