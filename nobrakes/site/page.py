"""index.html, filled in twice: for a web server, and with every file inside it."""

import base64
import gzip
import hashlib
import json
import zipfile
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import quote

from engine.formats.archives import zipped
from engine.wings import NEEDS
from nobrakes.site import Files, unzipped
from nobrakes.site.assets import APP, WING_ZIPS, Assets, path_of
from nobrakes.site.precompile import STANDARD_LIBRARY
from nobrakes.site.sources import text

BUILT_MARK = '<script type="application/json" id="manifest">{'
SINGLE_FILE = "nobrakes.html"
PACKED = ".bin"  # gzip, under a suffix that no host takes as a sign to unpack it
INSTALL_FILES = ("app.webmanifest", "icon-192.png", "icon-512.png")

_STYLE_LINK = '<link rel="stylesheet" href="web/shell/style/tokens.css">'


@dataclass(frozen=True)
class SitePage:
    template: str
    style: str
    loader: str
    hosted_head: str
    assets: Assets

    @cached_property
    def served(self) -> Files:
        """The assets that the hosted page does not carry inside it, by their paths on the host."""
        files = self.assets.everything
        for name in self.assets.small:
            del files[name]
        catalogues = [name for name in self.assets.languages.files if name.endswith(".zip")]
        for name in (path_of(STANDARD_LIBRARY, files), APP, *WING_ZIPS, *catalogues):
            files[name + PACKED] = _packed(_solid(files.pop(name)))
        return files

    def hosted(self, single_file: bytes) -> str:
        files = {
            path.removesuffix(PACKED): _entry(data, _packed(data)) | {"path": path}
            for path, data in self.served.items()
        }
        files[SINGLE_FILE] = _entry(single_file, gzip.compress(single_file, 1))
        return self._filled(files)

    def single_file(self) -> str:
        return self._filled({})

    def _filled(self, served: dict[str, dict[str, object]]) -> str:
        """Any asset that is not served is embedded."""
        files, embedded = dict(served), ""
        for name, data in self.assets.everything.items():
            if name not in served:
                files[name], block = _embedded(name, data)
                embedded += block
        own = "'self'" if served else ""
        loader = integrity(self.loader.encode())
        policy = {
            "default-src": "'none'",
            # The loader adds an import map of blob addresses, which no hash could name in advance,
            # and then a second policy without the nonce. Workers, which inherit the policy, are
            # made from data: addresses. PyScript builds functions from text.
            "script-src": f"'{loader}' 'nonce-importmap' blob: data: 'unsafe-eval'",
            "style-src": f"'{integrity(self.style.encode())}'",
            "img-src": f"data: {own}",
            "font-src": "data:",
            "worker-src": f"data: {own}",
            "connect-src": own or "'none'",
            "manifest-src": own or "'none'",
            "base-uri": "'none'",
            "form-action": "'none'",
        }
        rules = "; ".join(f"{name} {sources.strip()}" for name, sources in policy.items())
        manifest = {
            "entry": self.assets.entry,
            "first": list(self.assets.first),
            "later": list(self.assets.later),
            "wings": {wing: [f"{name}.zip" for name in names] for wing, names in NEEDS.items()},
            "languages": self.assets.languages.names,
            "singleFile": SINGLE_FILE,
            "isSingleFile": not served,
            "installed": ["index.html", *INSTALL_FILES],
            "files": files,
        }
        replacements = {
            _STYLE_LINK: f"<style>{self.style}</style>",
            "<!-- policy -->": f'<meta http-equiv="Content-Security-Policy" content="{rules}">',
            "<!-- icon -->": f'<link rel="icon" href="{_icon()}">',
            "<!-- app -->": self.hosted_head if served else "",
            BUILT_MARK.removesuffix("{"): BUILT_MARK.removesuffix("{") + json.dumps(manifest),
            '<script src="web/loader/start.js">': f"{embedded}<script>{self.loader}",
        }
        html = self.template
        for slot, content in replacements.items():
            before, after = html.split(slot)
            html = before + content + after
        return html


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _icon() -> str:
    return "data:image/svg+xml," + quote(" ".join(text("web/install/icon.svg").split()))


def _entry(data: bytes, packed: bytes) -> dict[str, object]:
    return {"size": len(data), "transferSize": len(packed), "integrity": integrity(data)}


def _solid(archive: bytes) -> bytes:
    """Stores its files uncompressed, since gzip over the whole archive beats zip's file by file."""
    return zipped(unzipped(archive), zipfile.ZIP_STORED)


@cache
def _packed(data: bytes) -> bytes:
    """The hosted page and the single file have most files in common, and this takes seconds."""
    return gzip.compress(data, mtime=0)


def _embedded(name: str, data: bytes) -> tuple[dict[str, object], str]:
    """Returns a file's entry in the manifest, and its block in the page."""
    data = _solid(data) if name.endswith(".zip") else data
    packed = _packed(data)
    encoded = base64.b64encode(packed).decode()
    block = f'<script type="text/plain" data-file="{name}">{encoded}</script>\n'
    return _entry(data, packed) | {"isEmbedded": True}, block
