"""Workers with no network and no storage, hosted and from a file alike.

A worker made from a data: URL has no origin, and so no storage. It inherits the security policy of
the frame that makes it, which here allows no request at all.
"""

import asyncio
import json
from collections.abc import Callable
from types import MappingProxyType
from typing import Any

from js import Object, document, encodeURIComponent
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from web.app.host import Message
from web.app.saves import parsed
from web.browser import site_files

LONGEST_MESSAGE = 20_000_000
KIT = MappingProxyType(
    {
        "loader": "pyodide.mjs",
        "glue": "pyodide.asm.mjs",
        "lock": "pyodide-lock.json",
        "firstLibrary": "python_stdlib.zip",
        "app": site_files.APP,
    }
)
MOUSE_KIT = MappingProxyType({"lab": site_files.LAB, "library": site_files.LIBRARY})


class Nursery:
    """What every worker starts from."""

    def __init__(self, bootstrap: str, after_message: Callable[[], None]) -> None:
        self._bootstrap, self.after_message = bootstrap, after_message
        self._frame: asyncio.Future[Any] | None = None

    async def spawn(self, *, for_mice: bool) -> Any:
        files = KIT | MOUSE_KIT if for_mice else KIT
        contents = await asyncio.gather(*map(site_files.array, files.values()))
        kit = dict(zip(files, contents, strict=True), wasm=site_files.compiled_python())
        self._frame = self._frame or asyncio.ensure_future(_hidden_frame())
        frame = await asyncio.shield(self._frame)
        address = "data:text/javascript," + encodeURIComponent(self._bootstrap)
        worker = frame.contentWindow.Worker.new(address, type="module")
        worker.postMessage(to_js(kit, dict_converter=Object.fromEntries))
        return worker


async def _hidden_frame() -> Any:
    frame = document.getElementById("nursery").content.firstElementChild.cloneNode(True)
    loaded = asyncio.Event()
    frame.onload = create_once_callable(lambda _: loaded.set())
    document.body.append(frame)
    await loaded.wait()
    return frame


class BrowserWorker:
    def __init__(
        self, nursery: Nursery, listener: Callable[[Message], None], *, for_mice: bool
    ) -> None:
        self._nursery, self._listener = nursery, listener
        self._worker: Any = None
        self._waiting: list[str] = []
        self._on_event = create_proxy(self._hear)
        self._starting = asyncio.ensure_future(self._start(for_mice=for_mice))

    def send(self, job: Message) -> None:
        if self._worker:
            self._worker.postMessage(json.dumps(job))
        else:
            self._waiting.append(json.dumps(job))

    def terminate(self) -> None:
        self._starting.cancel()
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
        self._on_event.destroy()

    async def _start(self, *, for_mice: bool) -> None:
        try:
            self._worker = await self._nursery.spawn(for_mice=for_mice)
        except JsException as error:
            self._tell({"crashed": str(error)})
            return
        self._worker.onmessage = self._worker.onerror = self._on_event
        for text in self._waiting:
            self._worker.postMessage(text)

    def _hear(self, event: Any) -> None:
        event.preventDefault()
        text = event.data if event.type == "message" else None
        message = parsed(text) if isinstance(text, str) and len(text) < LONGEST_MESSAGE else None
        self._tell(message if isinstance(message, dict) else {"crashed": "the worker failed"})

    def _tell(self, message: Message) -> None:
        self._listener(message)
        self._nursery.after_message()
