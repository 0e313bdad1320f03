"""A class's work as course systems export it: a submission in each folder, zip or Python file."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine import archives, foreign
from engine.errors import InputError, located
from engine.identity import fingerprint
from engine.maze.mouse import bundle, other_languages
from engine.maze.mouse.bundle import Bundle, Program
from engine.maze.mouse.comparison import Refused
from engine.maze.mouse.programs import API
from engine.text import File, as_title, unused_name

MOST_SUBMISSIONS = 500
LONGEST_NAME = 120
ZIPS_DEEP = 3

# These systems put all files in one folder, and say whose each is at the start of its name.
_FILE = r"(?P<stem>.+?)(?P<suffix>\.\w+)"
_PREFIXED = tuple(
    map(
        re.compile,
        (
            # Canvas, which numbers a file that is sent again
            r"(?P<who>\D+_\d\d+)_\d\d\d+_(?P<stem>.+?)(?:-\d+)?(?P<suffix>\.\w+)",
            rf"(?P<who>.+)_attempt_(?P<when>\d{{4}}(?:-\d\d){{5}})_{_FILE}",  # Blackboard
            rf"(?P<who>\d+-\d+ - .+?) - (?P<when>.+?) - {_FILE}",  # Brightspace
            rf"(?P<who>.+_\d+)_assignsubmission_file_{_FILE}",  # Moodle, without folders
        ),
    )
)
_MOODLE_FILES, _MOODLE_TEXT = "_assignsubmission_file", "_assignsubmission_onlinetext"
_ASIDE = re.compile(r"(^|/)(API|test_\w+|\w+_test)\.py$")
_OWN_START = re.compile(r"(?i)/main\.py$|\.zip$")
_PROJECT_FOLDERS = ("src/", "lib/", "tests/")
_MEANT_AS_WORK = (".py", ".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".ipynb", ".py.txt")


class Submission(NamedTuple):
    name: str
    files: Sequence[File]  # as they were handed in

    def unpacked(self) -> list[File]:
        files = list(self.files)
        for _ in range(ZIPS_DEEP):
            is_alone = sum(map(is_work, dict(files))) == 1
            files = [file for given in files for file in _contents(given, is_alone=is_alone)]
            archives.check_total(files)
        return files


class Roster(NamedTuple):
    submissions: list[Submission]  # in order of name
    left_out: list[str]  # loose files that are nobody's program

    def programs(self) -> tuple[tuple[Program, ...], Refused]:
        """Those that can be run, and the names and errors of the rest."""
        programs, refused = [], []
        for submission in self.submissions:
            try:
                code = code_in(submission.unpacked())
            except InputError as error:
                refused.append((submission.name, str(error)))
            else:
                key = fingerprint(json.dumps([submission.name, code]))
                programs.append(Program(key, submission.name, code))
        return tuple(programs), tuple(refused)


def code_in(unpacked: Sequence[File]) -> Bundle:
    """Raises InputError if there is nothing to run."""
    if not any(bundle.is_python(name) for name, _ in unpacked):
        raise InputError(_no_python(unpacked))
    return bundle.bundled(unpacked)


def roster(given: Sequence[File]) -> Roster:
    """An empty file whose name ends in a slash stands for a folder."""
    groups, left_out = _grouped(_unwrapped(given))
    if not groups:
        raise InputError("it holds no submission: no folder, zip or Python file")
    if len(groups) > MOST_SUBMISSIONS:
        raise InputError(f"a class may have {MOST_SUBMISSIONS} submissions at most")
    stems = {key: _stem(key) for key in groups}
    uses = Counter(stems.values())
    names: list[str] = []
    for key, stem in stems.items():
        name = as_title(stem if uses[stem] == 1 else key, LONGEST_NAME) or "unnamed"
        names.append(unused_name(name, names))
    submissions = map(Submission, names, groups.values())
    return Roster(sorted(submissions, key=lambda each: each.name.casefold()), left_out)


def club(given: Sequence[File]) -> Roster:
    """Each zip, folder and Python file is a mouse or a class of them, unless a file imports it."""
    groups, left_out = _grouped(given)
    loose = {n: bundle.as_source(d) for n, d in given if "/" not in n and bundle.is_python(n)}
    api, found = [file for file in given if file[0] == API], list[Submission]()
    for key, files in groups.items():
        if key not in loose and is_class(files):
            found += (members := roster(files)).submissions
            left_out += members.left_out
        elif not bundle.is_imported(key.removesuffix("/"), loose):
            own = [*_with_imports(files, given), *api] if key in loose else files
            found.append(Submission(as_title(_stem(key), LONGEST_NAME) or "unnamed", own))
    mice: dict[str, Submission] = {}
    for mouse in found:
        name = unused_name(mouse.name, mice)
        mice[name] = mouse._replace(name=name)
    return Roster([*mice.values()], [name for name in left_out if name != API])


def _with_imports(files: list[File], given: Sequence[File]) -> list[File]:
    """And the files and folders among those given that they import, directly or not."""
    sources = {name: bundle.as_source(data) for name, data in files if bundle.is_python(name)}
    others = (file for file in given if file not in files and file[0] != API)
    more = [
        f for f in others if is_work(f[0]) and bundle.is_imported(f[0].partition("/")[0], sources)
    ]
    return _with_imports([*files, *more], given) if more else files


def is_class(given: Sequence[File]) -> bool:
    """Whether files that were opened together are several people's programs, rather than one."""
    files = _unwrapped(given)
    programs = [*filter(None, map(_sources, _grouped(files)[0].values()))]
    mice = [sources for sources in programs if _has_mouse(sources)]
    if sum(name.lower().endswith(".zip") for name, _ in files) > 1:
        return len(mice) > 1
    if _is_one_program(files) or any(name == API for name, _ in files):
        return False
    modules = {name.rpartition("/")[2] for sources in programs for name in sources} - {API}
    whole = sum(not _lacks(sources, modules) for sources in mice)
    return whole > 1 and 2 * whole >= len(programs)


