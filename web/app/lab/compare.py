"""Several programs over a whole set of mazes."""

import math

from engine.errors import InputError
from engine.game import Game
from engine.grid import Direction, Grid, Square
from engine.maze.formats import link
from engine.maze.library import GRADED, maze_from
from engine.maze.model import Maze
from engine.picture import Point
from engine.sources import AnyGame
from engine.text import counted
from web.app.lab import results
from web.app.lab.trials import Course, Rules, Trial
from web.app.lab.workbench import LabScreen
from web.app.maze.chooser import MazeChooser
from web.app.save_formats import Section
from web.app.shell import Shell
from web.app.view import Item, Panel, Scene

GRADED_SET, OWN_SET = "graded", "own"
SEEDED_SETS = {"20": 20, "200": 200}
CONTEST_SIDE = 16
ROWS_SHOWN = 400
FINGER_REACH = 0.6


class CompareScreen(LabScreen):
    PATH = "lab/compare"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._entrants = {"flood-fill", "champion"}
        self._set = GRADED_SET
        self._trials: list[Trial] = []
        self._order, self._descending = "", False
        self._tabulate([])

    def enter(self, _argument: str) -> None:
        self.shell.say("Choose programs and a set of mazes. A lower score is better.")

    def receive(self, game: AnyGame) -> bool:
        if isinstance(game.puzzle, Maze):
            MazeChooser(self.shell).keep([game.puzzle])
            self._set = OWN_SET
        return isinstance(game.puzzle, Maze)

    def do_toggle_entrant(self, name: str) -> None:
        self._entrants ^= {name}

    def do_choose_set(self, name: str) -> None:
        self._set = name

    def do_run(self) -> None:
        entrants = {
            name: self.store.get(name) for name in self.store.names() if name in self._entrants
        }
        courses, rules, random = self._courses(), Rules.chosen(self.shell), self.shell.random
        if not entrants:
            raise InputError("Choose at least one program.")
        if not courses:
            raise InputError("You have no mazes of your own yet. Open some files or a zip.")
        self._trials = [
            Trial(name, program, course, rules, random.seed())
            for name, program in entrants.items()
            for course in courses
        ]
        self.bench.run(self._trials)
        self._tabulate([])
        self.shell.say(f"Started {counted(len(self._trials), 'run')}.")

    def do_stop(self) -> None:
        self._trials = self._finished
        self.bench.stop()
        self.shell.say(f"Stopped after {counted(len(self._trials), 'run')}.")

    def do_sort(self, column: str) -> None:
        self._order, self._descending = column, column == self._order and not self._descending
        self._tabulate(self._finished)

    def do_download_csv(self) -> None:
        self.shell.host.download("mouse-results.csv", results.as_csv(self._sorted))

    def do_watch_row(self, number: str) -> None:
        self._watch(self._sorted[int(number)])

    def tap(self, point: Point) -> None:
        gaps = {trial: math.dist(point, at) for trial, at in self._plot.dots.items()}
        if gaps and min(gaps.values()) <= FINGER_REACH:
            self._watch(min(gaps, key=gaps.__getitem__))

    def explore(self, _direction: Direction) -> None:
        self.shell.say(self.describe(0))

    @property
    def grid(self) -> Grid:
        return Grid.build(1, 1)

    def describe(self, _square: Square) -> str:
        return "This is a plot of the scores. The table has the same figures."

    def tick(self, now: float) -> float | None:
        deadline = self.bench.tick(now)
        finished = [trial for trial in self._trials if trial.is_over]
        if len(finished) != len(self._finished):
            self._tabulate(finished)
            if len(finished) == len(self._trials):
                self._announce()
        return deadline

    def panel(self) -> Panel:
        own = len(self.shell.saves.entries(Section.MAZES))
        sets = {GRADED_SET: f"The graded set ({len(GRADED)})", OWN_SET: f"Your own mazes ({own})"}
        sets |= {key: f"{count} contest mazes" for key, count in SEEDED_SETS.items()}
        arrow = " ↓" if self._descending else " ↑"
        hidden = len(self._finished) - ROWS_SHOWN
        return super().panel() | {
            "comparing": True,
            "heading": "Compare programs",
            "entrants": [
                Item(name, name, current=name in self._entrants) for name in self.store.names()
            ],
            "maze_sets": [Item(text, key, current=key == self._set) for key, text in sets.items()],
            "running": self.bench.busy,
            "runs": str(len(self._trials)),
            "runs_done": str(len(self._finished)),
            "columns": [
                Item(name + arrow * (name == self._order), name) for name in results.COLUMNS
            ],
            "summary": self._summary,
            "results": self._rows,
            "more_results": f"The CSV has {counted(hidden, 'more row')}." if hidden > 0 else "",
        }

    def scene(self) -> Scene:
        return self._scene

    def _announce(self) -> None:
        causes = [trial.breakdown for trial in self._trials if trial.breakdown]
        finished = f"Finished {counted(len(self._trials) - len(causes), 'run')}."
        if causes:
            broken = f"{counted(len(causes), 'run')} broke down, with no score: {causes[0]}."
            self.shell.say(f"{finished} {broken}", is_complaint=True)
        else:
            self.shell.say(f"{finished} Choose one to watch it.")

    def _tabulate(self, finished: list[Trial]) -> None:
        names = list(dict.fromkeys(trial.name for trial in self._trials))
        column = results.COLUMNS.get(self._order)
        self._finished = finished
        self._sorted = (
            sorted(finished, key=column, reverse=self._descending) if column else finished
        )
        self._rows = [results.row(trial, n) for n, trial in enumerate(self._sorted[:ROWS_SHOWN])]
        scored = [trial for trial in finished if trial.ended]
        self._summary = list(results.summary(scored, names))
        self._plot = results.Plot(scored, names)
        self._scene = Scene(results.FRAME, self._plot.picture())

    def _courses(self) -> list[Course]:
        if self._set in SEEDED_SETS:
            seeds = range(1, SEEDED_SETS[self._set] + 1)
            return [Course(f"Seed {seed:03}", (CONTEST_SIDE, seed)) for seed in seeds]
        if self._set == OWN_SET:
            kept = self.shell.saves.entries(Section.MAZES)
            return sorted(Course(title or "Untitled", code) for code, title in kept.items())
        mazes = (graded.read(self.shell.host.resource) for graded in GRADED)
        return [Course(maze.title, link.write(Game.begin(maze))) for maze in mazes]

    def _watch(self, trial: Trial) -> None:
        address = f"#/lab/{link.write(Game.begin(maze_from(trial.course.source)))}"
        self.shell.go(address, then=("watch_trial", trial))
