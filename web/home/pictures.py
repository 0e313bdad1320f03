"""A picture for each mode's card, drawn from the boards that ship with the game."""

from functools import cache

from engine.game import Game
from engine.maze import drawing as maze_drawing
from engine.maze import library as mazes
from engine.maze.model import MazeGame
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.puzzles.library import Library
from engine.wings import RICOCHET
from web.shell.context import Context
from web.shell.modes import MODES, Mode

# A mode shows the board at its own place in these lists, so that neighbours' pictures differ.
STEPS_SHOWN = ("blocker-1", "leapfrog-1", "barrier-1", "clearing-1", "standing-blocker-1")
MAZES_SHOWN = (2, 4, 3, 1, 6)


class Pictures:
    """Get it by `context.kept(Pictures)`."""

    def __init__(self, context: Context) -> None:
        self._resource = context.host.resource
        self._library = Library(self._resource)
        self.of_mode = cache(self._of_mode)

    def _of_mode(self, mode: Mode) -> Scene:
        if mode.route == "ricochet":
            return drawing.thumbnail(Game.begin(self._library.classic()))
        if mode.route == "maze":
            return maze_drawing.thumbnail(Game.begin(mazes.classic(self._resource)))
        place = MODES.index(mode)
        if mode.wing == RICOCHET:
            # A chapter's opening puzzle shows its route anyway, so this gives nothing away.
            route = self._library.route(STEPS_SHOWN[place % len(STEPS_SHOWN)])
            return drawing.thumbnail(route.undo())
        maze = mazes.GRADED[MAZES_SHOWN[place % len(MAZES_SHOWN)]].read(self._resource)
        steps = maze.shortest_route(maze.start) or []
        begun: MazeGame = Game.begin(maze)
        return maze_drawing.thumbnail(begun.play(*steps[: len(steps) // 3]))
