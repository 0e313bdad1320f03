"""Holding down one of the pad's arrows, where that goes on stepping."""

from typing import Any

from js import clearTimeout, document, setTimeout
from pyodide.ffi import create_proxy

HOLDABLE = ".arrow-keys[data-on] button"
FIRST_MILLISECONDS, LATER_MILLISECONDS = 400, 130


class Holding:
    def __init__(self) -> None:
        self._button: Any = None
        self._timer, self._has_repeated = 0, False
        self._on_timer = create_proxy(self._repeat)
        pad, release = document.querySelector(".arrow-keys"), create_proxy(self._on_release)
        pad.addEventListener("pointerdown", create_proxy(self._on_press))
        pad.addEventListener("click", create_proxy(self._on_click))
        for name in ("pointerup", "pointercancel", "pointerout"):
            pad.addEventListener(name, release)

    def _on_press(self, event: Any) -> None:
        clearTimeout(self._timer)
        self._button, self._has_repeated = event.target, False
        if event.button == 0 and self._button.matches(HOLDABLE):
            self._timer = setTimeout(self._on_timer, FIRST_MILLISECONDS)

    def _repeat(self) -> None:
        if self._button.offsetParent:  # A win takes the pad away.
            self._has_repeated = True
            self._timer = setTimeout(self._on_timer, LATER_MILLISECONDS)
            self._button.click()

    def _on_release(self, _: Any) -> None:
        clearTimeout(self._timer)

    def _on_click(self, event: Any) -> None:
        if self._has_repeated and event.detail:
            event.stopPropagation()  # Letting go is not one more step.
