"""Handing files to the player."""

import asyncio
from collections.abc import Callable
from typing import Any

from js import URL, Blob, document
from pyodide.ffi import JsException, create_proxy, to_js

from web.browser import site_files
from web.shell import words


class Downloads:
    def __init__(self, on_failure: Callable[[str], None]) -> None:
        self._on_failure = on_failure
        self._address = ""
        self._fetching: asyncio.Future[None] | None = None
        self._link = document.getElementById("download")
        self._link.onclick = create_proxy(self._on_click)

    def save(self, name: str, content: bytes) -> None:
        self._save_blob(name, Blob.new(to_js([content])))

    def _save_blob(self, name: str, blob: Any) -> None:
        URL.revokeObjectURL(self._address)
        link = document.createElement("a")
        link.href = self._address = URL.createObjectURL(blob)
        link.download = name
        link.click()

    def _on_click(self, event: Any) -> None:
        event.preventDefault()  # A browser's own download can fail without a word.
        if self._fetching is None or self._fetching.done():
            self._fetching = asyncio.ensure_future(self._fetch_single_file())

    async def _fetch_single_file(self) -> None:
        try:
            self._save_blob(self._link.getAttribute("href"), await site_files.single_file())
        except JsException:
            self._on_failure(words.DOWNLOAD_FAILED)
