"""Several programs over a whole set of mazes. The comparison is saved as its results come in."""

from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.game import Game
from engine.maze.formats import link
from engine.maze.library import GRADED, maze_from
from engine.maze.mouse import comparison_record, plot
from engine.maze.mouse.comparison import Column, Comparison, Course, MazeSet, Result, Row, as_csv
from engine.maze.mouse.runs import Recording
from engine.maze.mouse.simulator import Ending
from engine.saves.formats import Section
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Go, Press, Tap, unknown
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.saves import Entry
from web.app.core.view import Display, Item, Status, options
from web.app.modes.compare.view import CompareView, ResultsView
from web.app.parts import run_options
from web.app.parts.kept_mazes import keep_mazes
from web.app.parts.program_store import ProgramStore
from web.app.parts.run_queue import RunQueue, WatchRun
from web.words import lab as words
from web.words.maze import UNTITLED

CONTEST_SIDE = 16
ROWS_SHOWN = 400
FIRST_ENTRANTS = frozenset({"flood-fill", "champion"})
CSV_NAME = "mouse-results.csv"


class ToggleEntrant(DataAction):
    id: str


class ChooseSet(DataAction):
    mazes: MazeSet


class Sort(DataAction):
    column: Column


class WatchRow(DataAction):
    number: int


@dataclass(frozen=True)
class Sorted:
    """A comparison in some order. It is kept while both stay the same, as its table can be long."""

    comparison: Comparison | None
    column: Column | None = None
    is_descending: bool = False

    @cached_property
    def rows(self) -> list[Row]:
        rows, column = self.comparison.rows() if self.comparison else [], self.column
        return (
            sorted(rows, key=lambda row: row.sort_key(column), reverse=self.is_descending)
            if column
            else rows
        )

    @cached_property
    def plot(self) -> plot.Plot:
        return plot.Plot(self.comparison)

    @cached_property
    def view(self) -> ResultsView | None:
        if (comparison := self.comparison) is None:
            return None
        summary = [
            Item(program.name, "", *plot.legend(n), cells=words.summary_cells(figures))
            for n, program in enumerate(comparison.programs)
            if (figures := comparison.summary(n))
        ]
        return ResultsView(
            len(comparison.results),
            comparison.run_count,
            summary,
            [
                Item(
                    words.column(c, is_sorted=c is self.column, is_descending=self.is_descending), c
                )
                for c in Column
            ],
            [
                Item(row.course.name, row.number, label=words.watch(row), cells=words.cells(row))
                for row in self.rows[:ROWS_SHOWN]
            ],
            words.more_rows(len(self.rows) - ROWS_SHOWN),
        )


