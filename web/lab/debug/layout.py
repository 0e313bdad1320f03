"""How the workbench is arranged: the sizes of its panes, and which of them are in view."""

from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from web.lab.debug import words
from web.lab.debug.view import LayoutView
from web.shell import settings
from web.shell.context import Context
from web.shell.screen import Divider, Item


class Side(StrEnum):
    """A small screen shows one of these at a time."""

    CODE = "code"
    MAZE = "maze"
    DETAILS = "details"


class Pane(StrEnum):
    """These share one place, beside the variables."""

    OUTPUT = "output"
    COMMANDS = "commands"
    STATISTICS = "statistics"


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
        "output-width": _Share("output_width", range(30, 71), 48),
    }
)
FOLD_PANES = settings.switch("fold_panes")


class Layout:
    def __init__(self, context: Context) -> None:
        self._settings = context.settings
        self.side = Side.CODE
        self._pane: Pane | None = None  # Until one is chosen, it is the first with something in it.

    @property
    def dividers(self) -> list[Divider]:
        return [
            Divider(name, self._settings[share.setting], share.allowed[0], share.allowed[-1])
            for name, share in SHARES.items()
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

    def view(self, *, has_run: bool, has_output: bool, output_so_far: str) -> LayoutView:
        """A pane with nothing in it is left out, and they all fold away until there is a run."""
        panes = [pane for pane in Pane if has_output or pane is not Pane.OUTPUT]
        shown = Pane.OUTPUT if output_so_far else Pane.COMMANDS
        if self._pane and self._pane in panes:
            shown = self._pane
        sides = (
            Item(words.CODE, Side.CODE, icon="code-xml"),
            Item(words.MAZE, Side.MAZE, icon="route"),
            Item(words.DETAILS, Side.DETAILS, icon="list-tree"),
        )
        return LayoutView(
            sides=[item._replace(current=item.value is self.side) for item in sides],
            has_run=has_run,
            is_open=has_run and not self._settings[FOLD_PANES],
            panes=[Item(words.PANES[pane], pane, current=pane is shown) for pane in panes],
            shows={pane.value: pane is shown for pane in Pane},
        )
