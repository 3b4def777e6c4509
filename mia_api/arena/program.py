"""Somebody's own bot: a command that reads a line of JSON for each decision, and prints one."""

import os
import shlex
import time
from contextlib import suppress
from datetime import UTC, datetime

import orjson

from mia_api.arena.matches import Forfeit, Table
from mia_api.arena.process import Ended, Process
from mia_api.core.callers import Caller
from mia_api.errors import Refusal
from mia_api.games import views
from mia_api.games.log import LoggedEvent
from mia_api.games.room import Room
from mia_api.rules.legal import ACTIONS, Move, check
from mia_api.rules.values import VALUES

QUIET_SECONDS = 0.01  # after a bad answer, this much silence shows that no more is coming
LATE_SECONDS = 5  # at least, for a late answer to come after all


class Program:
    """It is started here, once. Close it."""

    reads_the_table = False  # it is sent the events instead

    def __init__(self, command: str, seconds: float) -> None:
        self.name = os.fsencode(command).decode(errors="replace")
        self._seconds = seconds
        self._process = Process(shlex.split(command))
        self._table: Table | None = None
        self._events_sent = 0
        self._owes_an_answer = False
        self._slowest_answer = 0.0
        self._has_waited_in_vain = False
        self.why_gone: str | None = None

    def move(self, table: Table) -> Move:
        if self.why_gone is None:
            try:
                return self._ask(table)
            except Ended as why:
                self.why_gone = str(why)
        raise Forfeit(self.why_gone)

    def close(self) -> None:
        self._process.close()

    def _ask(self, table: Table) -> Move:
        if self._owes_an_answer:
            self._await_the_late_answer()
        asked_at = time.monotonic()
        deadline = asked_at + self._seconds
        try:
            self._process.send(self._question(table), deadline)
            line = self._process.receive(deadline)
        except TimeoutError:
            self._owes_an_answer = True
            raise Forfeit(f"no answer within {self._seconds:g} s") from None
        self._slowest_answer = max(self._slowest_answer, time.monotonic() - asked_at)
        try:
            move = _move_in(line)
            check(table.game, table.game.current_round.turn_seat, move)
        except ValueError as fault:
            why = f"{fault}: {line[:80].decode(errors='replace')!r}"
        except Refusal as refusal:
            why = f"illegal move: {refusal.detail}"
        else:
            return move
        try:
            self._await_a_move()
            self._skip_the_rest()  # it may have printed a line too many
        except Ended as ended:
            self.why_gone = str(ended)
        raise Forfeit(why)

    def _question(self, table: Table) -> bytes:
        now, sent = datetime.now(UTC), self._events_sent if table is self._table else 0
        self._table, self._events_sent = table, len(table.log)
        room = Room(f"g_{table.number:032x}", table.game, "unlisted", "", table.created_at, now)
        events = [
            views.event(LoggedEvent(seq, event.type, now, views.event_data(event)))
            for seq, event in enumerate(table.log[sent:], sent + 1)
        ]
        me = Caller("player", table.game.current_round.turn_seat)
        return orjson.dumps({"game": views.game(room, me), "events": events})

    def _await_the_late_answer(self) -> None:
        """Or it would be taken for the next one."""
        try:
            self._process.receive(time.monotonic() + max(self._seconds, LATE_SECONDS))
        except TimeoutError:
            raise Ended("it hangs, or does not flush its output after each line") from None
        self._owes_an_answer = False

    def _await_a_move(self) -> None:
        """The bad line may have been a note or a spare one, with the real answer still to come."""
        patience = self._seconds
        if self._has_waited_in_vain:  # or a bot that often errs would make the run crawl
            patience = min(patience, 2 * self._slowest_answer)
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            with suppress(ValueError, TimeoutError):
                _move_in(self._process.receive(deadline))
                return
        self._has_waited_in_vain = True

    def _skip_the_rest(self) -> None:
        deadline = time.monotonic() + self._seconds
        with suppress(TimeoutError):
            while time.monotonic() < deadline:
                self._process.receive(time.monotonic() + QUIET_SECONDS)
            raise Ended("it does not stop printing")


def _move_in(line: bytes) -> Move:
    try:
        answer = orjson.loads(line)
    except orjson.JSONDecodeError:
        raise ValueError("not JSON (print notes to standard error)") from None
    if not isinstance(answer, dict) or answer.get("action") not in ACTIONS:
        raise ValueError(f'needs an "action" of {", ".join(ACTIONS)}')
    if answer["action"] not in ("claim", "pass"):
        return Move(answer["action"])
    if answer.get("value") not in VALUES:
        raise ValueError('needs a "value" such as 53')
    return Move(answer["action"], int(answer["value"]))
