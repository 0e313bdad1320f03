"""A class's work as course systems export it: a submission in each folder, zip or source file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import InputError
from engine.formats import archives, foreign
from engine.formats.archives import INSTALLED, top_of
from engine.formats.text import File, as_title, decode, unused_name
from engine.lab.grading import c_programs, course_systems, step_files
from engine.lab.grading.course_systems import Owned, Student
from engine.lab.grading.grades import Cover
from engine.lab.programs import main_file, program_zip, unpacking
from engine.lab.programs.built_in import API
from engine.lab.programs.bundle import NO_CODE, Bundle, is_python
from engine.lab.programs.imports import Imports, Sources, is_test, sources_in
from engine.lab.programs.languages import is_compiled, language_of
from engine.messages import msg

MOST_SUBMISSIONS = 500
LONGEST_NAME = 120
NO_FILE = msg("no file was handed in")

GRADESCOPE_LIST = "submission_metadata.yml"
_PROJECT_FOLDERS = ("src", "lib", "test", "tests", "doc", "docs", "data", "mazes", *INSTALLED)
_MEANT_AS_WORK = (".py", ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".ipynb", ".py.txt")


class Entrant(NamedTuple):
    """A submission that is ready to run, or else has an error in place of its code."""

    name: str
    bundle: Bundle
    cover: Cover
    error: str = ""

    def file_called(self, name: str) -> str | None:
        """Finds a source file by the end of its path.

        `name` may begin with the submission's own name and a slash.
        """
        return main_file.called([name.removeprefix(f"{self.name}/")], self.bundle.files)

    def running(self, main: str, steps: Sequence[str] = ()) -> "Entrant":
        """Settles on a file. Among several steps, it is for the one that it could be for."""
        if not steps:
            bundle = self.bundle._replace(main=main)
            return self._replace(bundle=bundle, cover=self.cover.settled_on(main))
        for step, mains in self.cover.on(steps).steps.items():
            if main in mains.paths or len(steps) == 1:
                return self._replace(cover=self.cover.settled_on(main, step))
        # Only the terminal's --main can name such a file, so this is not translated.
        refusal = f"{self.name}/{main} is not named after any step of the assignment"
        raise InputError(refusal)


class Submission(NamedTuple):
    name: str
    files: Sequence[File]  # as they were handed in
    student: Student | None = None  # This is set if a course system says whose work it is.

    def entrant(self, *, for_steps: bool = False) -> Entrant:
        student = self.student or Student(self.name)
        if self.student and not self.files:
            return Entrant(self.name, NO_CODE, Cover(student), NO_FILE)
        try:
            bundle, left_out, mains = unpacking.unpack(self.files)
        except InputError as error:
            return Entrant(self.name, NO_CODE, Cover(student), str(error))
        cover = Cover(student, left_out, mains)
        if for_steps:
            cover = cover._replace(
                steps=step_files.by_step(bundle.files),
                saw_answers=program_zip.answers_seen_in(unpacking.opened(self.files)),
            )
        return Entrant(self.name, bundle, cover)

    def other_assignment(self, assignment_id: str) -> program_zip.MeantFor | None:
        """Returns the assignment that the work says it is for, unless it also names this one."""
        try:
            named = program_zip.assignments_in(unpacking.opened(self.files))
        except InputError:  # Its entrant has the error.
            return None
        return named[0] if named and all(each.id != assignment_id for each in named) else None


class Roster(NamedTuple):
    submissions: list[Submission]
    left_out: list[str]  # loose files that are nobody's program

    def entrants(self, *, for_steps: bool = False) -> list[Entrant]:
        return [submission.entrant(for_steps=for_steps) for submission in self.submissions]


def roster(given: Sequence[File], steps: Sequence[str] = ()) -> Roster:
    """Sorts a class's files into submissions, in order of name.

    An empty file whose name ends in a slash stands for a folder. `steps` are the assignment's.
    """
    found, left_out = grouped(unwrapped(given, steps))
    if len(steps) > 1:
        found = _joined_by_prefix(found)
    if not found:
        raise InputError(msg("it holds no submission: no folder, zip or source file"))
    if len(found) > MOST_SUBMISSIONS:
        raise InputError(msg("a class may have {most} submissions at most", most=MOST_SUBMISSIONS))
    return Roster(sorted(named(found), key=lambda each: each.name.casefold()), left_out)


def named(found: Sequence[Submission]) -> list[Submission]:
    """Gives the submissions short names that all differ.

    A file's suffix stays only if it is needed for that.
    """
    uses = Counter(map(_stem, {each.name for each in found}))
    submissions: dict[str, Submission] = {}
    for each in found:
        name = _stem(each.name) if uses[_stem(each.name)] == 1 else each.name.removesuffix("/")
        name = unused_name(as_title(name, LONGEST_NAME) or "unnamed", submissions)
        submissions[name] = each._replace(name=name)
    return list(submissions.values())


def is_work(name: str) -> bool:
    is_owned = course_systems.owner_of(name) is not None
    suffixes = (*_MEANT_AS_WORK, *foreign.SOURCE_SUFFIXES)
    is_in_folder = "/" in name and not name.startswith(".")
    return is_in_folder or is_owned or name.lower().endswith(suffixes)


def unwrapped(given: Sequence[File], steps: Sequence[str] = ()) -> list[File]:
    """Returns the files without the zip and the folders that hold the whole class."""
    if len(given) != 1:
        return _inside_folders(
            [file for each in given for file in _export_in(each) or [each]], steps
        )
    name, data = given[0]
    if not (isinstance(data, bytes) and archives.is_zip(data)) or course_systems.owner_of(name):
        return list(given)
    given = [archives.with_zip_suffix(given[0])]
    files: list[File] = [*archives.unpack(data, with_folders=True)]
    is_handed_in = program_zip.NOTE in dict(_innermost(files))
    if is_handed_in or is_one_program(files, steps):
        return list(given)
    return _inside_folders(files, steps)


def grouped(files: Sequence[File]) -> Roster:
    """Groups files into submissions, each named as its folder or file is, with slash or suffix.

    A loose file in C or C++ takes with it the other loose files that it needs.
    """
    owners = course_systems.owners_of({top_of(name) for name, _ in files})
    students = course_systems.gradescope_students(decode(dict(files).get(GRADESCOPE_LIST, "")))
    found, left_out = _of_owners([f for f in files if top_of(f[0]) in owners], owners)
    folders: dict[str, list[File]] = defaultdict(list)
    loose = {name: data for name, data in files if "/" not in name and name not in owners}
    in_c = c_programs.programs_among(loose.items())
    needed = {path for parts in in_c.values() for path in parts}
    for name, data in files:
        if (top := top_of(name)) in owners or top == archives.hidden_part(top):
            continue
        if top.endswith("/"):
            folders[top] += [(name.removeprefix(top), data)] if name != top else []
        elif name in in_c:
            found.append(Submission(name, [(path, loose[path]) for path in in_c[name]]))
        elif name in needed:
            continue
        elif name != API and is_work(name) and not c_programs.is_api(name):
            found.append(Submission(name, [(name, data)]))
        else:
            left_out.append(name)
    for folder, inside in folders.items():
        found.append(Submission(folder, inside, students.get(folder.removesuffix("/"))))
    return Roster(found, [name for name in left_out if name != GRADESCOPE_LIST])


def is_one_program(files: Sequence[File], steps: Sequence[str] = ()) -> bool:
    """Whether the files are surely one program.

    They are if all the work belongs to one file, or is in a project's usual folders, or if each
    of `steps` that is there has a file or a folder that is named after it alone.
    """
    tops = {top_of(name) for name, _ in files}
    if program_zip.NOTE in tops:
        return True
    if course_systems.owners_of(tops):
        return False
    sources = sources_in(files)
    imports = Imports(sources)
    work = [top for top in tops - {API} if is_work(top)]
    in_use = [top for top in work if imports.is_imported(top) or _is_auxiliary(top, sources)]
    beside_c = c_programs.auxiliary_among(files)
    in_use += beside_c.intersection(work)
    starts = [top for top in work if top not in in_use]
    if steps and _are_one_persons_steps(starts, steps):
        return True
    if len(starts) == 1 and is_python(starts[0]):
        return bool(in_use) or API in tops
    if len(starts) == 1 and is_compiled(starts[0]):
        return bool(in_use or beside_c)
    return not starts and any(language_of(name) for name, _ in files)


def _are_one_persons_steps(tops: Sequence[str], steps: Sequence[str]) -> bool:
    """Several files for the same step and no other are a class's, as on a shared drive."""
    names = {top: step_files.step_in(top) for top in tops}
    if any(name.prefix if name else not language_of(top) for top, name in names.items()):
        return False
    found = {name.step for name in names.values() if name and name.step in steps}
    return len(found) > 1 or len(found) == len(tops) == 1


