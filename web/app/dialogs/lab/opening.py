"""Telling a recording, a robot, an assignment, a class and a mouse apart, and opening each."""

from collections.abc import Sequence

from engine import archives, sources
from engine.addresses import Address, Mode
from engine.errors import located
from engine.maze.mouse import assignment, bundle, lab_files, other_languages, submissions
from engine.text import File, decode
from web.app.core.actions import Action, Go, Say
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.dialogs.lab import club
from web.app.dialogs.lab import files as kinds
from web.app.parts.lab import actions
from web.app.parts.lab.assignment_store import AssignmentStore
from web.words import files as words


def act(context: Context, router: Router, given: Sequence[File]) -> Action | None:
    """None if they are none of these after all."""
    name, content = given[0]
    if router.mode is Mode.CONTEST and (shared := router.screen.show().shared):
        address, maze = router.screen.address, sources.only_maze(shared)
        if entering := club.act(context, address, maze, given):
            return entering
    if len(given) == 1 and lab_files.is_profile(name, content):
        return Go(router.screen.address, Say(kinds.keep_robot(context, name, content)))
    if lab_files.is_a(lab_files.RECORDING, content):
        runs = kinds.read_recording(name, content)
        return Go(Address(Mode.LAB, runs.runs[0].maze), actions.PlayRecording(runs, 0))
    return _work(context, router, given)


def _work(context: Context, router: Router, given: Sequence[File]) -> Action | None:
    name = given[0][0]
    # A student's program may quote the assignment's link.
    papers = (file for file in given if not submissions.is_work(file[0]))
    set_work = [file for file in papers if lab_files.is_assignment(file[1])]
    key, others = _keep(context, set_work), [file for file in given if file not in set_work]
    if not others:
        is_grading = router.mode is Mode.CLASS
        return actions.ChooseAssignment(key) if is_grading else Go(Address(Mode.ASSIGNMENT, key))
    mazes = [file for file in others if kinds.is_mazes(file)]
    work = [file for file in others if file not in mazes]
    if name and not work:  # only pasted text could be both a maze and a mouse
        return None
    with located(words.did_not_open(name)):
        is_handed_in = router.mode is Mode.CLASS and kinds.has_code(work)
        is_class = is_handed_in or (bool(work) and submissions.is_class(work))
        roster = submissions.roster(work) if is_class else None
    if roster:
        kinds.kept_mazes(context, mazes)
        return Go(Address(Mode.CLASS), actions.OpenClass(roster, key, bool(mazes)))
    return _mouse(router, name, archives.expanded(archives.without_folders(others)))


def _keep(context: Context, files: Sequence[File]) -> str:
    """The key of the last of these assignments."""
    key = ""
    for name, content in files:
        with located(words.did_not_open(name)):
            key = AssignmentStore(context.saves).keep(assignment.read(content))
    return key


def _mouse(router: Router, name: str, files: list[File]) -> Action | None:
    debugger = router.last_at(Mode.LAB)
    is_python = any(bundle.is_python(n) and bundle.is_mouse(decode(data)) for n, data in files)
    if not is_python and (recipe := other_languages.of_mouse(files)):
        return Go(debugger, actions.ShowRecipe(recipe))
    if not name and bundle.is_mouse(decode(files[0][1])):
        name, files = kinds.PASTED_PROGRAM, [(kinds.PASTED_PROGRAM, files[0][1])]
    if not bundle.is_program(files):
        return None
    return Go(debugger, actions.AddProgram(name, files, bundle.bundled(files)))
