"""Bringing the document into line with a page view: its fields, its mode's HTML and its dialog."""

from functools import cache
from typing import Any, NamedTuple

from js import document

from web.app.page_view import PageView
from web.browser.bindings import Bindings

SWITCHES = "[data-action=Toggle]:is([aria-pressed], [type=checkbox])"


class _Mode(NamedTuple):
    controls: Any
    tools: Any
    bindings: Bindings


class Markup:
    def __init__(self) -> None:
        self._page = Bindings(document, ":not([data-view] *)")
        self._modes = cache(_mode)  # a mode's elements are kept, and the code editor with them
        self._dialog_bindings = cache(lambda name: Bindings(_marked(name)))
        self._dialog_status = document.getElementById("dialog-status")
        self._question = document.getElementById("question")
        self._in_menu = [(e, e.parentElement) for e in document.querySelectorAll("[data-in-menu]")]
        self._mode: _Mode | None = None
        self._switches_on: object = None
        self._command_use: object = None
        self._dialog: Any = None

    def show(self, view: PageView) -> None:
        mode = self._modes(type(view.screen.view).__name__)
        focused = document.activeElement
        was_control = focused.matches(".controls button:not(dialog *)")
        leaves_by_dialog = self._dialog is not None and mode is not self._mode
        if not view.question:
            self._question.close()
        if self._dialog and (self._dialog.id != view.dialog or mode is not self._mode):
            self._close()
        if mode is not self._mode:
            self._mode, self._switches_on = mode, None
            document.getElementById("controls").replaceChildren(mode.controls)
            document.getElementById("tools").replaceChildren(mode.tools)
        if (use := (mode, view.screen.command_example)) != self._command_use:
            self._command_use = use  # an unsent line was meant for something else
            document.querySelector(".command").reset()
        self._page.show(view)
        mode.bindings.show(view.screen.view)
        if view.dialog_view:
            self._dialog_bindings(type(view.dialog_view).__name__).show(view.dialog_view)
        if view.switches_on != self._switches_on:
            self._switches_on = view.switches_on
            for switch in document.querySelectorAll(SWITCHES):
                _set_switch(switch, is_on=switch.value in view.switches_on)
        if view.dialog and not self._dialog:
            self._open(document.getElementById(view.dialog))
        if view.question and not self._question.open:
            self._question.showModal()
        has_gone = was_control and (not focused.isConnected or focused.closest("[hidden]"))
        if has_gone or (leaves_by_dialog and not view.dialog):  # or Enter would open it again
            document.getElementById("board").focus(preventScroll=True)

    def has_lost(self, dialog: Any) -> bool:
        """Whether the browser has closed the dialog that should be open."""
        return bool(dialog == self._dialog and not dialog.open)

    def _open(self, dialog: Any) -> None:
        self._dialog = dialog
        for form in dialog.querySelectorAll("form"):
            form.reset()  # whatever was typed and abandoned last time
        if menu := dialog.querySelector("#menu"):
            menu.append(*(element for element, _ in reversed(self._in_menu)))
        dialog.append(self._dialog_status)
        dialog.showModal()
        dialog.scrollTop = 0

    def _close(self) -> None:
        dialog, self._dialog = self._dialog, None
        dialog.close()
        for element, home in self._in_menu:
            if element.parentElement != home:
                home.append(element)


def _marked(view_name: str) -> Any:
    return document.querySelector(f"[data-view={view_name}]")


def _mode(view_name: str) -> _Mode:
    content = document.importNode(_marked(view_name).content, True)
    return _Mode(content.firstElementChild, content.lastElementChild, Bindings(content))


def _set_switch(switch: Any, *, is_on: bool) -> None:
    if switch.localName == "input":
        switch.checked = is_on
    else:
        switch.setAttribute("aria-pressed", is_on)
