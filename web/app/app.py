"""The whole page as one object: input goes in, and a panel and a scene come out."""

from collections.abc import Callable, Sequence

from engine import sources
from engine.errors import InputError, located
from engine.grid import Direction
from engine.maze.model import Maze
from engine.picture import Point, Shape, rounded
from engine.text import counted
from web.app import backup, opening, sharing
from web.app.gestures import CHOOSING_KEYS, EXPLORING_KEYS, KEY_DIRECTIONS
from web.app.host import Host
from web.app.lab import shelf
from web.app.maze.chooser import MazeChooser
from web.app.router import Router
from web.app.screen import Screen
from web.app.shell import SWITCHES, Shell
from web.app.view import Form, Panel, Scene


class App:
    def __init__(self, host: Host, address: str) -> None:
        self.shell = Shell(host)
        self._chooser = MazeChooser(self.shell)
        self._sharer = sharing.Sharer(self.shell, self._shared)
        self._router = Router(self.shell, address)

    @property
    def screen(self) -> Screen:
        return self._router.screen

    def navigate(self, address: str) -> None:
        """The browser's address has changed."""
        self._router.follow_browser(address)

    def act(self, action: str, *arguments: object) -> bool:
        """Carry out a control's action. False if it was refused."""
        for owner in (self, self.screen, self._sharer, self._chooser):
            if method := getattr(owner, f"do_{action}", None):
                return self._attempt(method, *arguments)
        return False

    def key(self, key: str) -> bool:
        """False if the key means nothing here, and so is the browser's to handle."""
        screen = self.screen
        if key in screen.KEYS:
            self.act(*screen.KEYS[key].split())
        elif key in KEY_DIRECTIONS:
            self.steer(KEY_DIRECTIONS[key])
        elif key in EXPLORING_KEYS:
            screen.explore(EXPLORING_KEYS[key])
        elif key in CHOOSING_KEYS and screen.cursor is not None:
            self._attempt(screen.tap, screen.box_of(screen.cursor).middle)
        elif key == "escape":
            screen.cursor = None
        else:
            return False
        return True

    def steer(self, direction: Direction) -> None:
        self._attempt(self.screen.steer, direction)

    def tap(self, point: Point) -> None:
        self.screen.cursor = None
        self._attempt(self.screen.tap, point)

    def drag(self, start: Point, end: Point) -> None:
        self._attempt(self.screen.drag, start, end)

    def settle(self) -> float | None:
        """Call before each showing. Returns the seconds until it should be called again, if so."""
        now = self.shell.host.now()
        times = [screen.tick(now) for screen in self._router.ticking()]
        times.append(self.shell.oracle.pursue(self.screen.questions()))
        self._router.update_address()
        return min((max(time - now, 0) for time in times if time is not None), default=None)

    def panel(self) -> Panel:
        shell = self.shell
        panel: Panel = {switch: shell.is_on(switch) for switch in SWITCHES}
        panel |= self._router.panel() | self.screen.panel()
        if shell.dialog == "share":
            panel |= self._sharer.panel()
        if shell.dialog == "mazes":
            panel |= self._chooser.panel()
        return panel | {
            f"dialog_{shell.dialog}": True,
            "can_share": self.screen.shared() is not None,
            "hosted": bool(shell.host.home),
            "status": shell.status,
            "complaint": shell.is_complaint,
            "dialog_error": shell.status if shell.dialog and shell.is_complaint else "",
            "text_screen": self.screen.text() if shell.is_on("text_view") else "",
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
        self._sharer.reset()
        if name and self.shell.is_complaint:
            self.shell.say("")

    def do_toggle(self, switch: str) -> None:
        self.shell.turn(switch, on=not self.shell.is_on(switch))

    def do_export_saves(self) -> None:
        self.shell.host.download(backup.FILE_NAME, backup.export(self.shell.saves))

    def do_import_saves(self, files: Sequence[opening.File]) -> None:
        name, content = files[0]
        with located(f"{name} was not imported"):
            backup.restore(self.shell.saves, content)
        self._router.forget_screens()
        self.shell.go(self.screen.address, greeting="Your saves are imported.")

    def do_open_text(self, form: Form) -> None:
        self.do_open_files([(opening.PASTED, form["text"])])

    def do_open_files(self, files: Sequence[opening.File]) -> None:
        if backup.is_backup(files[0][1]):
            self.do_import_saves(files)
            return
        contents = opening.unzipped(files)
        if shelf.is_program(contents):
            name = shelf.Shelf(self.shell).add(files[0][0], contents)
            self.shell.go("#/lab", greeting=f"Opened {name}. Nothing runs until you press Run.")
            return
        expected = sources.RICOCHET if self._router.section == sources.RICOCHET else sources.MAZE
        games, refusals = opening.read_games(contents, self.shell.host.resource, expected)
        mazes = [game.puzzle for game in games if isinstance(game.puzzle, Maze)]
        greeting = ""
        if len(contents) > 1:
            self._chooser.keep(mazes)
            greeting = f"Opened {counted(len(mazes), 'maze')}." if mazes else "Opened the first."
            greeting += f" {opening.summary(refusals)}" if refusals else ""
        self.shell.show(games[0], greeting)

    def _shared(self) -> sources.AnyGame | None:
        return self.screen.shared()

    def _attempt(self, step: Callable[..., None], *arguments: object) -> bool:
        try:
            step(*arguments)
            self._router.follow_shell()
        except InputError as error:
            self.shell.say(str(error), is_complaint=True)
            return False
        return True
