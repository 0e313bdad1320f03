"""Writing a program, running it on one maze, and watching the run."""

from functools import lru_cache
from types import MappingProxyType

from engine.game import Game
from engine.grid import Direction, Grid, Square
from engine.maze import drawing as maze_drawing
from engine.maze import text_game
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.model import Maze, MazeGame, cell_of
from engine.maze.mouse import drawing
from engine.maze.mouse.lattice import HEADINGS
from engine.maze.mouse.scoring import UNSET, run_cost
from engine.maze.styles import as_walls
from engine.picture import Point, square_at
from engine.sources import AnyGame
from engine.text import counted
from web.app.lab.playback import Playback
from web.app.lab.trials import ENDINGS, STAT_NAMES, Course, Rules, Trial
from web.app.lab.workbench import CodingScreen
from web.app.shell import Shell
from web.app.view import Item, Panel, Scene, Sprite

SPEEDS = (3, 10, 30, 100, 1000)  # steps a second
SHORTEST_TICK = 1 / 20
READY = "Press Run to send the program into the maze."

_arena_picture = lru_cache(maxsize=1)(drawing.arena)


class WatchScreen(CodingScreen):
    PATH = "lab"
    KEYS = MappingProxyType({"p": "play_run", "s": "scrub 0"})

    _trial: Trial | None
    _playback: Playback
    _is_announced: bool
    _played_at: float | None  # while playing, when the current step was reached

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._first_maze = FIRST_CONTEST.read(shell.host.resource)
        self._set_maze(self._first_maze)

    def enter(self, argument: str) -> None:
        maze = as_walls(link.read_code(argument).puzzle) if argument else self._first_maze
        if maze != self._maze or maze.title != self._maze.title:
            self._set_maze(maze)
        unreachable = text_game.UNREACHABLE if maze.fewest_steps is None else ""
        running = f"Running {self._trial.name}." if self._trial and self.bench.busy else ""
        self.shell.say(running or unreachable or READY)
        self.bench.warm_up()

    def receive(self, game: AnyGame) -> bool:
        if isinstance(game.puzzle, Maze):
            self.enter(link.write(game.restart()))
        return isinstance(game.puzzle, Maze)

    def do_choose_program(self, name: str) -> None:
        super().do_choose_program(name)
        self._clear_run()
        self.shell.say(READY)

    def do_run(self) -> None:
        rules, seed = Rules.chosen(self.shell), self.shell.random.seed()
        self._start(
            Trial(self.store.chosen, self.program, self._course, rules, seed, is_recorded=True)
        )

    def do_watch_trial(self, trial: Trial) -> None:
        """Run a row of a comparison again, recording it this time."""
        self.do_choose_program(trial.name)
        self._start(
            Trial(
                trial.name, trial.program, self._course, trial.rules, trial.seed, is_recorded=True
            )
        )

    def do_stop(self) -> None:
        self.bench.stop()
        self._played_at = None

    def do_play_run(self) -> None:
        if self._played_at is None and self._playback.step == self._playback.length:
            self._playback.seek(0)
        self._played_at = self.shell.host.now() if self._played_at is None else None

    def do_scrub(self, step: str) -> None:
        self._played_at = None
        self._playback.seek(int(step))
        self.shell.say(f"Step {self._playback.step}. {self.describe(self._playback.square)}")

    def do_step_run(self, by: str) -> None:
        self.do_scrub(str(self._playback.step + int(by)))

    def do_speed(self, index: str) -> None:
        self.shell.choose("speed", index)

    def steer(self, direction: Direction) -> None:
        self.do_step_run("1" if direction in (Direction.RIGHT, Direction.UP) else "-1")

    def tap(self, point: Point) -> None:
        if (square := square_at(self.grid, point)) is not None:
            self.shell.say(self.describe(square))

    def tick(self, now: float) -> float | None:
        deadline = self.bench.tick(now)
        if self._trial and not self._playback.shows(self._trial.frames):  # it has begun again
            self._playback = Playback(self._maze, self._trial.frames)
        if self._trial and self._trial.is_over and not self._is_announced:
            self._announce(self._trial)
        if self._played_at is None:
            return deadline
        playback, speed = self._playback, SPEEDS[self._speed]
        steps = int((now - self._played_at) * speed)
        playback.seek(playback.step + steps)
        self._played_at += steps / speed
        if playback.step == playback.length:
            self._played_at = now if self.bench.busy else None
        return now + max(1 / speed, SHORTEST_TICK)

    @property
    def grid(self) -> Grid:
        return self._maze.grid

    def describe(self, square: Square) -> str:
        playback = self._playback
        facts = [f"Cell {cell_of(self.grid, square)}", counted(playback.visits[square], "visit")]
        facts += ["the mouse"] if square == playback.square else []
        facts += ["a goal"] if square in self._maze.goals else []
        facts += [f"marked {text}"] if (text := playback.text_on(square)) else []
        return f"{', '.join(facts)}. {self.grid.walls_in_words(square)}"

    def point_of_interest(self) -> Square:
        return self._playback.square

    def shared(self) -> MazeGame:
        return Game.begin(self._maze)

    def panel(self) -> Panel:
        trial, playback = self._trial, self._playback
        stats = dict(zip(STAT_NAMES, playback.frame.stats, strict=True))
        ideal = trial.ideal if trial else None
        figures = {
            "score": trial and (trial.ended or trial.reached) and trial.stats["score"],
            "best run": trial and trial.reached and run_cost(trial.stats, "best-run"),
            "best possible run": ideal and ideal.cost,
        }
        return super().panel() | {
            "watching": True,
            "heading": self._maze.title or "Your maze",
            "stats": [Item(f"{n:g}" if n else "–", detail=name) for name, n in figures.items()],
            "running": self.bench.busy,
            "has_run": bool(playback.length),
            "play_button": "Play" if self._played_at is None else "Pause",
            "step": str(playback.step),
            "steps": str(playback.length),
            "step_label": f"Step {playback.step} of {playback.length}",
            "speeds": [
                Item(f"{s}/s", str(n), current=n == self._speed) for n, s in enumerate(SPEEDS)
            ],
            "tallies": [_tally(stats, name) for name in ("current-run", "best-run", "total")],
            "crashes": f"Crashes so far: {playback.frame.crashes}",
            "log": "\n".join([*trial.problems, trial.log]).strip() if trial else "",
            "keys": "Arrows step through the run · P plays · Esc, Tab leaves the code",
        }

    def scene(self) -> Scene:
        grid, playback, frame = self.grid, self._playback, self._playback.frame
        heat = drawing.heat(grid, playback.visits) if self.shell.is_on("heat_map") else ()
        ideal = self._trial.ideal if self._trial and self.shell.is_on("ideal_run") else None
        at, turns = drawing.place(grid, frame.x, frame.y), frame.heading / len(HEADINGS)
        return Scene(
            frame=maze_drawing.frame(grid),
            backdrop=_arena_picture(self._maze),
            marks=heat
            + playback.marks()
            + (drawing.racing_line(grid, ideal.points) if ideal else ()),
            notes=playback.texts(),
            sprites=(Sprite("mouse", at, drawing.mouse(), turns=turns),),
            glides=self._played_at is None or SPEEDS[self._speed] * SHORTEST_TICK <= 1,
        )

    @property
    def _speed(self) -> int:
        return self.shell.number("speed", range(len(SPEEDS)), 2)

    def _set_maze(self, maze: Maze) -> None:
        code = link.write(Game.begin(maze))
        self._maze, self._course = maze, Course(maze.title, code)
        self.argument = "" if maze is self._first_maze else code
        self._clear_run()

    def _clear_run(self) -> None:
        self.bench.stop()
        self._trial = self._played_at = None
        self._playback, self._is_announced = Playback(self._maze, []), False

    def _start(self, trial: Trial) -> None:
        self._trial, self._playback = trial, Playback(self._maze, trial.frames)
        self._played_at, self._is_announced = self.shell.host.now(), False
        self.bench.run([trial])
        self.shell.say(f"Running {trial.name}.")

    def _announce(self, trial: Trial) -> None:
        self._is_announced = True
        if trial.breakdown:
            self.shell.say(
                f"The run broke down, and has no score: {trial.breakdown}.", is_complaint=True
            )
            return
        outcome = (
            f"Reached the goal, scoring {trial.stats['score']:g}"
            if trial.reached
            else "Did not reach the goal"
        )
        file, line = trial.fault or ("", 0)
        place = f" in {file}, line {line}" if line else ""
        self.point_at(file, line)
        ending = ENDINGS[trial.ended] if trial.ended else ""
        self.shell.say(f"{outcome}. End of run: {ending}{place}.", is_complaint=bool(trial.fault))


def _tally(stats: dict[str, float], name: str) -> Item:
    figures = (stats[f"{name}-{what}"] for what in ("distance", "turns", "effective-distance"))
    cells = tuple("–" if figure == UNSET else f"{figure:g}" for figure in figures)
    return Item(name.replace("-", " ").capitalize(), cells=cells)
