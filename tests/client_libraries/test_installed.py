"""Each library as a user gets it: by the manual's command, elsewhere, and without the server."""

import json
import random
import re
import shutil
import subprocess
from collections import Counter
from contextlib import closing

import pytest

from tests.client_libraries.network import Network, cut_after, lose_answer, lose_request
from tests.generated_clients.tools import ROOT, many_programs, npm_install, run
from tests.support.api import ok

pytestmark = [pytest.mark.extra, many_programs]

EXAMPLES = ROOT / "docs/examples"
PYTHON_EXAMPLES = ["player.py", "many_tables.py", "async_player.py"]


def find_install_command(program):
    manual = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
    return re.search(rf"^{program} install .*", manual, re.MULTILINE)[0]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A user's folder, with both libraries. Git gives the Python one as it was last committed."""
    folder = tmp_path_factory.mktemp("project")
    run(folder, "python", "-m", "venv", "venv")
    run(folder, "bash", "-c", f"REPOSITORY=file://{ROOT}; venv/bin/{find_install_command('pip')}")

    npm_install(folder, EXAMPLES / "package.json")  # for TypeScript
    checkout = tmp_path_factory.mktemp("checkout")
    shutil.copytree(ROOT / "openapi/clients/js", checkout / "openapi/clients/js")
    run(folder, "bash", "-c", f"CHECKOUT={checkout}; {find_install_command('npm')}")
    shutil.rmtree(checkout)
    for name in ("player.mjs", *PYTHON_EXAMPLES):
        shutil.copy(EXAMPLES / name, folder)
    return folder


def test_each_needs_only_what_it_says(project):
    assert "Requires: httpcore, httpx, httpx-sse, sniffio\n" in run(
        project, "venv/bin/pip", "show", "mia-client"
    )
    assert "mia-api" not in run(project, "venv/bin/pip", "freeze")
    manifest = json.loads((project / "node_modules/mia-client/package.json").read_bytes())
    assert not [field for field in manifest if re.search("(?i)dependencies|scripts", field)]


def choose_mishaps():
    chance = random.Random(1)
    while True:
        yield chance.choice(
            [lose_request, lose_answer, cut_after(chance.randrange(4000)), *[None] * 6]
        )


@pytest.mark.databases("sqlite", "postgres")
def test_they_play_each_other_through_cuts_and_a_restart_and_each_move_happens_once(
    project, serve, stack
):
    server = serve()
    network = stack.enter_context(closing(Network(server.port)))
    network.spoil("", choose_mishaps())
    tables = [server.api.create(settings={"scoring": "points", "rounds": 15}) for _ in range(2)]
    programs = [["venv/bin/python", "player.py"], ["node", "player.mjs"]]
    players = []
    for table, seats in zip(tables, [(1, 2), (2, 1)], strict=True):
        for program, seat in zip(programs, seats, strict=True):
            command = [*program, network.url, table.id, table.token(seat)]
            player = subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True)
            stack.callback(player.kill)
            players.append((table, player))

    for version, end in ((15, server.kill), (35, server.stop)):
        assert ok(tables[0].get(None, after=version, wait=60))["status"] == "playing"
        end()
        server.start()
    for table, player in players:
        winners = player.communicate()[0].split()[1:]
        assert winners == [str(seat) for seat in table.view()["winner_seats"]] != []

    for table in tables:
        attempts = network.sent(f"POST {table.path}/")
        moves = {each.headers["idempotency-key"]: each.line.split("/")[-1] for each in attempts}
        assert len(attempts) > len(moves)
        assert Counter(moves.values()) == {"roll": 15, "claim": 15, "challenge": 15}
        logged = Counter(table.types())
        assert [logged[each] for each in ("rolled", "claimed", "round_ended")] == [15, 15, 15]


