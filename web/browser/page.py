"""Listening to the page. Every event becomes a call to the app, followed by a fresh render."""

import asyncio
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from js import FormData, clearTimeout, document, location, setTimeout, window
from pyodide.ffi import JsException, create_proxy

from engine.picture import Point
from engine.text import MAX_ZIP_BYTES
from web.app import gestures
from web.app.app import App
from web.browser.bindings import Bindings
from web.browser.host import BrowserHost
from web.browser.stage import Stage

if TYPE_CHECKING:
    from web.browser.code_editor import CodeEditor

TYPING = "textarea, select, #editor, input:not([type=checkbox], [type=file])"
PRESSABLE = "button, a, input, summary"
BYTES_READ = MAX_ZIP_BYTES + 1  # enough for a reader to refuse a file
BYTES_READ_IN_ALL = 5 * MAX_ZIP_BYTES


class Page:
    def __init__(self) -> None:
        self._canvas = document.getElementById("board")
        self._timer = 0
        self._on_timer = create_proxy(self.render)
        self._app = App(BrowserHost(lambda: self._render_in(0), self._complain), location.hash)
        self._address = self._app.screen.address
        self._bindings = Bindings()
        self._bindings.show(self._app.panel())
        self._stage = Stage(self._canvas, self._app.scene())
        self._is_pointing = False
        self._last_clicked: Any = None
        self._presses: dict[int, Point] = {}
        self._reading: asyncio.Future[None] | None = None
        listeners = (
            (window, "hashchange", lambda _: self._app.navigate(location.hash)),
            (window, "storage", lambda _: None),  # another tab has saved something
            (document, "keydown", self._on_key),
            (document, "click", self._on_click),
            (document, "input", self._on_input),
            (document, "submit", self._on_submit),
            (document, "paste", self._on_paste),
            (document, "drop", self._on_drop),
            (self._canvas, "pointerdown", self._on_press),
            (self._canvas, "pointerup", self._on_release),
            (self._canvas, "pointercancel", lambda _: self._presses.clear()),
            *((dialog, "close", self._on_close) for dialog in document.querySelectorAll("dialog")),
        )
        for target, name, listener in listeners:
            target.addEventListener(name, create_proxy(self._then_render(listener)))
        document.addEventListener("dragover", create_proxy(lambda event: event.preventDefault()))
        self._render_in(0)

    def render(self) -> None:
        self._render_in(self._app.settle())
        panel = self._app.panel()
        self._bindings.show(panel)
        if "source" in panel:
            self._editor.show(panel)
        if self._app.screen.address != self._address:  # a new board, which may be out of view
            self._address = self._app.screen.address
            window.scrollTo(0, 0)
        self._stage.show(self._app.scene())

    @cached_property
    def _editor(self) -> "CodeEditor":
        from web.browser.code_editor import CodeEditor  # it arrives with the lab

        return CodeEditor(self._on_edit)

    def _render_in(self, seconds: float | None) -> None:
        clearTimeout(self._timer)
        if seconds is not None:
            self._timer = setTimeout(self._on_timer, 1000 * seconds)

    def _complain(self, message: str) -> None:
        self._app.shell.say(message, is_complaint=True)
        self.render()
        document.querySelector("[role=status]").scrollIntoView(block="nearest")

    def _then_render(self, listener: Callable[[Any], object]) -> Callable[[Any], None]:
        def listen(event: Any) -> None:
            listener(event)
            self.render()

        return listen

    def _on_edit(self, text: str) -> bool:
        is_accepted = self._app.act("edit_source", text)
        self._render_in(0)  # not now: the editor has yet to take back what was refused
        return is_accepted

    def _on_key(self, event: Any) -> None:
        self._is_pointing = False
        if event.target.closest(f"{TYPING}, dialog[open], pre"):
            return
        control = event.ctrlKey or event.metaKey
        key = gestures.shortcut(event.key, control=control, shift=event.shiftKey, alt=event.altKey)
        if key in gestures.CHOOSING_KEYS and event.target.closest(PRESSABLE):
            return
        if key and self._app.key(key):
            event.preventDefault()

    def _on_click(self, event: Any) -> None:
        self._is_pointing = True
        row = event.target.closest("tr[data-row-button]")
        button = row.querySelector("button") if row else event.target.closest("button")
        # If the first click of two moved the controls, the second was not meant for this one.
        if event.detail > 1 and button != self._last_clicked:
            return
        self._last_clicked = button
        if button and button.matches("[data-action]:not([aria-disabled])"):
            arguments = [button.value] if button.value else []
            self._app.act(button.dataset.action, *arguments)

    def _on_input(self, event: Any) -> None:
        control = event.target
        if not control.hasAttribute("data-action"):
            return
        if control.type == "file":
            self._read(control.dataset.action, list(control.files))
            control.value = ""  # so that choosing the same file again is a change too
        elif control.type == "checkbox":
            self._app.act(control.dataset.action, *([control.name] if control.name else []))
        else:
            self._app.act(control.dataset.action, control.value)
            if self._is_pointing and control.matches(".panel select"):
                self._canvas.focus(preventScroll=True)  # or the arrow keys would change it again

    def _on_submit(self, event: Any) -> None:
        form = event.target
        if not form.hasAttribute("data-action"):
            return
        event.preventDefault()
        fields = dict(iter(FormData.new(form, event.submitter).entries()))
        accepted = self._app.act(form.dataset.action, fields)
        for field in form.querySelectorAll("[data-clear]"):
            if accepted:
                field.value = ""
            else:
                field.select()  # kept, to mend or to type over

    def _on_close(self, _: Any) -> None:
        if not document.querySelector("dialog[open]"):
            self._app.act("dialog")

    def _on_paste(self, event: Any) -> None:
        if not document.activeElement.closest(TYPING):
            self._take(event, event.clipboardData)

    def _on_drop(self, event: Any) -> None:
        if event.dataTransfer.files.length or not event.target.closest(TYPING):
            self._take(event, event.dataTransfer)

    def _take(self, event: Any, transfer: Any) -> None:
        event.preventDefault()
        if transfer.files.length:
            self._read("open_files", list(transfer.files))
        else:
            self._app.act("open_text", {"text": transfer.getData("text")})

    def _read(self, action: str, files: list[Any]) -> None:
        async def content(file: Any) -> bytes:
            try:
                return bytes((await file.slice(0, BYTES_READ).arrayBuffer()).to_bytes())
            except JsException:  # a folder, or a file that has gone
                return b""

        async def read() -> None:
            if sum(min(file.size, BYTES_READ) for file in files) > BYTES_READ_IN_ALL:
                self._app.shell.say("Those files are too large to open at once.", is_complaint=True)
            else:
                self._app.act(action, [(file.name, await content(file)) for file in files])
            self.render()

        if files:
            self._reading = asyncio.ensure_future(read())

    def _on_press(self, event: Any) -> None:
        if event.button == 0:
            self._canvas.setPointerCapture(event.pointerId)
            self._presses[event.pointerId] = self._locate(event)[0]

    def _on_release(self, event: Any) -> None:
        start = self._presses.pop(event.pointerId, None)
        if start is None:
            return
        end, pixels_a_square = self._locate(event)
        if gestures.is_tap(start, end, pixels_a_square):
            self._app.tap(start)
        else:
            self._app.drag(start, end)

    def _locate(self, event: Any) -> tuple[Point, float]:
        bounds = self._canvas.getBoundingClientRect()
        viewport = self._stage.viewport(bounds.width, bounds.height)
        point = viewport.to_squares(event.clientX - bounds.left, event.clientY - bounds.top)
        return point, viewport.scale


def start() -> None:
    Page()  # its listeners keep it alive
    document.body.setAttribute("data-ready", "")
