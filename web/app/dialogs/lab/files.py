"""The kinds of file that may come beside people's programs: recordings, robots and mazes."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from engine.errors import located
from engine.formats import archives
from engine.formats.text import File
from engine.lab.grading import submissions
from engine.lab.runs import recording_record
from engine.lab.timing import profile_file
from engine.maze import formats
from web.app.core.context import Context
from web.app.parts.lab.robot_store import RobotStore
from web.words import files as words
from web.words.lab import robots as robot_words

PASTED_PROGRAM = "pasted.py"


def read_recording(name: str, content: str | bytes) -> recording_record.RecordedRuns:
    with located(words.did_not_open(name)):
        return recording_record.read(content)


def keep_robot(context: Context, name: str, content: str | bytes) -> str:
    """Returns what to say of it."""
    with located(words.did_not_open(name)):
        robot = profile_file.read(content, PurePosixPath(name).stem)
    return robot_words.chosen(RobotStore(context).keep(robot))


def is_mazes(file: File) -> bool:
    """A maze, or a zip of them, that is in nobody's folder."""
    if "/" in file[0]:
        return False
    files = archives.expanded_where_sound([file])
    return not has_code(files) and any(formats.is_in(content) for _, content in files)


def has_code(files: Sequence[File]) -> bool:
    return any(submissions.is_work(name.rpartition("/")[2]) for name, _ in files)
