"""The kinds of file that may come beside people's programs: recordings, robots and mazes."""

from collections.abc import Sequence

from engine import wings
from engine.files import sources
from engine.formats import archives
from engine.formats.reading import opening
from engine.formats.text import File
from engine.lab import lab_files
from engine.lab.grading import submissions
from engine.lab.runs import recording_record
from engine.lab.timing import profile_file
from engine.lab.timing.profiles import Profile
from engine.maze import Maze, formats


def is_recording(file: File) -> bool:
    return lab_files.is_a(lab_files.RECORDING, file[1])


def read_recording(name: str, content: str | bytes) -> recording_record.RecordedRuns:
    with opening(name):
        return recording_record.read(content)


def read_robot(name: str, content: str | bytes) -> Profile:
    with opening(name):
        return profile_file.read(content, stem(name))


def stem(path: str) -> str:
    """Returns a file's name without its folder or its suffix."""
    name = path.rpartition("/")[2]
    return name.rpartition(".")[0] or name


def is_mazes(file: File) -> bool:
    """Whether it is a maze, or a zip of them, that is in nobody's folder."""
    if "/" in file[0]:
        return False
    files = archives.expanded_where_sound([file])
    return not has_code(files) and any(formats.is_in(content) for _, content in files)


def read_mazes(given: Sequence[File], resource: sources.Resource) -> list[Maze]:
    mazes = []
    for name, content in archives.expanded(given):
        if formats.is_in(content):
            with opening(name):
                reading = sources.read_named(name, content, resource, wings.MAZE)
                mazes.append(sources.only_maze(sources.without_questions(reading)))
    return mazes


def has_code(files: Sequence[File]) -> bool:
    return any(submissions.is_work(name.rpartition("/")[2]) for name, _ in files)
