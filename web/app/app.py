"""The whole page as one object: input goes in, and a panel and a scene come out."""

from collections.abc import Callable, Sequence

from engine.errors import InputError, located
from engine.picture import Point
from web.app.gestures import KEY_DIRECTIONS
from web.app.host import Host
from web.app.maze.play import MazeScreen
from web.app.ricochet.classic import ClassicScreen
from web.app.screen import Screen
from web.app.shell import Shell
from web.app.view import Form, Panel, Scene


class App:
    def __init__(self, host: Host, address: str) -> None:
        self.shell = Shell(host)
        self._screens: dict[str, Screen] = {
            "ricochet": ClassicScreen(self.shell),
            "maze": MazeScreen(self.shell),
        }
        self._text_view = False
        self.navigate(address)

    def navigate(self, address: str) -> None:
        section = address.removeprefix("#/")
        self._section = section if section in self._screens else "ricochet"
        self.screen = self._screens[self._section]
        self.shell.say("")
        self.screen.enter("")

    def act(self, action: str, *arguments: object) -> bool:
        """Carry out a control's action. False if it was refused."""
        method = getattr(self, f"do_{action}", None) or getattr(self.screen, f"do_{action}", None)
        return method is not None and self._attempt(lambda: method(*arguments))

    def key(self, key: str) -> bool:
        """False if the key means nothing here, and so is the browser's to handle."""
        if key in self.screen.KEYS:
            self.act(*self.screen.KEYS[key].split())
        elif key in KEY_DIRECTIONS:
            self._attempt(lambda: self.screen.steer(KEY_DIRECTIONS[key]))
        else:
            return False
        return True

    def tap(self, point: Point) -> None:
        self._attempt(lambda: self.screen.tap(point))

    def drag(self, start: Point, end: Point) -> None:
        self._attempt(lambda: self.screen.drag(start, end))

    def panel(self) -> Panel:
        shell = self.shell
        text = self.screen.text() if self._text_view else ""
        return self.screen.panel() | {
            f"in_{self._section}": True,
            f"dialog_{shell.dialog}": True,
            "hosted": shell.host.is_hosted,
            "status": shell.status,
            "complaint": shell.is_complaint,
            "dialog_error": shell.status if shell.dialog and shell.is_complaint else "",
            "text_view": self._text_view,
            "text_screen": text,
        }

    def scene(self) -> Scene:
        return self.screen.scene()

    def do_dialog(self, name: str = "") -> None:
        self.shell.dialog = name
        if name and self.shell.is_complaint:
            self.shell.say("")

    def do_toggle_text_view(self) -> None:
        self._text_view = not self._text_view

    def do_open_text(self, form: Form) -> None:
        self.do_open_files([("That text", form["text"])])

    def do_open_files(self, files: Sequence[tuple[str, str | bytes]]) -> None:
        name, content = files[0]
        with located(f"{name} did not open"):
            self.screen.do_open(content)  # type: ignore[attr-defined]
        self.shell.dialog = ""

    def _attempt(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except InputError as error:
            self.shell.say(str(error), is_complaint=True)
            return False
        return True
