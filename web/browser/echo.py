"""Repeating the answer to a press beside its control, when the status is too far off to be seen."""

from typing import Any

from js import document, window

from web.shell.screen import Status

FAR_PIXELS = 250  # A refusal further away than this is easily missed, even if it is on the screen.


class Echo:
    def __init__(self) -> None:
        self._element, self._status = map(document.querySelector, ("#echo", ".status"))
        self._pressed: Any = None
        self._shown: Status | None = None

    def note_press(self, control: Any) -> None:
        """`control` is None if the player has done anything else."""
        self._pressed = control
        self._hide()

    def show(self, notice: Status | None) -> None:
        if notice == self._shown:
            return
        self._hide()
        self._shown, control, element = notice, self._pressed, self._element
        if notice and notice.seen != "" and control and self._is_out_of_sight(control, notice):
            (control.closest(".controls > *, .tools") or control).after(element)
            element.textContent, element.hidden = self._words().textContent.strip(), False
            element.toggleAttribute("data-on", notice.is_complaint)
            element.scrollIntoView(block="nearest")

    def _words(self) -> Any:
        """Returns the part of the status that is in sight."""
        return self._status.querySelector(".seen:not([hidden])") or self._status

    def _hide(self) -> None:
        if self._shown:
            self._shown, self._element.hidden = None, True

    def _is_out_of_sight(self, control: Any, notice: Status) -> bool:
        if not control.isConnected or not control.matches(".panel :not(dialog *)"):
            return False
        status, box = self._status.getBoundingClientRect(), control.getBoundingClientRect()
        top = max(control.closest(".panel").getBoundingClientRect().top, 0)
        if status.top < top - 1 or status.bottom > window.innerHeight:
            return True
        return notice.is_complaint and bool(box.top - status.bottom > FAR_PIXELS)
