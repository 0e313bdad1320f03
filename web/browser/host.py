"""The browser's side of `web.app.host.Host`."""

import os
from pathlib import Path
from zipimport import zipimporter

from js import document

APPLICATION = str(Path(__file__).parents[2])  # the zip that this module came from


class BrowserHost:
    def __init__(self) -> None:
        self.is_hosted = not document.body.hasAttribute("data-single-file")

    def resource(self, path: str) -> bytes:
        return zipimporter(APPLICATION).get_data(path)

    def seed(self) -> int:
        return int.from_bytes(os.urandom(8))
