"""Adding, renaming, replacing and deleting a program's files.

A zip from GitHub has everything inside one folder. Paths are shown and typed from within that.
"""

import posixpath
import re
from collections.abc import Mapping, Sequence

from engine.errors import InputError, quoted
from engine.formats.text import File
from engine.lab.programs import c_source, file_text
from engine.lab.programs.built_in import API_HEADER
from engine.lab.programs.bundle import Bundle, is_python
from engine.lab.programs.imports import Imports, sources_in
from engine.lab.programs.includes import Includes, c_texts_in
from engine.lab.programs.languages import is_c_or_header, is_compiled, language_of
from engine.lab.programs.main_file import without_copy_number
from engine.messages import msg

_PATH = re.compile(r"(?:\w[\w .-]*(?<![ .])/){0,5}\w[\w .-]*\.[\w+]+")
LONGEST_PATH = 120


def root_of(bundle: Bundle) -> str:
    """The folder that holds every file, with its slash."""
    folder = posixpath.commonpath(
        [posixpath.dirname(name).lstrip("/") for name in bundle.files] or [""]
    )
    return f"{folder}/" if folder else ""


def shown_names(bundle: Bundle) -> dict[str, str]:
    root = root_of(bundle)
    return {name: name.removeprefix(root) for name in sorted(bundle.files)}


def with_ending(typed: str, like: str) -> str:
    """A name that has no ending takes that of the file `like`."""
    name = re.split(r"[/\\]", typed.strip())[-1]
    ending = posixpath.splitext(like)[1]
    return typed.strip() + ending if re.fullmatch(r"\w[\w -]*", name) else typed


def new_path(bundle: Bundle, typed: str) -> str:
    """Returns the path for a new file.

    It goes beside the main file, where an import finds it, unless its name begins with a folder
    that the program has.
    """
    name, root = _checked(typed), root_of(bundle)
    top = f"{root}{name.partition('/')[0]}/"
    is_placed = "/" in name and any(other.startswith(top) for other in bundle.files)
    return _free(bundle, root + name if is_placed else bundle.home + name)


def renamed_path(bundle: Bundle, old: str, typed: str) -> str:
    path = root_of(bundle) + _checked(with_ending(typed, old))
    if old == bundle.main and language_of(path) is None:
        raise InputError(msg("The name of the file to run must end in .py, .c or .cpp."))
    return _free(_less(bundle, old), path)


def renamed(bundle: Bundle, old: str, path: str) -> Bundle:
    main = path if bundle.main == old else bundle.main
    return Bundle(main, _less(bundle, old).files | {path: bundle.files[old]})


def without(bundle: Bundle, path: str) -> Bundle:
    if path == bundle.main:
        raise InputError(
            msg("That is the file to run. Choose another to run before you delete it.")
        )
    return _less(bundle, path)


def placed(bundle: Bundle, given: Sequence[File]) -> dict[str, bytes]:
    """Returns opened files by their paths in the program. Each replaces any file of its name."""
    return {
        _namesake(bundle, name) or new_path(bundle, name): file_text.as_saved(name, content)
        for name, content in given
    }


def belong_to(bundle: Bundle, given: Mapping[str, str]) -> bool:
    """Whether opened Python files all belong to this program, as newer copies or missing parts."""
    sources = sources_in(bundle.files.items())
    own, together = Imports(sources), Imports({**sources, **given})

    def belongs(name: str, text: str) -> bool:
        if (path := _namesake(bundle, name)) is None:
            return together.is_imported(name)
        if path != bundle.main:
            return True
        modules = [other for other in sources if other != path and not other.endswith("API.py")]
        uses_its_modules = any(map(Imports({name: text}).is_imported, modules))
        return uses_its_modules or _is_mostly_the_same(sources[path], text)

    is_wanted = any(_namesake(bundle, name) or own.is_imported(name) for name in given)
    return is_wanted and all(belongs(name, text) for name, text in given.items())


def are_parts_of(bundle: Bundle, opened_as: str, given: Sequence[File]) -> bool:
    """Whether what was opened is loose files of code that all belong to this program."""
    if is_compiled(bundle.main):
        is_loose = is_c_or_header(opened_as) and all(is_c_or_header(name) for name, _ in given)
        return is_loose and _c_files_belong_to(bundle, c_texts_in(given))
    is_loose = is_python(opened_as) and all(is_python(name) for name, _ in given)
    return is_loose and belong_to(bundle, sources_in(given))


def _c_files_belong_to(bundle: Bundle, given: Mapping[str, str]) -> bool:
    """Files with no `main` can only be parts. One with a `main` must be a newer copy of ours."""
    texts = c_texts_in(bundle.files.items())
    headers = {posixpath.basename(path) for path in texts} - {API_HEADER}

    def is_newer_copy(name: str) -> bool:
        if (path := _namesake(bundle, name)) is None:
            return False
        uses_its_headers = not headers.isdisjoint(c_source.included_names(given[name]))
        return uses_its_headers or _is_mostly_the_same(texts[path], given[name])

    return all(map(is_newer_copy, Includes(given).mains))


def _is_mostly_the_same(before: str, after: str) -> bool:
    old, new = ({*map(str.strip, text.splitlines())} - {""} for text in (before, after))
    return 2 * len(old & new) > max(len(old), len(new))


def _namesake(bundle: Bundle, name: str) -> str | None:
    ending = "/" + without_copy_number(name)
    paths = [path for path in bundle.files if f"/{path}".endswith(ending)]
    beside_main = bundle.home + ending[1:]
    return beside_main if beside_main in paths else min(paths, default=None)


def _less(bundle: Bundle, path: str) -> Bundle:
    return bundle._replace(files={n: data for n, data in bundle.files.items() if n != path})


def _checked(typed: str) -> str:
    name = typed.strip().replace("\\", "/").removeprefix("./")
    if len(name) > LONGEST_PATH or not _PATH.fullmatch(name):
        raise InputError(
            msg("{name} is not a file name such as helpers.py or maps/a.txt.", name=quoted(typed))
        )
    return name


def _free(bundle: Bundle, path: str) -> str:
    """Returns the path, or refuses it if it is taken. Case is ignored, as many disks ignore it."""
    ours = f"{path.casefold()}/"
    for other in bundle.files:
        if ours.startswith(theirs := f"{other.casefold()}/") or theirs.startswith(ours):
            file = quoted(shown_names(bundle)[other])
            raise InputError(msg("The program already has {file}.", file=file))
    return path
