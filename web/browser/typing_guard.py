"""Leaving an input method, and AltGr, to type in a field undisturbed."""

from typing import Any

from js import window
from pyodide.ffi import create_proxy

from web.browser.keystrokes import Keystroke

TYPING = "textarea, select, #editor, input:not([type=checkbox], [type=file])"
_COMPOSING = "data-composing"


def listen() -> None:
    """These listeners capture, so they come before the code editor's and the page's."""
    window.addEventListener("keydown", create_proxy(_on_key), True)
    begin = create_proxy(lambda event: event.target.setAttribute(_COMPOSING, ""))
    window.addEventListener("compositionstart", begin, True)
    end = create_proxy(_end_composition)
    for name in ("compositionend", "submit"):  # A phone can send a word that it is still composing.
        window.addEventListener(name, end, True)


def is_composing(field: Any) -> bool:
    """Setting such a field's value would end its word early, or enter it twice."""
    return bool(field.hasAttribute(_COMPOSING) and field.matches(":focus"))


def _end_composition(_: Any) -> None:
    for field in window.document.querySelectorAll(f"[{_COMPOSING}]"):
        field.removeAttribute(_COMPOSING)


def _on_key(event: Any) -> None:
    if not event.target.closest(TYPING):
        return
    stroke = Keystroke.of(event)
    if stroke.is_only_typing:
        event.stopPropagation()
    if stroke.steers_input_method:
        event.preventDefault()  # The input method has had it. A form or a dialog would be next.
