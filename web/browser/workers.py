"""Workers with no network and no storage, hosted and from a file alike.

A worker made from a data: URL has no origin, and so no storage. It inherits the security policy of
the frame that makes it, which here allows no request at all.
"""

import asyncio
import json
from collections.abc import Callable
from typing import Any

import js
from js import Object, WebAssembly, document, encodeURIComponent
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from web.app.host import Message
from web.app.saves import parsed

LONGEST_MESSAGE = 20_000_000


def shipped_file(part: str) -> str:
    """The address of a file of the site, given the part of its name that never changes."""
    manifest = json.loads(document.getElementById("manifest").textContent)
    return str(next(name for name in manifest["files"] if part in name))


class Nursery:
    """What every worker starts from, prepared once."""

    def __init__(self, bootstrap: str, after_message: Callable[[], None]) -> None:
        self._bootstrap, self.after_message = bootstrap, after_message
        self._prepared: asyncio.Future[tuple[Any, Any]] | None = None

    async def spawn(self) -> Any:
        self._prepared = self._prepared or asyncio.ensure_future(self._prepare())
        try:
            frame, kit = await asyncio.shield(self._prepared)
        except JsException:
            self._prepared = None  # the connection may be back next time
            raise
        address = "data:text/javascript," + encodeURIComponent(self._bootstrap)
        worker = frame.contentWindow.Worker.new(address, type="module")
        worker.postMessage(kit)
        return worker

    async def _prepare(self) -> tuple[Any, Any]:
        async def response(part: str) -> Any:
            return await js.fetch(shipped_file(part))

        kit = {
            "loader": await (await response("pyodide.mjs")).text(),
            "glue": await (await response("pyodide.asm.mjs")).text(),
            "lock": await (await response("pyodide-lock.json")).text(),
            "library": await (await response("python_stdlib.zip")).arrayBuffer(),
            "app": await (await response("app.zip")).arrayBuffer(),
            "wasm": await WebAssembly.compileStreaming(await response("pyodide.asm.wasm")),
        }
        frame = document.getElementById("nursery").content.firstElementChild.cloneNode(True)
        loaded = asyncio.Event()
        frame.onload = create_once_callable(lambda _: loaded.set())
        document.body.append(frame)
        await loaded.wait()
        return frame, to_js(kit, dict_converter=Object.fromEntries)


class BrowserWorker:
    def __init__(self, nursery: Nursery, listener: Callable[[Message], None]) -> None:
        self._nursery, self._listener = nursery, listener
        self._worker: Any = None
        self._waiting: list[str] = []
        self._on_event = create_proxy(self._hear)
        self._starting = asyncio.ensure_future(self._start())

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

    async def _start(self) -> None:
        try:
            self._worker = await self._nursery.spawn()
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
