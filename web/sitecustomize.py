"""The first code of ours that Pyodide runs: the build puts it into the standard library's zip."""

import sys
from zipimport import zipimporter


class QuickZipImporter(zipimporter):
    """The standard one loads each module twice, the first time only to learn its file's name."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.path_hooks.insert(0, QuickZipImporter)
sys.path_importer_cache.clear()
