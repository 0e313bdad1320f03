"""The submissions in a class's folders and zips, made ready to run."""

from collections.abc import Sequence
from enum import StrEnum, auto
from pathlib import Path

from engine.errors import InputError, located, quoted
from engine.formats import archives
from engine.formats.text import MAX_ZIP_BYTES, File, listed_briefly, unused_name
from engine.lab.grading import course_systems, submissions
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.submissions import Entrant, Roster, Submission
from engine.lab.programs import program_zip, unpacking
from engine.lab.programs.bundle import is_python
from engine.lab.programs.languages import is_compiled
from engine.messages import listed
from nobrakes import console
from nobrakes.files import read_file
from nobrakes.mouse import folders
from nobrakes.mouse.programs import FOLDERS_UP

NOTHING_LEFT = "all of the work was handed in for another assignment"


class Strays(StrEnum):
    """What to do with work that was handed in for another assignment."""

    SKIP = auto()
    GRADE = auto()


def entrants(
    paths: Sequence[Path],
    mains: Sequence[str],
    assignment: Assignment | None,
    strays: Strays | None,
) -> list[Entrant]:
    """Returns every submission at these paths.

    `mains` are the values of --main, of which a later one overrules an earlier.
    """
    by_name: dict[str, Entrant] = {}
    steps = assignment.steps if assignment else ()
    for path in paths:
        with located(str(path)):
            roster = submissions.roster(_files_at(path, steps), steps)
            roster = _only_for(assignment, roster, strays)
        if roster.left_out:
            console.note(f"{path}: left out, as no program: {listed(roster.left_out)}")
        for entrant in roster.entrants(for_steps=bool(steps)):
            name = unused_name(entrant.name, by_name)
            by_name[name] = entrant._replace(name=name)
    if not by_name:
        raise InputError(NOTHING_LEFT)
    return _with_mains(by_name, mains, steps)


def one_entrant(
    path: Path, mains: Sequence[str], assignment: Assignment, strays: Strays | None
) -> Entrant:
    """Returns the work that is given to --program, for an assignment of steps."""
    name = path.resolve().name if path.is_dir() else path.stem
    check_program(name, path, assignment, strays)
    with located(str(path)):
        if path.is_file() and is_python(path.name):
            # Of the files beside it, only those that it uses are its own.
            files = folders.used_by(path.resolve().parent, path.resolve())
            if len(assignment.steps) == 1:
                mains = [path.resolve().name, *mains]
        elif path.is_file() and is_compiled(path.name):
            files = folders.needed_by(path.resolve())
        else:
            files = _own_files(path)
        entrant = Submission(name, files).entrant(for_steps=True)
        if entrant.error:
            raise InputError(entrant.error)
    return _with_mains({name: entrant}, mains, assignment.steps)[0]


def check_program(name: str, path: Path, assignment: Assignment, strays: Strays | None) -> None:
    """Holds the work given to --program to a class's rule on work for another assignment."""
    with located(str(path)):
        files = _own_files(path)
    if not _only_for(assignment, Roster([Submission(name, files)], []), strays).submissions:
        raise InputError(NOTHING_LEFT)


def is_handed_in(path: Path, assignment: Assignment | None) -> bool:
    """Whether what is given to --program looks like a submission, and so may be a stranger's.

    Release 1.1 put no note in what it handed in, so on an assignment any zip counts.
    """
    place = path.absolute()
    with located(str(path)):
        own = _own_files(path)
        above = place.parents[: FOLDERS_UP + 1]  # It may be a part of what was unpacked.
        notes = [note for f in above if (note := f / program_zip.NOTE).is_file()]
        files = [*unpacking.opened(own), *((note.name, read_file(note)) for note in notes)]
        if program_zip.assignments_in(files):
            return True
    if assignment and path.is_file() and archives.is_zip(own[0][1]):
        return True
    if any((folder / submissions.GRADESCOPE_LIST).is_file() for folder in (place, *above)):
        return True
    names = {place.name, *(f"{folder.name}/" for folder in (place, *above))}
    return bool(course_systems.owners_of(names | {archives.top_of(name) for name, _ in files}))


def _own_files(path: Path) -> list[File]:
    if path.is_dir():
        return folders.files_in(path)
    return [archives.with_zip_suffix((path.name, read_file(path, MAX_ZIP_BYTES)))]


def _with_mains(
    by_name: dict[str, Entrant], mains: Sequence[str], steps: Sequence[str]
) -> list[Entrant]:
    for name in mains:
        files = {key: entrant.file_called(name) for key, entrant in by_name.items()}
        if not any(files.values()):
            raise InputError(f"--main {name}: no submission has one such source file")
        by_name |= {key: by_name[key].running(file, steps) for key, file in files.items() if file}
    return list(by_name.values())


def _only_for(assignment: Assignment | None, roster: Roster, strays: Strays | None) -> Roster:
    """Refuses work that says it is for another assignment, or else names it and leaves it out."""
    if assignment is None or strays is Strays.GRADE:
        return roster
    kept, others = [], []
    for each in roster.submissions:
        if other := each.other_assignment(assignment.id):
            others.append(f"{each.name} (for {quoted(other.title)})")
        else:
            kept.append(each)
    if others and strays is not Strays.SKIP:
        raise InputError(
            f"{listed_briefly(others)} handed in work for another assignment; "
            "add --other-assignment skip to leave it out, or --other-assignment grade"
        )
    if others:
        console.note(f"left out, as work for another assignment: {listed(others)}")
    return roster._replace(submissions=kept)


def _files_at(path: Path, steps: Sequence[str]) -> list[File]:
    if path.is_dir():
        files = folders.files_in(path)
        if not submissions.is_one_program(files, steps):
            return files
        # The folder is one student's work, such as work that was handed in late.
        student = archives.legible(path.resolve().name)
        return [(f"{student}/{name}", content) for name, content in files]
    content = read_file(path, MAX_ZIP_BYTES)
    if len(content) > MAX_ZIP_BYTES:
        raise InputError(
            f"it is over {MAX_ZIP_BYTES // 1_000_000} MB; unpack it, and give the folder"
        )
    if not archives.is_zip(content):
        raise InputError("--class takes a folder or a zip; for one program, use --program")
    return [(archives.legible(path.name), content)]
