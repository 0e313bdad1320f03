"""Several mice over a whole set of mazes. The comparison is saved as its results come in."""

from collections.abc import Sequence
from functools import cached_property

from engine.addresses import Address
from engine.lab.grading import score_grid, versions
from engine.lab.grading.comparison import Comparison, run_sheet
from engine.lab.grading.plot import Plot
from engine.lab.runs.courses import MazeSet
from engine.maze.drawing import thumbnail
from engine.maze.formats import link
from engine.maze.library import GRADED, shown_title
from engine.picture import Point
from web.lab.compare import words
from web.lab.compare.line_up import LineUp
from web.lab.compare.pair import Pair
from web.lab.compare.recordings import Recordings
from web.lab.compare.table import Table
from web.lab.compare.view import CompareView
from web.lab.compare.worth import WorthDialog
from web.lab.runs.batch import Batch, to_debugger
from web.lab.runs.runner import MouseRunner
from web.lab.screen import LabScreen
from web.lab.stores.programs import saved_comparison
from web.maze.kept_mazes import keep_mazes
from web.shell.actions import Action, Dialog, Go, Say
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen

CSV_NAME = "mouse-results.csv"
SAMPLES = GRADED[0], GRADED[4], GRADED[2]


class CompareScreen(LabScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Address("lab/compare"))
        saved, runner = saved_comparison(context.saves), MouseRunner(context, wants_yardsticks=True)
        self._batch = Batch(runner, saved, keeps_tracks=True)
        self._line_up, self._pair = LineUp(context, saved), Pair(context, saved)
        self._recordings = Recordings(context, self._batch, self._line_up, self._pair)
        self._table = Table()
        self._worth: WorthDialog | None = None  # It is kept, with all that it has worked out.

    @property
    def parts(self) -> Sequence[object]:
        return self.options, self._batch, self._table, self._line_up, self._pair, self._recordings

    def do_run(self) -> Say | None:
        new, last = self._line_up.next_comparison(), self._comparison
        self._replace(new)
        return Say(words.NOTHING_TO_RUN) if new == last and new.is_finished else None

    def do_discard(self) -> None:
        self._replace(None)

    def do_download(self) -> None:
        comparison = self._comparison
        rows = score_grid.runs(comparison, self._table.order) if comparison else []
        sheet = run_sheet(rows, is_timed=bool(comparison and comparison.is_timed))
        self.context.host.download(CSV_NAME, sheet)

    def do_show_worth(self) -> Dialog | None:
        comparison = self._comparison
        if comparison is None or (timing := comparison.rules.timing) is None:
            return None
        if self._worth is None or self._worth.comparison != comparison:
            _, new = self._pair.places(comparison) or (0, 0)
            self._worth = WorthDialog(comparison, timing, new)
        return self._worth

    def do_tap(self, point: Point) -> Go | None:
        number = Plot(self._comparison).run_near(point)
        return None if number is None else self.do_watch_row(number)

    def do_drag(self, start: Point, _end: Point) -> Go | None:
        return self.do_tap(start)

    def do_watch_row(self, number: int) -> Go | None:
        comparison = self._comparison
        if comparison is None or number not in comparison.results:  # It may have been replaced.
            return None
        if moves := comparison.moves(number):
            return self._recordings.watch(comparison, number, moves)
        _, program, course, result = comparison.row(number)
        seed = comparison.run(number).seed
        return to_debugger(course, program, comparison.rules, seed, Action("run_again", result))

    def tick(self, now: float) -> float | None:
        """Does one slice of the work that is waiting, so that the page stays quick."""
        dialog = self.context.foreground.dialog
        has_more = (
            (isinstance(dialog, WorthDialog) and dialog.work(self.context.host.now))
            or self._recordings.work()
            or self._line_up.check_own_mazes()
            or self._table.draw_a_maze(self._batch.saved.value)
        )
        return now if has_more else None

    def show(self) -> Display:
        comparison, batch = self._comparison, self._batch
        results, scene = self._table.show(comparison, self._pair.places(comparison))
        shown = CompareView(
            self._line_up.entrants(),
            self._line_up.maze_sets(),
            batch.view(comparison),
            results,
            () if results else self._samples,
        )
        has_broken = any(r.breakdown for r in comparison.results.values()) if comparison else False
        report = words.report(comparison, is_running=batch.is_running)
        changed = comparison.changed_since(self.programs.own()) if comparison else []
        status = batch.status(words.with_changes(report, changed), is_complaint=has_broken)
        subtitle = words.subtitle(comparison) if comparison else ""
        return Display(shown, status, words.HEADING, subtitle, scene, picture=words.PLOT)

    @cached_property
    def _samples(self) -> list[Item]:
        mazes = (each.read(self.context.host.resource) for each in SAMPLES)
        return [Item(shown_title(maze.title), picture=thumbnail(maze)) for maze in mazes]

    @property
    def _comparison(self) -> Comparison | None:
        saved = self._batch.saved.value
        return saved.renamed(self.programs.names()) if saved else None

    def _replace(self, new: Comparison | None) -> None:
        if last := self._comparison:
            lost = versions.versions_lost(new, last, self.programs.own())
            if lost or versions.loses_work(new, last):
                self.context.confirm(words.discard_results(last, new, lost))
        self._line_up.forget_choices()
        self._pair.follow(last, new)
        self._batch.begin(new)


def open_screen(context: Context, address: Address) -> Screen:
    if address.argument:  # A maze has been opened here.
        keep_mazes(context.saves, [link.PUZZLE_CODEC.read(address.argument)])
        context.kept(CompareScreen).act(Action("choose_mazes", MazeSet.OWN))
    return context.kept(CompareScreen)
