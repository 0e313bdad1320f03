"""The dividers between panes, which are moved by dragging or with the keyboard.

The divider whose ID is `code-width` sets the CSS variable `--code-width`, as a percentage.
"""

from collections.abc import Callable, Sequence
from typing import Any

from js import document, getComputedStyle
from pyodide.ffi import create_proxy

from web.shell.actions import Action
from web.shell.screen import Divider

KEY_PERCENT = 2


class _Handle:
    def __init__(self, divider: Divider, act: Callable[[Action], None]) -> None:
        self._element, self._act = document.getElementById(divider.id), act
        self._is_upright = self._element.getAttribute("aria-orientation") == "vertical"
        self._grabbed_at: float | None = None
        self._show(divider)
        for name, listener in (
            ("pointerdown", self._on_grab),
            ("pointermove", self._on_drag),
            # Chromium would take a quick drag for a fling, and the next tap would only stop that.
            ("touchmove", lambda event: event.preventDefault()),
            ("lostpointercapture", self._on_release),
            ("keydown", self._on_key),
            ("dblclick", lambda _: self._move_to(None)),
        ):
            self._element.addEventListener(name, create_proxy(listener))

    def show(self, divider: Divider) -> None:
        if divider != self._divider:
            self._show(divider)

    def _show(self, divider: Divider) -> None:
        self._divider = divider
        figures = {"now": divider.percent, "min": divider.least, "max": divider.most}
        for name, figure in figures.items():
            self._element.setAttribute(f"aria-value{name}", figure)
        self._place(divider.percent)

    def _place(self, percent: float) -> None:
        self._percent = min(max(percent, self._divider.least), self._divider.most)
        document.body.style.setProperty(f"--{self._divider.id}", f"{self._percent}%")

    def _move_to(self, percent: int | None) -> None:
        self._act(Action("move_divider", self._divider.id, percent))

    def _position(self, event: Any) -> float:
        """Returns where the pointer is, in per cent of the room that is divided."""
        room = self._element.parentElement
        while getComputedStyle(room).display == "contents":
            room = room.parentElement
        if self._is_upright:
            return float(100 * event.clientX / room.clientWidth)
        return float(100 * event.clientY / room.clientHeight)

    def _on_grab(self, event: Any) -> None:
        if event.button == 0:
            self._element.setPointerCapture(event.pointerId)
            self._grabbed_at = self._position(event)

    def _on_drag(self, event: Any) -> None:
        """Nothing is saved until the divider is let go."""
        if self._grabbed_at is not None:
            self._place(self._divider.percent + self._position(event) - self._grabbed_at)

    def _on_release(self, _: Any) -> None:
        self._grabbed_at, percent = None, round(self._percent)
        self._place(percent)
        self._move_to(percent)

    def _on_key(self, event: Any) -> None:
        _, percent, least, most = self._divider
        back, on = ("ArrowLeft", "ArrowRight") if self._is_upright else ("ArrowUp", "ArrowDown")
        places = {back: percent - KEY_PERCENT, on: percent + KEY_PERCENT, "Enter": None}
        places |= {"Home": least, "End": most}
        if event.key in places and not (event.ctrlKey or event.metaKey or event.altKey):
            event.preventDefault()
            event.stopPropagation()  # Elsewhere the arrows step through the run.
            self._move_to(places[event.key])


class Dividers:
    def __init__(self, act: Callable[[Action], None]) -> None:
        self._act = act
        self._handles: dict[tuple[type, str], _Handle] = {}

    def show(self, dividers: Sequence[Divider], view: type) -> None:
        """Each kind of view has elements of its own, which must be in the document."""
        for divider in dividers:
            if (key := (view, divider.id)) not in self._handles:
                self._handles[key] = _Handle(divider, self._act)
            self._handles[key].show(divider)
