"""What the lab makes of opened files: a recording, a robot, an assignment, a class or a mouse."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from engine import archives, sources
from engine.addresses import Address, Mode
from engine.errors import located
from engine.maze import formats
from engine.maze.mouse import (
    assignment,
    bundle,
    lab_files,
    other_languages,
    recording_record,
    submissions,
)
from engine.maze.mouse.lab_files import RECORDING
from engine.maze.mouse.recording_record import RecordedRuns
from engine.maze.mouse.timing import profile_file
from engine.text import File, as_title, decode
from web.app.core.actions import Action, Go, Say
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.parts.kept_mazes import keep_mazes
from web.app.parts.lab import actions
from web.app.parts.lab.assignment_store import AssignmentStore
from web.app.parts.lab.program_store import opened_program
from web.app.parts.lab.robot_store import RobotStore
from web.words import files as words
from web.words.lab import robots as robot_words

PASTED_PROGRAM = "pasted.py"


def act(context: Context, router: Router, given: Sequence[File]) -> Action | None:
    """None if they are none of these after all."""
    name, content = given[0]
    if len(given) == 1 and lab_files.is_profile(name, content):
        with located(words.did_not_open(name)):
            robot = profile_file.read(content, PurePosixPath(name).stem)
        return Say(robot_words.chosen(RobotStore(context).keep(robot)))
    if router.mode is Mode.CONTEST and (recordings := _named_recordings(given)):
        return actions.EnterRecordings(recordings)
    if lab_files.is_a(RECORDING, content):
        runs = _recording(name, content)
        return Go(Address(Mode.LAB, runs.runs[0].maze), actions.PlayRecording(runs, 0))
    return _work(context, router, given)


def _recording(name: str, content: str | bytes) -> RecordedRuns:
    with located(words.did_not_open(name)):
        return recording_record.read(content)


def _named_recordings(given: Sequence[File]) -> list[tuple[str, RecordedRuns]]:
    """By their files, or by their folders if those clash. Many a program is called `main`."""
    files = [f for f in archives.expanded_where_sound(given) if lab_files.is_a(RECORDING, f[1])]
    paths = [PurePosixPath(name) for name, _ in files]
    has_clash = len({path.stem for path in paths}) < len(paths)
    names = (as_title((has_clash and path.parent.name) or path.stem) for path in paths)
    recordings = (_recording(*file) for file in files)
    return [(name or runs.program.name, runs) for name, runs in zip(names, recordings, strict=True)]


def _work(context: Context, router: Router, given: Sequence[File]) -> Action | None:
    name = given[0][0]
    # A student's program may quote the assignment's link.
    papers = (file for file in given if not submissions.is_work(file[0]))
    set_work = [file for file in papers if lab_files.is_assignment(file[1])]
    key, others = _keep(context, set_work), [file for file in given if file not in set_work]
    if not others:
        is_grading = router.mode is Mode.CLASS
        return actions.ChooseAssignment(key) if is_grading else Go(Address(Mode.ASSIGNMENT, key))
    mazes = [file for file in others if _is_mazes(file)]
    work = [file for file in others if file not in mazes]
    if name and not work:  # only pasted text could be both a maze and a mouse
        return None
    with located(words.did_not_open(name)):
        is_handed_in = router.mode is Mode.CLASS and _has_code(work)
        is_class = is_handed_in or (bool(work) and submissions.is_class(work))
        roster = submissions.roster(work) if is_class else None
    if roster:
        _keep_mazes(context, mazes)
        if router.mode is Mode.CONTEST:
            return actions.EnterPrograms(*roster.programs())
        return Go(Address(Mode.CLASS), actions.OpenClass(roster, key, bool(mazes)))
    return _mouse(router, name, archives.expanded(archives.without_folders(others)))


def _keep(context: Context, files: Sequence[File]) -> str:
    """The key of the last of these assignments."""
    key = ""
    for name, content in files:
        with located(words.did_not_open(name)):
            key = AssignmentStore(context.saves).keep(assignment.read(content))
    return key


def _is_mazes(file: File) -> bool:
    """A maze, or a zip of them, that came beside a class."""
    if "/" in file[0]:
        return False
    files = archives.expanded_where_sound([file])
    return not _has_code(files) and any(formats.is_in(content) for _, content in files)


def _has_code(files: Sequence[File]) -> bool:
    return any(submissions.is_work(name.rpartition("/")[2]) for name, _ in files)


def _keep_mazes(context: Context, given: Sequence[File]) -> None:
    mazes = []
    for name, content in archives.expanded(given):
        if formats.is_in(content):
            with located(words.did_not_open(name)):
                reading = sources.read_named(name, content, context.host.resource, Mode.CLASS)
                mazes.append(sources.only_maze(reading.settled()))
    keep_mazes(context.saves, mazes)


def _mouse(router: Router, name: str, files: list[File]) -> Action | None:
    debugger = router.last_at(Mode.LAB)
    is_python = any(bundle.is_python(n) and bundle.is_mouse(decode(data)) for n, data in files)
    if not is_python and (recipe := other_languages.of_mouse(files)):
        return Go(debugger, actions.ShowRecipe(recipe))
    if not name and bundle.is_mouse(decode(files[0][1])):
        name, files = PASTED_PROGRAM, [(PASTED_PROGRAM, files[0][1])]
    if not bundle.is_program(files):
        return None
    code = bundle.bundled(files)
    if router.mode is Mode.CONTEST:
        return actions.EnterPrograms([opened_program(name, code)])
    return Go(debugger, actions.AddProgram(name, files, code))
