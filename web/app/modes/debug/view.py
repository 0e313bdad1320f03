from dataclasses import dataclass

from engine.lab.runs.model import RunRules
from web.app.core.view import Item
from web.app.parts.lab.run_options import RankingView


@dataclass(frozen=True)
class ProgramView:
    choices: list[Item]
    name: str
    is_own: bool
    files: list[Item]
    main_files: list[Item]
    file_name: str
    offer: str


@dataclass(frozen=True)
class TimelineView:
    is_playing: bool
    step: int
    steps: int
    position: str
    marks: list[Item]
    places: list[Item]
    wrong_wall: str
    speeds: list[Item]


@dataclass(frozen=True)
class StepView:
    line: str  # for a screen too small to show the maze and the code together
    commands: str
    has_log: bool  # at any step
    log: str
    cut: str
    tallies: list[Item]
    crashes: int


@dataclass(frozen=True)
class VariablesView:
    rows: list[Item]
    note: str = ""
    needs_running: bool = False


@dataclass(frozen=True)
class RecipeView:
    text: str
    commands: str


@dataclass(frozen=True)
class DebugView:
    program: ProgramView
    rules: RunRules
    seed: int | None
    ranking: RankingView
    is_running: bool
    recorded_runs: list[Item]
    timeline: TimelineView
    at: StepView
    variables: VariablesView
    recipe: RecipeView | None
