"""What the lab's screens are built on: its stores, and the options for a run."""

from collections.abc import Sequence

from engine.addresses import Address
from engine.game import Game
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.model import MazeGame
from engine.maze.styles import as_walls
from web.lab.runs.options import RunOptions
from web.lab.stores.assignments import AssignmentStore
from web.lab.stores.programs import ProgramStore
from web.lab.stores.robots import RobotStore
from web.maze.screen import ScreenWithMaze
from web.shell.context import Context
from web.shell.screen import Screen


class LabScreen(Screen):
    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, address)
        self.programs, self.robots = context.kept(ProgramStore), context.kept(RobotStore)
        self.assignments, self.options = context.kept(AssignmentStore), context.kept(RunOptions)

    @property
    def parts(self) -> Sequence[object]:
        return (self.options,)


class OneMazeScreen(LabScreen, ScreenWithMaze):
    """A screen that is kept for the visit, and that works on the maze in its address."""

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, address)
        self.maze = self._first_maze = FIRST_CONTEST.read(context.host.resource)

    @property
    def game(self) -> MazeGame:
        return Game.begin(self.maze)

    def move_to(self, code: str) -> None:
        """An empty code means the maze that the lab begins on."""
        self.maze = as_walls(link.PUZZLE_CODEC.read(code)) if code else self._first_maze
        self._address = self._address._replace(argument=link.write(self.game) if code else "")
