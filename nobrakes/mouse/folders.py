"""Reading people's work from folders."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from engine.errors import InputError
from engine.formats import archives
from engine.formats.archives import INSTALLED
from engine.formats.text import MAX_ZIP_BYTES, File, decode
from engine.lab.grading import c_programs, course_systems
from engine.lab.programs import c_source
from engine.lab.programs.bundle import is_python
from engine.lab.programs.imports import Imports, sources_in
from engine.lab.programs.languages import is_c_or_header, is_code
from engine.lab.programs.unpacking import is_quoted
from nobrakes.files import read_file

MOST_FILES = 50_000
MOST_BYTES = 1_000_000_000

# This is the end of a string such as f"table{n}.txt", "table%d.txt", "*.txt" or ".txt".
_COMPUTED_NAME = re.compile(
    r"""['"/](?:(?P<start>[\w .-]*+)(?:[{*]|%\d*+[a-z])[^'"/\n]{0,80}?|_[\w-]*+)?"""
    r"""(?P<end>\.\w++)['"]"""
)
_LISTS_A_FOLDER = re.compile(r"\b(?:listdir|scandir|iterdir|walk|r?glob)\(")


def files_in(top: Path) -> list[File]:
    """Reads a folder as if it were dropped on the page.

    Whatever is not read is given as an empty folder.
    """
    files: list[File] = []
    size = 0
    for path in _paths_in(top):
        name = archives.legible(path.relative_to(top).as_posix())
        if archives.is_wanted(name) and _is_readable(path, top):
            files.append((name, read_file(path, MAX_ZIP_BYTES)))
        else:
            files.append((f"{name}/", b""))
        size += len(files[-1][1])
        if len(files) > MOST_FILES or size > MOST_BYTES:
            raise InputError(f"a folder may hold {MOST_FILES:,} files and 1 GB at most")
    return files


def used_by(root: Path, script: Path) -> list[File]:
    """Reads a script, what it imports or names in quotes, and data whose name it may compute.

    Nothing else is read, since its folders may hold anything.
    """
    files: dict[Path, bytes] = {}
    folders = [folder for folder in script.parents if folder.is_relative_to(root)]
    if _lies_among_others_work(script):
        folders = []
    wanted = [script]
    while wanted:
        files |= {path: read_file(path, MAX_ZIP_BYTES) for path in wanted}
        contents: list[File] = [(p.relative_to(root).as_posix(), d) for p, d in files.items()]
        archives.check_total(contents)
        sources = sources_in([*contents, (".py", files[script])])
        imports, code = Imports(sources), "\n".join(sources.values())

        wanted, patterns = [], _computed_names(code)
        for folder in folders:  # The list grows as packages are found.
            is_listed = folder not in script.parents and _LISTS_A_FOLDER.search(code) is not None
            for path in sorted(folder.glob("[!.]*")):
                is_data = _is_data(path) and (is_listed or _fits(path.name, patterns))
                is_named = is_data or is_quoted(path.name, code)
                is_used = is_named or path.name == "__init__.py" or imports.is_imported(path.name)
                if is_used and path.is_dir() and path not in folders:
                    folders.append(path)
                elif is_used and path.is_file() and path not in files:
                    wanted += [path] if is_named or is_python(path.name) else []
    return contents


def needed_by(source: Path) -> list[File]:
    """Reads a file in C or C++, which comes first, and what it needs or names in quotes.

    Those are sought beside it, and beside each header that is included by its path.
    """
    near = _c_files_near(source)
    paths = {path.as_posix(): path for path in near}
    programs = c_programs.programs_among((name, near[path]) for name, path in paths.items())
    files = {paths[name]: near[paths[name]] for name in programs.get(source.as_posix(), ())}
    files = files or {source: near[source]}  # The compiler will say that it has no `main`.
    code = "\n".join(map(decode, files.values()))
    patterns = _computed_names(code)
    beside = [] if _lies_among_others_work(source) else _readable_in(source.parent)
    for path in filter(_is_data, beside):
        if is_quoted(path.name, code) or _fits(path.name, patterns):
            files[path] = read_file(path, MAX_ZIP_BYTES)
    root = os.path.commonpath([path.parent for path in files])
    return [(path.relative_to(root).as_posix(), data) for path, data in files.items()]


def _lies_among_others_work(file: Path) -> bool:
    """A course system's download puts each student's file beside the others' and the teacher's."""
    return bool(course_systems.owners_of({file.name}))


def _computed_names(code: str) -> set[tuple[str, str]]:
    """Returns the start and the suffix of each file's name that the code puts together."""
    return {(found["start"] or "", found["end"]) for found in _COMPUTED_NAME.finditer(code)}


def _fits(name: str, patterns: set[tuple[str, str]]) -> bool:
    return any(name.startswith(start) and name.endswith(end) for start, end in patterns)


def _is_data(path: Path) -> bool:
    return not is_code(path.name) and path.is_file() and os.access(path, os.R_OK)


def _c_files_near(source: Path) -> dict[Path, bytes]:
    files, folders = {source: read_file(source, MAX_ZIP_BYTES)}, [source.parent]
    for folder in folders:  # The list grows as headers are found.
        for path in _readable_in(folder):
            if not is_c_or_header(path.name):
                continue
            files[path] = read_file(path, MAX_ZIP_BYTES)
            for name in c_source.included_names(decode(files[path])):
                header = Path(os.path.normpath(folder / name.replace("\\", "/")))
                # `Path.is_file` would raise on a very long name.
                if os.path.isfile(header) and header.parent not in folders:  # noqa: PTH113
                    folders.append(header.parent)
    return files


def _readable_in(folder: Path) -> list[Path]:
    return [p for p in sorted(folder.glob("[!.]*")) if p.is_file() and os.access(p, os.R_OK)]


def _paths_in(top: Path) -> Iterator[Path]:
    for name, folders, files in os.walk(top):
        for each in sorted(folders + files):
            if archives.is_wanted(each) or archives.hidden_part(each):
                yield Path(name, each)
        folders[:] = sorted(f for f in folders if archives.is_wanted(f) and f not in INSTALLED)


def _is_readable(path: Path, top: Path) -> bool:
    """Whether a file can be read, and is not a link that leads out of a student's folder.

    Such a link could lead to a classmate's file, or to the teacher's.
    """
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    own = top / path.relative_to(top).parts[0]
    return not path.is_symlink() or path.resolve().is_relative_to(own.resolve())
