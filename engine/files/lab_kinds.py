"""The kinds of file that may come beside people's programs: recordings, robots and mazes."""

from collections.abc import Sequence

from engine import wings
from engine.files import sources
from engine.formats import archives
from engine.formats.reading import opening
from engine.formats.text import File
from engine.home.addressed import Resource
from engine.lab import lab_files
from engine.lab.grading import course_systems, submissions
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


def mazes_among(given: Sequence[File]) -> list[File]:
    """Returns each loose maze, each zip of mazes, and the files of each folder of mazes."""
    entries: dict[str, list[File]] = {}
    for file in given:
        top, slash, _ = file[0].partition("/")
        entries.setdefault(top + slash, []).append(file)
    return [file for name, files in entries.items() if _is_mazes(name, files) for file in files]


def _is_mazes(name: str, given: Sequence[File]) -> bool:
    if course_systems.owner_of(name):
        return False
    files = given if name.endswith("/") else archives.expanded_where_sound(given)
    contents = (content for path, content in files if not sources.is_note(path))
    return not has_code(files) and any(map(formats.is_in, contents))


def read_mazes(given: Sequence[File], resource: Resource) -> list[Maze]:
    """Refuses them all if one does not open, since grades would change without it."""
    mazes = []
    for name, content in sources.without_notes(archives.expanded(archives.without_folders(given))):
        with opening(name):
            reading = sources.read_named(name, content, resource, wings.MAZE)
            mazes.append(sources.only_maze(sources.without_questions(reading)))
    return mazes


def has_code(files: Sequence[File]) -> bool:
    return any(submissions.is_work(name.rpartition("/")[2]) for name, _ in files)
