"""A mouse's recorded run, at any step: where the mouse is, its figures and its picture."""

from engine.grid import Square
from engine.lab import drawing
from engine.lab.runs.ideal import IdealRun
from engine.lab.runs.playback import Playback
from engine.lab.runs.recording import MouseState, Recording
from engine.maze import drawing as maze_drawing
from engine.maze.model import square_of
from engine.maze.mouse.lattice import HEADINGS
from engine.picture import Scene, Sprite


class MousePlayback(Playback):
    recording: Recording

    def __init__(self, recording: Recording) -> None:
        self._maze, self._states = recording.maze, recording.states
        super().__init__(recording)

    @property
    def state(self) -> MouseState:
        return self._states[self.step]

    @property
    def square(self) -> Square:
        return self._square(self.state.x, self.state.y)

    def tally(self, run: str) -> list[float]:
        """The distance, turns and effective distance of 'total', 'best-run' or 'current-run'."""
        figures = ("distance", "turns", "effective-distance")
        return [self.state.stats[f"{run}-{what}"] for what in figures]

    def scene(self, *, heat_map: bool, ideal: IdealRun | None) -> Scene:
        grid, state = self._grid, self.state
        heat = drawing.heat(grid, self.visits) if heat_map else ()
        line = drawing.racing_line(grid, ideal.points) if ideal else ()
        at, turns = drawing.place(grid, state.x, state.y), state.heading / len(HEADINGS)
        return Scene(
            frame=maze_drawing.frame(grid),
            backdrop=drawing.arena(self._maze),
            marks=heat + self.marks() + line,
            notes=self.texts(),
            sprites=(Sprite("mouse", at, drawing.mouse(), turns=turns),),
            subject=self._maze,
        )

    def _square(self, x: int, y: int) -> Square:
        return square_of(self._grid, x // 2, y // 2)

    def _entered(self, step: int) -> list[Square]:
        if step == 0:
            return [self._maze.start]
        before, after = self._states[step - 1], self._states[step]
        across, up = after.x - before.x, after.y - before.y
        length = max(abs(across), abs(up))
        is_reset = after.stats == before.stats  # A move would have been charged.
        shares = [length] if is_reset else range(length + 1)
        squares = [
            self._square(before.x + across * share // length, before.y + up * share // length)
            for share in (shares if length else ())
        ]
        return [s for s in dict.fromkeys(squares) if s != self._square(before.x, before.y)]
