"""`mia-api arena`, with programs that play well, badly and not at all."""

import codecs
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

from mia_api.arena.program import MOST_STRIKES
from tests.support.commands import COMMAND
from tests.support.contract import check_schema
from tests.support.waiting import eventually

EXAMPLE = Path(__file__).parents[2] / "docs/examples/my_bot.py"
PLAYS = EXAMPLE.read_text(encoding="utf-8")
# A program that hangs gets only `--seconds` to answer late, and little time to exit.
IMPATIENT = [
    sys.executable,
    "-c",
    "from mia_api import cli; from mia_api.arena import process, program;"
    "program.LATE_SECONDS, process.SECONDS_TO_EXIT = 0, 0.1; cli.main()",
]
ANSWER = "    print(json.dumps(move)"


def program(source):
    return shlex.join([sys.executable, "-Sc", source])


def before_answering(statement):
    return program("import time\n" + PLAYS.replace(ANSWER, f"    {statement}\n{ANSWER}"))


def arena(*arguments, command=COMMAND):
    return subprocess.run([*command, "arena", *arguments], capture_output=True, text=True)


def scores(*arguments, games=6, status=0, command=COMMAND):
    done = arena(*arguments, "--json", "--seed", "1", "--games", str(games), command=command)
    assert done.returncode == status, done.stderr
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


def test_a_program_can_show_and_the_example_bot_plays_on_after_a_reverse():
    shows = before_answering('move = {"action": "show"} if "show" in you["actions"] else move')
    party = json.dumps({"show_mia": "all_others", "toast_roll": 32, "reverse_roll": 31})
    rows, complaints = scores(shows, program(PLAYS), "--settings", party, games=20)
    assert (complaints, [row["forfeits"] for row in rows]) == ("", [0, 0])


def test_a_program_whose_first_line_has_a_byte_order_mark_plays():
    marked = program(f"import os\nos.write(1, {codecs.BOM_UTF8!r})\n{PLAYS}")
    (row, _), complaints = scores(marked, "easy")
    assert (row["games"], row["forfeits"], complaints) == (6, 0, "")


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
}


@pytest.mark.parametrize(("command", "forfeits", "reason"), FAULTS.values(), ids=FAULTS)
def test_a_bad_answer_forfeits_its_game_and_is_reported(command, forfeits, reason):
    (bad, good), complaints = scores(command, "easy", "--seconds", "2")
    assert (bad["forfeits"], good["forfeits"]) == (forfeits, 0)
    assert good["wins"] >= forfeits
    assert reason in complaints.replace(command, "")


NOTES = {
    "a banner": program("print('My bot 1.0')\n" + PLAYS),
    "a banner in JSON": program("""print('{"ready": true}', flush=True)\n""" + PLAYS),
    "a blank line after each answer": program(PLAYS + "    print(flush=True)"),
    "notes before each answer": before_answering("print(move); print(1); print()"),
}


@pytest.mark.parametrize("command", NOTES.values(), ids=NOTES)
def test_notes_cost_one_warning_and_no_game(command):
    (noisy, _), complaints = scores(command, "easy", "--seconds", "600")
    assert (noisy["games"], noisy["forfeits"]) == (6, 0)
    assert complaints.count("Warning: ") == 1


BREAKDOWNS = {
    "crash": ("1 / 0", "exited with status 1"),
    "hang": ("time.sleep(600)", "hangs"),
    "flood": ("print('hm\\n' * 10**6)", "does not stop printing"),
    "endless line": ("print('x' * 10**6, end='')", "without end"),
}


@pytest.mark.parametrize(("statement", "reason"), BREAKDOWNS.values(), ids=BREAKDOWNS)
def test_a_breakdown_costs_one_game_and_the_next_is_told_from_its_start(statement, reason):
    checks = [
        f"if int(game['id'][2:], 16) == 1: {statement}",
        "if 'told' not in dir(): told = True; assert json.loads(line)['events'][0]['seq'] == 1",
    ]
    command, seconds = before_answering("\n    ".join(checks)), "2" if reason == "hangs" else "600"
    (bad, _), complaints = scores(command, "easy", "--seconds", seconds, command=IMPATIENT)
    assert (bad["games"], bad["forfeits"]) == (6, 1)
    assert reason in complaints.replace(command, "")


def test_a_program_that_crashes_in_every_other_game_plays_to_the_end():
    command = before_answering("assert int(game['id'][2:], 16) % 2")
    (bad, _), _ = scores(command, "easy", "--seconds", "600", games=2 * MOST_STRIKES + 2)
    assert (bad["games"], bad["forfeits"]) == (2 * MOST_STRIKES + 2, MOST_STRIKES + 1)


def test_a_program_that_crashes_in_every_game_ends_the_run():
    command = program(PLAYS + "    break")
    (bad, _), complaints = scores(command, "easy", "--seconds", "600", games=1000, status=1)
    assert bad["games"] == bad["forfeits"] == MOST_STRIKES
    assert complaints.endswith("crashed or hung in game after game.\n")


def test_a_program_that_cannot_be_started_again_ends_the_run(tmp_path):
    script = tmp_path / "once"
    script.write_text('#!/bin/sh\nrm "$0"')
    script.chmod(0o700)
    _, complaints = scores(shlex.quote(str(script)), "easy", status=1)
    assert "cannot be started again" in complaints


