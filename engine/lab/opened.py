"""What opened files may turn out to be. `engine.files.dropped` tells them apart.

A mode accepts one by naming its `kind`, and its screen then has the action `open_KIND`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from engine.errors import InputError
from engine.formats.text import File
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.submissions import Roster
from engine.lab.programs.other_languages import Recipe
from engine.lab.programs.unpacking import Unpacked
from engine.lab.runs.recording import Recording
from engine.lab.runs.recording_record import RecordedRuns
from engine.lab.timing.profiles import Profile
from engine.maze import Maze
from engine.maze.library import maze_from
from engine.maze.styles import as_walls
from engine.messages import msg


@dataclass(frozen=True)
class OpenedProgram:
    kind: ClassVar[str] = "program"
    name: str  # the name of the file, zip or folder that was opened
    files: Sequence[File]
    # A mouse in another language has a recipe for running it. Headers alone are no program, but
    # may join the one in view.
    program: Unpacked | Recipe | None
    assignments: Sequence[Assignment]

    def as_new_program(self, agree_to_lack: Callable[[Sequence[str]], None]) -> Unpacked:
        """Returns as much of it as can be saved.

        `agree_to_lack` hears of any missing files that it may need, and raises to refuse.
        """
        if not isinstance(self.program, Unpacked):
            raise InputError(
                msg("A header cannot run by itself. Open it with its .c or .cpp files.")
            )
        saved = self.program.small_enough_to_save()
        if needed := self.program.needs_beyond(saved):
            agree_to_lack(needed)
        return saved


@dataclass(frozen=True)
class OpenedStepCode:
    """One source file, whatever it holds, for a step of the course."""

    kind: ClassVar[str] = "step_code"
    name: str
    content: str | bytes


@dataclass(frozen=True)
class OpenedRecording:
    kind: ClassVar[str] = "recording"
    runs: RecordedRuns


@dataclass(frozen=True)
class OpenedRecordings:
    """Recordings that are to be compared."""

    kind: ClassVar[str] = "recordings"
    recordings: Sequence[tuple[str, RecordedRuns]]  # each with its name
    others: Sequence[str]  # the names of the files that came with them


@dataclass(frozen=True)
class OpenedAssignments:
    kind: ClassVar[str] = "assignments"
    assignments: Sequence[Assignment]
    mazes: Sequence[Maze]


@dataclass(frozen=True)
class OpenedClass:
    kind: ClassVar[str] = "class"
    roster: Roster
    assignments: Sequence[Assignment]
    mazes: Sequence[Maze]
    files: Sequence[File]  # They are divided again for an assignment of steps.


@dataclass(frozen=True)
class OpenedGradeBook:
    kind: ClassVar[str] = "grade_book"
    file: File


@dataclass(frozen=True)
class OpenedClub:
    """Several mice that are to race."""

    kind: ClassVar[str] = "club"
    programs: Sequence[tuple[str, Unpacked]]  # each with its name
    recordings: Sequence[tuple[str, RecordedRuns]]
    robot: Profile | None
    mazes: Sequence[Maze]
    refused: Sequence[tuple[str, str]]  # the names and errors of programs that cannot be saved
    others: Sequence[str]  # the names of files that are none of these

    def maze_to_race_on(self, in_view: Maze) -> Maze:
        """Returns their own maze, or else the one in view unless no recording was made on it."""
        if self.mazes:
            return as_walls(self.mazes[0])
        if self.recordings and not self.recordings_on(in_view)[0]:
            return as_walls(maze_from(self.recordings[0][1].runs[0].maze))
        return in_view

    def recordings_on(self, maze: Maze) -> tuple[list[tuple[str, Recording]], list[str]]:
        """Returns the named recordings that were made on a maze, and the names of the rest."""
        here, elsewhere = [], []
        for name, runs in self.recordings:
            mazes = [as_walls(maze_from(run.maze)) for run in runs.runs]
            if maze in mazes:
                here.append((name, runs.recording(mazes.index(maze))))
            else:
                elsewhere.append(name)
        return here, elsewhere


ForScreen: TypeAlias = (
    OpenedProgram
    | OpenedStepCode
    | OpenedRecording
    | OpenedRecordings
    | OpenedAssignments
    | OpenedClass
    | OpenedGradeBook
    | OpenedClub
)
