"""Several programs over a whole set of mazes. The comparison is saved as its results come in."""

from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.maze.formats import link
from engine.maze.library import maze_from
from engine.maze.mouse.comparison import Column, Comparison, Order, as_csv
from engine.maze.mouse.courses import MazeSet
from engine.maze.mouse.plot import Plot
from engine.maze.mouse.runs import Recording
from engine.saves.formats import Section
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Go, Press, Tap
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Item, Status, options
from web.app.modes.compare import view
from web.app.parts.kept_mazes import keep_mazes
from web.app.parts.program_store import ProgramStore, saved_comparison
from web.app.parts.run_options import SetRules, chosen_rules
from web.app.parts.run_queue import RunQueue, WatchRun
from web.words import lab as words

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


class CompareScreen:
    address = Address(Mode.COMPARE)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context) -> None:
        self._context, self._store = context, ProgramStore(context)
        self._saved = saved_comparison(context.saves)
        self.queue = RunQueue(context.host, self._store.api, self._on_over)
        saved = self._saved.value
        self._entrants = frozenset(p.id for p in saved.programs) if saved else FIRST_ENTRANTS
        self._set, self._order = MazeSet.GRADED, Order()

    def at(self, address: Address) -> Self:
        if address.argument:
            keep_mazes(self._context.saves, [link.PUZZLE_CODEC.read(address.argument)])
            self._set = MazeSet.OWN
        return self

    def act(self, action: Action) -> FollowUp:
        comparison = self._comparison
        match action:
            case ToggleEntrant(key):
                self._entrants ^= {key}
            case ChooseSet(mazes):
                self._set = mazes
            case Sort(column):
                self._order = self._order.by(column)
            case SetRules():
                action.apply(self._context.settings)
            case Press.RUN | Press.FORGET:
                new = self._new_comparison() if action is Press.RUN else None
                if comparison and comparison.results:
                    self._context.confirm(words.discard_results(comparison))
                self._saved.put(new)
                return Press.CARRY_ON
            case Press.CARRY_ON if comparison:
                self.queue.start(map(comparison.run, comparison.runs_left()))
            case Press.STOP | Press.CARRY_ON:
                self.queue.stop()
            case Press.DOWNLOAD:
                rows = comparison.rows(self._order) if comparison else []
                self._context.host.download(CSV_NAME, as_csv(rows))
            case Tap(point) | Drag(point):
                number = Plot(comparison).run_near(point)
                return None if number is None else WatchRow(number)
            case WatchRow(number):
                return _watch(comparison, number) if comparison else None
            case _:
                return action
        return None

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        comparison, is_running = self._comparison, self.queue.is_busy
        results, scene = view.results(comparison, self._order)
        own, programs = self._context.saves.entries(Section.MAZES), self._store.all()
        shown = view.CompareView(
            entrants=[
                Item(p.name, key, current=key in self._entrants) for key, p in programs.items()
            ],
            maze_sets=options({s: words.maze_set(s, s.size(own)) for s in MazeSet}, self._set),
            rules=chosen_rules(self._context.settings),
            is_running=is_running,
            can_carry_on=bool(comparison and comparison.runs_left()) and not is_running,
            results=results,
        )
        has_broken = comparison is not None and any(r.breakdown for r in comparison.results)
        report = words.comparison_report(comparison, is_running=is_running)
        changed = comparison.changed_since(programs) if comparison else []
        status = Status(words.with_changes(report, changed), is_complaint=has_broken)
        return Display(shown, scene, status, words.COMPARE_HEADING)

    @property
    def _comparison(self) -> Comparison | None:
        return self._saved.value and self._saved.value.renamed(self._store.names())

    def _on_over(self, recording: Recording) -> None:
        """Another tab may have made this run already, or begun another comparison."""
        self._saved.put(self._saved.value and self._saved.value.with_result(recording))

    def _new_comparison(self) -> Comparison:
        context = self._context
        programs = tuple(p for key, p in self._store.all().items() if key in self._entrants)
        courses = self._set.courses(context.saves.entries(Section.MAZES), context.host.resource)
        if not (programs and courses):
            raise InputError(words.NO_OWN_MAZES if programs else words.NO_ENTRANTS)
        return Comparison(programs, courses, chosen_rules(context.settings), context.random.seed())


def _watch(comparison: Comparison, number: int) -> FollowUp:
    if number >= len(comparison.results):  # another tab has replaced it
        return None
    row = comparison.row(number)
    code = link.PUZZLE_CODEC.write(maze_from(row.course.maze))
    return Go(Address(Mode.LAB, code), WatchRun(row.program, comparison.run(number)))
