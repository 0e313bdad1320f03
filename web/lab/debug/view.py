from typing import NamedTuple

from web.shell.screen import Item


class ProgramView(NamedTuple):
    choices: list[Item]
    name: str
    is_own: bool
    files: list[Item]
    main_files: list[Item]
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
    speeds: list[Item]


class StepView(NamedTuple):
    line: str  # A small screen shows this, having no room for both the maze and the code.
    commands: str
    has_log: bool  # whether any step has printed something
    log: str
    cut: str
    tallies: list[Item]
    crashes: int


class VariablesView(NamedTuple):
    rows: list[Item]
    note: str = ""
    needs_running: bool = False


class RecipeView(NamedTuple):
    text: str
    commands: str


class DebugView(NamedTuple):
    program: ProgramView
    is_running: bool
    recorded_runs: list[Item]
    timeline: TimelineView
    at: StepView
    variables: VariablesView