# Strict mypy and TypeScript both report a line that is excused without need.
PYTHON_MISTAKES = """
from datetime import datetime
from typing import assert_type
from uuid import uuid4

from mia_client import AsyncClient, Client, types

game = Client("").game("")
state: types.Game = game.get()
state["stauts"]  # type: ignore[typeddict-item]
state["you"]["seat"]  # type: ignore[index]
game.claim("53")  # type: ignore[arg-type]
game.change_settings(scoring="goals")  # type: ignore[arg-type]
game.roll(colour=1)  # type: ignore[call-arg]
next(iter(game.list_events()))["seq"].upper()  # type: ignore[attr-defined]
Client("").list_games(external_id=uuid4(), finished_after=datetime.now())
Client("").create_game(players=[{"external_id": uuid4()}])
Client("").quick_play(external_id=None)  # type: ignore[arg-type]
Client("").quick_play(external_id="ann", ladder="main", rating_range=50, range_per_second=5)
Client("").delete_ladder("main", external_id=None)  # type: ignore[arg-type]
assert_type(Client("").get_ladder("main").first_page()["you"], types.LadderEntry | None)
assert_type(state["players"][0]["rating_change"], int | None)
assert_type(game.id, str)

for event in game.events():
    if event["type"] == "claimed":
        assert_type(event["data"].get("value"), int)
        event["data"]["result"]  # type: ignore[typeddict-item]
    elif event["type"] == "round_ended":
        assert_type(event["data"]["result"], types.Result)


async def main(mia: AsyncClient) -> None:
    assert_type(await mia.game("").roll(), types.Game)
    mia.game("").roll()  # type: ignore[unused-coroutine]
    async for listed in mia.list_games():
        assert_type(listed, types.Game)
"""
TYPESCRIPT_MISTAKES = """
import { Client, type Options } from "mia-client";
import type { Game } from "mia-client/types";

const options: Options = { retrySeconds: 5 };
const game = new Client("", null, options).game("");
const state: Game = await game.get();
// @ts-expect-error
state.stauts;
// @ts-expect-error
state.you.seat;
// @ts-expect-error
game.claim("53");
// @ts-expect-error
game.changeSettings({ scoring: "goals" });
// @ts-expect-error
game.roll({ colour: 1 });
// @ts-expect-error
for await (const event of game.listEvents()) event.seq.toUpperCase();
new Client("").listGames({ finished_after: new Date() });
new Client("").quickPlay({ external_id: "ann", ladder: "main", rating_range: 50 });
// @ts-expect-error
new Client("").deleteLadder("main", { external_id: null });
(await new Client("").getLadder("main").firstPage()).you?.rank.toFixed();
// @ts-expect-error
state.players[0].rating_change.toFixed();
game.id.toUpperCase();

for await (const event of game.events()) {
  const seat: number | undefined = event.data.seat;
  // @ts-expect-error
  event.data.value.toFixed();
  if (event.type === "claimed") {
    event.data.value.toFixed();
    // @ts-expect-error
    event.data.result.penalty;
  }
  const { type, data } = event;
  if (type === "round_ended") data.result.penalty.toFixed();
}
"""


def test_strict_mypy_passes_the_examples_and_finds_mistakes(project):
    (project / "mistakes.py").write_text(PYTHON_MISTAKES)
    files = [*PYTHON_EXAMPLES, "mistakes.py"]
    run(project, "mypy", "--strict", "--python-executable", "venv/bin/python", *files)


def test_strict_typescript_passes_the_example_and_finds_mistakes(project):
    (project / "mistakes.ts").write_text(TYPESCRIPT_MISTAKES)
    options = ["--strict", "--noEmit", "--checkJs", "--module", "nodenext", "--target", "es2022"]
    run(project, "tsc", *options, "player.mjs", "mistakes.ts")


COMMONJS_PROGRAM = """
import { Client, Problem } from "mia-client";
import type { Game } from "mia-client/types";

export async function play(url: string) {
  const mia = new Client(url);
  const game: Game = (await mia.createGame()).game;
  // @ts-expect-error
  game.stauts;
  const problem = await mia.game(game.id).roll().catch((error) => error);
  return [game.status, problem instanceof Problem && problem.code];
}
"""
JEST_TEST = """
const { Client } = require("mia-client");

test.each(["node16", "commonjs"])("what TypeScript writes for %s runs", async (folder) => {
  const { play } = require(`./${folder}/program.js`);
  expect(await play(process.env.MIA_URL)).toEqual(["lobby", "missing_token"]);
});

test("a loop and a Date work in Jest's sandbox", async () => {
  const mia = new Client(process.env.MIA_URL, process.env.MIA_KEY);
  const players = [{ name: "Ann" }, { name: "Bob" }];
  const { game } = await mia.createGame({ players, start: true, test: {} });
  for await (const event of mia.game(game.id).events({ after: game.version - 1 })) {
    if (event.type === "timed_out") break;
    await mia.game(game.id).forceTimeout();
  }
  expect(await mia.listGames({ finished_after: new Date() }).all()).toEqual([]);
});
"""


def test_a_commonjs_project_has_its_types_and_runs_it_in_jest(
    project, tmp_path, server, backend, monkeypatch
):
    tools = {"jest": "30.5.2", "typescript": "5.9.3"}
    (tmp_path / "package.json").write_text(json.dumps({"devDependencies": tools}))
    [packed] = project.glob("*.tgz")
    run(tmp_path, "npm", "install", "--ignore-scripts", "--prefer-offline", packed)
    (tmp_path / "program.ts").write_text(COMMONJS_PROGRAM)
    for module in ("node16", "commonjs"):
        options = ["--module", module, "--outDir", module, "--target", "es2020"]
        run(tmp_path, "tsc", "--strict", *options, "program.ts")

    is_same = 'it.Problem === require("mia-client").Problem'
    both = f'import("mia-client").then((it) => console.log({is_same}))'
    assert run(tmp_path, "node", "--eval", both) == "true\n"

    (tmp_path / "library.test.js").write_text(JEST_TEST)
    monkeypatch.setenv("MIA_URL", server.url)
    monkeypatch.setenv("MIA_KEY", backend.key)
    assert json.loads(run(tmp_path, "jest", "--json", "--testTimeout=60000"))["numPassedTests"] == 3
