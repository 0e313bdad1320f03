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

PYSCRIPT_IMPORTS = ("asyncio", "base64", "html", "inspect", "json", "pyodide.http", "warnings")
PYSCRIPT_UNUSED = ("pyscript/fs.py", "pyscript/media.py", "pyscript/web.py")
# Imported only at the moment of need, so importing our own modules does not reveal them.
LATE_IMPORTS = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_be", "_le")),
    "encodings.unicode_escape",
)
# Pyodide imports these as it starts if they are there, but does as well without.
OPTIONAL = ("bz2", "compression/", "lzma", "ssl")
HARNESS = "nobrakes"  # it goes with the library, which is all that a program's Python is given
OUR_ZIPS = ("app.zip", "lab.zip", "library.zip")
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def contents(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(path: str, files: dict[str, bytes], is_compiled: Callable[[str], bool]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py") and is_compiled(name):
                optimize = 0 if "pyodide" in name else 2  # Pyodide reads its own docstrings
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
    """The standard library's files that have been imported, once these modules have."""
    for name in names:
        importlib.import_module(name)
    # By name too, since a frozen or replaced module has no file.
    paths = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return {*sys.modules, *(module_name(path.partition(".zip/")[2]) for path in paths)}


def main() -> None:
    app, lab, guest, library = map(contents, (*OUR_ZIPS, "python_stdlib.zip"))
    sys.path[:0] = OUR_ZIPS
    importlib.import_module("web.later_modules").add_submodules("lab.zip")
    ours = [module_name(path) for path in app | lab | guest if is_application(path)]
    in_page = [name for name in ours if not name.startswith(("web.browser", HARNESS))]
    for_page = imported_with((*PYSCRIPT_IMPORTS, *LATE_IMPORTS, *in_page))
    for_mice = imported_with(name for name in ours if name.startswith(HARNESS))
    first = {
        path: data
        for path, data in library.items()
        if module_name(path) in for_page and not path.startswith(OPTIONAL)
    }
    rest = {path: data for path, data in library.items() if path not in first}
    rest |= {path: without_comments(data) for path, data in rest.items() if path.endswith(".py")}
    first |= {p: data for p, data in contents("pyscript.zip").items() if p not in PYSCRIPT_UNUSED}
    first["sitecustomize.py"] = app.pop("web/sitecustomize.py")
    write("app.zip", app, is_application)
    write("lab.zip", lab, is_application)
    write("python_stdlib.zip", first, lambda _: True)
    write("library.zip", rest | guest, lambda path: path in guest or module_name(path) in for_mice)


if __name__ == "__main__":
    main()
