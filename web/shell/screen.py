"""What a screen is, and what it shows. The HTML names these fields in its `data-` attributes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from engine.addresses import Address
from engine.game import Game
from engine.grid import Grid, Square
from engine.messages import sentences
from engine.picture import NO_SCENE, Box, Picture, Point, Scene
from web.shell import words
from web.shell.actions import Action, FollowUp
from web.shell.context import Context
from web.shell.keys import REPEATING, Keys
from web.shell.settings import Setting


class Item(NamedTuple):
    """One row of a list."""

    text: str
    value: object = ""  # what its control sends when used
    detail: str = ""
    tone: str = ""  # a colour's name
    label: str = ""  # what a screen reader says, where the text is not enough
    current: bool = False
    cells: tuple[str, ...] = ()
    share: float = 0  # how full its bar is, or how far it is indented, from 0 to 1
    icon: str = ""  # one of Lucide's names
    picture: Scene | None = None  # It is drawn in the row's <svg class="picture">.


class Status(NamedTuple):
    text: str  # A screen reader says this, and Text view shows it.
    headline: str = ""  # A win has one.
    stars: str = ""
    is_complaint: bool = False
    seen: str | None = None  # What is shown beside a drawn board instead. It may be empty.

    @property
    def is_reworded(self) -> bool:
        return self.seen is not None

    def followed_by(self, sentence: str) -> Self:
        seen = None if self.seen is None else sentences(self.seen, sentence)
        return self._replace(text=sentences(self.text, sentence), seen=seen)


class Squares(NamedTuple):
    """The squares that the keyboard's cursor moves over."""

    grid: Grid
    first: Square
    describe: Callable[[Square], str]
    box: Callable[[Square], Box] | None = None  # It is needed if they are not drawn as a grid.


class Pad(NamedTuple):
    """Buttons that play in place of the board. A screen with them has the action `steer`."""

    robots: Sequence[Item] = ()
    repeats: bool = False  # whether an arrow that is held down goes on stepping


class Win(NamedTuple):
    """The card that a win brings up. The status is its verdict, and says all of it aloud."""

    headline: str
    stars: Sequence[Item] = ()  # Those that were won are `current`.
    figures: Sequence[Item] = ()
    moments: Sequence[Item] = ()  # what else the win has brought about, such as a streak


class LineError(NamedTuple):
    line: int
    message: str
    columns: tuple[int, int] | None = None  # Without these, the whole line is underlined.


class Suggestion(NamedTuple):
    name: str
    signature: str
    help: str


Syntax: TypeAlias = Literal["python", "c", "cpp"]


class SourceFile(NamedTuple):
    id: str  # The code editor keeps an undo history for each ID.
    text: str
    line: int = 0  # the line that is lit
    breakpoints: frozenset[int] = frozenset()
    scrolls: bool = True  # whether to bring the lit line into view
    errors: tuple[LineError, ...] = ()
    syntax: Syntax = "python"
    invitations: int = 0  # Whenever this count rises, the code takes the keyboard's focus.
    # This is given the text before the cursor and after it.
    suggest: Callable[[str, str], Sequence[Suggestion]] = lambda _before, _after: ()


class Divider(NamedTuple):
    """A screen with these has the action `move_divider`."""

    id: str  # that of its element
    percent: int
    least: int
    most: int


class TextScreen(NamedTuple):
    board: str
    prompt: str
    has_letters: bool = False  # as a Ricochet board does, which is also tall and narrow


class Display(NamedTuple):
    view: object  # Its class's name is the `data-view` of the mode's <template>.
    status: Status
    heading: str
    subtitle: str = ""
    scene: Scene = NO_SCENE
    inset: object = None  # A second view, whose <template> fills the <slot>s of the first.
    tokens: Sequence[Item] = ()  # pictures of the piece to move, and of where it must go
    caption: str = ""  # It stands between the tokens, and is shown in place of the heading.
    stats: Sequence[Item] = ()
    pad: Pad | None = None
    win: Win | None = None
    keys: str = ""  # a line of help
    command_example: str = ""  # A screen with one takes typed commands in Text view.
    text: Callable[[], TextScreen] | None = None
    source: SourceFile | None = None
    dividers: Sequence[Divider] = ()
    picture: str = words.BOARD  # what a screen reader calls the canvas
    title: str = ""  # It takes the place of the mode's. A wide page puts it before the subtitle.


class BlankView(NamedTuple):
    """A screen with no controls."""


class Screen:
    """A mode's screen overrides what it needs. This one is shown until the first has arrived."""

    switches: Sequence[Setting[bool]] = ()  # The mode's HTML may toggle these.
    has_open_button = False  # If so, the menu leaves out its own way to open files.
    is_passing = False  # If so, the next screen takes its place in the browser's history.
    has_steps = False  # If so, all its addresses share one entry there, so Back reopens no step.

    def __init__(self, context: Context, address: Address) -> None:
        self.context, self._address = context, address

    @property
    def address(self) -> Address:
        """The address that opens what is shown."""
        return self._address

    @property
    def parts(self) -> Sequence[object]:
        """The objects that carry out the actions for which the screen has no method itself."""
        return ()

    @property
    def hidden_tabs(self) -> Sequence[str]:
        """The routes of the modes that have no tab while this screen is in view."""
        return ()

    @property
    def keys(self) -> Keys:
        return {}

    @property
    def repeating(self) -> frozenset[str]:
        """The actions that a held key repeats. For any other, it counts only once."""
        return REPEATING

    @property
    def game(self) -> Game[Any, Any, Any] | None:
        """The game that is in view. A screen with one has the action `share`."""
        return None

    @property
    def squares(self) -> Squares | None:
        return None

    def stands_for(self, entry: Address) -> bool:
        """Whether another address should share this screen's entry in the browser's history."""
        return self.has_steps and entry.route == self.address.route

    def has_expired(self, _now: float, /) -> bool:
        """Whether the address now leads to another screen, which the app then opens."""
        return False

    def aim(self, _point: Point, /) -> object:
        """An editor says what a tap here would change, so that a quick tap beside it counts too."""
        return None

    def sketch(self, _path: Sequence[Point], /) -> Picture | None:
        """An editor draws what a drag this way would do. It then gets `stroke`, and not `drag`."""
        return None

    def act(self, action: Action) -> FollowUp:
        if action.name in ("tap", "drag") and not action.is_for(self, *self.parts):
            return None  # Any canvas can be touched, whether or not that means something.
        return action.carry_out(self, *self.parts)

    def tick(self, _now: float, /) -> float | None:
        """Catches up with the clock, the workers and other tabs, before each showing.

        This is where a screen may save, or start work. Returns when to be called again.
        """
        return None

    def show(self) -> Display:
        """Describes the screen. It must neither save nor start work."""
        return Display(BlankView(), Status(""), "")


def options(texts: Mapping[Any, str], chosen: object) -> list[Item]:
    return [Item(text, value, current=value == chosen) for value, text in texts.items()]


def stats(figures: Iterable[tuple[object, str]]) -> list[Item]:
    """Each figure comes with its label."""
    return [Item(str(figure), detail=label) for figure, label in figures]


def earliest(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)
