"""What every screen is, and what the screens that play a game have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeVar

from engine.game import Game
from engine.grid import Direction
from engine.picture import Point
from engine.text import counted
from web.app.shell import Shell
from web.app.view import Panel, Scene

GameT = TypeVar("GameT", bound=Game[Any, Any, Any])


class Screen(ABC):
    """One mode of the page. A control with `data-action="x"` calls the method `do_x`."""

    KEYS: ClassVar[Mapping[str, str]] = MappingProxyType({})  # key: action

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @abstractmethod
    def enter(self, argument: str, /) -> None:
        """The screen comes into view. `argument` is the rest of its address."""

    @abstractmethod
    def panel(self) -> Panel: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def steer(self, direction: Direction) -> None: ...

    @abstractmethod
    def tap(self, point: Point) -> None: ...

    @abstractmethod
    def drag(self, start: Point, end: Point) -> None: ...

    def text(self) -> str:
        """The screen's text view, if it has one."""
        return ""


class GameScreen(Screen, Generic[GameT]):
    KEYS = MappingProxyType({"z": "undo", "y": "redo", "s": "restart"})

    game: GameT

    def change(self, game: GameT, report: str) -> None:
        """Every change to the game in progress comes through here."""
        self.game = game
        self.shell.say(f"{game.result}. {self.verdict()}".strip() if game.solved else report)

    def verdict(self) -> str:
        """What to say of a win besides its length."""
        return ""

    def panel(self) -> Panel:
        return {
            "playing": True,
            "won": self.game.solved,
            "can_undo": bool(self.game.moves),
            "can_redo": bool(self.game.undone),
        }

    def do_undo(self) -> None:
        self._rewind(self.game.undo(), "Undone.")

    def do_redo(self) -> None:
        self._rewind(self.game.redo(), "Redone.")

    def do_restart(self) -> None:
        self._rewind(self.game.restart(), "Back at the start.")

    def do_seek(self, count: str) -> None:
        self._rewind(self.game.seek(int(count)), "")

    def _rewind(self, game: GameT, report: str) -> None:
        if game.moves != self.game.moves:
            self.change(game, f"{report} {counted(len(game.moves), 'move')} played.".strip())
