"""A picture for each mode's card, drawn from the boards that ship with the game."""

from functools import cache
from types import MappingProxyType

from engine.game import Game
from engine.maze import drawing as maze_drawing
from engine.maze import library as mazes
from engine.maze.model import MazeGame
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.puzzles.library import COURSE, Library
from engine.ricochet.rules import RicochetGame
from engine.wings import RICOCHET
from web.shell.context import Context
from web.shell.modes import Mode

# These are steps of Learn, and places among the graded mazes. Any other mode shows the classic.
STEPS_SHOWN = MappingProxyType(
    {
        "ricochet/endless": "leapfrog-1",
        "ricochet/rush": "clearing-1",
        "ricochet/party": "blocker-1",
        "ricochet/table": "2",
        "ricochet/referee": "5",
        "ricochet/build": "barrier-1",
    }
)
MAZES_SHOWN = MappingProxyType(
    {
        "maze/build": 2,
        "lab/course": 2,
        "lab": 3,
        "lab/compare": 1,
        "lab/contest": 4,
        "lab/teach": 0,
    }
)


class Pictures:
    """Get it by `context.kept(Pictures)`."""

    def __init__(self, context: Context) -> None:
        self._resource = context.host.resource
        self._library = Library(self._resource)
        self.of_mode = cache(self._of_mode)

    def _of_mode(self, mode: Mode) -> Scene:
        if mode.wing == RICOCHET:
            return drawing.thumbnail(self._puzzle(STEPS_SHOWN.get(mode.route)))
        return maze_drawing.thumbnail(self._maze(MAZES_SHOWN.get(mode.route)))

    def _puzzle(self, step: str | None) -> RicochetGame:
        if step is None:
            return Game.begin(self._library.classic())
        if step in self._library.lines(COURSE):
            # A chapter's opening puzzle shows its route anyway, so this gives nothing away.
            return self._library.route(step).undo()
        return Game.begin(self._library.at("learn", step).puzzle)

    def _maze(self, place: int | None) -> MazeGame:
        """A graded maze has its first few steps walked."""
        if place is None:
            return Game.begin(mazes.classic(self._resource))
        maze = mazes.GRADED[place].read(self._resource)
        steps = maze.shortest_route(maze.start) or []
        begun: MazeGame = Game.begin(maze)
        return begun.play(*steps[: len(steps) // 3])
