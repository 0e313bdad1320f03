"""Importing from a zip that arrived after start-up: the lab's code, or the rest of the library."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from zipimport import zipimporter


class _SubmoduleFinder:
    """A package looks only in the zip that it came from, but its modules may be in this one."""

    def __init__(self, archive: str) -> None:
        self._archive = archive

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        return None if path is None else zipimporter(f"{self._archive}/{folder}").find_spec(name)


def add_submodules(archive: str) -> None:
    sys.meta_path.append(_SubmoduleFinder(archive))
