"""A recorded run, wound forward or back to any step."""

from collections import Counter, defaultdict

from engine.grid import Square
from engine.maze import drawing as maze_drawing
from engine.maze.model import Maze, cell_of, square_of
from engine.maze.mouse import drawing
from engine.maze.mouse.ideal import IdealRun
from engine.maze.mouse.lattice import HEADINGS
from engine.maze.mouse.overlay import TEXT
from engine.maze.mouse.runs import STAT_NAMES, Frame
from engine.maze.mouse.scoring import Scorecard
from engine.picture import Picture, Scene, Sprite


class Playback:
    def __init__(self, maze: Maze, frames: list[Frame], played_at: float | None = None) -> None:
        """`frames` may still be growing."""
        self._maze, self._grid, self._frames = maze, maze.grid, frames
        x, y = cell_of(maze.grid, maze.start)
        self._first = Frame(2 * x + 1, 2 * y + 1, 0, 0, list(Scorecard().stats().values()), [])
        self._layers: dict[str, dict[Square, str]] = defaultdict(dict)
        self._overwritten: list[list[tuple[str, Square, str]]] = []  # by each frame applied
        self._marks: Picture | None = None
        self._texts: Picture | None = None
        self.visits = Counter([maze.start])
        self.step = 0
        self.played_at = played_at  # while it plays, when the current step was reached

    @property
    def length(self) -> int:
        return len(self._frames)

    @property
    def frame(self) -> Frame:
        return self._frame_at(self.step)

    @property
    def square(self) -> Square:
        return self._square(self.frame.x, self.frame.y)

    def shows(self, frames: list[Frame]) -> bool:
        return frames is self._frames

    def play_or_pause(self, now: float) -> None:
        if self.played_at is None and self.step == self.length:
            self._wind(0)
        self.played_at = now if self.played_at is None else None

    def advance(self, now: float, speed: int, *, is_growing: bool) -> None:
        """`speed` is in steps a second."""
        if self.played_at is not None:
            steps = int((now - self.played_at) * speed)
            self._wind(self.step + steps)
            self.played_at += steps / speed
            if self.step == self.length:
                self.played_at = now if is_growing else None

    def seek(self, step: int) -> None:
        """And pause there."""
        self._wind(step)
        self.played_at = None

    def tally(self, run: str) -> list[float]:
        """The distance, turns and effective distance of 'total', 'best-run' or 'current-run'."""
        stats = dict(zip(STAT_NAMES, self.frame.stats, strict=True))
        return [stats[f"{run}-{what}"] for what in ("distance", "turns", "effective-distance")]

    def scene(self, *, heat_map: bool, ideal: IdealRun | None) -> Scene:
        grid, frame = self._grid, self.frame
        heat = drawing.heat(grid, self.visits) if heat_map else ()
        line = drawing.racing_line(grid, ideal.points) if ideal else ()
        at, turns = drawing.place(grid, frame.x, frame.y), frame.heading / len(HEADINGS)
        return Scene(
            frame=maze_drawing.frame(grid),
            backdrop=drawing.arena(self._maze),
            marks=heat + self.marks() + line,
            notes=self.texts(),
            sprites=(Sprite("mouse", at, drawing.mouse(), turns=turns),),
        )

    def marks(self) -> Picture:
        if self._marks is None:
            self._marks = drawing.marks(self._grid, self._layers)
        return self._marks

    def texts(self) -> Picture:
        if self._texts is None:
            self._texts = drawing.texts(self._grid, self._layers[TEXT])
        return self._texts

    def text_on(self, square: Square) -> str:
        return self._layers[TEXT].get(square, "")

    def _wind(self, step: int) -> None:
        step = max(min(step, self.length), 0)
        for passed in range(self.step, step):
            self.visits.update(self._entered(passed + 1))
        for passed in range(step, self.step):
            self.visits.subtract(self._entered(passed + 1))
        self.step = step
        # The marks that come with the next step were made where the mouse is now.
        wanted = min(step + 1, self.length)
        while len(self._overwritten) < wanted:
            marks = self._frames[len(self._overwritten)].marks
            self._overwritten.append([self._mark(*mark) for mark in marks])
        while len(self._overwritten) > wanted:
            for mark in reversed(self._overwritten.pop()):
                self._mark(*mark)

    def _frame_at(self, step: int) -> Frame:
        return self._frames[step - 1] if step else self._first

    def _square(self, x: int, y: int) -> Square:
        return square_of(self._grid, x // 2, y // 2)

    def _entered(self, step: int) -> list[Square]:
        """The cells that a step passed into."""
        before, after = self._frame_at(step - 1), self._frame_at(step)
        across, up = after.x - before.x, after.y - before.y
        length = min(max(abs(across), abs(up)), 2 * (self._grid.width + self._grid.height))
        is_reset = after.stats == before.stats  # a move would have been charged
        shares = [length] if is_reset else range(length + 1)
        squares = [
            self._square(before.x + across * share // length, before.y + up * share // length)
            for share in (shares if length else ())
        ]
        return [s for s in dict.fromkeys(squares) if s != self._square(before.x, before.y)]

    def _mark(self, layer: str, square: Square, value: str) -> tuple[str, Square, str]:
        """Make a mark, and return the one that would undo it."""
        marks = self._layers[layer]
        before = marks.pop(square, "")
        if value:
            marks[square] = value
        if layer == TEXT:
            self._texts = None
        else:
            self._marks = None
        return layer, square, before
