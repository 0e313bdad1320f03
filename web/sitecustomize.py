"""The first code of ours that Pyodide runs: the build puts it into the standard library's zip.

Each change here is only to shorten start-up.
"""

import functools
import gc
import sys
import zipimport
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from pathlib import Path


class _QuickerFinder:
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        """PyScript writes out its package as source, which would hide the compiled copy here.

        `_colorize` is slow to import, and is used only when a traceback is printed.
        """
        if name not in ("pyscript", "_colorize"):
            return None
        spec = zipimport.zipimporter(str(Path(__file__).parent)).find_spec(name)
        if spec and spec.loader and name == "_colorize":
            spec.loader = LazyLoader(spec.loader)
        return spec


# Importing makes no garbage, so looking for it is time lost. Whoever starts Python resumes this.
gc.disable()

sys.meta_path.insert(0, _QuickerFinder())

# zipimport unpacks each module twice, the first time only to learn its file name.
zipimport._get_module_code = functools.lru_cache(1)(zipimport._get_module_code)  # type: ignore[attr-defined]  # noqa: SLF001
