"""`mia-api arena`, with programs that play well, badly and not at all."""

import json
import os
import pty
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.contract import check_schema
from tests.support.server import COMMAND
from tests.support.waiting import PROGRAM_SECONDS, eventually

EXAMPLE = Path(__file__).parents[2] / "docs/examples/my_bot.py"
PLAYS = EXAMPLE.read_text(encoding="utf-8")
ANSWER = "    print(json.dumps(move)"


def program(source):
    return shlex.join([sys.executable, "-Sc", source])


def before_answering(statement):
    return program("import time\n" + PLAYS.replace(ANSWER, f"    {statement}\n{ANSWER}"))


def arena(*arguments):
    return subprocess.run(
        [*COMMAND, "arena", *arguments], capture_output=True, text=True, timeout=PROGRAM_SECONDS
    )


def scores(*arguments, games=6):
    done = arena(*arguments, "--json", "--seed", "1", "--games", str(games))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["players"], done.stderr


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("preset", ["classic", "meyer", "maexchen", "party"])
def test_the_example_bot_plays_every_preset_and_the_wins_add_up(preset):
    rows, complaints = scores(program(PLAYS), "easy", "hard", "--preset", preset)
    assert complaints == ""
    assert sum(row["wins"] for row in rows) == pytest.approx(6, abs=1e-3)
    for row in rows:
        assert (row["games"], row["forfeits"]) == (6, 0)
        assert row["low"] <= row["win_rate"] <= row["high"]


def test_a_seed_repeats_the_table():
    one, other = (arena("hard", "easy", "--games", "20", "--seed", "7").stdout for _ in range(2))
    assert one == other
    assert [line.split()[:2] for line in one.splitlines()[1:]] == [["hard", "20"], ["easy", "20"]]


def test_a_program_is_told_what_the_api_would_tell_its_seat(tmp_path):
    heard = tmp_path / "heard"
    scores(before_answering(f"open({str(heard)!r}, 'a').write(line)"), "normal", games=2)
    seqs, seats = {}, {}
    for line in map(json.loads, heard.read_text().splitlines()):
        game, events = line["game"], line["events"]
        check_schema("Game", game)
        for event in events:
            check_schema("Event", event)
        assert (game["you"]["roll"] is not None) == game["round"]["rolled"]
        seats[game["id"]] = game["you"]["seat"]
        seqs.setdefault(game["id"], []).extend(event["seq"] for event in events)
        assert seqs[game["id"]] == list(range(1, game["version"] + 1))
    assert list(seats.values()) == [1, 2]


IN_THE_FIRST_GAME = "if int(game['id'][2:], 16) == 0: "
FAULTS = {
    "illegal": (before_answering("move = {'action': 'reroll'}"), 6, "You cannot reroll"),
    "no action": (before_answering("move = []"), 6, 'needs an "action"'),
    "bad value": (before_answering("move['value'] = '53'"), 6, 'needs a "value"'),
    "late once": (before_answering(f"{IN_THE_FIRST_GAME}time.sleep(3)"), 1, "no answer within 2 s"),
    "crash": (program("input(); 1 / 0"), 6, "exited with status 1"),
    "hang": (program("import time; time.sleep(600)"), 6, "hangs"),
    "flood": ("yes", 6, "does not stop printing"),
    "endless line": (program("while True: print('x' * 999, end='')"), 6, "without end"),
}


@pytest.mark.parametrize(("command", "forfeits", "reason"), FAULTS.values(), ids=FAULTS)
def test_a_bad_answer_forfeits_its_game_and_is_reported(command, forfeits, reason):
    (bad, good), complaints = scores(command, "easy", "--seconds", "2")
    assert (bad["forfeits"], good["forfeits"]) == (forfeits, 0)
    assert good["wins"] >= forfeits
    assert reason in complaints.replace(command, "")


SPARE_LINES = {
    "a note": ("print('hm')", "not JSON"),
    "a note before thinking": ("print('hm', flush=True); time.sleep(0.1)", "not JSON"),
    "a move": ("print(json.dumps(move))", "illegal"),
    "a move, and a pause": ("print(json.dumps(move), flush=True); time.sleep(0.1)", "illegal"),
}


@pytest.mark.parametrize(("statement", "reason"), SPARE_LINES.values(), ids=SPARE_LINES)
def test_a_line_too_many_costs_one_game_and_no_more(statement, reason):
    thinks = "time.sleep(0.03)\n    "  # for longer than the silence that ends a bad answer
    command = before_answering(f"{thinks}if 'done' not in dir(): done = True; {statement}")
    (bad, good), complaints = scores(command, "easy", "--seconds", "60", games=3)
    assert (bad["forfeits"], good["forfeits"]) == (1, 0)
    assert reason in complaints


def test_a_line_too_many_costs_one_game_after_an_illegal_move_too():
    turns = [
        "turn = globals().get('turn', 0) + 1",
        "if turn == 1: time.sleep(3); move = {'action': 'reroll'}",
        "if turn == 2: print('hm', flush=True)",
        "time.sleep(0.1)",
    ]
    command = before_answering("\n    ".join(turns))
    (bad, _), _ = scores(command, "easy", "--seconds", "15", games=4)
    assert bad["forfeits"] == 2


def test_a_program_that_ends_after_an_illegal_move_hears_of_both():
    _, complaints = scores(program("""input(); print('{"action": "reroll"}')"""), "easy")
    assert "You cannot reroll" in complaints
    assert "exited with status 0" in complaints


def test_a_program_that_has_ended_wins_no_game_in_which_it_was_never_asked():
    one_round = '{"scoring": "points", "rounds": 1}'
    (dead, *_), _ = scores("false", "easy", "easy", "easy", "--settings", one_round, games=8)
    assert (dead["wins"], dead["forfeits"]) == (0, 8)


def test_one_crash_does_not_hide_another():
    rows, complaints = scores("false", "true")
    assert [row["forfeits"] for row in rows] == [3, 3]
    assert "true forfeited 3: it exited with status 0" in complaints


def test_a_command_need_not_be_utf_8():
    (row, _), _ = scores(program(PLAYS) + os.fsdecode(b" \xe9"), "easy", games=1)
    assert (row["name"][-1], row["forfeits"]) == ("\ufffd", 0)


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
def test_no_process_is_left_behind(tmp_path, ending):
    pids = tmp_path / "pids"
    deaf = f"trap '' TERM INT; sleep 600 & echo $$ $! >{pids}; wait"
    seconds = "600" if ending else "0.5"
    command = [*COMMAND, "arena", shlex.join(["sh", "-c", deaf]), "easy", "--seconds", seconds]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as running:
        started = eventually(lambda: pids.exists() and pids.read_text().split(), PROGRAM_SECONDS)
        if ending:
            running.send_signal(ending)
    eventually(lambda: not any(is_running(int(pid)) for pid in started))


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    command = [*COMMAND, "arena", "easy", "easy", "--games", "3"]
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, check=True)
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as screen:
        assert b"100%" in screen.read(4096)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["hard"], "2 to 20 players"),
        (["hard", "hrad"], "'hrad' is none of easy, normal, hard"),
        (["hard", ""], "no command"),
        (["hard", "easy", "--settings", "{lives: 3}"], "must be JSON"),
        (["hard", "easy", "--settings", '{"lives": 0}'], "lives: Must be"),
        (["hard", "easy", "--seconds", "nan"], "above 0"),
    ],
)
def test_a_mistake_is_explained(arguments, told):
    done = arena(*arguments)
    assert done.returncode
    assert told in done.stderr
    assert "Traceback" not in done.stderr
