"""The dialog that says what each of the robot's figures is worth to one mouse."""

from collections.abc import Callable

from engine.lab.grading.comparison import Comparison
from engine.lab.runs.packing import unpacked
from engine.lab.timing import worth_words
from engine.lab.timing.contests import Timing
from engine.lab.timing.line_search import SLICE_SECONDS
from engine.lab.timing.worth import NO_WORTH, Worth, reckoning
from engine.maze.library import maze_from
from engine.maze.mouse.lattice import Lattice
from engine.maze.styles import as_walls
from engine.messages import capitalised
from web.lab import robot_words
from web.lab.compare import words
from web.lab.compare.view import WorthView
from web.shell.actions import Dialog
from web.shell.screen import Item, options


class _Reckoning:
    """One mouse's worth, as far as it has been worked out."""

    def __init__(self, comparison: Comparison, mouse: int, timing: Timing) -> None:
        tracks = [
            (course.maze, track)
            for place, course in enumerate(comparison.courses)
            if (track := comparison.tracks.get(comparison.number(mouse, place)))
        ]
        self.worth, self.total, self.is_done = NO_WORTH, len(tracks), False
        # The comparisons of earlier releases have times, but no tracks.
        self.lacks_tracks = not tracks and any(run.reached for run in comparison.results_of(mouse))
        runs = ((Lattice(as_walls(maze_from(maze))), unpacked(track)) for maze, track in tracks)
        self._steps = reckoning(runs, timing)

    def work(self, now: Callable[[], float]) -> None:
        until = now() + SLICE_SECONDS
        for worth in self._steps:
            self.worth = worth
            if now() > until:
                return
        self.is_done = True


class WorthDialog(Dialog):
    """It is about the comparison as it stood when the dialog opened."""

    def __init__(self, comparison: Comparison, timing: Timing, mouse: int) -> None:
        super().__init__("worth")
        self.comparison, self._timing = comparison, timing
        self._reckonings: dict[int, _Reckoning] = {}
        self.do_choose_worth_mouse(mouse)

    def do_choose_worth_mouse(self, mouse: int) -> Dialog:
        self._mouse = mouse
        if mouse not in self._reckonings:
            self._reckonings[mouse] = _Reckoning(self.comparison, mouse, self._timing)
        return self

    def work(self, now: Callable[[], float]) -> bool:
        """Works for a moment. Returns whether there is more to do."""
        self._reckonings[self._mouse].work(now)
        return not self._reckonings[self._mouse].is_done

    def view(self) -> WorthView:
        found = self._reckonings[self._mouse]
        worth, verdict, basis = found.worth, words.WORKING_OUT, ""
        if found.lacks_tracks:
            verdict = words.NO_TRACKS
        elif found.is_done:
            verdict = worth_words.verdict(worth)
        if not found.is_done:
            basis = words.timed_so_far(worth, found.total)
        elif worth.mazes:
            basis = worth_words.basis(worth)
        names = dict(enumerate(mouse.name for mouse in self.comparison.programs))
        terms = robot_words.briefly(self._timing)
        return WorthView(options(names, self._mouse), terms, verdict, _bars(worth), basis)


def _bars(worth: Worth) -> list[Item]:
    most = max((saving.seconds for saving in worth.savings), default=0)
    return [
        Item(
            capitalised(worth_words.NAMES[saving.figure]),
            detail=worth_words.change(saving),
            cells=(words.in_seconds(saving.seconds),),
            share=saving.seconds / most if most > 0 else 0,
        )
        for saving in worth.savings
    ]
