"""The dialogs that several screens share."""

from web.app.maze.chooser import MazeChooser
from web.app.opening import Opener
from web.app.router import Router
from web.app.sharing import Sharer
from web.app.shell import Shell
from web.app.view import Panel


class Dialogs:
    def __init__(self, shell: Shell, router: Router) -> None:
        self._shell = shell
        self._sharer = Sharer(shell, router)
        self._chooser = MazeChooser(shell)
        self.owners = (self._sharer, self._chooser, Opener(shell, router))  # of their actions

    def reset(self) -> None:
        self._sharer.reset()

    def panel(self) -> Panel:
        if self._shell.dialog == "share":
            return self._sharer.panel()
        return self._chooser.panel() if self._shell.dialog == "mazes" else {}
