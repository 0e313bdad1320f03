"""Addresses: which screen each one names, and keeping the browser's address true."""

from importlib import import_module
from typing import NamedTuple

from engine.errors import InputError, located, quoted
from web.app.screen import Screen
from web.app.shell import Destination, Shell
from web.app.view import Item, Panel


class Mode(NamedTuple):
    tab: str
    module: str  # under web.app; imported on the first visit, to keep start-up short
    screen: str


MODES = {  # by address
    "ricochet": Mode("Classic", "ricochet.classic", "ClassicScreen"),
    "ricochet/learn": Mode("Learn", "ricochet.learn", "LearnScreen"),
    "ricochet/daily": Mode("Daily", "ricochet.daily", "DailyScreen"),
    "ricochet/endless": Mode("Endless", "ricochet.endless", "EndlessScreen"),
    "ricochet/table": Mode("Table", "ricochet.table", "TableScreen"),
    "ricochet/build": Mode("Build", "ricochet.build", "PuzzleEditor"),
    "maze": Mode("Play", "maze.play", "MazeScreen"),
    "maze/build": Mode("Build", "maze.build", "MazeEditor"),
    "lab": Mode("Watch", "lab.watch", "WatchScreen"),
    "lab/compare": Mode("Compare", "lab.compare", "CompareScreen"),
}
SECTIONS = tuple(path for path in MODES if "/" not in path)
HOME = "#/ricochet"
LAB_IS_COMING = "Loading the Mouse lab."
LAB_FAILED = "The Mouse lab did not load. Check your connection and try again."


class Router:
    def __init__(self, shell: Shell, address: str) -> None:
        self._shell = shell
        self._screens: dict[str, Screen] = {}
        self._in_browser = address
        self._replaces = True
        self._awaited: Destination | None = None  # in the lab, whose code has yet to arrive
        self._try(Destination(address if address.strip("#/") else self._last("ricochet", HOME)))
        if not hasattr(self, "screen"):
            said = shell.status, shell.is_complaint
            self._enter(HOME)
            shell.status, shell.is_complaint = said

    @property
    def section(self) -> str:
        return self.screen.PATH.partition("/")[0]

    def tick(self, now: float) -> list[float | None]:
        if self._awaited:
            self._try(self._awaited)
        unseen = [screen for screen in self._screens.values() if screen is not self.screen]
        return [self.screen.tick(now), *(screen.tick_unseen(now) for screen in unseen)]

    def follow_browser(self, address: str) -> None:
        self._in_browser, self._replaces = address, True
        self._try(Destination(address if address.strip("#/") else HOME))

    def follow_shell(self) -> None:
        """Go where the last action asked to go."""
        if destination := self._shell.destination:
            self._shell.destination = None
            self._go(destination)

    def update_address(self) -> None:
        if self._awaited:
            return
        screen, address = self.screen, self.screen.address
        if address != self._in_browser:
            self._shell.host.set_address(address, replace=self._replaces)
        self._in_browser, self._replaces = address, False
        # A section's own address always means its classic, so tabs need the last one in full.
        is_first = self.section == screen.PATH
        self._shell.remember(self.section, address if is_first else f"#/{screen.PATH}")
        if is_first:
            self._shell.remember(f"{self.section} puzzle", address)

    def last_address(self, path: str) -> str:
        """Where a mode's tab leads."""
        return self._last(f"{path} puzzle", f"#/{path}") if path in SECTIONS else f"#/{path}"

    def panel(self) -> Panel:
        tabs = [
            Item(mode.tab, self.last_address(path), current=path == self.screen.PATH)
            for path, mode in MODES.items()
            if path.startswith(self.section)
        ]
        links = {f"{section}_address": self._last(section, f"#/{section}") for section in SECTIONS}
        return {f"in_{self.section}": True, "modes": tabs, **links}

    def _last(self, name: str, default: str) -> str:
        address = self._shell.remembered(name)
        return address if address.startswith(default) else default

    def _try(self, destination: Destination) -> None:
        try:
            self._go(destination)
        except InputError as error:
            self._shell.say(str(error), is_complaint=True)

    def _go(self, destination: Destination) -> None:
        shell, was_awaited = self._shell, destination is self._awaited
        address, greeting, then, game = destination
        self._awaited = None
        if game is not None and self.screen.receive(game):
            shell.dialog = ""
        elif _split(address)[0] == "lab" and not self._load_lab():
            self._awaited = destination
            if not was_awaited:
                shell.dialog = ""
                shell.say(LAB_IS_COMING)
            return
        else:
            self._enter(address)
            if then:
                getattr(self.screen, f"do_{then[0]}")(*then[1:])
        if greeting:
            shell.say(greeting)

    def _load_lab(self) -> bool:
        try:
            return self._shell.host.load_lab()
        except OSError:
            raise InputError(LAB_FAILED) from None

    def _enter(self, address: str) -> None:
        section, rest = _split(address)
        if section not in SECTIONS:
            raise InputError(f"There is no page {quoted(address)}.")
        name, _, argument = rest.partition("/")
        path = f"{section}/{name}"
        if path not in MODES:
            path, argument = section, rest
        if path not in self._screens:
            _, module, screen = MODES[path]
            self._screens[path] = getattr(import_module(f"web.app.{module}"), screen)(self._shell)
        with located("That link did not open"):
            self._screens[path].enter(argument)
        self.screen: Screen = self._screens[path]
        self.screen.cursor, self._shell.dialog = None, ""


def _split(address: str) -> tuple[str, str]:
    """Its section, and the rest."""
    section, _, rest = address.lower().strip("#/").partition("/")
    return section, rest
