"""The buttons, the keys and the wheel that move the camera."""

import math
from collections.abc import Callable
from typing import Any

from js import document
from pyodide.ffi import create_proxy

from engine.picture import Point
from web.browser.camera import Camera

STEP = 1.6
WHEEL_PIXELS = 250  # Scrolling this far zooms by a factor of e.
PINCH_GAIN = 2.5  # A trackpad's pinch comes as a slow wheel with Ctrl held.
LINE_PIXELS = 33  # Some wheels count in lines.


class Zoom:
    def __init__(self, canvas: Any, camera: Camera, on_change: Callable[[], None]) -> None:
        self._canvas, self._camera, self._on_change = canvas, camera, on_change
        self._group = document.getElementById("zoom")
        self._in, self._out, self._hand = self._group.children
        self._shown: object = None
        self.pans = False  # whether one finger moves the view, and not a piece
        self._in.onclick = create_proxy(lambda _: self.key("+"))
        self._out.onclick = create_proxy(lambda _: self.key("-"))
        self._hand.onclick = create_proxy(self._on_hand)
        canvas.addEventListener("wheel", create_proxy(self._on_wheel), passive=False)

    def key(self, key: str) -> bool:
        """Returns whether the key has zoomed. A keyboard has + over =."""
        camera = self._camera
        if key in ("+", "=") and camera.can_zoom_in:
            camera.step(STEP)
        elif key == "-" and camera.is_zoomed:
            camera.step(1 / STEP)
        else:
            return False
        self._on_change()
        return True

    def show(self) -> None:
        camera = self._camera
        self.pans &= camera.is_zoomed
        state = camera.needs_buttons, camera.can_zoom_in, camera.is_zoomed, self.pans
        if state == self._shown:
            return
        self._shown = state
        self._group.hidden = not camera.needs_buttons
        self._hand.hidden = not camera.is_zoomed
        self._hand.setAttribute("aria-pressed", self.pans)
        for button, is_enabled in ((self._in, camera.can_zoom_in), (self._out, camera.is_zoomed)):
            if is_enabled:
                button.removeAttribute("aria-disabled")
            else:
                button.setAttribute("aria-disabled", "true")

    def _on_hand(self, _: Any) -> None:
        self.pans = not self.pans
        self.show()

    def _on_wheel(self, event: Any) -> None:
        camera, unit = self._camera, LINE_PIXELS if event.deltaMode else 1
        across, down = event.deltaX * unit, event.deltaY * unit
        if not (camera.is_zoomed or (camera.can_zoom_in and (down < 0 or event.ctrlKey))):
            return  # The page may scroll.
        event.preventDefault()
        bounds = self._canvas.getBoundingClientRect()
        at = Point(event.clientX - bounds.left, event.clientY - bounds.top)
        if abs(across) > abs(down):
            camera.pinch(at, Point(at.x - across, at.y))
        else:
            turned = down / WHEEL_PIXELS * (PINCH_GAIN if event.ctrlKey else 1)
            camera.pinch(at, at, math.exp(-min(max(turned, -0.5), 0.5)))
        self._on_change()