def _joined_by_prefix(found: Sequence[Submission]) -> list[Submission]:
    """Makes one submission of loose files such as ada_first_move.py and ada_a_star.py."""
    others, by_prefix = [], defaultdict[str, list[File]](list)
    for each in found:
        if language_of(each.name) and (name := step_files.step_in(each.name)):
            joined = by_prefix[name.prefix]
            joined += [file for file in each.files if file not in joined]
        else:
            others.append(each)
    return [*others, *(Submission(f"{prefix}/", files) for prefix, files in by_prefix.items())]


def _is_auxiliary(top: str, sources: Sources) -> bool:
    """Whether `top` is a test, a usual folder of a project, or data that a loose file names."""
    if is_python(top):
        return is_test(top) or top == "setup.py"
    if top.removesuffix("/").lower() in _PROJECT_FOLDERS:
        return True
    if any(path.startswith(top) for path in sources):
        return False
    loose = (text for path, text in sources.items() if "/" not in path)
    return any(f"'{top}" in text or f'"{top}' in text for text in loose)


def _of_owners(files: Sequence[File], owners: dict[str, Owned]) -> Roster:
    """Groups files by their owners.

    Each dated attempt is a submission, and a student who handed in no file has one too.
    """
    tops: dict[tuple[str, str], list[str]] = defaultdict(list)
    for top, owned in sorted(owners.items()):
        tops[owned.owner, owned.attempt].append(top)
    uploads: dict[str, list[File]] = defaultdict(list)
    for name, data in files:
        top = top_of(name)
        if owners[top].is_upload and (own_name := owners[top].file or name.removeprefix(top)):
            uploads[top].append((own_name, data))
    attempts = Counter(owner for owner, _ in tops)
    found, left_out = [], []
    for (owner, attempt), own in tops.items():
        name = f"{owner} {attempt}/" if attempts[owner] > 1 else f"{owner}/"
        name = next((top for top in own if top.endswith("/") and top in uploads), name)
        handed_in = [file for top in own for file in uploads.get(top, ())]
        found.append(Submission(name, handed_in, owners[own[0]].student))
        left_out += [top for top in own if handed_in and not owners[top].is_upload]
    return Roster(found, left_out)


