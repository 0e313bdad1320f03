"""The first code of ours that Pyodide runs: the build puts it into the standard library's zip.

Its two parts only shorten start-up. docs/benchmarks.md says by how much.
"""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter


class QuickZipImporter(zipimporter):
    """The standard one loads each module twice, the first time only to learn its file's name."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


class CompiledPyScript:
    """PyScript writes out its package as source, which would hide the compiled copy here."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name != "pyscript":
            return None
        return QuickZipImporter(str(Path(__file__).parent)).find_spec(name)


sys.meta_path.insert(0, CompiledPyScript())
sys.path_hooks.insert(0, QuickZipImporter)
sys.path_importer_cache.clear()
