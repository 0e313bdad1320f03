"""Assembling the static site from the sources and the runtime."""

import hashlib
import json
import shutil
import zipfile
from pathlib import Path

import engine
from engine.archives import zipped
from engine.errors import InputError
from engine.ricochet import read_puzzle
from nobrakes import console
from nobrakes.files import CLASSIC_BOARD, DATA, cache_folder, write_whole
from nobrakes.site import Files, precompile, runtime, unzipped
from nobrakes.site.page import BUILT_MARK, Page, integrity
from nobrakes.site.poster import poster

SINGLE_FILE = "nobrakes.html"
NOTICES = "third-party-notices.txt"
BOOTSTRAP = "web/worker/bootstrap.js"
SERVICE_WORKER = "service-worker.js"
INSTALL_FILES = ("app.webmanifest", "icon-192.png", "icon-512.png")
INTERPRETER = ("pyodide", "pyscript")  # the other pinned packages are the editor
EDITOR = "editor.zip"
SITES_KEPT = 3


def write_site(folder: Path) -> None:
    index = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: it is a file; --out takes a folder")
    if index.exists() and BUILT_MARK.encode() not in index.read_bytes():
        raise InputError(f"{index}: it is not an earlier build; choose another folder with --out")
    for name, data in cached_site().items():
        write_whole(folder / name, data)


def cached_site() -> Files:
    """The site, built afresh only if a source has changed."""
    sites = cache_folder() / "sites"
    cached = sites / f"{_fingerprint()}.zip"
    try:
        return unzipped(cached.read_bytes())
    except (FileNotFoundError, zipfile.BadZipFile):
        site = _site()
    write_whole(cached, zipped(site, zipfile.ZIP_STORED))
    for stale in sorted(sites.glob("*.zip"), key=lambda path: path.stat().st_mtime)[:-SITES_KEPT]:
        stale.unlink(missing_ok=True)
    return site


def _site() -> Files:
    packages = runtime.pinned_packages()
    pyodide = runtime.obtain(packages["pyodide"], cache_folder())
    assets = pyodide | runtime.obtain(packages["pyscript"], cache_folder())
    editor, editor_licences = _editor([p for p in packages.values() if p.name not in INTERPRETER])
    console.tell("Building the site")
    apache_licence = assets.pop(packages["pyscript"].site_path("LICENSE"))
    assets[NOTICES] = _notices(apache_licence, editor_licences)
    assets[EDITOR] = zipped(editor)
    assets["app.zip"] = zipped(_application())
    if bytecode := precompile.compiled(pyodide, assets["app.zip"]):
        standard_library = packages["pyodide"].site_path(precompile.STANDARD_LIBRARY)
        assets[standard_library], assets["app.zip"] = bytecode
    assets["pyscript.toml"] = _text("pyscript.toml").encode()
    page = Page(
        template=_text("index.html").replace("<!-- dialogs -->", _text("web/dialogs.html")),
        style=_text("web/style.css"),
        loader=_text("web/loader.js"),
        poster=poster(read_puzzle(CLASSIC_BOARD.read_bytes())),
        assets=assets,
        entry=packages["pyscript"].site_path("core.js"),
    )
    hosted = assets | {"index.html": page.hosted().encode()}
    hosted |= {name: (DATA / "web" / "install" / name).read_bytes() for name in INSTALL_FILES}
    return hosted | {
        SERVICE_WORKER: _service_worker(hosted),
        SINGLE_FILE: page.single_file().encode(),
    }


def _service_worker(files: Files) -> bytes:
    """With every file's hash inside it, so that any change to the site is a new release."""
    release = json.dumps({name: integrity(data) for name, data in sorted(files.items())})
    return _text(f"web/install/{SERVICE_WORKER}").replace("{/* files */}", release).encode()


def _application() -> Files:
    """The Python code and data that the page imports from."""
    python = _tree(Path(engine.__file__).parent, "*.py") | _tree(DATA / "web", "*.py")
    return (
        python
        | {BOOTSTRAP: _text(BOOTSTRAP).encode()}
        | _tree(DATA / "boards")
        | _tree(DATA / "mice")
    )


def _editor(packages: list[runtime.Package]) -> tuple[Files, list[str]]:
    """Each package's module under the name that the others import, and their licences."""
    modules, licences = {}, set()
    for package in packages:
        files = runtime.obtain(package, cache_folder())
        licences.add(files.pop(package.site_path("LICENSE")).decode())
        (modules[f"{package.package}.js"],) = files.values()
    return modules, sorted(licences)


def _notices(apache_licence: bytes, editor_licences: list[str]) -> bytes:
    ours = [_text(name) for name in ("web/licences/NOTICES.txt", "LICENSE")]
    theirs = [_text(f"web/licences/{name}.txt") for name in ("MPL-2.0", "PSF")]
    texts = [*ours, apache_licence.decode(), *theirs, *editor_licences]
    return f"\n\n{'=' * 78}\n\n".join(texts).encode()


def _fingerprint() -> str:
    sources = _application() | _tree(DATA / "web") | _tree(Path(__file__).parent)
    sources |= {name: _text(name).encode() for name in ("index.html", "pyscript.toml", "LICENSE")}
    sources["node"] = (shutil.which("node") or "").encode()  # installing it makes a faster site
    return hashlib.sha256(zipped(sources, zipfile.ZIP_STORED)).hexdigest()[:16]


def _tree(folder: Path, pattern: str = "*") -> Files:
    paths = (path for path in folder.rglob(pattern) if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def _text(name: str) -> str:
    return (DATA / name).read_text(encoding="utf-8")
