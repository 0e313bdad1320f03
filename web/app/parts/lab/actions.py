"""What one of the lab's screens, or an opened file, asks of another."""

from collections.abc import Sequence

from engine.formats.text import File
from engine.lab.grading.submissions import Roster
from engine.lab.programs.bundle import Program
from engine.lab.programs.other_languages import Recipe
from engine.lab.programs.unpacking import Unpacked
from engine.lab.runs.model import RunRules
from engine.lab.runs.recording import Recording
from engine.lab.runs.recording_record import RecordedRuns
from engine.lab.runs.results import RunResult
from web.app.core.actions import DataAction


class WatchRow(DataAction):
    number: int  # of a run in a table


class ToggleEntrant(DataAction):
    id: str


class EnterMice(DataAction):
    programs: Sequence[Program]
    recordings: Sequence[tuple[str, Recording]]  # each with a name for its mouse
    report: str
    is_complaint: bool


class DebugOn(DataAction):
    """A program, under a table's rules and seed in place of the player's own."""

    program: Program
    rules: RunRules
    seed: int
    runs_now: bool = True
    expected: RunResult | None = None


class AddProgram(DataAction):
    file_name: str
    files: Sequence[File]
    program: Unpacked  # from those files


class PlayRecording(DataAction):
    runs: RecordedRuns
    index: int


class ShowRecipe(DataAction):
    recipe: Recipe


class OpenClass(DataAction):
    roster: Roster
    assignment: str  # the key of any that came with it
    mazes: Sequence[File]  # that came with it


class FillGradeBook(DataAction):
    files: Sequence[File]


class ChooseAssignment(DataAction):
    key: str
