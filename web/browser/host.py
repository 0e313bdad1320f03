"""The browser's side of `web.app.host.Host`."""

import asyncio
import contextlib
import os
from collections.abc import Callable, Iterator
from datetime import date
from functools import lru_cache
from pathlib import Path
from zipimport import zipimporter

import js
from js import URL, Blob, Date, document, history, location, navigator
from pyodide.ffi import JsException, to_js

from web.app.host import Message
from web.browser.workers import BrowserWorker, Nursery

APPLICATION = str(Path(__file__).parents[2])  # the zip that this module came from
BOOTSTRAP = "web/worker/bootstrap.js"


@contextlib.contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # blocked storage may also be null
        raise OSError(str(error)) from None


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _as_os_error():
            value = js.localStorage.getItem(key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with _as_os_error():
            js.localStorage.setItem(key, value)

    def names(self) -> list[str]:
        with _as_os_error():
            return list(js.Object.keys(js.localStorage))


class BrowserHost:
    def __init__(self, after_message: Callable[[], None]) -> None:
        is_hosted = not document.body.hasAttribute("data-single-file")
        self.home = location.origin + location.pathname if is_hosted else ""
        self.storage = LocalStorage()
        self._read = lru_cache(zipimporter(APPLICATION).get_data)
        self._nursery = Nursery(self.resource(BOOTSTRAP).decode(), after_message)
        self._download_url = ""
        self._copying: asyncio.Future[None] | None = None

    def resource(self, path: str) -> bytes:
        return self._read(path)

    def seed(self) -> int:
        return int.from_bytes(os.urandom(8))

    def now(self) -> float:
        return float(Date.now()) / 1000

    def today(self) -> date:
        now = Date.new()
        return date(now.getFullYear(), now.getMonth() + 1, now.getDate())

    def set_address(self, address: str, *, replace: bool) -> None:
        with contextlib.suppress(JsException):  # Safari refuses more than a few a second
            (history.replaceState if replace else history.pushState)(None, "", address)

    def copy(self, text: str) -> None:
        async def write() -> None:
            try:
                await navigator.clipboard.writeText(text)
            except (JsException, AttributeError):  # refused, or absent on plain http
                js.prompt("Copy this:", text)

        self._copying = asyncio.ensure_future(write())

    def download(self, name: str, content: bytes) -> None:
        URL.revokeObjectURL(self._download_url)
        link = document.createElement("a")
        link.href = self._download_url = URL.createObjectURL(Blob.new(to_js([content])))
        link.download = name
        link.click()

    def start_worker(self, listener: Callable[[Message], None]) -> BrowserWorker:
        return BrowserWorker(self._nursery, listener)
