"""Variables and breakpoints, on demand: the program is run again, as far as is needed."""

from collections.abc import Callable
from typing import NamedTuple

from engine.lab.programs.bundle import NO_CODE
from engine.lab.runs.model import (
    END,
    START,
    BreakpointSearch,
    Moment,
    SourceLine,
    Stop,
    Variable,
    Watch,
)
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import RunQueue
from engine.maze.mouse.simulator import Ending
from web.app.core.view import Item
from web.app.modes.debug.view import VariablesView
from web.words.lab import debug as words
from web.words.lab.runs import no_worker

REACH = 20  # steps either side that are fetched together
LOOK_AHEAD = 8  # steps, so that the next lot has come before it is needed
MOST_KEPT = 500
SLOWDOWN = 3  # of a traced program, allowed for in its time limit
CUT_SHORT = (Ending.STOPPED, Ending.TIME_LIMIT, Ending.MEMORY_LIMIT)


class _Reading(NamedTuple):
    rows: list[Variable]
    opened: frozenset[str]  # when it was made
    problem: str = ""

    def suits(self, opened: frozenset[str]) -> bool:
        changed = self.opened ^ opened
        return not (changed and any(row.has_parts and row.path in changed for row in self.rows))


class Inspector:
    def __init__(
        self,
        queue: RunQueue,
        recording: Recording,
        on_found: Callable[[Stop | str | None], None],
    ) -> None:
        """`on_found` hears of a breakpoint, or of none, or of why it could not be sought.

        The queue's runs are to be given to `on_over`.
        """
        self._queue, self._recording, self._on_found = queue, recording, on_found
        self._early: Recording | None = None  # a search that got ahead of the run itself
        self._readings: dict[Moment, _Reading] = {}
        self._asked: tuple[Moment, ...] = ()
        self._search: BreakpointSearch | None = None  # asked for, and not yet answered
        self._origin = START  # of the last search
        self.opened: frozenset[str] = frozenset()
        self.may_run = True

    @property
    def is_searching(self) -> bool:
        return self._search is not None

    def search(self, lines: tuple[SourceLine, ...], origin: Moment, *, is_forward: bool) -> None:
        if origin == (END if is_forward else START):
            self._on_found(None)
        else:
            self._search, self._origin, self.may_run = (
                BreakpointSearch(lines, origin, is_forward),
                origin,
                True,
            )

    def drop_search(self) -> None:
        self._search = None

    def stop(self) -> None:
        self._search = self._early = None
        self._queue.stop()

    def fetch(self, moment: Moment | None) -> None:
        """What is wanted most, unless the worker is busy. `moment` is where it is paused."""
        if early := self._early:
            self._early = None
            self.on_over(early)
        if (
            self._queue.is_busy
            or self._early
            or not self.may_run
            or self._recording.run.program == NO_CODE
        ):
            return
        if self._search:
            self._ask(self._search)
        elif moment and (missing := next(filter(self._is_missing, self._near(moment)), None)):
            baseline, self._asked = self._around(missing)
            self._ask(Watch((*baseline, *self._asked), tuple(sorted(self.opened))))

    def rows_at(self, moment: Moment) -> list[Variable]:
        """Without the parts of any that has been closed since."""
        reading = self._reading(moment)
        rows = reading.rows if reading else []
        closed = tuple(f"{r.path}/" for r in rows if r.has_parts and r.path not in self.opened)
        return [row for row in rows if not row.path.startswith(closed)] if closed else rows

    def view(self, moment: Moment | None) -> VariablesView:
        if rows := self.rows_at(moment) if moment else []:
            return VariablesView([self._item(*numbered) for numbered in enumerate(rows)])
        if self._recording.run.program == NO_CODE:
            return VariablesView([], words.NO_CODE if self._recording.end else words.NOT_RUN)
        if not self.may_run:
            return VariablesView([], words.NEEDS_RUNNING, needs_running=True)
        if moment is None or moment == START:
            return VariablesView([], words.NOT_RUN if moment else words.PAUSE_TO_SEE)
        reading = self._reading(moment)
        return VariablesView(
            [], reading.problem or words.NO_VARIABLES if reading else words.FETCHING
        )

    def _item(self, number: int, row: Variable) -> Item:
        is_open = row.has_parts and row.path in self.opened
        return Item(
            row.name,
            number,
            row.text,
            "yellow" if row.has_changed else "" if row.depth else "silver",
            words.variable(row, is_open=is_open),
            cells=(("▾" if is_open else "▸") if row.has_parts else " " * bool(row.depth),),
            share=min(max(row.depth, 0), 10) / 10,
        )

    def _reading(self, moment: Moment) -> _Reading | None:
        """The run itself has brought those of its end."""
        if moment == END and moment not in self._readings:
            if END in self._recording.variables:
                return _Reading(self._recording.variables[END], frozenset())
            if self._recording.ended in CUT_SHORT:
                return _Reading([], frozenset(), words.WAS_CUT_SHORT)
        return self._readings.get(moment)

    def _is_missing(self, moment: Moment) -> bool:
        reading = self._reading(moment)
        return moment != START and not (reading and reading.suits(self.opened))

    def _near(self, moment: Moment) -> list[Moment]:
        if moment != Moment(moment.step) or moment in (START, END):
            return [moment]
        steps = (moment.step, moment.step + LOOK_AHEAD, moment.step - LOOK_AHEAD)
        return [Moment(step) for step in steps if 0 < step <= len(self._recording.moves)]

    def _around(self, moment: Moment) -> tuple[tuple[Moment, ...], tuple[Moment, ...]]:
        """The moments that are read only to mark changes against, and those to keep."""
        if moment == END:
            return (), (END,)
        if moment != Moment(moment.step):
            earlier = {Moment(moment.step), self._origin} - {START, moment}
            return tuple(each for each in earlier if each.step == moment.step), (moment,)
        first, last = (
            max(moment.step - REACH, 1),
            min(moment.step + REACH, len(self._recording.moves)),
        )
        return (Moment(first - 1),) * (first > 1), tuple(map(Moment, range(first, last + 1)))

    def _ask(self, query: Watch | BreakpointSearch) -> None:
        run, is_endless = self._recording.run, self._recording.ended in CUT_SHORT
        rules = run.rules._replace(seconds=run.rules.seconds * (1 if is_endless else SLOWDOWN))
        self._queue.start([run._replace(rules=rules, is_detailed=False, query=query)])

    def on_over(self, rerun: Recording) -> None:
        if rerun.ended is Ending.STOPPED:  # which says nothing of the program
            return
        query, problem = rerun.run.query, rerun.breakdown and no_worker(rerun.breakdown)
        if not rerun.agrees_with(self._recording):
            problem = words.RAN_DIFFERENTLY
        if isinstance(query, Watch):
            if len(self._readings) > MOST_KEPT:
                self._readings.clear()
            for moment in self._asked:
                rows = None if problem else rerun.variables.get(moment)
                cause = problem or (words.NOT_REACHED if rows is None else "")
                self._readings[moment] = _Reading(rows or [], frozenset(query.opened), cause)
        elif query and query == self._search:
            steps, recording = len(self._recording.moves), self._recording
            if not recording.is_over and not (rerun.found and rerun.found.moment.step <= steps):
                self._early = rerun
                return
            self._search, found = None, rerun.found
            if problem or not found or not 0 <= found.moment.step <= steps:
                self._on_found(problem or None)
            else:
                self._on_found(found)
