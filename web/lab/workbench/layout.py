"""How the workbench is arranged: the sizes of its panes, and which of them are in view."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from web.lab.workbench import words
from web.lab.workbench.view import LayoutView
from web.shell import settings
from web.shell.context import Context
from web.shell.screen import Divider, Item


class Side(StrEnum):
    """A small screen shows one of these at a time."""

    TASK = "task"
    CODE = "code"
    MAZE = "maze"
    DETAILS = "details"


class Pane(StrEnum):
    """These share one place."""

    OUTPUT = "output"
    VARIABLES = "variables"
    COMMANDS = "commands"
    STATISTICS = "statistics"
    BOARD = "board"


class _Share(NamedTuple):
    """The per cent of the room that goes to whatever is before a divider."""

    key: str
    allowed: range
    usual: int

    @property
    def setting(self) -> settings.Setting[int]:
        return settings.number(self.key, self.allowed, self.usual)


# The IDs are those of the dividers in the HTML.
SHARES = MappingProxyType(
    {
        "code-width": _Share("code_width", range(35, 66), 54),
        "code-height": _Share("code_height", range(30, 81), 74),
        "lesson-width": _Share("lesson_width", range(55, 77), 69),
        "output-width": _Share("output_width", range(30, 71), 48),
    }
)
FOLD_PANES = settings.switch("fold_panes")
_SIDES = MappingProxyType(
    {
        Side.TASK: Item("", Side.TASK, icon="book-open"),
        Side.CODE: Item("", Side.CODE, icon="code-xml"),
        Side.MAZE: Item("", Side.MAZE, icon="route"),
        Side.DETAILS: Item("", Side.DETAILS, icon="list-tree"),
    }
)


class Layout:
    def __init__(self, context: Context, sides: Mapping[Side, str]) -> None:
        """`sides` has the name of each. The first is in view."""
        self._settings, self._sides = context.settings, sides
        self.side = next(iter(sides))
        self._pane: Pane | None = None  # None until one is chosen

    def dividers(self, *names: str) -> list[Divider]:
        return [
            Divider(name, self._settings[share.setting], share.allowed[0], share.allowed[-1])
            for name, share in SHARES.items()
            if name in names
        ]

    def do_move_divider(self, name: str, percent: int | None) -> None:
        """Without a figure, it goes back to where it usually is."""
        share = SHARES[name]
        wanted = share.usual if percent is None else percent
        self._settings[share.setting] = min(max(wanted, share.allowed[0]), share.allowed[-1])

    def do_show_side(self, side: Side) -> None:
        self.side = side

    def do_show_pane(self, pane: Pane) -> None:
        self._pane = pane
        if self._settings[FOLD_PANES]:
            self._settings[FOLD_PANES] = False

    def show_console(self) -> None:
        self.side = Side.DETAILS
        self.do_show_pane(Pane.OUTPUT)

    def view(self, panes: Sequence[Pane], usual: Pane, *, has_run: bool) -> LayoutView:
        """The panes all fold away until there is a run."""
        shown = self._pane if self._pane in panes else usual
        sides = [
            _SIDES[side]._replace(text=name, current=side is self.side)
            for side, name in self._sides.items()
        ]
        return LayoutView(
            sides=sides,
            has_run=has_run,
            is_open=has_run and not self._settings[FOLD_PANES],
            panes=[Item(words.PANES[pane], pane, current=pane is shown) for pane in panes],
            shows={pane.value: pane is shown for pane in Pane},
        )
