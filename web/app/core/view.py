"""What a screen is, and what it shows. The HTML names these fields in its `data-` attributes."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from engine.addresses import Address
from engine.grid import Grid, Square
from engine.picture import Box, Scene
from web.app.core.actions import Action, FollowUp
from web.app.core.controls import Keys
from web.words.page import BOARD

if TYPE_CHECKING:
    from engine.files.sources import AnyGame


class Item(NamedTuple):
    """One row of a list."""

    text: str
    value: object = ""  # what its control sends when used
    detail: str = ""
    tone: str = ""  # a colour's name
    label: str = ""  # what a screen reader says, where the text is not enough
    current: bool = False
    cells: tuple[str, ...] = ()
    share: float = 0  # of its bar or its indent, from 0 to 1


class Status(NamedTuple):
    text: str
    headline: str = ""  # of a win
    stars: str = ""
    is_complaint: bool = False


class Squares(NamedTuple):
    """What the cursor moves over."""

    grid: Grid
    first: Square
    describe: Callable[[Square], str]
    box: Callable[[Square], Box] | None = None  # if they are not drawn as a grid


class SourceFile(NamedTuple):
    id: str  # the code editor keeps an undo history for each
    text: str
    line: int = 0  # that is lit
    breakpoints: frozenset[int] = frozenset()
    scrolls: bool = True  # to the lit line


class Display(NamedTuple):
    view: object  # the mode's own; its class's name is the id of its <template>
    scene: Scene
    status: Status
    heading: str
    subtitle: str = ""
    tokens: Sequence[Item] = ()  # the task in pictures
    stats: Sequence[Item] = ()
    keys: str = ""
    command_example: str = ""  # if it takes typed commands
    text: Callable[[], tuple[str, str]] | None = None
    squares: Squares | None = None
    shared: "AnyGame | None" = None
    source: SourceFile | None = None
    picture: str = BOARD  # what a screen reader calls the canvas


class Screen(Protocol):
    @property
    def address(self) -> Address:
        """It opens what is shown."""

    @property
    def keys(self) -> Keys: ...

    def act(self, action: Action) -> FollowUp:
        """It hands back an action that it does not know."""

    def tick(self, now: float, /) -> float | None:
        """Catch up with the clock, the solver and other tabs. Returns when to be called again."""

    def show(self) -> Display: ...


def options(texts: Mapping[Any, str], chosen: object) -> list[Item]:
    return [Item(text, value, current=value == chosen) for value, text in texts.items()]
