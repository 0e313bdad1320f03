"""The mouse and fingers: taps and swipes on the board, and the second press of a double press."""

from collections.abc import Callable
from typing import Any

from js import document
from pyodide.ffi import create_proxy

from engine.picture import Point
from web.browser import gestures
from web.browser.stage import Canvas
from web.shell.actions import Action

PRESSABLE = "button, a, label, input, select, textarea, summary, dialog, [data-row-button]"
TAKES_TWO_PRESSES = "[data-repeats], label, input, select, textarea, summary"


class Pointer:
    def __init__(
        self,
        canvas: Any,
        stage: Canvas,
        act: Callable[[Action], None],
        aim: Callable[[Point], object],
    ) -> None:
        self._canvas, self._stage, self._act, self._aim = canvas, stage, act, aim
        self._presses = gestures.Presses()
        self._last_clicked: Any = None
        self._began_on_board = False
        self._on_board: dict[int, Point] = {}  # where each pointer came down
        document.addEventListener("pointerdown", create_proxy(self._on_press))
        document.addEventListener("mousedown", create_proxy(self._on_mouse_down))
        document.addEventListener("keydown", create_proxy(lambda _: self._presses.interrupt()))
        canvas.addEventListener("pointerup", create_proxy(self._on_release))

    def clicked(self, event: Any) -> Any:
        """Returns the control that a click is meant for, if there is one."""
        if self._is_unmeant(event):
            event.preventDefault()
            return None
        if not self._began_on_board:  # A tap on the board has landed already.
            self._presses.land()
        self._last_clicked = _control(event)
        return self._last_clicked

    def _on_press(self, event: Any) -> None:
        pixel, is_touch = Point(event.clientX, event.clientY), event.pointerType != "mouse"
        self._presses.begin(pixel, event.timeStamp / 1000, is_touch=is_touch)
        self._began_on_board = event.target == self._canvas
        if self._began_on_board and event.button == 0:
            self._canvas.setPointerCapture(event.pointerId)
            self._on_board[event.pointerId] = self._stage.locate(event)[0]

    def _on_mouse_down(self, event: Any) -> None:
        self._presses.count_clicks(event.detail)
        if self._is_unmeant(event):
            event.preventDefault()  # Otherwise a list that has come under the pointer would open.

    def _on_release(self, event: Any) -> None:
        if (start := self._on_board.pop(event.pointerId, None)) is None:
            return
        end, pixels_a_square = self._stage.locate(event)
        if not gestures.is_tap(start, end, pixels_a_square):
            self._presses.interrupt()
            self._act(Action("drag", start, end))
        elif not self._presses.is_repeat(aim := self._aim(start)):
            self._presses.land(aim)
            self._act(Action("tap", start))

    def _is_unmeant(self, event: Any) -> bool:
        """A second press counts only on the same control as the first, if that is one to repeat."""
        control = _control(event)
        if not (control and event.detail):
            return False
        if self._began_on_board:  # The tap has brought a control under the finger.
            return True
        if not self._presses.is_second:
            return False
        return not (control == self._last_clicked and control.matches(TAKES_TWO_PRESSES))


def _control(event: Any) -> Any:
    return event.target.closest("label") or event.target.closest(PRESSABLE)
