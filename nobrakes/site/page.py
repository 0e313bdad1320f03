"""index.html, filled in twice: for a web server, and with every file inside it."""

import base64
import gzip
import hashlib
import json
import re
from dataclasses import dataclass

from nobrakes.site import Files

BUILT_MARK = '<script type="application/json" id="manifest">{'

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
        return self._filled("")

    def single_file(self) -> str:
        blocks = (
            f'<script type="text/plain" data-file="{name}">{_packed(name, data)}</script>\n'
            for name, data in self.assets.items()
        )
        return self._filled("".join(blocks))

    def _filled(self, embedded: str) -> str:
        files = {
            name: {"size": len(data), "integrity": integrity(data)}
            for name, data in self.assets.items()
        }
        manifest = json.dumps({"entry": self.entry, "files": files})
        replacements = {
            '<link rel="stylesheet" href="web/style.css">': f"<style>{self.style}</style>",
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


def _packed(name: str, data: bytes) -> str:
    if name.startswith("runtime/") and name.endswith(_MODULE_SUFFIXES):
        # A module loaded from a blob has no folder, so its neighbours go by import map names.
        folder = name.rpartition("/")[0].encode()
        data = _SOURCE_MAP.sub(b"", _RELATIVE_IMPORT.sub(b'"' + folder + rb'/\1"', data))
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()
