"""Telling a recording, a robot, an assignment, a class and a mouse apart, and opening each."""

from collections.abc import Sequence

from engine.addresses import Address, Mode
from engine.errors import located
from engine.files import sources
from engine.formats import archives
from engine.formats.text import File, decode
from engine.lab import lab_files
from engine.lab.grading import assignment, grade_book, submissions
from engine.lab.grading.whose import Whose, whose
from engine.lab.programs import bundle, other_languages, unpacking
from web.app.core.actions import Action, Go, Say
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.dialogs.lab import club
from web.app.dialogs.lab import files as kinds
from web.app.parts.lab import actions
from web.app.parts.lab.asking import ask
from web.app.parts.lab.assignment_store import AssignmentStore
from web.words import files as words
from web.words.lab import programs as program_words

# On these screens people work on a program of their own.
OWN_WORK = (Mode.LAB, Mode.ASSIGNMENT)


def act(context: Context, router: Router, given: Sequence[File]) -> Action | None:
    """None if they are none of these after all."""
    name, content = given[0]
    if router.mode is Mode.CONTEST and (shared := router.screen.show().shared):
        address, maze = router.screen.address, sources.only_maze(shared)
        if entering := club.act(context, address, maze, given):
            return entering
    if len(given) == 1 and lab_files.is_profile(name, content):
        return Go(router.screen.address, Say(kinds.keep_robot(context, name, content)))
    if len(given) == 1 and grade_book.is_grade_book(content):
        return Go(Address(Mode.CLASS), actions.FillGradeBook(given))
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
        owners = _owners(router.mode, work, has_assignment=bool(key))
        roster = None if owners is Whose.ONE_PERSON else submissions.roster(work)
    # A loose maze may be data that the program reads.
    own = [file for file in others if file not in mazes or not archives.is_zip(file[1])]
    if roster is None:
        return _mouse(router, name, own, mazes)
    as_class = Go(Address(Mode.CLASS), actions.OpenClass(roster, key, mazes))
    if owners is Whose.SEVERAL or (as_program := _mouse(router, name, own, mazes)) is None:
        return as_class
    answers = {program_words.AS_A_PROGRAM: as_program, program_words.AS_A_CLASS: as_class}
    return ask(program_words.WHOSE_FILES, [program_words.WHOSE_FILES_TEXT], answers)


def _owners(in_view: Mode, work: Sequence[File], *, has_assignment: bool) -> Whose:
    """What the files leave in doubt, the screen decides if it can."""
    if in_view is Mode.CLASS and kinds.has_code(work):
        return Whose.SEVERAL
    owners = whose(work) if work else Whose.ONE_PERSON
    if owners is Whose.UNCLEAR and has_assignment:
        return Whose.SEVERAL
    if owners is Whose.UNCLEAR and in_view in OWN_WORK:
        return Whose.ONE_PERSON
    return owners


def _keep(context: Context, files: Sequence[File]) -> str:
    """The key of the last of these assignments."""
    key = ""
    for name, content in files:
        with located(words.did_not_open(name)):
            key = AssignmentStore(context.saves).keep(assignment.read(content))
    return key


def _mouse(router: Router, name: str, own: list[File], mazes: list[File]) -> Action | None:
    debugger = router.last_at(Mode.LAB)
    zipped_mazes = [file for file in mazes if file not in own]
    files = archives.expanded(archives.without_folders([*own, *zipped_mazes]))
    is_python = any(bundle.is_python(n) and bundle.is_mouse(decode(data)) for n, data in files)
    if not is_python and (recipe := other_languages.of_mouse(files)):
        return Go(debugger, actions.ShowRecipe(recipe))
    if not name and bundle.is_mouse(decode(files[0][1])):
        name = kinds.PASTED_PROGRAM
        own = files = [(name, files[0][1])]
    if not (files and bundle.is_program(files)):
        return None
    with located(words.did_not_open(name)):
        program = unpacking.unpack(own if len(own) > 1 else [archives.with_zip_suffix(own[0])])
    return Go(debugger, actions.AddProgram(name, files, program))
