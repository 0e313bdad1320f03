"""Which of a student's files is for which step of the course, going by their names."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from engine.lab.course.contents import STEPS
from engine.lab.course.model import Stage
from engine.lab.programs.imports import Imports, Sources, is_test
from engine.lab.programs.main_file import Mains, mains_of

_GAMES = (Stage.MAZE_GAME, Stage.RICOCHET_GAME)


class NamedStep(NamedTuple):
    step: str
    prefix: str  # what comes before it, such as its student's name


def step_in(name: str) -> NamedStep | None:
    """Finds a step in the name of a file or a folder, such as `ada_FirstMove-1.py`."""
    for step, pattern in _patterns():
        if found := pattern.search(name):
            return NamedStep(step, name[: found.start()].strip(" -_."))
    return None


def by_step(sources: Sources) -> dict[str, Mains]:
    """Returns the files that could be run for each step that has any.

    A step that has no file of its name may have a folder of its name.
    """
    named: dict[str, list[str]] = defaultdict(list)
    in_folders: dict[str, dict[str, str]] = defaultdict(dict)
    others: dict[str, str] = {}
    for path in sorted(sources, key=lambda path: (len(path), path)):
        *folders, name = path.split("/")
        if is_test(path):
            continue
        if found := step_in(name):
            named[found.step].append(path)
        elif found := next(filter(None, map(step_in, reversed(folders))), None):
            in_folders[found.step][path] = sources[path]
        else:
            others[path] = sources[path]
    mains = {step: mains_of(inside) for step, inside in in_folders.items()}
    for step, paths in named.items():
        own = {path: sources[path] for path in paths}
        mains[step] = _among(step, own, in_folders.get(step) or others)
    return mains


def _among(step: str, named: Sources, beside: Sources) -> Mains:
    """A game may have several files, of which the one with its name is only a module."""
    project = {**named, **beside}
    if STEPS[step].example.stage in _GAMES and all(map(Imports(project).is_imported, named)):
        return mains_of(project)
    imports = Imports(named)
    paths = [path for path in named if not imports.is_imported(path)] or list(named)
    return Mains(tuple(paths), is_in_doubt=len(paths) > 1)


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """The longest come first, since one step's name may be a part of another's."""
    patterns = []
    for step in sorted(STEPS, key=len, reverse=True):
        words = "[-_. ]?".join(map(re.escape, step.split("-")))
        patterns.append((step, re.compile(f"(?i)(?<![a-z]){words}(?![a-z])")))
    return patterns
