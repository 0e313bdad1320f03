"""From files as somebody gave them to a program: the one way in, on the page and in a terminal."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.errors import InputError, located, quoted
from engine.formats import archives, foreign
from engine.formats.archives import INSTALLED
from engine.formats.text import MAX_INPUT_BYTES, MAX_ZIP_BYTES, File, decode
from engine.lab.programs import (
    build_output,
    bundle_record,
    file_text,
    main_file,
    other_languages,
    program_zip,
)
from engine.lab.programs.built_in import API
from engine.lab.programs.bundle import Bundle, is_python
from engine.lab.programs.imports import Imports, sources_in
from engine.lab.programs.includes import Includes, c_texts_in
from engine.lab.programs.languages import is_c_or_header, is_code, is_compiled, language_of
from engine.lab.programs.main_file import Mains
from engine.maze import formats
from engine.messages import msg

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

    def needs_beyond(self, saved: "Unpacked") -> list[str]:
        """Returns the files that are left out of `saved`, but that the program may read or build.

        Any file that was dropped for its size counts, since a name may be computed.
        """
        if not saved.left_out:
            return []
        files, code = self.bundle.files, _code_in(saved.bundle.files.items())

        def may_be_needed(name: str) -> bool:
            base = posixpath.basename(name)
            if name in files:
                return base in code or not formats.is_in(files[name])
            return "." in base and is_quoted(base, code)

        return list(filter(may_be_needed, saved.left_out))

    def small_enough_to_save(self) -> "Unpacked":
        """Drops files that the program may not need, until it fits the saves.

        Data that the code does not name goes first, such as a collection of mazes.
        """
        files = self.bundle.files
        if bundle_record.fits(files):
            return self
        includes = Includes(c_texts_in(files.items()))
        needed, *rivals = (
            includes.parts_of(main) if is_compiled(main) else list(filter(is_python, files))
            for main in self.mains.settled_on(self.bundle.main).paths
        )
        kept = {name: files[name] for name in needed}
        bundle_record.check_size(kept)
        code = _code_in(kept.items())
        named = [name for name in files if name not in kept and posixpath.basename(name) in code]
        named.sort(key=lambda name: len(files[name]))
        near = filter(is_c_or_header, _nearest_first(self.bundle))
        singles = [*named, *near] if is_compiled(self.bundle.main) else named
        for names in [*rivals, *([name] for name in singles)][: bundle_record.MOST_FILES]:
            if bundle_record.fits(more := kept | {name: files[name] for name in names}):
                kept = more
        left_out = (*self.left_out, *(name for name in files if name not in kept))
        paths = tuple(path for path in self.mains.paths if path in kept)
        mains = Mains(paths, self.mains.is_in_doubt and len(paths) > 1)
        return Unpacked(self.bundle._replace(files=kept), left_out, mains)


def unpack(given: Sequence[File]) -> Unpacked:
    """Makes a program of the files, or raises InputError if there is nothing to run.

    An entry that ends in a slash is a folder.
    """
    own, installed = _without_installed(opened(given))
    if not any(language_of(name) for name, _ in own) or _is_only_firmware(own):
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
        source = next(filter(language_of, left_out))
        raise InputError(msg("{file} is too large, or is hidden", file=quoted(source)))
    if any(map(is_compiled, mains.paths)):  # Python may well load a library that was built for it.
        built = [name for name, data in files.items() if build_output.is_built(name, data)]
        for name in built:
            del files[name]
        left_out += built
    return Unpacked(Bundle(mains.paths[0], files), tuple(left_out), mains)


def opened(given: Sequence[File]) -> list[File]:
    """Replaces each zip that holds code with its files. A zip of data stays as it is."""
    files = list(given)
    for _ in range(ZIPS_DEEP):
        is_alone = sum(_is_code_or_zip(name) for name, _ in files) == 1
        contents: list[File] = []
        for file in files:
            if file[0].lower().endswith(".zip"):
                contents += _contents(file, is_alone=is_alone)
                archives.check_total([each for each in contents if len(each[1]) <= LARGEST_FILE])
            else:
                contents.append(file)
        files = contents
    return files


def _nearest_first(bundle: Bundle) -> list[str]:
    """Returns the paths, beginning with those in the main file's folder and then below it."""
    return sorted(
        bundle.files, key=lambda name: (not name.startswith(bundle.home), name.count("/"))
    )


def _mains(files: dict[str, bytes]) -> Mains:
    """Finds the files that could be run.

    An export's note speaks only for its own folder, since a mouse beside that may be newer.
    """
    exported = program_zip.take_mains(files)
    others = {name: data for name, data in files.items() if not name.startswith(tuple(exported))}
    mains = main_file.mains_in(others)
    if not exported:
        return mains
    mice = Imports(sources_in(others.items())).mice()
    mice.update(Includes(c_texts_in(others.items())).mains)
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
    if any(_is_code_or_zip(inner) for inner, _ in files):
        return [(f"{name[:-4]}/{inner}", content) for inner, content in files]
    return [file]


def _without_installed(files: list[File]) -> tuple[list[File], list[str]]:
    """Returns the files outside folders that were installed or built, and those folders' names.

    A folder's being called `env` is not enough, since that may be a package of the student's own.
    """
    marks = (name for name, _ in files if name.endswith(_ENVIRONMENT_MARK))
    environments = {posixpath.dirname(name) for name in marks}
    paths = {name for name, _ in files}
    if any(map(is_compiled, paths)):
        every_folder = {folder for path in paths for folder in _folders_above(path)}
        environments |= {f for f in every_folder if build_output.is_made_folder(f, paths)}
    own, folders = [], dict[str, None]()
    for name, content in files:
        above = _folders_above(name)
        installed = (f for f in above if f in environments or posixpath.basename(f) in INSTALLED)
        if folder := next(installed, None):
            folders[f"{folder}/"] = None
        else:
            own.append((name, content))
    if not any(language_of(name) for name, _ in own):  # The program is inside such a folder.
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
            raise InputError(
                msg("{file} cannot be unpacked: a file has its folder's name", file=quoted(name))
            )


def _folders_above(path: str) -> Iterator[str]:
    """Yields each folder that holds a path, the outermost first."""
    return (path[:index] for index, character in enumerate(path) if character == "/")


def _code_in(files: Iterable[File]) -> str:
    return "\n".join(decode(data[:MAX_INPUT_BYTES]) for name, data in files if is_code(name))


def _is_code_or_zip(name: str) -> bool:
    return language_of(name) is not None or name.lower().endswith(".zip")


def _is_only_firmware(files: Sequence[File]) -> bool:
    """Whether the files are for an Arduino, and hold nothing that could run without one."""
    if any(is_python(name) for name, _ in files):
        return False
    texts = c_texts_in(files)
    has_sketch = any(name.lower().endswith(".ino") for name, _ in files)
    is_for_arduino = has_sketch or any(map(foreign.is_for_arduino, texts.values()))
    return is_for_arduino and not Includes(texts).mains


def _why_nothing_runs(files: Sequence[File]) -> str:
    if _is_only_firmware(files):
        return foreign.FIRMWARE
    if language := other_languages.of_mouse(files):
        return msg(
            "it is written in {language}, and only Python, C and C++ are graded",
            language=language.name,
        )
    if not files:
        return msg("it is empty")
    if len(files) > 1:
        return msg("it holds no Python, C or C++ source, only {file} and others", file=files[0][0])
    return msg("it holds no Python, C or C++ source, only {file}", file=files[0][0])
