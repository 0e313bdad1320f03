"""Run inside Pyodide: rewrite the two zips here with bytecode for the modules that start-up needs.

Compiling the whole standard library would take the single file past 10 MB.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Callable

PYSCRIPT_IMPORTS = ("asyncio", "base64", "html", "inspect", "json", "pyodide.http", "warnings")
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def rewrite(path: str, is_wanted: Callable[[str], bool]) -> None:
    with zipfile.ZipFile(path) as source:
        files = {name: source.read(name) for name in source.namelist()}
    with zipfile.ZipFile(path, "w") as result:
        for name, data in files.items():
            if name.endswith(".py") and is_wanted(name):
                optimize = 0 if "pyodide" in name else 2  # Pyodide reads its own docstrings
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                entry, content = name + "c", UNCHECKED_HASH_HEADER + marshal.dumps(code)
            else:
                entry, content = name, data
            result.writestr(zipfile.ZipInfo(entry), content, zipfile.ZIP_DEFLATED, 9)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_application(path: str) -> bool:
    return path.startswith(("engine/", "web/"))


def main() -> None:
    sys.path.insert(0, "app.zip")
    with zipfile.ZipFile("app.zip") as app:
        ours = [module_name(n) for n in app.namelist() if is_application(n) and n.endswith(".py")]
    for name in (*PYSCRIPT_IMPORTS, *ours):
        if not name.startswith("web.browser"):
            importlib.import_module(name)
    rewrite("app.zip", is_application)
    rewrite("python_stdlib.zip", lambda path: module_name(path) in sys.modules)


if __name__ == "__main__":
    main()
