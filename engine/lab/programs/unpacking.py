"""From files as somebody gave them to a program: the one way in, on the page and in a terminal."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.errors import InputError, located, quoted
from engine.formats import archives
from engine.formats.archives import INSTALLED
from engine.formats.text import MAX_ZIP_BYTES, File
from engine.lab.programs import bundle_record, file_text, main_file, other_languages, program_zip
from engine.lab.programs.built_in import API
from engine.lab.programs.bundle import Bundle, is_python
from engine.lab.programs.imports import Imports, sources_in
from engine.lab.programs.main_file import Mains

ZIPS_DEEP = 3
LARGEST_FILE = MAX_ZIP_BYTES  # No more than this is read of any file.

_DOCUMENTS = (".pdf", ".doc", ".docx", ".pptx", ".gif", ".jpeg", ".jpg", ".png", ".mov", ".mp4")
_ENVIRONMENT_MARK = "/pyvenv.cfg"


class Unpacked(NamedTuple):
    bundle: Bundle
    left_out: tuple[str, ...]  # the names of files, and of folders with their slashes
    mains: Mains

    def running(self, main: str | None) -> "Unpacked":
        """Returns the program with `main` as its file to run, or unchanged if that is None."""
        if main is None:
            return self
        return Unpacked(self.bundle._replace(main=main), self.left_out, self.mains.settled_on(main))

    def small_enough_to_save(self) -> "Unpacked":
        """Drops data files until the program fits the saves.

        Data that the code does not name goes first, such as a collection of mazes.
        """
        files = self.bundle.files
        if bundle_record.fits(files):
            return self
        kept = {name: data for name, data in files.items() if is_python(name)}
        bundle_record.check_size(kept)
        code = _code_in(kept.items())
        named = [name for name in files if name not in kept and posixpath.basename(name) in code]
        for name in sorted(named, key=lambda name: len(files[name]))[: bundle_record.MOST_FILES]:
            if bundle_record.fits(kept | {name: files[name]}):
                kept[name] = files[name]
        left_out = (*self.left_out, *(name for name in files if name not in kept))
        return Unpacked(self.bundle._replace(files=kept), left_out, self.mains)


def unpack(given: Sequence[File]) -> Unpacked:
    """Makes a program of the files, or raises InputError if there is nothing to run.

    An entry that ends in a slash is a folder.
    """
    own, installed = _without_installed(opened(given))
    if not any(is_python(name) for name, _ in own):
        raise InputError(_why_nothing_runs(archives.without_folders(own)))
    code = _code_in(own)
    files: dict[str, bytes] = {}
    left_out = [*installed, *_unread(own, code)]
    for given_name, content in archives.without_folders(own):
        # Python spells the names that it imports in this form.
        name = unicodedata.normalize("NFC", given_name)
        is_report = name.lower().endswith(_DOCUMENTS) and posixpath.basename(name) not in code
        if (
            is_report
            or name in files
            or len(content) > LARGEST_FILE
            or not archives.is_wanted(name)
        ):
            left_out.append(name)
        else:
            files[name] = file_text.as_saved(name, content)
    _check_layout(files)
    if not (mains := _mains(files)).paths:
        raise InputError(f"{quoted(next(filter(is_python, left_out)))} is too large, or is hidden")
    return Unpacked(Bundle(mains.paths[0], files), tuple(left_out), mains)


def opened(given: Sequence[File]) -> list[File]:
    """Replaces each zip that holds code with its files. A zip of data stays as it is."""
    files = list(given)
    for _ in range(ZIPS_DEEP):
        is_alone = sum(name.lower().endswith((".py", ".zip")) for name, _ in files) == 1
        contents: list[File] = []
        for file in files:
            if file[0].lower().endswith(".zip"):
                contents += _contents(file, is_alone=is_alone)
                archives.check_total([each for each in contents if len(each[1]) <= LARGEST_FILE])
            else:
                contents.append(file)
        files = contents
    return files


def _mains(files: dict[str, bytes]) -> Mains:
    """Finds the files that could be run.

    An export's note speaks only for its own folder, since a mouse beside that may be newer.
    """
    exported = program_zip.take_mains(files)
    others = sources_in(file for file in files.items() if not file[0].startswith(tuple(exported)))
    mains = main_file.mains_of(others)
    if not exported:
        return mains
    mice = Imports(others).mice()
    paths = (*exported.values(), *(p for p in mains.paths if p in mice and not p.endswith(API)))
    return Mains(paths, is_in_doubt=len(paths) > 1)


def _contents(file: File, *, is_alone: bool) -> list[File]:
    """Returns what a zip holds.

    Beside other work it becomes a folder, or stays as it is if it is damaged or holds no code.
    """
    name, data = file
    try:
        with located(name):
            files = archives.unpack(data if isinstance(data, bytes) else b"", with_folders=True)
    except InputError:
        if is_alone:
            raise
        return [file]
    if is_alone:
        folder = name[: name.rfind("/") + 1]
        return [(folder + inner, content) for inner, content in files]
    if any(inner.lower().endswith((".py", ".zip")) for inner, _ in files):
        return [(f"{name[:-4]}/{inner}", content) for inner, content in files]
    return [file]


def _without_installed(files: list[File]) -> tuple[list[File], list[str]]:
    """Returns the files outside folders of installed packages, and the names of those folders.

    A folder's being called `env` is not enough, since that may be a package of the student's own.
    """
    marks = (name for name, _ in files if name.endswith(_ENVIRONMENT_MARK))
    environments = {posixpath.dirname(name) for name in marks}
    own, folders = [], dict[str, None]()
    for name, content in files:
        above = _folders_above(name)
        installed = (f for f in above if f in environments or posixpath.basename(f) in INSTALLED)
        if folder := next(installed, None):
            folders[f"{folder}/"] = None
        else:
            own.append((name, content))
    if not any(is_python(name) for name, _ in own):  # The program is inside such a folder.
        return files, []
    return own, list(folders)


def _unread(files: list[File], code: str) -> list[str]:
    """Returns the empty folders, and the hidden entries that the code names.

    Other hidden entries are not worth reporting, since most are an editor's.
    """
    filled = {f for name, _ in files for f in _folders_above(name.removesuffix("/"))}
    unread = []
    for path in (name[:-1] for name, _ in files if name.endswith("/")):
        if archives.is_wanted(path) and path not in filled:
            unread.append(f"{path}/")
        elif archives.hidden_part(path) and is_quoted(posixpath.basename(path), code):
            unread.append(path)
    return unread


def is_quoted(name: str, code: str) -> bool:
    """Whether a file's name stands in quotes, by itself or as a part of a path."""
    return re.search(rf"""['"/]{re.escape(name)}['"/]""", code) is not None


def _check_layout(files: dict[str, bytes]) -> None:
    archives.check_total(list(files.items()))
    for name in files:
        if any(folder in files for folder in _folders_above(name)):
            raise InputError(f"{quoted(name)} cannot be unpacked: a file has its folder's name")


def _folders_above(path: str) -> Iterator[str]:
    """Yields each folder that holds a path, the outermost first."""
    return (path[:index] for index, character in enumerate(path) if character == "/")


def _code_in(files: Iterable[File]) -> str:
    return "\n".join(sources_in(files).values())


def _why_nothing_runs(files: Sequence[File]) -> str:
    if language := other_languages.of_mouse(files):
        return f"it is written in {language.name}, and only Python is graded"
    if not files:
        return "it is empty"
    others = " and others" if len(files) > 1 else ""
    return f"it holds no Python file, only {files[0][0]}{others}"
