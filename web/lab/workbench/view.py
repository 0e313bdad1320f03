"""The parts of a view that the workbench's markup names. A mode gives each the same field."""

from typing import NamedTuple

from web.shell.screen import Item


class TimelineView(NamedTuple):
    is_playing: bool
    step: int
    steps: int
    position: str
    marks: list[Item]
    places: list[Item]
    speed: str
    speeds: list[Item]


class StepView(NamedTuple):
    line: str  # A small screen shows this, having no room for both the maze and the code.
    commands: str
    log: str
    cut: str


class VariablesView(NamedTuple):
    rows: list[Item]
    note: str = ""
    needs_running: bool = False


class ConsoleView(NamedTuple):
    is_asking: bool
    request: int  # Whenever this becomes a new number, the field takes the keyboard's focus.


class LayoutView(NamedTuple):
    sides: list[Item]
    has_run: bool
    is_open: bool  # whether the panes under the code are unfolded
    panes: list[Item]
    shows: dict[str, bool]  # by a pane's name
