"""Which of a program's files is the one to run."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.lab.programs.bundle import is_python
from engine.lab.programs.imports import Imports, Sources, is_test

_USUAL_NAMES = ("__main__.py", "main.py")
_NEVER_RUN = ("api.py", "__init__.py", "setup.py")
_COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.\w+$)")
_DOES_SOMETHING = re.compile(r"(?m)^(?:(?:while|for|if|try|with)\b|[\w.]+\()")


class Mains(NamedTuple):
    paths: tuple[str, ...]  # all that could be run, the likeliest first
    is_in_doubt: bool = False  # Nothing says that the first is meant rather than another.

    def settled_on(self, main: str) -> "Mains":
        return Mains((main, *(path for path in self.paths if path != main)))


NO_MAINS = Mains(())


def mains_of(sources: Sources) -> Mains:
    imports = Imports(sources)
    mice = imports.mice()
    paths = sorted(sources, key=lambda path: (_depth(path), len(path), path))
    paths = _narrowed(paths, lambda path: _file_name(path) not in _NEVER_RUN)
    paths = _narrowed(paths, lambda path: not is_test(path))
    starts = _narrowed(paths, lambda path: not imports.is_imported(path))
    starts = _narrowed(starts, lambda path: path in mice)
    starts = _narrowed(starts, lambda path: _DOES_SOMETHING.search(sources[path]) is not None)
    if not (named := _with_usual_name(paths)):
        return Mains(tuple(starts), is_in_doubt=len(starts) > 1)
    rivals = [path for path in starts if path in mice and path not in named]
    if rivals and named[0] not in mice:  # An editor may begin a project with a main.py of its own.
        return Mains((*rivals, *named), is_in_doubt=len(rivals) > 1)
    is_buried = any(_depth(path) < _depth(named[0]) for path in rivals)
    return Mains((*named, *rivals), is_in_doubt=is_buried or len(named) > 1)


def called(wanted: Iterable[str], files: Iterable[str]) -> str | None:
    """The Python file nearest the top whose path ends with a wanted name, if there is just one."""
    paths = [path for path in files if is_python(path)]
    for name in wanted:
        ending = "/" + name.replace("\\", "/").removeprefix("./").casefold()
        found = [path for path in paths if f"/{path.casefold()}".endswith(ending)]
        least_depth = min(map(_depth, found), default=0)
        nearest = [path for path in found if _depth(path) == least_depth]
        if len(nearest) == 1:
            return nearest[0]
    return None


def without_copy_number(name: str) -> str:
    """Takes out the number that a browser adds to a second download, as in `planner (1).py`."""
    return _COPY_NUMBER.sub("", name)


def _with_usual_name(paths: list[str]) -> list[str]:
    """Returns the files with a main file's usual name that are nearest to the top.

    `paths` must be in order of depth.
    """
    for usual in _USUAL_NAMES:
        if named := [path for path in paths if _file_name(path) == usual]:
            return [path for path in named if _depth(path) == _depth(named[0])]
    return []


def _narrowed(paths: list[str], is_likely: Callable[[str], bool]) -> list[str]:
    return [path for path in paths if is_likely(path)] or paths


def _file_name(path: str) -> str:
    return without_copy_number(path.rpartition("/")[2]).lower()


def _depth(path: str) -> int:
    return path.count("/")
