"""Assembling the static site from the sources and the runtime."""

import hashlib
import json
import re
import zipfile
from collections.abc import Callable
from pathlib import Path

from engine.errors import InputError
from engine.formats.archives import zipped
from nobrakes import runtime
from nobrakes.files import DATA, cache_folder, write_whole
from nobrakes.site import Files, assets, unzipped
from nobrakes.site.assets import text, tree
from nobrakes.site.page import BUILT_MARK, INSTALL_FILES, SINGLE_FILE, SitePage, integrity
from nobrakes.site.server import CONTENT_TYPES

SERVICE_WORKER = "service-worker.js"
LOADER = (
    *("files.js", "offline.js", "records.js"),
    *(f"warm_up/{name}.js" for name in ("game", "board", "screen", "waiting")),
    "start.js",
)
BUILDS_KEPT = 3

# A first visit does without comments and indentation. The HTML's one-word comments are slots.
_SPARE_IN_STYLE = re.compile(r"/\*.*?\*/|^\s+", re.DOTALL | re.MULTILINE)
_SPARE_IN_SCRIPT = re.compile(r"^\s*//.*\n|(?<=[;,{]) // .*|^\s+", re.MULTILINE)
_SPARE_IN_MARKUP = re.compile(r"<!-- (?!\w+ -->).*?-->|^\s+(?=<)", re.DOTALL | re.MULTILINE)


def write_site(folder: Path) -> None:
    index = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: it is a file; --out takes a folder")
    if index.exists() and BUILT_MARK.encode() not in index.read_bytes():
        raise InputError(f"{index}: it is not an earlier build; choose another folder with --out")
    for name, data in cached_site().items():
        write_whole(folder / name, data)


def cached_site() -> Files:
    return cached("sites", _site)


def cached(kind: str, make: Callable[[], Files]) -> Files:
    """Returns files that are made from the sources, and afresh only if one of those has changed."""
    folder = cache_folder() / kind
    path = folder / f"{_fingerprint()}.zip"
    try:
        return unzipped(path.read_bytes())
    except (FileNotFoundError, zipfile.BadZipFile):
        files = make()
    write_whole(path, zipped(files, zipfile.ZIP_STORED))
    for stale in sorted(folder.glob("*.zip"), key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
        stale.unlink(missing_ok=True)
    return files


def _site() -> Files:
    page = SitePage(
        template=_SPARE_IN_MARKUP.sub("", assets.page_markup()),
        style=_SPARE_IN_STYLE.sub("", assets.page_style()),
        loader=_SPARE_IN_SCRIPT.sub("", "\n".join(text(f"web/loader/{name}") for name in LOADER)),
        assets=assets.gathered(),
    )
    single_file = page.single_file().encode()
    hosted = page.served | {"index.html": page.hosted(single_file).encode()}
    hosted |= {name: (DATA / "web" / "install" / name).read_bytes() for name in INSTALL_FILES}
    return hosted | {SERVICE_WORKER: _service_worker(hosted), SINGLE_FILE: single_file}


def _service_worker(files: Files) -> bytes:
    """It holds every file's hash, so that any change to the site is a new release."""
    release = json.dumps({name: integrity(data) for name, data in sorted(files.items())})
    script = text(f"web/install/{SERVICE_WORKER}").replace("{/* files */}", release)
    return script.replace("{/* types */}", json.dumps(CONTENT_TYPES)).encode()


def _fingerprint() -> str:
    sources = assets.application() | tree(DATA / "web") | tree(Path(__file__).parent)
    sources |= {name: text(name).encode() for name in ("index.html", "pyscript.toml", "LICENSE")}
    sources["pins"] = runtime.PINS.read_bytes()
    return hashlib.sha256(zipped(sources, zipfile.ZIP_STORED)).hexdigest()[:16]
