"""index.html, filled in twice: for a web server, and with every file inside it."""

import base64
import gzip
import hashlib
import json
import re
import zipfile
from dataclasses import dataclass

from engine.archives import zipped
from nobrakes.site import Files, unzipped

BUILT_MARK = '<script type="application/json" id="manifest">{'

_APP_LINKS = (
    '<link rel="manifest" href="app.webmanifest">\n'
    '<link rel="apple-touch-icon" href="icon-192.png">'
)
_MODULE_SUFFIXES = (".js", ".mjs")
_RELATIVE_IMPORT = re.compile(rb'"\./([\w-]+\.js)"')
_SOURCE_MAP = re.compile(rb"//# sourceMappingURL=\S+")


@dataclass(frozen=True)
class Page:
    template: str
    style: str
    loader: str
    poster: str
    assets: Files  # everything that the running page may ask for
    entry: str  # PyScript's module, among the assets

    def hosted(self) -> str:
        # Workers inherit the policy, and they are made from data: addresses.
        return self._filled(self.assets, "'self' blob: data:", head=_APP_LINKS)

    def single_file(self) -> str:
        assets = {name: _for_embedding(name, data) for name, data in self.assets.items()}
        blocks = (
            f'<script type="text/plain" data-file="{name}">{_packed(data)}</script>\n'
            for name, data in assets.items()
        )
        # The loader adds an import map of blob addresses, which no hash could name in advance.
        # It then adds a second policy, without this nonce.
        return self._filled(assets, "'nonce-importmap' blob: data:", embedded="".join(blocks))

    def _filled(self, assets: Files, scripts: str, *, head: str = "", embedded: str = "") -> str:
        own = "'none'" if embedded else "'self'"
        policy = {
            "default-src": "'none'",
            # PyScript builds functions from text, and so needs eval.
            "script-src": f"'{integrity(self.loader.encode())}' {scripts} 'unsafe-eval'",
            "style-src": f"'{integrity(self.style.encode())}'",
            "img-src": "data:" if embedded else "'self' data:",
            "worker-src": "data:" if embedded else "'self' data:",
            "connect-src": own,
            "manifest-src": own,
            "base-uri": "'none'",
            "form-action": "'none'",
        }
        rules = "; ".join(f"{name} {sources}" for name, sources in policy.items())
        files = {n: {"size": len(data), "integrity": integrity(data)} for n, data in assets.items()}
        manifest = json.dumps({"entry": self.entry, "files": files})
        replacements = {
            '<link rel="stylesheet" href="web/style.css">': f"<style>{self.style}</style>",
            "<!-- policy -->": f'<meta http-equiv="Content-Security-Policy" content="{rules}">',
            "<!-- app -->": head,
            "<!-- poster -->": self.poster,
            BUILT_MARK.removesuffix("{"): BUILT_MARK.removesuffix("{") + manifest,
            '<script src="web/loader.js"></script>': f"{embedded}<script>{self.loader}</script>",
        }
        html = self.template
        for slot, content in replacements.items():
            before, after = html.split(slot)
            html = before + content + after
        return html


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _for_embedding(name: str, data: bytes) -> bytes:
    if name.endswith(".zip"):  # gzip over the whole archive beats zip's file by file
        return zipped(unzipped(data), zipfile.ZIP_STORED)
    if not (name.startswith("runtime/") and name.endswith(_MODULE_SUFFIXES)):
        return data
    # A module loaded from a blob has no folder, so its neighbours go by import map names.
    folder = name.rpartition("/")[0].encode()
    return _SOURCE_MAP.sub(b"", _RELATIVE_IMPORT.sub(b'"' + folder + rb'/\1"', data))


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()
