"""Each function builds a program with the client in folder/client, and gives its command."""

import shutil

from tests.generated_clients.tools import ROOT, npm_install, require, run

EXAMPLES = ROOT / "docs/examples"
PROGRAMS = ROOT / "tests/generated_clients"


def kotlin(folder):
    require("kotlinc")
    jars = _jars(EXAMPLES / "kotlin_jars.txt")
    sources = ["client/src/main", EXAMPLES / "TypedClient.kt"]
    run(folder, "kotlinc", "-cp", jars, "-include-runtime", "-d", "game.jar", *sources)
    return ["java", "-cp", f"game.jar:{jars}", "TypedClientKt"]


def java(folder):
    require("javac")
    jars = _jars(PROGRAMS / "java/jars.txt")
    sources = [*folder.glob("client/src/main/**/*.java"), PROGRAMS / "java/Play.java"]
    run(folder, "javac", "-encoding", "UTF-8", "-cp", jars, "-d", "classes", *sources)
    return ["java", "-cp", f"classes:{jars}", "Play"]


def go(folder):
    require("go")
    shutil.copytree(PROGRAMS / "go", folder, dirs_exist_ok=True)
    run(folder, "go", "build")
    return ["./play"]


def typescript_fetch(folder):
    npm_install(folder, PROGRAMS / "typescript-fetch/package.json")
    shutil.copy(PROGRAMS / "typescript-fetch/play.ts", folder)
    options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"]
    run(folder, "tsc", *options, "play.ts")
    return ["node", "play.js"]


def _jars(coordinates):
    require("bash", "mvn")
    return run(EXAMPLES, "bash", "classpath.sh", coordinates).strip()
