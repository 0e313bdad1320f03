"""The whole page as one object: input goes in, and a panel and a scene come out."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.picture import Point, Shape, rounded
from web.app.gestures import CHOOSING_KEYS, EXPLORING_KEYS, KEY_DIRECTIONS
from web.app.host import Host
from web.app.router import Router
from web.app.screen import Screen
from web.app.shell import SWITCHES, Shell
from web.app.view import Panel, Scene

if TYPE_CHECKING:
    from web.app.dialogs import Dialogs


class App:
    def __init__(self, host: Host, address: str) -> None:
        self.shell = Shell(host)
        self._router = Router(self.shell, address)

    @property
    def screen(self) -> Screen:
        return self._router.screen

    def navigate(self, address: str) -> None:
        """The browser's address has changed."""
        self._router.follow_browser(address)

    def act(self, action: str, *arguments: object) -> bool:
        """Carry out a control's action. False if it was refused."""
        for owner in self._owners():
            if method := getattr(owner, f"do_{action}", None):
                return self._attempt(method, *arguments)
        return False

    def key(self, key: str) -> bool:
        """False if the key means nothing here, and so is the browser's to handle."""
        screen = self.screen
        if key in screen.KEYS:
            self.act(*screen.KEYS[key].split())
        elif key in KEY_DIRECTIONS:
            self._attempt(screen.steer, KEY_DIRECTIONS[key])
        elif key in EXPLORING_KEYS:
            screen.explore(EXPLORING_KEYS[key])
        elif key in CHOOSING_KEYS and screen.cursor is not None:
            self._attempt(screen.tap, screen.box_of(screen.cursor).middle)
        elif key == "escape":
            screen.cursor = None
        else:
            return False
        return True

    def tap(self, point: Point) -> None:
        self.screen.cursor = None
        self._attempt(self.screen.tap, point)

    def drag(self, start: Point, end: Point) -> None:
        self._attempt(self.screen.drag, start, end)

    def settle(self) -> float | None:
        """Call before each showing. Returns the seconds until it should be called again, if so."""
        now = self.shell.host.now()
        times = self._router.tick(now)
        times.append(self.shell.oracle.pursue(self.screen.questions()))
        self._router.update_address()
        return min((max(time - now, 0) for time in times if time is not None), default=None)

    def panel(self) -> Panel:
        shell = self.shell
        panel: Panel = {switch: shell.is_on(switch) for switch in SWITCHES}
        panel |= self._router.panel() | self.screen.panel()
        if shell.dialog:
            panel |= self._dialogs.panel()
        failure = shell.oracle.failure(*self.screen.questions())
        return panel | {
            f"dialog_{shell.dialog}": True,
            "can_share": self.screen.shared() is not None,
            "hosted": bool(shell.host.home),
            "status": shell.status,
            "complaint": shell.is_complaint,
            "dialog_error": shell.status if shell.dialog and shell.is_complaint else "",
            "text_screen": self.screen.text() if shell.is_on("text_view") else "",
            "solver_failure": f"The solver stopped working: {failure}." if failure else "",
            "saves_expire": shell.host.storage.expires,
            "expiry_warning": shell.is_on("warn_of_expiry") and shell.saves.is_work_at_risk,
            "storage_warning": shell.saves.warning,
        }

    def scene(self) -> Scene:
        scene, cursor = self.screen.scene(), self.screen.cursor
        if cursor is None or cursor not in self.screen.grid.squares:
            return scene
        box = self.screen.box_of(cursor)
        ring = Shape(rounded(box, box.width / 6), stroke="focus", width=scene.frame.width / 140)
        return scene._replace(cues=(*scene.cues, ring))

    def do_dialog(self, name: str = "") -> None:
        self.shell.dialog = name
        self._dialogs.reset()
        if name and self.shell.is_complaint:
            self.shell.say("")

    def do_retry_solver(self) -> None:
        self.shell.oracle.try_again()

    def do_toggle(self, switch: str) -> None:
        self.shell.turn(switch, on=not self.shell.is_on(switch))

    @cached_property
    def _dialogs(self) -> "Dialogs":
        from web.app.dialogs import Dialogs  # late: they need every format, and start-up does not

        return Dialogs(self.shell, self._router)

    def _owners(self) -> Iterator[object]:
        yield from (self, self.screen)
        yield from self._dialogs.owners

    def _attempt(self, step: Callable[..., None], *arguments: object) -> bool:
        try:
            step(*arguments)
            self._router.follow_shell()
        except InputError as error:
            self.shell.say(str(error), is_complaint=True)
            return False
        return True
