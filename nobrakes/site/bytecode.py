"""Run inside Pyodide: compile the zips here, and move out of the standard library's what the page
never imports.

Only mouse programs need that rest. It stays as source, since compiling it would take the single
file past 10 MB, and for the same reason it loses its comments.
"""

import importlib
import importlib.util
import io
import marshal
import sys
import tokenize
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

PYSCRIPT_IMPORTS = ("asyncio", "base64", "html", "inspect", "json", "warnings")
# These are imported only at the moment of need, so importing our own modules does not reveal them.
LATE_IMPORTS = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_be", "_le")),
    "encodings.unicode_escape",
)
# Pyodide imports these as it starts if they are there, but does as well without.
OPTIONAL = ("_ssl", "bz2", "compression/", "ipaddress", "lzma", "ssl")
STANDARD_LIBRARY, LIBRARY = "python_stdlib.zip", "library.zip"
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def contents(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(path: str, files: dict[str, bytes], is_compiled: Callable[[str], bool]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py") and is_compiled(name):
                optimize = 0 if "_core_docs" in name else 2  # Pyodide reads these docstrings.
                code = compile(data, name, "exec", dont_inherit=True, optimize=optimize)
                entry, content = name + "c", UNCHECKED_HASH_HEADER + marshal.dumps(code)
            else:
                entry, content = name, data
            archive.writestr(zipfile.ZipInfo(entry), content, zipfile.ZIP_DEFLATED, 9)


def without_comments(source: bytes) -> bytes:
    """Every line keeps its number, and the comments at the head, which hold any notice, stay."""
    lines, is_past_head = source.decode().split("\n"), False
    for token in tokenize.generate_tokens(io.StringIO(source.decode()).readline):
        is_past_head = is_past_head or token.type == tokenize.NAME
        if is_past_head and token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines).encode()


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_application(path: str) -> bool:
    return path.startswith(("engine/", "nobrakes/", "web/")) and path.endswith(".py")


def imported_with(names: Iterable[str]) -> set[str]:
    """Imports these modules, and returns the names of all that have been imported so far."""
    for name in names:
        importlib.import_module(name)
    # Names are taken too, since a frozen or replaced module has no file.
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {*sys.modules, *(module_name(path.partition(".zip/")[2]) for path in paths)}


def is_frozen(module: str) -> bool:
    """The interpreter has such a module inside it, and never reads its file."""
    return getattr(getattr(sys.modules.get(module), "__spec__", None), "origin", "") == "frozen"


def looking_in_library(first: dict[str, bytes], rest: dict[str, bytes]) -> dict[str, bytes]:
    """Returns `first`, with each package that has modules in `rest` told where they are."""
    told = dict(first)
    for path in first:
        package = path.removesuffix("/__init__.py")
        if any(other.startswith(f"{package}/") for other in rest):
            told[path] += f'\n__path__.append("/{LIBRARY}/{package}")\n'.encode()
    return told


def main() -> None:
    names = sorted(path.name for path in Path().glob("*.zip"))
    ours = {name: contents(name) for name in names if name != STANDARD_LIBRARY}
    for name in ours:
        with zipfile.ZipFile(name) as archive:
            archive.extractall("/ours")
    sys.path.insert(0, "/ours")
    guest, standard = ours.pop(LIBRARY), contents(STANDARD_LIBRARY)
    in_page = [
        module_name(path) for files in ours.values() for path in files if is_application(path)
    ]
    importable = [name for name in in_page if not name.startswith("web.browser")]
    for_page = imported_with((*PYSCRIPT_IMPORTS, *LATE_IMPORTS, *importable))
    for_mice = imported_with(map(module_name, guest))
    standard = {path: data for path, data in standard.items() if not is_frozen(module_name(path))}
    first = {
        path: data
        for path, data in standard.items()
        if module_name(path) in for_page and not path.startswith(OPTIONAL)
    }
    rest = {path: data for path, data in standard.items() if path not in first}
    rest |= {path: without_comments(data) for path, data in rest.items() if path.endswith(".py")}
    first = looking_in_library(first, rest)
    # These are imported before any script of ours has put app.zip on the path.
    app = ours["app.zip"]
    first |= {path: app.pop(path) for path in list(app) if path.startswith("pyscript/")}
    first["sitecustomize.py"] = app.pop("web/sitecustomize.py")
    for name, files in ours.items():
        write(name, files, is_application)
    write(STANDARD_LIBRARY, first, lambda _: True)
    write(LIBRARY, rest | guest, lambda path: path in guest or module_name(path) in for_mice)


if __name__ == "__main__":
    main()
