"""The files that the running page may ask for, divided by when it needs them."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import engine
from engine import wings
from engine.formats.archives import zipped
from engine.locales import ENGLISH
from nobrakes import runtime
from nobrakes.files import DATA, cache_folder
from nobrakes.site import Files, compiler_files, languages, look, precompile, screens, warm_up
from nobrakes.site.languages import Languages
from nobrakes.site.sources import in_web, text, tree

HARNESS = Path(__file__).parents[1] / "harness"
APP, EDITOR, LIBRARY, QR_CODE = "app.zip", "editor.zip", "library.zip", "qr-code.zip"
WING_ZIPS = tuple(f"{name}.zip" for name in wings.NEEDS)
TRANSLATION = f"{wings.TRANSLATION}.zip"
NOTICES = "third-party-notices.txt"
SETTINGS = "pyscript.toml"
SMALL = 10_000  # A file of fewer bytes is not worth a request.
BOOTSTRAP = "web/worker/bootstrap.js"
WORKERS_FILES = ("lab/sandbox/*.js", "lab/compiler/**/*")
INTERPRETER = ("pyodide", "pyscript")
QR_PACKAGE = "lean-qr"
NOT_EDITOR = (*INTERPRETER, *look.PACKAGES, QR_PACKAGE)  # The other pinned packages are the editor.

_RELATIVE_IMPORT = re.compile(rb'"\./([\w-]+\.js)"')
_SOURCE_MAP = re.compile(rb"//# sourceMappingURL=\S+")


@dataclass(frozen=True)
class Assets:
    first: Files  # These are needed before any screen can be shown.
    later: Files  # They are fetched in this order.
    entry: str  # the name of PyScript's module, which is one of the first files
    small: frozenset[str]  # These are not worth a request each, so the page carries them.
    languages: Languages  # A language's files are fetched only if it is chosen.

    @property
    def everything(self) -> Files:
        return self.first | self.later | self.languages.files


def gathered(compiled: Files, catalogues: Mapping[str, str]) -> Assets:
    """The arguments are what `compiled_python` and `languages.sources` return."""
    packages = runtime.pinned_packages()
    editor, licences = _editor([p for p in packages.values() if p.name not in NOT_EDITOR])
    qr_code, qr_licence = _qr_code(packages[QR_PACKAGE])
    pyscript = runtime.obtain(packages["pyscript"], cache_folder())
    pyscript = {path: data for path, data in pyscript.items() if not path.endswith(".py")}
    apache_licence = pyscript.pop(packages["pyscript"].site_path("LICENSE")).decode()
    python = dict(compiled)
    wing_zips, library = {name: python.pop(name) for name in WING_ZIPS}, python.pop(LIBRARY)
    translation = python.pop(TRANSLATION)
    tables = warm_up.as_json(warm_up.tables(ENGLISH))
    first = {name: _for_import_map(name, data) for name, data in (pyscript | python).items()}
    entry = packages["pyscript"].site_path("core.js")
    plug_ins = {name for name, data in pyscript.items() if len(data) < SMALL and name != entry}
    return Assets(
        first | {SETTINGS: text(SETTINGS).encode(), warm_up.FILE_NAME: tables},
        {
            **wing_zips,
            QR_CODE: zipped(qr_code),
            EDITOR: zipped(editor),
            LIBRARY: library,
            NOTICES: _notices(apache_licence, [*look.licences(), qr_licence, *licences]),
        },
        entry,
        frozenset({*plug_ins, SETTINGS, warm_up.FILE_NAME}),
        languages.built(catalogues, translation),
    )


def compiled_python() -> Files:
    """Returns Pyodide and our own zips, compiled."""
    packages = runtime.pinned_packages()
    pyodide, pyscript = (runtime.obtain(packages[name], cache_folder()) for name in INTERPRETER)
    contents: dict[str, Files] = {name: {} for name in (APP, *WING_ZIPS, TRANSLATION, LIBRARY)}
    for path, data in pyscript.items():
        if path.endswith(".py"):
            contents[APP][f"pyscript/{Path(path).name}"] = data
    for path, data in application().items():
        contents[zip_for(path)][path] = data
    zips = precompile.compiled(pyodide, {n: zipped(files) for n, files in contents.items()})
    pyodide[path_of(precompile.STANDARD_LIBRARY, pyodide)] = zips.pop(precompile.STANDARD_LIBRARY)
    lock = path_of("pyodide-lock.json", pyodide)  # The game installs no packages.
    pyodide[lock] = json.dumps(json.loads(pyodide[lock]) | {"packages": {}}).encode()
    return pyodide | zips


def zip_for(path: str) -> str:
    """Which zip a file goes into, and so when it is fetched, follows from its folder."""
    top, folder, *_ = path.split("/")
    if top == "nobrakes":  # The harness runs in a program's own Python, which has only the library.
        return LIBRARY
    if top == "mice":
        return f"{wings.LAB}.zip"
    if top != "boards" and folder in (*wings.NEEDS, wings.TRANSLATION):
        return f"{folder}.zip"
    return APP


def application() -> Files:
    """Returns the code and data that the page and its workers load from zips."""
    files = tree(Path(*engine.__path__), "*.py") | tree(DATA / "web", "*.py")
    for_workers = [path for pattern in WORKERS_FILES for path in in_web(pattern)]
    files |= {path: text(path).encode() for path in (BOOTSTRAP, *for_workers)}
    files |= {f"nobrakes/{path}": data for path, data in tree(HARNESS, "*.py").items()}
    files |= screens.lab_screens() | {compiler_files.SCRIPT: compiler_files.page_script()}
    return files | {"nobrakes/__init__.py": b""} | tree(DATA / "boards") | tree(DATA / "mice")


def path_of(ending: str, files: Files) -> str:
    return next(path for path in files if path.endswith(ending))


def _editor(packages: list[runtime.Package]) -> tuple[Files, list[str]]:
    """Returns each package's module under the name that the others import, and their licences."""
    modules, licences = {}, set()
    for package in packages:
        files = runtime.obtain(package, cache_folder())
        licences.add(files.pop(package.site_path("LICENSE")).decode())
        (modules[f"{package.package}.js"],) = files.values()
    return modules, sorted(licences)


def _qr_code(package: runtime.Package) -> tuple[Files, str]:
    """Returns the package's modules, and its licence."""
    files = runtime.obtain(package, cache_folder())
    licence = files.pop(package.site_path("LICENSE")).decode()
    return {f"{Path(path).stem}.js": data for path, data in files.items()}, licence


def _for_import_map(name: str, data: bytes) -> bytes:
    """A module loaded from a blob has no folder, so its neighbours go by import map names."""
    if not name.endswith((".js", ".mjs")):
        return data
    folder = name.rpartition("/")[0].encode()
    return _SOURCE_MAP.sub(b"", _RELATIVE_IMPORT.sub(b'"' + folder + rb'/\1"', data))


def _notices(apache_licence: str, other_licences: list[str]) -> bytes:
    ours = [text(name) for name in ("web/licences/NOTICES.txt", "LICENSE")]
    theirs = [text(f"web/licences/{name}.txt") for name in ("MPL-2.0", "PSF")]
    texts = [*ours, apache_licence, *theirs, *other_licences]
    return f"\n\n{'=' * 78}\n\n".join(texts).encode()
