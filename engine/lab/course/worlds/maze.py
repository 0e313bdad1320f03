"""A maze that a program searches. It learns the walls only by expanding cells, which is counted."""

from typing import TypeAlias

from engine.errors import InputError
from engine.grid import Square
from engine.lab import drawing as lab_drawing
from engine.lab.course import drawing
from engine.lab.course.model import Case
from engine.lab.course.worlds.base import CommandWorld, Handler
from engine.maze import drawing as maze_drawing
from engine.maze.library import maze_from
from engine.maze.model import cell_of, square_of
from engine.maze.mouse.overlay import COLOUR, TEXT
from engine.maze.styles import as_walls
from engine.messages import msg
from engine.picture import Scene

Cell: TypeAlias = tuple[int, int]  # x and y, from the bottom left


class MazeWorld(CommandWorld):
    def __init__(self, case: Case) -> None:
        self.maze = as_walls(maze_from(case.layout))
        self.goal = min(self.maze.goals)  # A search has one goal, so give its mazes only one.
        self.expanded: list[Square] = []  # in order, with any repeats
        self._squares = [self.maze.start]  # one for each step
        drawings: dict[str, Handler] = {"number": self._number, "route": self._route}
        super().__init__(case, self.maze.grid, {"neighbours": self._neighbours}, drawings)

    def props(self) -> dict[str, object]:
        grid = self.grid
        ends = {"start": cell_of(grid, self.maze.start), "goal": cell_of(grid, self.goal)}
        return {"maze": {"width": grid.width, "height": grid.height, **ends}}

    def square_at(self, step: int) -> Square:
        return self._squares[step]

    def place_name(self, square: Square) -> str:
        return str(cell_of(self.grid, square))

    def scene(self, step: int) -> Scene:
        return Scene(
            frame=maze_drawing.frame(self.grid),
            backdrop=lab_drawing.arena(self.maze, 1),
            # The star is drawn again, so that the search's colours do not hide it.
            marks=(
                *maze_drawing.small_stars(self.maze),
                *drawing.focus(self.grid, self._squares[step]),
            ),
            subject=self.maze,
        )

    def _neighbours(self, x: str, y: str) -> str:
        square = self._square(x, y)
        beyond = [each for _, each in self.grid.exits(square)]
        self.expanded.append(square)
        self._squares.append(square)
        self._count_expansion(square, beyond)
        return ", ".join("{} {}".format(*cell_of(self.grid, each)) for each in beyond)

    def _number(self, x: str, y: str, text: str) -> None:
        self.overlay.mark(TEXT, self._square(x, y), text)

    def _route(self, x: str, y: str) -> None:
        """The route that a search returned is drawn a cell at a time."""
        self._squares.append(square := self._square(x, y))
        self._count_step([(COLOUR, square, drawing.ROUTE)])

    def _square(self, x: str, y: str) -> Square:
        if not self.grid.contains(int(y), int(x)):
            raise InputError(msg("the cell ({x}, {y}) is outside the maze", x=x, y=y))
        return square_of(self.grid, int(x), int(y))
