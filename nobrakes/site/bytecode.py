"""Run inside Pyodide: compile the zips here, and move out of the standard library's what the page
never imports.

Only mouse programs need that rest. It stays as source, which is smaller than bytecode, and loses
its comments. What is compiled loses whatever the page does not read, since a first visit waits
for every byte.
"""

import ast
import importlib
import importlib.util
import io
import marshal
import re
import sys
import tokenize
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from types import CodeType

PYSCRIPT_IMPORTS = ("asyncio", "base64", "inspect", "json", "warnings")
# These are imported only at the moment of need, so importing our own modules does not reveal them.
LATE_IMPORTS = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_be", "_le")),
    "encodings.unicode_escape",
)
# Pyodide imports these as it starts if they are there, but does as well without.
OPTIONAL = ("_ssl", "bz2", "compression/", "ipaddress", "lzma", "ssl")
STANDARD_LIBRARY, LIBRARY, LAB = "python_stdlib.zip", "library.zip", "lab.zip"
NEEDING_THE_LAB = (LAB, "files.zip")
TRANSLATION = "translation.zip"
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# An entry of a line table keeps up to eight code units on the line before. Its first byte is this
# plus their number less one, and its second is zero.
SAME_LINE, MOST_UNITS = 0xE8, 8


def contents(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write(path: str, files: dict[str, bytes], is_compiled: Callable[[str], bool]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py") and is_compiled(name):
                code = compiled(name, data)
                code = code if path == LIBRARY else without_lines(code)
                entry, content = name + "c", UNCHECKED_HASH_HEADER + marshal.dumps(code)
            else:
                entry, content = name, data
            archive.writestr(zipfile.ZipInfo(entry), content, zipfile.ZIP_DEFLATED, 9)


def compiled(name: str, source: bytes) -> CodeType:
    if name == "pyscript/display.py":  # The page never displays, and `html` has 36 kB of entities.
        source = source.replace(b"\nimport html\n", b"\n\n")
        source = source.replace(b"html.escape(", b"__import__('html').escape(")
    keeps_docstrings = "_core_docs" in name  # Pyodide reads these as it starts.
    if not (keeps_docstrings or is_application(name)):
        return compile(source, name, "exec", dont_inherit=True, optimize=2)
    tree = ast.parse(source)
    for node in statements(tree):
        if keeps_docstrings and isinstance(node, ast.Expr):
            shorten_docstring(node)
        elif not keeps_docstrings and isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            drop_annotations(node)
    return compile(tree, name, "exec", dont_inherit=True, optimize=0 if keeps_docstrings else 2)


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Yields them at every depth. `ast.walk` would visit each expression too, at great cost."""
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for statement in getattr(node, block, ()):
            yield statement
            yield from statements(statement)


def shorten_docstring(statement: ast.Expr) -> None:
    if isinstance(constant := statement.value, ast.Constant) and isinstance(constant.value, str):
        constant.value = constant.value.strip().partition("\n")[0]


def drop_annotations(function: ast.FunctionDef | ast.AsyncFunctionDef) -> None:
    """They would be compiled to a second function. Only an action's parameters are ever read."""
    function.returns = None
    for node in ast.walk(function.args):
        if isinstance(node, ast.arg) and not function.name.startswith("do_"):
            node.annotation = None


def without_lines(code: CodeType) -> CodeType:
    """Puts all of each function on its first line, which a traceback then gives."""
    units = len(code.co_code) // 2
    runs = (min(MOST_UNITS, units - done) for done in range(0, units, MOST_UNITS))
    table = b"".join(bytes((SAME_LINE + run - 1, 0)) for run in runs)
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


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


def imports_of(zips: Iterable[dict[str, bytes]]) -> Iterator[str]:
    """Names our modules. The browser's cannot be imported here, so their own imports stand in."""
    for path, source in (pair for files in zips for pair in files.items()):
        if is_application(path) and path.startswith("web/browser/"):
            names = re.findall(r"(?m)^(?:import|from) (\S+)", source.decode())
            yield from (name for name in names if name.split(".")[0] in sys.stdlib_module_names)
        elif is_application(path):
            yield module_name(path)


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
    early = [files for name, files in ours.items() if name not in (*NEEDING_THE_LAB, TRANSLATION)]
    for_page = imported_with((*PYSCRIPT_IMPORTS, *LATE_IMPORTS, *imports_of(early)))
    for_lab = imported_with(imports_of(ours[name] for name in NEEDING_THE_LAB)) - for_page
    for_translation = imported_with(imports_of([ours[TRANSLATION]])) - for_page - for_lab
    for_mice = imported_with(map(module_name, guest))
    standard = {path: data for path, data in standard.items() if not is_frozen(module_name(path))}
    first = {
        path: data
        for path, data in standard.items()
        if module_name(path) in for_page and not path.startswith(OPTIONAL)
    }
    rest = {path: data for path, data in standard.items() if path not in first}
    # Each of these two zips brings the standard modules that only it needs.
    brought = {
        name: {path: data for path, data in rest.items() if module_name(path) in modules}
        for name, modules in ((LAB, for_lab), (TRANSLATION, for_translation))
    }
    all_brought = brought[LAB] | brought[TRANSLATION]
    rest |= {path: without_comments(data) for path, data in rest.items() if path.endswith(".py")}
    first = looking_in_library(first, rest)
    # These are imported before any script of ours has put app.zip on the path.
    app = ours["app.zip"]
    first |= {path: app.pop(path) for path in list(app) if path.startswith("pyscript/")}
    first["sitecustomize.py"] = app.pop("web/sitecustomize.py")
    for name, files in ours.items():
        whole = files | brought.get(name, {})
        write(name, whole, lambda path: is_application(path) or path in all_brought)
    write(STANDARD_LIBRARY, first, lambda _: True)
    write(LIBRARY, rest | guest, lambda path: path in guest or module_name(path) in for_mice)


if __name__ == "__main__":
    main()
