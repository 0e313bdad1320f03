"""The mouse and fingers: taps, drags and pinches on the board, and double presses."""

from collections.abc import Callable
from typing import Any

from js import document
from pyodide.ffi import create_proxy

from engine.picture import Point
from web.browser import gestures
from web.browser.stage import Canvas
from web.shell.actions import Action
from web.shell.screen import Screen

PRESSABLE = "button, a, label, input, select, textarea, summary, dialog, [data-row-button]"
TAKES_TWO_PRESSES = "[data-repeats], label, input, select, textarea, summary"
MAIN_BUTTON, WHEEL_BUTTON = 0, 1


class Pointer:
    def __init__(
        self,
        canvas: Any,
        stage: Canvas,
        act: Callable[[Action], None],
        screen: Callable[[], Screen],
    ) -> None:
        self._canvas, self._stage, self._act, self._screen = canvas, stage, act, screen
        self._presses = gestures.Presses()
        self._last_clicked: Any = None
        self._began_on_board = False
        self._fingers = gestures.Fingers()
        document.addEventListener("pointerdown", create_proxy(self._on_press))
        document.addEventListener("mousedown", create_proxy(self._on_mouse_down))
        document.addEventListener("keydown", create_proxy(lambda _: self._presses.interrupt()))
        canvas.addEventListener("pointerup", create_proxy(self._on_release))
        canvas.addEventListener("pointermove", create_proxy(self._on_move))
        canvas.addEventListener("pointercancel", create_proxy(self._on_cancel))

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
        pixel, is_touch = _pixel(event), event.pointerType != "mouse"
        self._presses.begin(pixel, event.timeStamp / 1000, is_touch=is_touch)
        self._began_on_board = event.target == self._canvas
        if self._began_on_board and event.button in (MAIN_BUTTON, WHEEL_BUTTON):
            self._canvas.setPointerCapture(event.pointerId)
            pans, viewport = (
                self._stage.zoom.pans or event.button == WHEEL_BUTTON,
                self._stage.viewport(),
            )
            self._fingers.press(
                event.pointerId, pixel, viewport, is_first=event.isPrimary, pans=pans
            )
            self._stage.sketch(())

    def _on_mouse_down(self, event: Any) -> None:
        self._presses.count_clicks(event.detail)
        if self._is_unmeant(event):
            event.preventDefault()  # Otherwise a list that has come under the pointer would open.

    def _on_move(self, event: Any) -> None:
        fingers, finger = self._fingers, event.pointerId
        if finger not in fingers:
            return
        # A browser reports one move a frame, and a quick hand turns corners between them.
        between = event.getCoalescedEvents() if hasattr(event, "getCoalescedEvents") else ()
        for each in (*between, event):
            if pinch := fingers.move(finger, _pixel(each)):
                self._stage.pinch(*pinch)
        if fingers.drag and fingers.drag.has_strayed and not fingers.pans:
            self._stage.sketch(self._screen().sketch(fingers.drag.path) or ())

    def _on_cancel(self, event: Any) -> None:
        if event.pointerId in self._fingers:
            self._fingers.lift(event.pointerId)
            self._stage.sketch(())

    def _on_release(self, event: Any) -> None:
        if event.pointerId not in self._fingers:
            return
        self._fingers.move(event.pointerId, _pixel(event))
        drag, screen = self._fingers.lift(event.pointerId), self._screen()
        self._stage.sketch(())
        if drag is None or event.button == WHEEL_BUTTON:
            self._presses.interrupt()
            return
        path = drag.path
        if drag.has_strayed and screen.sketch(path) is not None:
            self._presses.interrupt()
            self._act(Action("stroke", path))
        elif not drag.ends_at_start:
            self._presses.interrupt()
            self._act(Action("drag", path[0], path[-1]))
        elif not self._presses.is_repeat(aim := screen.aim(path[0])):
            self._presses.land(aim)
            self._act(Action("tap", path[0]))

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


def _pixel(event: Any) -> Point:
    return Point(event.clientX, event.clientY)


def _control(event: Any) -> Any:
    return event.target.closest("label") or event.target.closest(PRESSABLE)