@pytest.mark.parametrize(
    ("command", "seconds", "games", "played"),
    [("false", 600, 1000, 3), ("false", 600, 1, 1), ("yes", 600, 1000, 3), ("sleep 600", 1, 9, 1)],
)
def test_a_command_that_never_answers_ends_the_run(command, seconds, games, played):
    (bad, _), complaints = scores(
        command, "easy", "--seconds", str(seconds), games=games, status=1, command=IMPATIENT
    )
    assert bad["games"] == played
    assert complaints.endswith(f"Error: {command} never gave an answer.\n")


@pytest.mark.parametrize("pause", [0, 0.1])
def test_an_answer_too_many_costs_one_game_and_no_more(pause):
    statement = f"print(json.dumps(move), flush=True); time.sleep({pause})"
    thinks = "time.sleep(0.03)\n    "  # for longer than the silence that ends a bad answer
    command = before_answering(f"{thinks}if 'done' not in dir(): done = True; {statement}")
    (bad, good), complaints = scores(command, "easy", "--seconds", "60", games=3)
    assert (bad["forfeits"], good["forfeits"]) == (1, 0)
    assert "illegal" in complaints


def test_an_answer_too_many_costs_one_game_after_an_illegal_move_too():
    turns = [
        "turn = globals().get('turn', 0) + 1",
        "if turn == 1: time.sleep(1); move = {'action': 'reroll'}",
        "if turn == 2: print(json.dumps({'action': 'reroll'}), flush=True)",
        "time.sleep(0.1)",
    ]
    command = before_answering("\n    ".join(turns))
    (bad, _), _ = scores(command, "easy", "--seconds", "4", games=4)
    assert bad["forfeits"] == 2


def test_a_program_that_ends_after_an_illegal_move_hears_of_both():
    _, complaints = scores(program("""input(); print('{"action": "reroll"}')"""), "easy")
    assert "You cannot reroll" in complaints
    assert "exited with status 0" in complaints


def test_one_crash_does_not_hide_another():
    _, complaints = scores("false", "true", status=1)
    assert "true forfeited 2: it exited with status 0" in complaints
    assert "false never gave an answer. true never gave an answer." in complaints


def test_a_command_need_not_be_utf_8():
    (row, _), _ = scores(program(PLAYS) + os.fsdecode(b" \xe9"), "easy", games=1)
    assert (row["name"][-1], row["forfeits"]) == ("\ufffd", 0)


@pytest.mark.parametrize("ending", [None, signal.SIGINT, signal.SIGTERM])
def test_no_process_is_left_behind(tmp_path, ending):
    pids = tmp_path / "pids"
    deaf = f"trap '' TERM INT; sleep 600 & echo $$ $! >{pids}; wait"
    seconds = "600" if ending else "0.5"
    command = [*IMPATIENT, "arena", shlex.join(["sh", "-c", deaf]), "easy", "--seconds", seconds]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as running:
        started = eventually(lambda: pids.exists() and pids.read_text().split())
        if ending:
            running.send_signal(ending)
    eventually(lambda: not any(is_running(int(pid)) for pid in started))


@pytest.mark.parametrize("whole_games", [0, 3])
@pytest.mark.parametrize("options", [[], ["--json"]], ids=["table", "json"])
def test_ctrl_c_prints_the_score_of_the_whole_games(tmp_path, whole_games, options):
    """In the game that is cut short, one program has forfeited, and the other was started again."""
    pid, number = tmp_path / "pid", "int(game['id'][2:], 16)"
    waits = f"print(os.getpid(), file=open({str(pid)!r}, 'w'), flush=True); time.sleep(600)"
    steps = [
        "import os",
        f"assert {number} != 1",
        f"if {number} == {whole_games} and game['round']['number'] > 1: {waits}",
    ]
    waiter = before_answering("\n    ".join(steps))
    quitter = before_answering(f"assert {number} != {whole_games}")
    players = [waiter, quitter, "easy", "--seconds", "600", "--seed", "1"]
    command = [*COMMAND, "arena", *players, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running:
        waiting = eventually(lambda: pid.exists() and pid.read_text())
        running.send_signal(signal.SIGINT)
        printed, _ = running.communicate()
    assert running.returncode == 130
    assert not is_running(int(waiting))
    if options:
        rows = json.loads(printed)["players"]
        assert [row["games"] for row in rows] == [whole_games] * 3
        assert sum(row["wins"] for row in rows) == whole_games
        assert rows[1]["forfeits"] == 0
    else:
        assert printed.splitlines()[-1].split()[:2] == ["easy", str(whole_games)]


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


def test_an_answer_that_is_not_json_is_quoted_as_a_possible_cause():
    done = arena(
        program(PLAYS.replace("json.dumps(move)", "move")),
        "easy",
        "--seconds",
        "2",
        command=IMPATIENT,
    )
    assert done.returncode == 1
    assert "not JSON on one line: \"{'action'" in done.stderr


def test_a_stop_that_just_misses_the_wait_for_an_answer_still_ends_it():
    """A signal to another thread interrupts no wait either, and can be sent at any time."""
    script = (
        "import signal, threading, time; from mia_api.arena import process, signals;"
        "signals.exit_on_stop(); silent = process.Process(['cat']);"
        "threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start();"
        "silent.receive(time.monotonic() + 600)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 130
