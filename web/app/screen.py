"""What every screen is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar

from engine.grid import Direction, Grid, Square
from engine.picture import Box, Point, box_around, centre_of
from web.app.gestures import swipe_direction
from web.app.oracle import Question
from web.app.shell import Shell
from web.app.view import Panel, Scene

if TYPE_CHECKING:
    from engine.sources import AnyGame


class Screen(ABC):
    """One mode of the page. A control with `data-action="x"` calls the method `do_x`."""

    PATH: ClassVar[str]  # its address, after "#/"
    KEYS: ClassVar[Mapping[str, str]] = MappingProxyType({})  # key: action

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.argument = ""  # the rest of its address
        self.cursor: Square | None = None

    @property
    def address(self) -> str:
        return f"#/{self.PATH}/{self.argument}".removesuffix("/")

    @abstractmethod
    def enter(self, argument: str, /) -> None:
        """The screen comes into view. If the argument is refused, nothing has changed."""

    @abstractmethod
    def panel(self) -> Panel: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @property
    @abstractmethod
    def grid(self) -> Grid:
        """The squares that the cursor moves over."""

    @abstractmethod
    def describe(self, square: Square) -> str:
        """What is on a square, for someone who cannot see it."""

    @abstractmethod
    def tap(self, point: Point) -> None: ...

    def steer(self, direction: Direction) -> None:
        self.explore(direction)

    def drag(self, start: Point, end: Point) -> None:
        self.steer(swipe_direction(start, end))

    def explore(self, direction: Direction) -> None:
        """Move the cursor, which first appears at the screen's point of interest."""
        if self.cursor is None or self.cursor not in self.grid.squares:
            self.cursor = self.point_of_interest()
        elif (beyond := self.grid.beside(self.cursor, direction)) is not None:
            self.cursor = beyond
        self.shell.say(self.describe(self.cursor))

    def point_of_interest(self) -> Square:
        return 0

    def box_of(self, square: Square) -> Box:
        return box_around(centre_of(self.grid, square), 1)

    def text(self) -> str:
        """The screen's text view, if it has one."""
        return ""

    def shared(self) -> "AnyGame | None":
        """What Share offers."""
        return None

    def receive(self, _game: "AnyGame", /) -> bool:
        """Take something that the player has opened. False leaves it to the usual screen."""
        return False

    def questions(self) -> Sequence[Question]:
        """What it wants of the solver, most urgent first."""
        return ()

    def tick(self, _now: float, /) -> float | None:
        """Catch up with the clock and the solver. Returns the time to be called again, if any."""
        return None

    def tick_unseen(self, _now: float, /) -> float | None:
        """As `tick`, but while another screen is in view."""
        return None
