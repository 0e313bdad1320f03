"""The browser's side of `web.shell.host.Host`."""

import asyncio
import contextlib
import encodings
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipimport import zipimporter

from js import CSSStyleSheet, Date, document, history, language, location, navigator, performance
from pyodide.ffi import JsException, create_proxy

from engine.wings import LAB, LAB_MARKUP, LAB_STYLE
from engine.wire import WorkerKind
from web.browser import site_files
from web.browser.downloads import Downloads
from web.browser.languages import BrowserLanguages
from web.browser.storage import BrowserStorage
from web.browser.workers import BrowserWorker, WorkerFactory
from web.mounting import mount

APPLICATION = str(Path(__file__).parents[2])  # the zip that this module came from
WORKERS_A_GIGABYTE = 2
BOOTSTRAP = "web/worker/bootstrap.js"


def _cores() -> int:
    """Counts no more than there is memory for, if the browser says how much it has."""
    cores = int(getattr(navigator, "hardwareConcurrency", 1))
    gigabytes = getattr(navigator, "deviceMemory", cores)
    return max(min(cores, int(gigabytes * WORKERS_A_GIGABYTE)), 1)


class BrowserHost:
    def __init__(
        self, records: Any, after_message: Callable[[], None], complain: Callable[[str], None]
    ) -> None:
        is_hosted = not document.body.hasAttribute("data-single-file")
        self.home = location.origin + location.pathname if is_hosted else ""
        self.storage = BrowserStorage(records, after_message)
        self.cores = _cores()
        self.has_share_sheet = hasattr(navigator, "share")
        self._after_message = after_message
        self._read = lru_cache(lambda archive, path: zipimporter(archive).get_data(path))
        self._wings: dict[str, str] = {}  # the path of each zip that has been mounted
        self._wants_library = False
        self._hold_page = create_proxy(lambda event: event.preventDefault())
        self._workers = WorkerFactory(self.resource(BOOTSTRAP).decode(), after_message)
        self._downloads = Downloads(complain)
        self._attempts: set[asyncio.Future[None]] = set()
        self.languages = BrowserLanguages(self._attempt)

    @property
    def is_outdated(self) -> bool:
        return site_files.is_outdated()

    def resource(self, path: str) -> bytes:
        return self._read(self._wings[LAB] if path.startswith("mice/") else APPLICATION, path)

    def has_wing(self, name: str) -> bool:
        if name not in self._wings and (content := site_files.if_arrived(f"{name}.zip")):
            self._wings[name] = f"/{name}.zip"
            Path(self._wings[name]).write_bytes(content)
            mount(self._wings[name])
            if name == LAB:
                self._add_lab_screens()
        return name in self._wings

    def _add_lab_screens(self) -> None:
        markup, style = (self._read(self._wings[LAB], path) for path in (LAB_MARKUP, LAB_STYLE))
        document.body.append(language.parsed(markup.decode()))
        # The security policy forbids another <style>, but not a sheet that a script makes.
        sheet = CSSStyleSheet.new()
        sheet.replaceSync(style.decode())
        document.adoptedStyleSheets.push(sheet)

    def fetch_wings(self, names: Sequence[str], on_done: Callable[[bool], object]) -> None:
        self._attempt(
            lambda: asyncio.gather(*(site_files.array(f"{n}.zip") for n in names)), on_done
        )

    def fetch_served(self, name: str, on_done: Callable[[bytes | None], object]) -> None:
        content: list[bytes | None] = [None]

        async def fetch() -> None:
            content[0] = await site_files.served(name)

        self._attempt(fetch, lambda _: on_done(content[0]))

    def fetch_date(self, on_done: Callable[[str, str], object]) -> None:
        headers = ["", ""]

        async def fetch() -> None:
            headers[:] = await site_files.date_and_age(self.home, self.seed())

        self._attempt(fetch, lambda _: on_done(*headers))

    def seed(self) -> int:
        return int.from_bytes(os.urandom(8))

    def now(self) -> float:
        return float(Date.now()) / 1000

    def uptime(self) -> float:
        return float(performance.now()) / 1000

    def today(self) -> date:
        return self.local_time().date()

    def local_time(self, moment: float | None = None) -> datetime:
        time = Date.new(1000 * (self.now() if moment is None else float(moment)))
        day = time.getFullYear(), time.getMonth() + 1, time.getDate()
        return datetime(*day, time.getHours(), time.getMinutes(), time.getSeconds())

    def moment_of(self, local_time: datetime) -> float:
        return float(Date.parse(local_time.isoformat(timespec="seconds"))) / 1000

    def set_address(self, address: str, *, replace: bool) -> None:
        """The entry's state marks it as one that the page has seen."""
        with contextlib.suppress(JsException):  # Safari refuses more than a few a second.
            (history.replaceState if replace else history.pushState)(True, "", address)

    def go_back(self) -> None:
        history.back()

    def ask_before_leaving(self, *, is_asking: bool) -> None:
        document.defaultView.onbeforeunload = self._hold_page if is_asking else None

    def copy(self, text: str, on_done: Callable[[bool], object]) -> None:
        self._attempt(lambda: navigator.clipboard.writeText(text), on_done)

    def share(self, text: str, on_done: Callable[[bool], object]) -> None:
        async def share() -> None:
            try:
                await navigator.share(text=text)
            except JsException as error:
                if error.name != "AbortError":  # The player closed the sheet.
                    raise

        self._attempt(share, on_done)

    def download(self, name: str, content: bytes) -> None:
        self._downloads.save(name, content)

    def start_worker(self, listener: Callable[[str], None], kind: WorkerKind) -> BrowserWorker:
        if kind is not WorkerKind.SOLVER and not self._wants_library:
            self._wants_library = True
            self._attempt(self._add_library, self._after_library)
        return BrowserWorker(self._workers, listener, kind)

    async def _add_library(self) -> None:
        """The editor needs the library's codecs, for a file that names an encoding."""
        Path("/", site_files.LIBRARY).write_bytes(await site_files.read(site_files.LIBRARY))
        # Both of these remember what they have failed to find.
        sys.path_importer_cache.clear()
        encodings._cache.clear()  # noqa: SLF001

    def _after_library(self, has_arrived: bool) -> None:
        self._wants_library = has_arrived

    def _attempt(
        self, step: Callable[[], Awaitable[object]], on_done: Callable[[bool], object]
    ) -> None:
        async def attempt() -> None:
            try:
                await step()
            except (JsException, AttributeError):  # Plain http has no clipboard.
                on_done(False)
            else:
                on_done(True)
            self._after_message()

        self._attempts.add(task := asyncio.ensure_future(attempt()))
        task.add_done_callback(self._attempts.discard)
