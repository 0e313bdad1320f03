"""What every screen with a maze is built on, in the lab too."""

from engine.addresses import Address, Flag
from engine.maze import drawing, formats
from engine.maze.fog import Fog
from engine.maze.formats import link
from engine.maze.model import MazeGame
from engine.wings import MAZE
from web.maze.choosing import MazesDialog
from web.shell.actions import Dialog, Go
from web.shell.games.share import ShareDialog
from web.shell.host import Host
from web.shell.screen import Screen

EDIT, PREVIEW = "maze/build", "maze/preview"


class ScreenWithMaze(Screen):
    def do_share(self) -> Dialog | None:
        return ShareMaze(self.context.host, self.game) if self.game else None

    def do_show_mazes(self) -> Dialog:
        return MazesDialog(self.context, self.address.route)

    def do_edit_maze(self) -> Go | None:
        return Go(Address(EDIT, link.PUZZLE_CODEC.write(self.game.puzzle))) if self.game else None

    def do_preview_maze(self) -> Go | None:
        if self.game is None:
            return None
        code = link.PUZZLE_CODEC.write(self.game.puzzle)
        return Go(Address(PREVIEW, f"{code}/{self.address.route}"))


class ShareMaze(ShareDialog):
    def __init__(self, host: Host, game: MazeGame, *, in_fog: bool = False) -> None:
        start = game.restart()
        picture = (
            drawing.scene(start, Fog(game.puzzle).after(start))
            if in_fog
            else drawing.thumbnail(start)
        )
        super().__init__(host, game, formats.REGISTRY, picture)
        self._in_fog = in_fog

    def link_to(self, game: MazeGame) -> Address:
        address = Address(MAZE, link.write(game))
        return address.flagged(Flag.FOG) if self._in_fog else address

    def written(self, game: MazeGame, form: str) -> tuple[str | bytes, str]:
        return formats.write_game(game, form), ""