def _unwrapped(given: Sequence[File]) -> list[File]:
    """Without the zip and the folders that hold the whole class."""
    if len(given) > 1:
        return _inside_folders([file for each in given for file in _export_in(each) or [each]])
    files = list(given)
    if files and isinstance(data := files[0][1], bytes) and archives.is_zip(data):
        files = [*archives.unpack(data, with_folders=True)]
        is_handed_in = API in dict(files) and len(_grouped(files)[0]) == 1
        if is_handed_in or _is_one_program(files):
            return list(given)
    return _inside_folders(files)


def _export_in(file: File) -> list[File]:
    """The files of a zip that is surely a course system's, rather than one student's."""
    if "/" in file[0] or not archives.is_zip(file[1]):
        return []
    files = archives.expanded_where_sound([file])
    marked = sum(_MOODLE_FILES in name or bool(_owned(name)) for name, _ in files)
    return _inside_folders(files) if marked > 1 else []


def _inside_folders(files: list[File]) -> list[File]:
    inner = files
    while len(tops := {name.partition("/")[0] for name, _ in inner if is_work(name)}) == 1:
        prefix = f"{tops.pop()}/"
        inside = (file for file in inner if file[0].startswith(prefix) and file[0] != prefix)
        inner = [(name.removeprefix(prefix), data) for name, data in inside]
    return inner if len(_grouped(inner)[0]) > 1 and not _is_one_program(inner) else files


def _is_one_program(files: Sequence[File]) -> bool:
    """Going by the names of its folders, and the Python files that are in none."""
    if sum(bool(_OWN_START.search(name)) for name, _ in files) > 1:
        return False
    if any(name.lower().startswith(_PROJECT_FOLDERS) for name, _ in files):
        return True
    loose = {n: bundle.as_source(d) for n, d in files if "/" not in n and bundle.is_python(n)}
    names = loose.keys() - {API}
    return any(name.lower() == "main.py" or bundle.is_imported(name, loose) for name in names)


def _grouped(files: Iterable[File]) -> tuple[dict[str, list[File]], list[str]]:
    """Each submission's files by its key, and the names of the files that belong to none."""
    groups: dict[str, list[File]] = defaultdict(list)
    by_owner: dict[tuple[str, str], list[tuple[str, File]]] = defaultdict(list)
    loose: list[File] = []
    for name, data in files:
        folder, slash, rest = name.partition("/")
        if slash:
            groups[f"{folder}/"] += [(rest, data)] if rest and not rest.endswith("/") else []
        elif parts := _owned(name):
            file = parts["stem"] + parts["suffix"], data
            by_owner[parts["who"], parts.get("when", "")].append((name, file))
        else:
            loose.append((name, data))
    attempts = Counter(who for who, _ in by_owner)
    for (who, when), own in by_owner.items():  # each attempt is graded
        key = f"{who} {when}/" if attempts[who] > 1 else f"{who}/" if len(own) > 1 else own[0][0]
        groups[key] += [file for _, file in own]
    with_files = {key.partition(_MOODLE_FILES)[0] for key in groups if _MOODLE_FILES in key}
    left_out = [key for key in groups if key.partition(_MOODLE_TEXT)[0] in with_files]
    for key in left_out:
        del groups[key]
    for name, data in loose:
        if name != API and is_work(name):
            groups[name if name not in groups else f"{name} {len(groups)}"].append((name, data))
        else:
            left_out.append(name)
    return groups, left_out


def _owned(name: str) -> dict[str, str]:
    found = next(filter(None, (pattern.fullmatch(name) for pattern in _PREFIXED)), None)
    return found.groupdict() if found else {}


def is_work(name: str) -> bool:
    return "/" in name or name.lower().endswith((*_MEANT_AS_WORK, *foreign.SOURCE_SUFFIXES))


def _stem(key: str) -> str:
    return key.removesuffix("/") if key.endswith("/") else key.rpartition(".")[0]


def _contents(file: File, *, is_alone: bool) -> Iterator[File]:
    """A zip's files in its place. Beside other work, it is a folder, and may be damaged."""
    name, data = file
    if not name.lower().endswith(".zip"):
        yield file
        return
    try:
        with located(name):
            files = archives.unpack(data if isinstance(data, bytes) else b"")
    except InputError:
        if is_alone:
            raise
    else:
        yield from ((inner if is_alone else f"{name[:-4]}/{inner}", data) for inner, data in files)


def _no_python(files: Sequence[File]) -> str:
    if language := other_languages.of_mouse(files):
        return f"it is written in {language.name}, and only Python is graded"
    if not files:
        return "it is empty"
    return f"it holds no Python file, only {files[0][0]}" + " and others" * (len(files) > 1)


def _sources(files: Sequence[File]) -> dict[str, str]:
    try:
        own = code_in(Submission("", files).unpacked()).files
    except InputError:
        return {}
    return {name: text for name, text in own.items() if bundle.is_python(name)}


def _has_mouse(sources: dict[str, str]) -> bool:
    return any(bundle.is_mouse(text) for name, text in sources.items() if not _ASIDE.search(name))


def _lacks(sources: dict[str, str], modules: set[str]) -> bool:
    """Whether a program imports one of these files, and does not have it."""
    others = modules - {name.rpartition("/")[2] for name in sources}
    return any(bundle.is_imported(name, sources) for name in others)
