"""The browser's side of `web.app.host.Host`."""

import asyncio
import contextlib
import os
from collections.abc import Callable, Iterator
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipimport import zipimporter

import js
from js import Date, document, history, location, matchMedia, navigator
from pyodide.ffi import JsException

from web import later_modules
from web.app.host import Message
from web.browser import site_files
from web.browser.downloads import Downloads
from web.browser.workers import BrowserWorker, Nursery

APPLICATION = str(Path(__file__).parents[2])  # the zip that this module came from
LAB = str(Path(APPLICATION).with_name(site_files.LAB))
BOOTSTRAP = "web/worker/bootstrap.js"


@contextlib.contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # blocked storage may also be null
        raise OSError(str(error)) from None


class LocalStorage:
    def __init__(self) -> None:
        # Every browser on an iPhone is Safari inside. Chrome names WebKit too, but is not.
        is_safari = "AppleWebKit" in navigator.userAgent and "Chrome/" not in navigator.userAgent
        self.expires = is_safari and not matchMedia("(display-mode: standalone)").matches
        self._asking: asyncio.Future[None] | None = None

    def persist(self) -> None:
        async def ask() -> None:
            with contextlib.suppress(JsException, AttributeError):  # absent on plain http
                await navigator.storage.persist()

        self._asking = asyncio.ensure_future(ask())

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
    def __init__(self, after_message: Callable[[], None], complain: Callable[[str], None]) -> None:
        is_hosted = not document.body.hasAttribute("data-single-file")
        self.home = location.origin + location.pathname if is_hosted else ""
        self.storage = LocalStorage()
        self._after_message = after_message
        self._read = lru_cache(lambda archive, path: zipimporter(archive).get_data(path))
        self._has_lab = False
        self._fetching_lab: asyncio.Future[Any] | None = None
        self._nursery = Nursery(self.resource(BOOTSTRAP).decode(), after_message)
        self._downloads = Downloads(complain)
        self._copying: asyncio.Future[None] | None = None

    def resource(self, path: str) -> bytes:
        return self._read(LAB if path.startswith("mice/") else APPLICATION, path)

    def load_lab(self) -> bool:
        if not self._has_lab and (content := site_files.if_arrived(site_files.LAB)):
            Path(LAB).write_bytes(content)
            later_modules.add_submodules(LAB)
            self._has_lab = True
        if self._has_lab:
            return True
        if (fetching := self._fetching_lab) is None:
            self._fetching_lab = asyncio.ensure_future(site_files.array(site_files.LAB))
            self._fetching_lab.add_done_callback(lambda _: self._after_message())
        elif fetching.done():
            self._fetching_lab = None
            raise OSError(str(fetching.exception()))
        return False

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
        self._downloads.save(name, content)

    def start_worker(self, listener: Callable[[Message], None], *, for_mice: bool) -> BrowserWorker:
        return BrowserWorker(self._nursery, listener, for_mice=for_mice)
