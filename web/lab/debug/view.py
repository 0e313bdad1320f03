from typing import NamedTuple

from web.shell.screen import Item


class ProgramView(NamedTuple):
    choices: list[Item]  # the built-in programs, and then the player's own
    name: str
    is_own: bool
    files: list[Item]
    file_name: str
    offer: str


class TimelineView(NamedTuple):
    is_playing: bool
    step: int
    steps: int
    position: str
    marks: list[Item]
    places: list[Item]
    wrong_wall: str
    speed: str
    speeds: list[Item]


class StepView(NamedTuple):
    line: str  # A small screen shows this, having no room for both the maze and the code.
    commands: str
    log: str
    cut: str
    tallies: list[Item]
    crashes: int


class VariablesView(NamedTuple):
    rows: list[Item]
    note: str = ""
    needs_running: bool = False


class LayoutView(NamedTuple):
    sides: list[Item]
    has_run: bool
    is_open: bool  # whether the panes under the code are unfolded
    panes: list[Item]
    shows: dict[str, bool]  # by a pane's name


class RecipeView(NamedTuple):
    text: str
    commands: str


class DebugView(NamedTuple):
    program: ProgramView
    layout: LayoutView
    is_running: bool
    recorded_runs: list[Item]
    timeline: TimelineView
    at: StepView
    variables: VariablesView
