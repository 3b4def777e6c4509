"""Somebody's own bot: a command that reads a line of JSON for each decision, and prints one."""

import json
import os
import shlex
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from mia_api.arena import signals
from mia_api.arena.matches import Forfeit, Table
from mia_api.arena.process import Ended, Process, seconds_left
from mia_api.auth.callers import Caller
from mia_api.errors import Refusal
from mia_api.games import views
from mia_api.games.room import NO_HOST, Room, Seat
from mia_api.rules.events import LoggedEvent
from mia_api.rules.legal import ACTIONS, Move, check
from mia_api.rules.values import VALUES

QUIET_SECONDS = 0.01  # after a bad answer, this much silence shows that no more is coming
LATE_SECONDS = 5  # at least, for a late answer to come after all
MOST_NOTES = 10_000  # lines before one answer; more are a flood

# A crash is a strike, and a game without one clears them all. A hang counts for more, because it
# takes so long to find.
STRIKES_FOR_A_HANG = 5
MOST_STRIKES = 20
MOST_STRIKES_BEFORE_AN_ANSWER = 3


class Program:
    """A command that is started again after a game in which it crashed or hung. Stop it."""

    reads_the_table = False  # it is sent the events instead

    def __init__(self, command: str, seconds: float, warn: Callable[[str], None]) -> None:
        self.name = os.fsencode(command).decode(errors="replace")
        self._arguments = shlex.split(command)
        self._seconds = seconds
        self._warn = warn
        self._process: Process | None = None
        self._table: Table | None = None
        self._events_sent = 0
        self._last_note: bytes | None = None  # since the last question
        self._strikes = 0
        self._slowest_answer = 0.0
        self._has_answered = self._has_warned = self._has_waited_in_vain = False

    @property
    def is_hopeless(self) -> bool:
        """Whether it is no use to start it again."""
        most = MOST_STRIKES if self._has_answered else MOST_STRIKES_BEFORE_AN_ANSWER
        return self._strikes >= most

    @property
    def failure(self) -> str | None:
        """Why the run has not measured it, if that is so."""
        if self._strikes and not self._has_answered:
            return "never gave an answer"
        return "crashed or hung in game after game" if self.is_hopeless else None

    def start(self) -> Process:
        with signals.hold():  # An exit in the middle would lose track of the process.
            self._process = Process(self._arguments)
        return self._process

    def stop(self) -> None:
        with signals.hold():
            if self._process:
                self._process.close()
                self._process = None

    def move(self, table: Table) -> Move:
        if table is not self._table:
            self._table, self._events_sent = table, 0
            if self._process:
                self._strikes = 0
        try:
            process = self._process or self.start()
        except OSError as error:
            self._strikes += 1
            raise Forfeit(f"it cannot be started again: {error.strerror}") from None
        deadline = time.monotonic() + self._seconds
        try:
            return self._ask(process, table, deadline)
        except Ended as why:
            self._strikes += STRIKES_FOR_A_HANG if time.monotonic() >= deadline else 1
            self.stop()
            raise Forfeit(str(why)) from None

    def _ask(self, process: Process, table: Table, deadline: float) -> Move:
        self._last_note = None
        process.send(self._question(table), deadline)
        try:
            line = self._receive_json(process, deadline)
        except TimeoutError:
            self._drop_the_late_answer(process)
            raise Forfeit(f"no answer within {self._seconds:g} s") from None
        self._record_the_pace(deadline)
        if not _names_an_action(line) and (answer := self._await_the_real_one(process, deadline)):
            self._record_the_pace(deadline)
            self._warn_of_a_note(line)
            line = answer
        self._has_answered = True
        try:
            move = _move_in(line)
            check(table.game, table.game.current_round.turn_seat, move)
        except ValueError as fault:
            why = f"{fault}: {_quote(line)}"
        except Refusal as refusal:
            why = f"illegal move: {refusal.detail}"
        else:
            return move
        try:
            self._drop_spare_answers(process)
        except Ended as ended:
            raise Ended(f"{why} (and then {ended})") from None
        raise Forfeit(why)

    def _question(self, table: Table) -> bytes:
        now, sent = datetime.now(UTC), self._events_sent
        self._events_sent = len(table.log)
        id, began = f"g_{table.number:032x}", table.created_at
        seats = {player.seat: Seat(token_hash=None) for player in table.game.players}
        room = Room(
            table.game,
            NO_HOST,
            seats,
            id=id,
            visibility="unlisted",
            created_at=began,
            updated_at=now,
            started_at=began,
        )
        events = [
            views.event(LoggedEvent(seq, event.type, now, views.event_data(event)))
            for seq, event in enumerate(table.log[sent:], sent + 1)
        ]
        me = Caller("player", table.game.current_round.turn_seat)
        return msgspec.json.encode({"game": views.game(room, me), "events": events})

    def _receive_json(self, process: Process, deadline: float) -> bytes:
        """Skip banners, blank lines and other notes. May raise TimeoutError."""
        for _ in range(MOST_NOTES):
            if _is_json(line := process.receive(deadline)):
                return line
            self._warn_of_a_note(line)
        raise Ended("it does not stop printing")

    def _receive_action(self, process: Process, deadline: float) -> bytes:
        """Skip notes in JSON too. May raise TimeoutError."""
        while seconds_left(deadline):
            if _names_an_action(line := self._receive_json(process, deadline)):
                return line
        raise TimeoutError

    def _await_the_real_one(self, process: Process, deadline: float) -> bytes | None:
        """A bad line may be a note or a spare answer, with the real answer still to come."""
        if self._has_waited_in_vain:  # A bot that often errs would make the run crawl.
            deadline = min(deadline, time.monotonic() + 2 * self._slowest_answer)
        try:
            return self._receive_action(process, deadline)
        except TimeoutError:
            self._has_waited_in_vain = True
            return None

    def _drop_the_late_answer(self, process: Process) -> None:
        """A late answer would otherwise be taken for the answer to the next question."""
        try:
            self._receive_action(process, time.monotonic() + max(self._seconds, LATE_SECONDS))
        except TimeoutError:
            why = "it hangs, or does not flush its output after each line"
            if self._last_note:
                why += f", or its answer is not JSON on one line: {_quote(self._last_note)}"
            raise Ended(why) from None
        self._has_answered = True

    def _drop_spare_answers(self, process: Process) -> None:
        self._await_the_real_one(process, time.monotonic() + self._seconds)
        deadline = time.monotonic() + self._seconds
        with suppress(TimeoutError):
            while seconds_left(deadline):
                process.receive(time.monotonic() + QUIET_SECONDS)
            raise Ended("it does not stop printing")

    def _record_the_pace(self, deadline: float) -> None:
        self._slowest_answer = max(self._slowest_answer, self._seconds - seconds_left(deadline))

    def _warn_of_a_note(self, line: bytes) -> None:
        self._last_note = line
        if not self._has_warned:
            self._has_warned = True
            self._warn(
                f"{self.name} printed {_quote(line)}, which is no answer. "
                "Such lines are skipped: print notes to standard error."
            )


def _quote(line: bytes) -> str:
    return repr(line[:80].decode(errors="replace"))


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line)  # Unlike msgspec, it takes a byte-order mark.
    except (ValueError, RecursionError):
        return False
    return True


def _names_an_action(line: bytes) -> bool:
    answer = json.loads(line)
    return isinstance(answer, dict) and "action" in answer


def _move_in(line: bytes) -> Move:
    answer = json.loads(line)
    if not isinstance(answer, dict) or answer.get("action") not in ACTIONS:
        raise ValueError(f'needs an "action" of {", ".join(ACTIONS)}')
    if answer["action"] not in ("claim", "pass"):
        return Move(answer["action"])
    if answer.get("value") not in VALUES:
        raise ValueError('needs a "value" such as 53')
    return Move(answer["action"], int(answer["value"]))
