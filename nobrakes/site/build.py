"""Assembling the static site from the sources and the runtime."""

import hashlib
import html
import json
import re
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from engine.errors import InputError
from engine.formats.archives import zipped
from nobrakes import compiler, console, runtime
from nobrakes.files import DATA, cache_folder, resource, write_whole
from nobrakes.site import Files, assets, compiler_files, languages, screens, unzipped
from nobrakes.site.page import BUILT_MARK, INSTALL_FILES, SINGLE_FILE, SitePage, integrity
from nobrakes.site.server import CONTENT_TYPES
from nobrakes.site.sources import text, tree

SERVICE_WORKER = "service-worker.js"
LOADER = (
    *("files.js", "offline.js", "records.js", "markup_words.js", "language.js"),
    *(f"warm_up/{name}.js" for name in ("game", "board", "screen", "waiting")),
    "start.js",
)
PREVIEW = "preview.png"
BUILDS_KEPT = 3
EXAMPLE_ADDRESS = "https://example.org/no-brakes/"

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+(/[^\s?#]*)?(?<!\.html)")
# A first visit does without comments and indentation.
_SPARE_IN_SCRIPT = re.compile(r"^\s*//.*\n|(?<=[;,{]) // .*|^\s+", re.MULTILINE)


def write_site(folder: Path, address: str = "", *, with_compiler: bool = False) -> None:
    """`address` is where the site will be hosted, if that is known."""
    if address and not _WEB_ADDRESS.fullmatch(address):
        raise InputError(f"--address takes a folder's web address, such as {EXAMPLE_ADDRESS}")
    index = folder / "index.html"
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: it is a file; --out takes a folder")
    if index.exists() and BUILT_MARK.encode() not in index.read_bytes():
        raise InputError(f"{index}: it is not an earlier build; choose another folder with --out")
    # The service worker is made without the compiler, so that it does not fetch that.
    site = _hosted_at(address, cached_site())
    if with_compiler:
        site = compiler_files.packed() | site
    for name, data in site.items():
        write_whole(folder / name, data)


def cached_site() -> Files:
    return _cached("sites", lambda: site_with(languages.sources()), "Building the site")


def cached_python(announcement: str = "") -> Files:
    """The site and the terminal's sandbox share this, which is most of the wait for either."""
    return _cached("pythons", assets.compiled_python, announcement)


def _cached(kind: str, make: Callable[[], Files], announcement: str) -> Files:
    """Returns files that are made from the sources, and afresh only if one of those has changed."""
    folder = cache_folder() / kind
    path = folder / f"{_fingerprint()}.zip"
    try:
        return unzipped(path.read_bytes())
    except (FileNotFoundError, zipfile.BadZipFile):
        if announcement:
            console.tell(announcement)
        files = make()
    write_whole(path, zipped(files, zipfile.ZIP_STORED))
    for stale in sorted(folder.glob("*.zip"), key=lambda path: path.stat().st_mtime)[:-BUILDS_KEPT]:
        stale.unlink(missing_ok=True)
    return files


def site_with(catalogues: Mapping[str, str]) -> Files:
    """`catalogues` has the text of each language's .po file, by its code."""
    page = SitePage(
        template=screens.page_markup(),
        style=screens.page_style(),
        loader=_SPARE_IN_SCRIPT.sub("", "\n".join(text(f"web/loader/{name}") for name in LOADER)),
        hosted_head=screens.lean_markup(text("web/install/head.part.html")),
        assets=assets.gathered(cached_python(), catalogues),
    )
    single_file = page.single_file().encode()
    hosted = page.served | {"index.html": page.hosted(single_file).encode()}
    hosted |= {name: resource(f"web/install/{name}") for name in (*INSTALL_FILES, PREVIEW)}
    return hosted | {SERVICE_WORKER: _service_worker(hosted), SINGLE_FILE: single_file}


def _hosted_at(address: str, site: Files) -> Files:
    """The services that show a link's preview want the picture's whole address."""
    if not address:
        return site
    whole = html.escape(f"{address.rstrip('/')}/{PREVIEW}")
    page = site["index.html"].replace(f'"{PREVIEW}"'.encode(), f'"{whole}"'.encode())
    site = site | {"index.html": page}
    return site | {SERVICE_WORKER: _service_worker(site)}


def _service_worker(files: Files) -> bytes:
    """It holds every file's hash, so that any change to the site is a new release."""
    kept = sorted(files.keys() - {PREVIEW, SERVICE_WORKER, SINGLE_FILE})
    release = json.dumps({name: integrity(files[name]) for name in kept})
    script = text(f"web/install/{SERVICE_WORKER}").replace("{/* files */}", release)
    script = script.replace("/* compiler */", compiler.pinned().version)
    return script.replace("{/* types */}", json.dumps(CONTENT_TYPES)).encode()


def _fingerprint() -> str:
    sources = assets.application() | tree(DATA / "web") | tree(Path(__file__).parent)
    sources |= {name: text(name).encode() for name in ("index.html", "pyscript.toml", "LICENSE")}
    sources |= {code: source.encode() for code, source in languages.sources().items()}
    sources["pins"] = runtime.PINS.read_bytes()
    return hashlib.sha256(zipped(sources, zipfile.ZIP_STORED)).hexdigest()[:16]