def _export_in(file: File) -> list[File]:
    """Returns a zip's files if it is surely a course system's export, and otherwise none."""
    if "/" in file[0] or not archives.is_zip(file[1]) or course_systems.owner_of(file[0]):
        return []
    files = _innermost(archives.expanded_where_sound([file]))
    return files if any(each.student for each in grouped(files).submissions) else []


def _inside_folders(files: list[File], steps: Sequence[str]) -> list[File]:
    inner = _innermost(files)
    found = grouped(inner).submissions
    is_several = len(found) > 1 and not is_one_program(inner, steps)
    return inner if is_several or any(each.student for each in found) else files


def _innermost(files: list[File]) -> list[File]:
    """Strips the folders that hold all the work, stopping at one that is a student's."""
    while len(tops := {top_of(name) for name, _ in files if is_work(name)}) == 1:
        top = tops.pop()
        names = dict(files)
        is_known = GRADESCOPE_LIST in names or program_zip.NOTE in names
        if is_known or not top.endswith("/") or course_systems.owner_of(top):
            break
        inside = (file for file in files if file[0].startswith(top) and file[0] != top)
        files = [(name.removeprefix(top), data) for name, data in inside]
    return files


def _stem(name: str) -> str:
    if name.endswith("/"):
        return name.removesuffix("/")
    return name.rpartition(".")[0] or name
