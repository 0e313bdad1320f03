"""Which of a program's files is the one to run."""

import re
from collections.abc import Callable, Iterable, Sequence

from engine.maze.mouse.imports import Imports, Sources, is_test

_USUAL_NAMES = ("__main__.py", "main.py")
_NEVER_RUN = ("api.py", "__init__.py", "setup.py")
_COPY_NUMBER = re.compile(r" ?\(\d+\)(?=\.\w+$)")
_DOES_SOMETHING = re.compile(r"(?m)^(?:(?:while|for|if|try|with)\b|[\w.]+\()")


def candidates(sources: Sources) -> list[str]:
    """One file if that is clear. Otherwise all that could be meant, the likeliest first."""
    imports = Imports(sources)
    mice = imports.mice()
    paths = sorted(sources, key=lambda path: (_depth(path), len(path), path))
    paths = _narrowed(paths, lambda path: _file_name(path) not in _NEVER_RUN)
    paths = _narrowed(paths, lambda path: not is_test(path))
    starts = _narrowed(paths, lambda path: not imports.is_imported(path))
    starts = _narrowed(starts, lambda path: path in mice)
    starts = _narrowed(starts, lambda path: _DOES_SOMETHING.search(sources[path]) is not None)
    if not (named := _with_usual_name(paths)):
        return starts
    rivals = [path for path in starts if path in mice and path not in named]
    if named[0] not in mice:  # as when an editor began the project with a main.py of its own
        return rivals + named
    return named + [path for path in rivals if _depth(path) < _depth(named[0])]


def called(wanted: Iterable[str], paths: Sequence[str]) -> str | None:
    """The one path that ends with a wanted name, if there is just one."""
    for name in wanted:
        ending = "/" + name.replace("\\", "/").removeprefix("./").casefold()
        found = [path for path in paths if f"/{path.casefold()}".endswith(ending)]
        nearest = [path for path in found if _depth(path) == min(map(_depth, found))]
        if len(nearest) == 1:
            return nearest[0]
    return None


def without_copy_number(name: str) -> str:
    """A browser saves a second download as `planner (1).py`."""
    return _COPY_NUMBER.sub("", name)


def _with_usual_name(paths: list[str]) -> list[str]:
    """Those that are nearest to the top. `paths` are in order of depth."""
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
