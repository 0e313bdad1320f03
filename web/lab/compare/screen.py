"""Several programs over a whole set of mazes. The comparison is saved as its results come in."""

from collections.abc import Sequence
from functools import cached_property

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.grading import score_grid
from engine.lab.grading.comparison import Comparison, run_sheet
from engine.lab.grading.plot import Plot
from engine.lab.runs.courses import MazeSet
from engine.maze.drawing import thumbnail
from engine.maze.formats import link
from engine.maze.library import GRADED
from engine.picture import Point
from engine.saves.formats import Section
from web.lab import words as run_words
from web.lab.compare import words
from web.lab.compare.table import Table
from web.lab.compare.view import CompareView
from web.lab.entering import entrant
from web.lab.runs.batch import Batch, watch
from web.lab.runs.runner import MouseRunner
from web.lab.screen import LabScreen
from web.lab.stores.programs import saved_comparison
from web.maze.kept_mazes import keep_mazes
from web.shell import settings
from web.shell.actions import Go
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen, options

ENTRANTS = settings.set_of("compare entrants", ("flood-fill", "champion"))
MAZES = settings.one_of("compare mazes", MazeSet, MazeSet.GRADED)
CSV_NAME = "mouse-results.csv"
SAMPLES = GRADED[0], GRADED[4], GRADED[2]


class CompareScreen(LabScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Address("lab/compare"))
        self._batch = Batch(
            MouseRunner(context, wants_yardsticks=True), saved_comparison(context.saves)
        )
        self._table = Table()

    @property
    def parts(self) -> Sequence[object]:
        return self.options, self._batch, self._table

    def do_toggle_entrant(self, key: str) -> None:
        self.context.settings[ENTRANTS] = self._entrants ^ {key}

    def do_choose_mazes(self, mazes: MazeSet) -> None:
        self.context.settings[MAZES] = mazes

    def do_run(self) -> None:
        context, entrants = self.context, self._entrants
        programs = tuple(program for key, program in self.programs.all().items() if key in entrants)
        own = context.saves.entries(Section.MAZES)
        courses = self._mazes.courses(own, context.host.resource, context.random)
        if not (programs and courses):
            raise InputError(run_words.NO_OWN_MAZES if programs else words.NO_ENTRANTS)
        self._replace(Comparison(programs, courses, self.options.rules, self.options.seed()))

    def do_discard(self) -> None:
        self._replace(None)

    def do_download(self) -> None:
        comparison = self._comparison
        rows = score_grid.runs(comparison, self._table.order) if comparison else []
        sheet = run_sheet(rows, is_timed=bool(comparison and comparison.is_timed))
        self.context.host.download(CSV_NAME, sheet)

    def do_tap(self, point: Point) -> Go | None:
        number = Plot(self._comparison).run_near(point)
        return None if number is None else self.do_watch_row(number)

    def do_drag(self, start: Point, _end: Point) -> Go | None:
        return self.do_tap(start)

    def do_watch_row(self, number: int) -> Go | None:
        return watch(self._comparison, number)

    def tick(self, now: float) -> float | None:
        return now if self._table.draw_a_maze(self._batch.saved.value) else None

    def show(self) -> Display:
        comparison, batch, entrants = self._comparison, self._batch, self._entrants
        results, scene = self._table.show(comparison)
        names = self.programs.names()
        shown = CompareView(
            [entrant(name, key, is_entered=key in entrants) for key, name in names.items()],
            self._maze_sets(),
            batch.view(comparison),
            results,
            () if results else self._samples,
        )
        has_broken = comparison is not None and any(r.breakdown for r in comparison.results)
        report = words.report(comparison, is_running=batch.is_running)
        changed = comparison.changed_since(self.programs.own()) if comparison else []
        status = batch.status(words.with_changes(report, changed), is_complaint=has_broken)
        subtitle = words.subtitle(comparison) if comparison else ""
        return Display(shown, status, words.HEADING, subtitle, scene, picture=words.PLOT)

    @cached_property
    def _samples(self) -> list[Item]:
        mazes = (each.read(self.context.host.resource) for each in SAMPLES)
        return [Item(maze.title, picture=thumbnail(maze)) for maze in mazes]

    def _maze_sets(self) -> list[Item]:
        own, chosen = self.context.saves.entries(Section.MAZES), self._mazes
        return options({each: run_words.maze_set(each, each.size(own)) for each in MazeSet}, chosen)

    @property
    def _comparison(self) -> Comparison | None:
        saved = self._batch.saved.value
        return saved.renamed(self.programs.names()) if saved else None

    @property
    def _entrants(self) -> frozenset[str]:
        """Until any are chosen, they are those of the comparison that is saved."""
        saved = self._batch.saved.value
        usual = frozenset(program.id for program in saved.programs) if saved else ENTRANTS.default
        return self.context.settings[ENTRANTS._replace(default=usual)]

    @property
    def _mazes(self) -> MazeSet:
        saved = self._batch.saved.value
        usual = MazeSet.of(saved.courses) if saved else MAZES.default
        return self.context.settings[MAZES._replace(default=usual)]

    def _replace(self, new: Comparison | None) -> None:
        if (old := self._comparison) and old.results:
            self.context.confirm(words.discard_results(old))
        self._batch.begin(new)


def open_screen(context: Context, address: Address) -> Screen:
    if address.argument:  # A maze has been opened here.
        keep_mazes(context.saves, [link.PUZZLE_CODEC.read(address.argument)])
        context.settings[MAZES] = MazeSet.OWN
    return context.kept(CompareScreen)
