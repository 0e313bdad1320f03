"""The files that the running page may ask for, divided by when it needs them."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

import engine
from engine.formats.archives import zipped
from nobrakes import console, runtime
from nobrakes.files import DATA, cache_folder
from nobrakes.site import Files, precompile

HARNESS = Path(__file__).parents[1] / "harness"
APP, LAB, EDITOR, LIBRARY = "app.zip", "lab.zip", "editor.zip", "library.zip"
NOTICES = "third-party-notices.txt"
SETTINGS = "pyscript.toml"
SMALL = 10_000  # bytes
BOOTSTRAP = "web/worker/bootstrap.js"
INTERPRETER = ("pyodide", "pyscript")  # the other pinned packages are the editor
FOR_PROGRAMS = "nobrakes/"
LAB_ONLY = (
    *(f"engine/lab/{name}/" for name in ("grading", "runs", "timing")),
    FOR_PROGRAMS,
    "mice/",
    "web/app/dialogs/lab/",
    "web/app/modes/assignment/",
    "web/app/modes/compare/",
    "web/app/modes/contest/",
    "web/app/modes/debug/",
    "web/app/modes/grading/",
    "web/app/parts/lab/",
    "web/browser/code_editor.py",
    "web/browser/modules.py",
    "web/words/lab/",
    "web/worker/mouse/",
)

_RELATIVE_IMPORT = re.compile(rb'"\./([\w-]+\.js)"')
_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_SOURCE_MAP = re.compile(rb"//# sourceMappingURL=\S+")


@dataclass(frozen=True)
class Assets:
    first: Files  # what the first board needs
    later: Files  # in the order in which they are fetched
    entry: str  # PyScript's module, among the first
    small: frozenset[str]  # PyScript's plug-ins and settings, which are not worth a request each


def gathered() -> Assets:
    packages = runtime.pinned_packages()
    editor, licences = _editor([p for p in packages.values() if p.name not in INTERPRETER])
    pyscript = runtime.obtain(packages["pyscript"], cache_folder())
    apache_licence = pyscript.pop(packages["pyscript"].site_path("LICENSE")).decode()
    python = for_workers("Building the site", precompile.node())
    lab, library = python.pop(LAB), python.pop(LIBRARY)
    first = {name: _for_import_map(name, data) for name, data in (pyscript | python).items()}
    entry = packages["pyscript"].site_path("core.js")
    plug_ins = {name for name, data in pyscript.items() if len(data) < SMALL and name != entry}
    return Assets(
        first | {SETTINGS: text(SETTINGS).encode()},
        {
            LAB: lab,
            EDITOR: zipped(editor),
            LIBRARY: library,
            NOTICES: _notices(apache_licence, licences),
        },
        entry,
        frozenset({*plug_ins, SETTINGS}),
    )


def for_workers(message: str, javascript: precompile.Interpreter | None) -> Files:
    """Pyodide and our three zips, compiled if there is anything to compile them with."""
    packages = runtime.pinned_packages()
    pyodide, pyscript = (runtime.obtain(packages[name], cache_folder()) for name in INTERPRETER)
    console.tell(message)
    app = application()
    guest = {name: app.pop(name) for name in list(app) if name.startswith(FOR_PROGRAMS)}
    guest["later_modules.py"] = app["web/later_modules.py"]
    lab = {name: app.pop(name) for name in list(app) if name.startswith(LAB_ONLY)}
    zips = {APP: zipped(app), LAB: zipped(lab), LIBRARY: zipped(guest)}
    if compiled := precompile.compiled(javascript, pyodide, pyscript, zips):
        standard_library = packages["pyodide"].site_path(precompile.STANDARD_LIBRARY)
        pyodide[standard_library] = compiled.pop(precompile.STANDARD_LIBRARY)
        zips = compiled
    lock = packages["pyodide"].site_path("pyodide-lock.json")  # the game installs no packages
    pyodide[lock] = json.dumps(json.loads(pyodide[lock]) | {"packages": {}}).encode()
    return pyodide | zips


def application() -> Files:
    """The code and data that the page and its workers load from zips."""
    code = tree(DATA / "web", "*.py")
    code |= tree(Path(*engine.__path__), "*.py")
    code |= {f"nobrakes/{name}": data for name, data in tree(HARNESS, "*.py").items()}
    code["nobrakes/__init__.py"] = b""
    scripts = {f"web/{name}": data for name, data in tree(DATA / "web/worker", "*.js").items()}
    return code | scripts | tree(DATA / "boards") | tree(DATA / "mice")


def tree(folder: Path, pattern: str = "*") -> Files:
    paths = (path for path in folder.rglob(pattern) if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def text(name: str) -> str:
    return (DATA / name).read_text(encoding="utf-8")


def markup(name: str) -> str:
    """An HTML file, with the files that it includes."""
    return _INCLUDE.sub(lambda found: markup(found[1]), text(name))


def _editor(packages: list[runtime.Package]) -> tuple[Files, list[str]]:
    """Each package's module under the name that the others import, and their licences."""
    modules, licences = {}, set()
    for package in packages:
        files = runtime.obtain(package, cache_folder())
        licences.add(files.pop(package.site_path("LICENSE")).decode())
        (modules[f"{package.package}.js"],) = files.values()
    return modules, sorted(licences)


def _for_import_map(name: str, data: bytes) -> bytes:
    """A module loaded from a blob has no folder, so its neighbours go by import map names."""
    if not name.endswith((".js", ".mjs")):
        return data
    folder = name.rpartition("/")[0].encode()
    return _SOURCE_MAP.sub(b"", _RELATIVE_IMPORT.sub(b'"' + folder + rb'/\1"', data))


def _notices(apache_licence: str, editor_licences: list[str]) -> bytes:
    ours = [text(name) for name in ("web/licences/NOTICES.txt", "LICENSE")]
    theirs = [text(f"web/licences/{name}.txt") for name in ("MPL-2.0", "PSF")]
    texts = [*ours, apache_licence, *theirs, *editor_licences]
    return f"\n\n{'=' * 78}\n\n".join(texts).encode()
