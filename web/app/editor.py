"""What the two editors have in common: a draft with undo, tools, and pointing at walls."""

from abc import abstractmethod
from collections import deque
from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar, Generic, TypeVar

from engine.errors import InputError
from engine.grid import BY_LETTER, DIRECTIONS, Grid, Square, Wall
from engine.picture import Point, centre_of, square_at
from web.app.save_formats import Section
from web.app.screen import Screen
from web.app.shell import Shell
from web.app.view import Item, Panel

DraftT = TypeVar("DraftT")

UNDO_DEPTH = 200
WALLS = "Walls"


class EditorScreen(Screen, Generic[DraftT]):
    KEYS = MappingProxyType(
        {"z": "undo", "y": "redo"} | {letter.lower(): f"wall {letter}" for letter in BY_LETTER}
    )
    TOOLS: ClassVar[Mapping[str, str]]  # name: how to use it

    draft: DraftT

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.tool = next(iter(self.TOOLS))
        self._earlier: deque[DraftT] = deque(maxlen=UNDO_DEPTH)
        self._later: list[DraftT] = []
        self.draft, self._saved = self.first_draft(), ""
        self.tick(shell.host.now())

    @abstractmethod
    def first_draft(self) -> DraftT: ...

    @abstractmethod
    def read(self, code: str) -> DraftT: ...

    @abstractmethod
    def write(self, draft: DraftT) -> str: ...

    @abstractmethod
    def with_wall_toggled(self, wall: Wall) -> DraftT: ...

    @abstractmethod
    def with_tool_used(self, square: Square, point: Point) -> DraftT: ...

    def enter(self, argument: str) -> None:
        if argument:
            self.edit(self.read(argument))
        self.shell.say(self.TOOLS[self.tool])

    def tick(self, now: float) -> float | None:
        """Take up the saved draft, which another tab may have changed."""
        saves = self.shell.saves
        if (saved := saves.get(Section.DRAFTS, self.PATH)) != self._saved:
            self._saved = saved
            self.draft = saves.load(Section.DRAFTS, self.PATH, self.read) or self.draft
        return super().tick(now)

    def take_in(self, draft: DraftT) -> None:
        self.edit(draft)
        self.shell.say("Opened in the editor. Undo brings back your draft.")

    def edit(self, draft: DraftT, square: Square | None = None) -> None:
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._later.clear()
        self.show_draft(draft, self.TOOLS[self.tool])
        if square is not None:
            self.shell.say(self.describe(square))

    def tap(self, point: Point) -> None:
        if (square := square_at(self.grid, point)) is not None:
            self.edit(self.with_tool_used(square, point), square)

    def do_wall(self, letter: str) -> None:
        if self.cursor is None or self.cursor not in self.grid.squares:
            raise InputError("Choose a square with the arrow keys first.")
        self.edit(self.with_wall_toggled((self.cursor, BY_LETTER[letter])), self.cursor)

    def do_tool(self, name: str) -> None:
        self.tool = name
        self.shell.say(self.TOOLS[name])

    def do_undo(self) -> None:
        if self._earlier:
            self._later.append(self.draft)
            self.show_draft(self._earlier.pop(), "Undone.")

    def do_redo(self) -> None:
        if self._later:
            self._earlier.append(self.draft)
            self.show_draft(self._later.pop(), "Redone.")

    def panel(self) -> Panel:
        return {
            "editing": True,
            "tools": [Item(name, name, current=name == self.tool) for name in self.TOOLS],
            "can_undo": bool(self._earlier),
            "can_redo": bool(self._later),
            "keys": "Arrows choose a square · Enter uses the tool · U R D L switch a wall",
        }

    def show_draft(self, draft: DraftT, report: str) -> None:
        self.draft, self._saved = draft, self.write(draft)
        self.shell.saves.put(Section.DRAFTS, self.PATH, self._saved)
        self.shell.say(report)


def nearest_side(grid: Grid, square: Square, point: Point) -> Wall:
    middle = centre_of(grid, square)
    if point == middle:
        raise InputError("Press U, R, D or L for the side to switch.")
    across, down = point.x - middle.x, point.y - middle.y
    nearness = (-down, across, down, -across)
    return square, max(DIRECTIONS, key=lambda side: nearness[side])
