"""What a player can ask for. A control names its action in `data-action`, spelt as it is here.

Carrying out an action may lead to another, as a tap leads to a move, or a form to an address.
"""

from collections.abc import Callable, Sequence
from dataclasses import Field, dataclass, fields, is_dataclass
from enum import Enum, StrEnum, auto
from typing import Any, Protocol, Self, TypeAlias, dataclass_transform

from engine.addresses import Address, Mode
from engine.formats.reading import Reading
from engine.formats.text import File
from engine.grid import Direction
from engine.picture import Point
from web.app.core.settings import Switch


class Press(Enum):
    """The actions that carry no data."""

    CONFIRM = auto()
    DISMISS = auto()  # the question, or else the dialog
    RETRY_SOLVER = auto()
    EXPORT_SAVES = auto()
    TAP_AT_CURSOR = auto()
    HIDE_CURSOR = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    RESTART_IF_WON = auto()
    HINT = auto()
    WHERE = auto()
    NEXT = auto()
    WATCH_BEST = auto()
    WATCH_FRIEND = auto()
    RETRY = auto()  # from the move that left every shortest route
    ASK_FEWEST = auto()
    SHOW_CONTENTS = auto()
    SHOW_CALENDAR = auto()
    CHALLENGE = auto()
    NEW_MATCH = auto()
    SHOW_MATCH = auto()
    SEND_MATCH = auto()
    STEP_BACK = auto()
    STEP_ON = auto()
    PREVIOUS_ROUTE = auto()
    NEXT_ROUTE = auto()
    PLAY_OR_PAUSE = auto()
    LEAVE = auto()  # a replay, the tiles or an offer
    END_BIDDING = auto()
    BEGIN_SHOWING = auto()
    GIVE_UP = auto()
    END_GAME = auto()
    PICK_TILES = auto()
    PLAY_DRAFT = auto()
    SEND_TO_LAB = auto()
    FAST_RUN = auto()
    FORGET = auto()
    RUN = auto()
    CARRY_ON = auto()
    STOP = auto()
    BREAK_BACK = auto()
    BREAK_ON = auto()
    WRONG_WALL = auto()
    INSPECT = auto()  # a recording's program may be run
    ADD_MAZES = auto()
    EDIT = auto()
    CREATE = auto()
    GRADE_CLASS = auto()
    DOWNLOAD = auto()
    COPY = auto()
    WITH_MOVES = auto()
    REPLACE_OWN = auto()
    SWAP_FLOOR = auto()
    ACCEPT_PREVIEW = auto()
    EDIT_PREVIEW = auto()
    CANCEL_PREVIEW = auto()


class Dialog(StrEnum):
    """Each is the id of a <dialog>."""

    MODES = auto()
    MORE = auto()
    HELP = auto()
    SETTINGS = auto()
    OPEN = auto()
    SHARE = auto()
    MAZES = auto()
    GAMES = auto()
    IMPORTED = auto()
    UNCOPIED = auto()
    GOAL = auto()
    DEAL = auto()
    CONTENTS = auto()
    CALENDAR = auto()
    SEND = auto()
    SET_UP = auto()
    PROGRAM = auto()
    RULES = auto()
    RENAME = auto()
    RECIPE = auto()
    HAND_IN = auto()
    STUDENT = auto()
    ROBOT = auto()
    MICE = auto()
    ASKING = auto()


@dataclass_transform(frozen_default=True)
class DataAction:
    """Its fields are those of the form that sends it, or else its control's value."""

    def __new__(cls, *_: object, **__: object) -> Self:
        cls.fields()
        return super().__new__(cls)

    @classmethod
    def fields(cls) -> tuple[Field[Any], ...]:
        """It becomes a dataclass only on first use, since making them all would slow start-up."""
        kind: Any = cls
        return fields(kind if is_dataclass(cls) else dataclass(frozen=True, eq=False)(kind))


Action: TypeAlias = Press | DataAction
FollowUp: TypeAlias = Action | None


class DialogState(Protocol):
    """Made as its dialog opens and dropped as it closes, so nothing is kept for the next time."""

    def act(self, action: Action) -> FollowUp: ...

    def view(self) -> object: ...


class ShowDialog(DataAction):
    dialog: Dialog
    state: DialogState | None = None
    text: str = ""


class Say(DataAction):
    text: str
    is_complaint: bool = False


class Go(DataAction):
    address: Address
    then: FollowUp = None


class Copy(DataAction):
    text: str
    receipt: str  # said only once it has been copied


class OpenDialog(DataAction):
    dialog: Dialog


class Toggle(DataAction):
    switch: Switch


class OpenFiles(DataAction):
    files: Sequence[File]


class OpenText(DataAction):
    text: str


class Preview(DataAction):
    data: str | bytes
    reading: Reading[Any]
    in_view: Mode


class ImportSaves(DataAction):
    files: Sequence[File]


class ToggleBreakpoint(DataAction):
    line: int


class EditSource(DataAction):
    before: str
    text: str


class Explore(DataAction):
    direction: Direction


class Steer(DataAction):
    direction: Direction


class Tap(DataAction):
    point: Point


class Drag(DataAction):
    start: Point
    end: Point


class Command(DataAction):
    line: str


class Seek(DataAction):
    count: int


class ChooseDealing(DataAction):
    way: str  # in which Endless deals: by rating, at a grade, or with an idea


def offer(action: Action, *parts: Callable[[Action], FollowUp]) -> FollowUp:
    """To each part in turn. One that it is not meant for hands the same action back."""
    for part in parts:
        if (follow_up := part(action)) is not action:
            return follow_up
    return action
