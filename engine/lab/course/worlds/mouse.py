"""A mouse in a maze, as in the lab, with the way that it went."""

from typing import NamedTuple

from engine.grid import BY_COMPASS, DIRECTIONS, Square, Wall
from engine.lab import drawing
from engine.lab.course.model import Case
from engine.lab.course.worlds.maze import Cell
from engine.lab.runs.model import OverlayMark
from engine.maze import drawing as maze_drawing
from engine.maze.library import maze_from
from engine.maze.model import cell_of, square_of
from engine.maze.mouse.lattice import HEADINGS
from engine.maze.mouse.simulator import Options, Simulator
from engine.picture import Scene, Sprite

WALL_OPACITY = 0.6  # The walls that the program draws must stand out from the rest.
TRAIL_CELLS = 40


class _Pose(NamedTuple):
    x: int  # on the lattice of half cells
    y: int
    heading: int
    entered: int  # how long the path was by then


class Stance(NamedTuple):
    """Where the mouse is and which way it faces, as the course's programs count them."""

    cell: Cell
    heading: int  # quarter turns clockwise from north


class MouseWorld(Simulator):
    def __init__(self, case: Case) -> None:
        options = Options(stop_at_goal=case.stops_at_goal, max_steps=case.most_steps)
        super().__init__(maze_from(case.layout), options)
        self.grid = self.maze.grid
        self.path = [self.maze.start]  # every square that it has entered, in order
        self._poses = [_Pose(*self.lattice.point(self.spot), self.heading, 1)]
        self._last_reset = 0  # the step that made it

    @property
    def cells(self) -> list[Cell]:
        """The path, as the program would name its cells."""
        return [cell_of(self.grid, square) for square in self.path]

    @property
    def stances(self) -> list[Stance]:
        """The stance at the start, or at the last reset, and then after each step."""
        poses = self._poses[self._last_reset :]
        return [Stance((x // 2, y // 2), heading // 2) for x, y, heading, _ in poses]

    def has_wall(self, cell: Cell, heading: int) -> bool:
        return self.grid.is_walled(square_of(self.grid, *cell), DIRECTIONS[heading % 4])

    @property
    def walls_drawn(self) -> set[Wall]:
        """The walls that `setWall` has drawn, each by both of its faces."""
        return {(s, side) for name, side in BY_COMPASS.items() for s in self.overlay.layer(name)}

    def reply(self, line: str) -> str | None:
        spot, resets = self.spot, self.resets
        reply = super().reply(line)
        if self.steps == len(self._poses):
            if self.resets > resets:
                spot, self._last_reset = self.spot, self.steps
            self._enter(spot)
            while spot != self.spot:
                spot += self.lattice.strides[self.heading]
                self._enter(spot)
            self._poses.append(_Pose(*self.lattice.point(spot), self.heading, len(self.path)))
        return reply

    def props(self) -> dict[str, object]:
        return {}

    def latest_marks(self) -> list[OverlayMark]:
        return []

    def square_at(self, step: int) -> Square:
        return self.path[self._poses[step].entered - 1]

    def place_name(self, square: Square) -> str:
        return str(cell_of(self.grid, square))

    def scene(self, step: int) -> Scene:
        grid, (x, y, heading, entered) = self.grid, self._poses[step]
        at, turns = drawing.place(grid, x, y), heading / len(HEADINGS)
        return Scene(
            frame=maze_drawing.frame(grid),
            backdrop=drawing.arena(self.maze, WALL_OPACITY),
            marks=maze_drawing.trail(grid, self.path[max(entered - TRAIL_CELLS, 0) : entered]),
            sprites=(Sprite("mouse", at, drawing.mouse(), turns=turns),),
            subject=self.maze,
        )

    def _enter(self, spot: int) -> None:
        x, y = self.lattice.point(spot)
        if (square := square_of(self.grid, x // 2, y // 2)) != self.path[-1]:
            self.path.append(square)
