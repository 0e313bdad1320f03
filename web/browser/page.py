"""Listening to the page. Every event becomes an action for the app, followed by a fresh showing."""

import asyncio
from collections.abc import Callable
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from js import FormData, clearTimeout, document, history, location, setTimeout, window
from pyodide.ffi import create_proxy

from engine.addresses import Address
from engine.errors import InputError
from web.browser import typing_guard
from web.browser.echo import Echo
from web.browser.holding import Holding
from web.browser.host import BrowserHost
from web.browser.keystrokes import Keystroke
from web.browser.markup import Markup
from web.browser.pointer import PRESSABLE, Pointer
from web.browser.stage import Canvas
from web.browser.typing_guard import TYPING
from web.shell.actions import Action, FollowUp, Go, Say
from web.shell.app import App
from web.shell.router import Arrival
from web.shell.settings import MUTE

if TYPE_CHECKING:
    from web.browser.dividers import Dividers
    from web.browser.editor.code_editor import CodeEditor


class Page:
    def __init__(self, records: Any) -> None:
        self._canvas = document.getElementById("board")
        self._editor: CodeEditor | None = None
        self._dividers: Dividers | None = None
        self._timer = 0
        self._on_timer = create_proxy(self.render)
        # What another tab or a worker brings about is shown in silence.
        self._on_news = create_proxy(lambda: self.render(is_heard=False))
        host = BrowserHost(records, self._render_news, self._complain)
        self._app = App(host, location.hash)
        self._markup, self._echo, self._holding = Markup(), Echo(), Holding()
        view, _ = self._app.refresh()
        self._markup.show(view)
        self._stage = Canvas(self._canvas, view.scene, view.locale)
        self._is_pointing = False
        self._pointer = Pointer(
            self._canvas, self._stage, self._act, lambda: self._app.router.screen
        )
        self._reading: asyncio.Future[None] | None = None
        listeners = (
            (window, "hashchange", self._on_address),
            (document, "visibilitychange", lambda _: None),  # Timers stop while a device sleeps.
            (document, "click", self._on_click),
            (document, "submit", self._on_submit),
            (document, "paste", self._on_paste),
            (document, "drop", self._on_drop),
            (document, "cancel", self._on_cancel),
            (document, "close", self._on_close),
        )
        for target, name, listener in listeners:
            is_captured = name in ("cancel", "close")  # A dialog's events do not bubble.
            target.addEventListener(name, create_proxy(self._then_render(listener)), is_captured)
        typing_guard.listen()
        document.addEventListener("input", create_proxy(self._on_input))
        document.addEventListener("keydown", create_proxy(self._on_key))
        document.addEventListener("dragover", create_proxy(lambda event: event.preventDefault()))
        self._render_in(0)

    def render(self, *, is_heard: bool = True) -> None:
        view, seconds = self._app.refresh()
        self._render_in(seconds)
        source = view.screen.source
        # The editor goes first, since it makes the browser lay out whatever has changed before it.
        if source and self._editor:
            self._editor.show(source, view.locale)
        self._markup.show(view)
        self._echo.show(view.notice)
        if view.screen.dividers:
            from web.browser import dividers

            self._dividers = self._dividers or dividers.Dividers(self._act)
            self._dividers.show(view.screen.dividers, type(view.screen.view))
        if source and not self._editor:
            from web.browser.editor import code_editor  # Start-up does without it.

            self._editor = code_editor.CodeEditor(self._on_edit, self._on_breakpoint)
            self._editor.move_into_view()
            self._editor.show(source, view.locale)
        elif source and self._editor:
            self._editor.move_into_view()
        is_muted = MUTE.key in view.switches_on
        self._stage.show(view.scene, view.locale, is_heard=is_heard and not is_muted)

    def _render_in(self, seconds: float | None) -> None:
        clearTimeout(self._timer)
        if seconds is not None:
            self._timer = setTimeout(self._on_timer, 1000 * seconds)

    def _render_news(self) -> None:
        clearTimeout(self._timer)
        self._timer = setTimeout(self._on_news, 0)

    def _act(self, action: FollowUp) -> None:
        self._app.act(action)
        self.render()

    def _complain(self, message: str) -> None:
        self._act(Say(message, is_complaint=True))

    def _then_render(self, listener: Callable[[Any], object]) -> Callable[[Any], None]:
        def listen(event: Any) -> None:
            listener(event)
            self.render()

        return listen

    def _on_address(self, _: Any) -> None:
        self._app.navigate(location.hash, Arrival.REVISIT if history.state else Arrival.NEW_ENTRY)

    def _on_edit(self, before: str, text: str) -> bool:
        self._render_in(0)  # The editor has yet to take back a refused edit, so this waits.
        return self._app.act(Action("edit_source", before, text))

    def _on_breakpoint(self, line: int) -> None:
        self._act(Action("toggle_breakpoint", line))

    def _on_key(self, event: Any) -> None:
        self._is_pointing = False
        self._echo.note_press(None)
        stroke = Keystroke.of(event)
        if stroke.is_run:
            if not event.repeat and self._app.key("control+enter"):
                event.preventDefault()
                self.render()
            return
        if event.target.closest(f"{TYPING}, pre, section[tabindex]"):  # The arrows scroll these.
            return
        key = stroke.shortcut
        is_press, repeating = key in ("enter", " "), self._app.router.screen.repeating
        is_for_control = is_press and event.target.closest(PRESSABLE)
        if is_press and event.repeat and event.target.getAttribute("data-action") not in repeating:
            event.preventDefault()  # A held Enter would press whatever takes the focus next.
        elif key and not is_for_control and self._app.key(key, is_held=event.repeat):
            event.preventDefault()
            self.render()
        elif key and not event.target.closest("dialog") and self._stage.zoom.key(key):
            event.preventDefault()

    def _on_click(self, event: Any) -> None:
        self._is_pointing = True
        if not (pressed := self._pointer.clicked(event)):
            return
        button = (
            pressed.querySelector("button") if pressed.hasAttribute("data-row-button") else pressed
        )
        if button.matches("button[data-action]:not([aria-disabled], [aria-disabled] *)"):
            self._echo.note_press(button)
            self._app.use(button.dataset.action, button.value)
        elif pressed.matches("a[href^='#/']") and not (
            event.ctrlKey or event.metaKey or event.shiftKey
        ):
            event.preventDefault()
            self._app.act(Go(Address.read(pressed.getAttribute("href"))))
        elif pressed.matches("#download") or (
            pressed.matches(".menu") and _is_outside(event, pressed)
        ):
            self._app.use("dismiss")

    def _on_input(self, event: Any) -> None:
        control = event.target
        if not control.hasAttribute("data-action"):
            return  # Showing now would mark up the editor before it has read this key.
        self._echo.note_press(control)
        if control.type == "file":
            self._read(control.dataset.action, list(control.files))
            control.value = ""  # Choosing the same file again is then a change too.
            return
        value = control.value
        if control.matches("select[data-list]"):
            # Only the view says what is chosen, and only its changes are written. So the list is
            # first put back as the view last had it.
            shown = control.querySelector("option[selected]")
            control.selectedIndex = shown.index if shown else 0
        self._app.use(control.dataset.action, value)
        if control.hasAttribute("data-clear"):  # A list of places to go keeps none of them.
            control.value = ""
        if self._is_pointing and control.matches(".panel select"):
            self._canvas.focus(preventScroll=True)  # Otherwise the arrows would change it again.
        self.render()

    def _on_submit(self, event: Any) -> None:
        event.preventDefault()
        form = event.target
        self._echo.note_press(form)
        accepted = self._app.use(form.dataset.action, dict(iter(FormData.new(form).entries())))
        for field in form.querySelectorAll("[data-clear]"):
            if accepted:
                field.value = ""
            else:
                field.select()  # The text stays, to be mended or typed over.

    def _on_cancel(self, event: Any) -> None:
        if event.target.localName == "dialog":  # A file picker can be cancelled too.
            event.preventDefault()
            self._app.use("dismiss")

    def _on_close(self, event: Any) -> None:
        if self._markup.has_lost(event.target):
            self._app.use("dismiss")

    def _on_paste(self, event: Any) -> None:
        if not document.activeElement.closest(TYPING):
            self._take(event, event.clipboardData)

    def _on_drop(self, event: Any) -> None:
        if event.dataTransfer.files.length or not event.target.closest(TYPING):
            self._take(event, event.dataTransfer)

    def _take(self, event: Any, transfer: Any) -> None:
        event.preventDefault()
        if transfer.files.length:
            entries = [item.webkitGetAsEntry() for item in transfer.items if item.kind == "file"]
            pairs = zip_longest(entries, transfer.files)
            sources = [entry if entry and entry.isDirectory else file for entry, file in pairs]
            self._read("open_files", sources)
        else:
            self._app.use("open_text", transfer.getData("text"))

    def _read(self, action: str, sources: list[Any]) -> None:
        from web.browser import reading

        async def read() -> None:
            try:
                if files := await reading.read(sources):
                    self._app.use(action, files)
                self.render()
            except InputError as error:
                self._complain(str(error))

        self._reading = asyncio.ensure_future(read())


def _is_outside(event: Any, dialog: Any) -> bool:
    box = dialog.getBoundingClientRect()
    return not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)


async def start() -> None:
    records = await window.savedRecords
    await window.waiting.goodMoment()
    window.waiting.handOver()
    Page(records)  # Its listeners keep it alive.
    for mark in ("data-playable", "data-ready"):
        document.body.setAttribute(mark, "")