class CompareScreen:
    address = Address(Mode.COMPARE)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context) -> None:
        self._context, self._store, record = (
            context,
            ProgramStore(context),
            comparison_record.FORMAT,
        )
        self._saved = Entry(
            context.saves, (Section.DRAFTS, Mode.COMPARE), record.from_text, record.as_text
        )
        self.queue = RunQueue(context.host, self._store.api, self._on_over)
        saved = self._saved.value
        self._entrants = frozenset(p.id for p in saved.programs) if saved else FIRST_ENTRANTS
        self._set, self._sorted = MazeSet.GRADED, Sorted(None)

    def at(self, address: Address) -> Self:
        if address.argument:
            keep_mazes(self._context.saves, [link.read_code(address.argument).puzzle])
            self._set = MazeSet.OWN
        return self

    def act(self, action: Action) -> FollowUp:
        self.tick(0)
        match action:
            case ToggleEntrant(key):
                self._entrants ^= {key}
            case ChooseSet(mazes):
                self._set = mazes
            case Sort(column):
                order = self._sorted
                self._sorted = Sorted(
                    order.comparison, column, column is order.column and not order.is_descending
                )
            case run_options.SetRules():
                run_options.set_rules(self._context.settings, action)
            case Press.RUN | Press.CARRY_ON | Press.STOP | Press.FORGET:
                self._run(action)
            case Press.DOWNLOAD:
                self._context.host.download(CSV_NAME, as_csv(self._sorted.rows))
            case WatchRow(number):
                return self._watch(number)
            case Tap(point) | Drag(point):
                return self._watch(self._sorted.plot.run_near(point))
            case _:
                unknown(action)
        return None

    def tick(self, _now: float) -> None:
        comparison = self._saved.value and self._saved.value.renamed(self._store.names())
        if comparison != self._sorted.comparison:
            self._sorted = replace(self._sorted, comparison=comparison)

    def show(self) -> Display:
        comparison, is_running = self._sorted.comparison, self.queue.is_busy
        sizes = {
            MazeSet.GRADED: len(GRADED),
            MazeSet.OWN: len(self._context.saves.entries(Section.MAZES)),
        }
        status = Status(words.CHOOSE_ENTRANTS)
        if comparison:
            report = words.comparison_report(comparison, is_running=is_running)
            status = Status(report, is_complaint=any(r.breakdown for r in comparison.results))
        view = CompareView(
            entrants=[
                Item(name, key, current=key in self._entrants)
                for key, name in self._store.names().items()
            ],
            maze_sets=options(
                {s: words.maze_set(s, sizes[s] if s in sizes else int(s)) for s in MazeSet},
                self._set,
            ),
            rules=run_options.chosen_rules(self._context.settings),
            is_running=is_running,
            can_carry_on=bool(comparison and comparison.runs_left()) and not is_running,
            results=self._sorted.view,
        )
        return Display(view, self._sorted.plot.scene, status, words.COMPARE_HEADING)

    def _run(self, press: Press) -> None:
        comparison = self._saved.value
        if press in (Press.RUN, Press.FORGET):
            old, comparison = comparison, self._new_comparison() if press is Press.RUN else None
            if old and old.results:
                self._context.confirm(words.discard_results(old))
        self.queue.stop()
        self._saved.put(comparison)
        if comparison and press is not Press.STOP:
            self.queue.start(map(comparison.run, comparison.runs_left()))

    def _on_over(self, recording: Recording) -> None:
        """Another tab may have made this run already, or begun another comparison."""
        comparison = self._saved.value
        is_next = comparison and any(
            recording.run == comparison.run(n) for n in comparison.runs_left()[:1]
        )
        if comparison and is_next and recording.ended is not Ending.STOPPED:
            self._saved.put(comparison.with_result(Result.of(recording)))

    def _new_comparison(self) -> Comparison:
        programs = tuple(p for key, p in self._store.all().items() if key in self._entrants)
        if not programs:
            raise InputError(words.NO_ENTRANTS)
        if not (courses := self._courses()):
            raise InputError(words.NO_OWN_MAZES)
        rules = run_options.chosen_rules(self._context.settings)
        return Comparison(programs, tuple(courses), rules, self._context.random.seed())

    def _courses(self) -> list[Course]:
        if self._set is MazeSet.OWN:
            kept = self._context.saves.entries(Section.MAZES)
            return sorted(Course(title or UNTITLED, code) for code, title in kept.items())
        if self._set is MazeSet.GRADED:
            mazes = (graded.read(self._context.host.resource) for graded in GRADED)
            return [Course(maze.title, link.write(Game.begin(maze))) for maze in mazes]
        return [
            Course(words.seeded(seed), (CONTEST_SIDE, seed))
            for seed in range(1, int(self._set) + 1)
        ]

    def _watch(self, number: int | None) -> FollowUp:
        comparison = self._sorted.comparison
        row = next((row for row in self._sorted.rows if row.number == number), None)
        if not (comparison and row):
            return None
        code = link.write(Game.begin(maze_from(row.course.maze)))
        return Go(Address(Mode.LAB, code), WatchRun(row.program, comparison.run(row.number)))
