"""The browser's side of `web.shell.host.Storage`. `web/loader/records.js` holds the records."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import js
from js import location, matchMedia, navigator, window
from pyodide.ffi import JsException, create_proxy, to_js

RELEASED_PREFIX = "nobrakes/"
JOURNAL_PREFIX = "nobrakes/journal/"


class BrowserStorage:
    def __init__(self, records: Any, after_message: Callable[[], None]) -> None:
        # Every browser on an iPhone is Safari inside. Chrome names WebKit too, but is not.
        is_safari = "AppleWebKit" in navigator.userAgent and "Chrome/" not in navigator.userAgent
        self.expires = is_safari and not matchMedia("(display-mode: standalone)").matches
        self.is_tied_to_path = location.protocol == "file:" and "Firefox/" in navigator.userAgent
        self.released = ReleasedRecords(after_message)
        self._records, self._after_message = records, after_message
        self._asking: asyncio.Future[None] | None = None

    @property
    def is_failing(self) -> bool:
        return bool(self._records.isFailing())

    def get(self, name: str) -> str | None:
        text: str | None = self._records.get(name)
        return text

    def all(self, prefix: str) -> dict[str, str]:
        return dict(self._records.all(prefix).to_py())

    def write(self, records: Mapping[str, str | None]) -> None:
        self._records.write(to_js(list(records.items())))

    def listen(self, listener: Callable[[Sequence[str]], None]) -> None:
        def on_change(names: Any) -> None:
            listener(names.to_py())
            self._after_message()

        self._records.onChange = create_proxy(on_change)

    def persist(self) -> None:
        async def ask() -> None:
            with contextlib.suppress(JsException, AttributeError):  # Plain http has no such call.
                await navigator.storage.persist()

        self._asking = asyncio.ensure_future(ask())


class ReleasedRecords:
    def __init__(self, after_message: Callable[[], None]) -> None:
        self._after_message = after_message

    def names(self) -> list[str]:
        with contextlib.suppress(JsException, AttributeError):  # Blocked storage may also be null.
            keys = filter(_is_released, js.Object.keys(js.localStorage))
            return [key.removeprefix(RELEASED_PREFIX) for key in keys]
        return []

    def get(self, name: str) -> str:
        return js.localStorage.getItem(RELEASED_PREFIX + name) or ""

    def remove(self, name: str) -> None:
        js.localStorage.removeItem(RELEASED_PREFIX + name)

    def listen(self, listener: Callable[[str], object]) -> None:
        def on_storage(event: Any) -> None:
            if _is_released(key := event.key or ""):
                listener(key.removeprefix(RELEASED_PREFIX))
                self._after_message()

        window.addEventListener("storage", create_proxy(on_storage))


def _is_released(key: str) -> bool:
    return key.startswith(RELEASED_PREFIX) and not key.startswith(JOURNAL_PREFIX)
