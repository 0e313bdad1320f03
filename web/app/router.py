"""Addresses: which screen each one names, and keeping the browser's address true."""

from engine.errors import InputError, located, quoted
from web.app import sharing
from web.app.lab.compare import CompareScreen
from web.app.lab.watch import WatchScreen
from web.app.maze.build import MazeEditor
from web.app.maze.play import MazeScreen
from web.app.ricochet.build import PuzzleEditor
from web.app.ricochet.classic import ClassicScreen
from web.app.ricochet.daily import DailyScreen
from web.app.ricochet.endless import EndlessScreen
from web.app.ricochet.learn import LearnScreen
from web.app.ricochet.table import TableScreen
from web.app.screen import Screen
from web.app.shell import Shell
from web.app.view import Item, Panel

# Each section's modes, by the names on their tabs. The first has the section's own address.
MODES: dict[str, dict[str, type[Screen]]] = {
    "ricochet": {
        "Classic": ClassicScreen,
        "Learn": LearnScreen,
        "Daily": DailyScreen,
        "Endless": EndlessScreen,
        "Table": TableScreen,
        "Build": PuzzleEditor,
    },
    "maze": {"Play": MazeScreen, "Build": MazeEditor},
    "lab": {"Watch": WatchScreen, "Compare": CompareScreen},
}
HOME = "#/ricochet"


class Router:
    def __init__(self, shell: Shell, address: str) -> None:
        self._shell = shell
        self._screens: dict[type[Screen], Screen] = {}
        self._in_browser = address
        self._replaces = True
        try:
            self._enter(address if address.strip("#/") else self._last("ricochet", HOME))
        except InputError as error:
            self._enter(HOME)
            shell.say(str(error), is_complaint=True)

    @property
    def section(self) -> str:
        return self.screen.PATH.partition("/")[0]

    def ticking(self) -> list[Screen]:
        """The screen in view, and the lab's, whose runs must keep to their limits unwatched."""
        in_lab = [screen for screen in self._screens.values() if screen.PATH.startswith("lab")]
        return list(dict.fromkeys([self.screen, *in_lab]))

    def follow_browser(self, address: str) -> None:
        self._in_browser, self._replaces = address, True
        try:
            self._enter(address if address.strip("#/") else HOME)
        except InputError as error:
            self._shell.say(str(error), is_complaint=True)

    def follow_shell(self) -> None:
        """Go where the last action asked to go."""
        shell = self._shell
        if (destination := shell.destination) is None:
            return
        shell.destination = None
        place, greeting, then = destination
        if isinstance(place, str):
            self._enter(place)
        elif self.screen.receive(place):
            shell.dialog = ""
        else:
            self._enter(sharing.address_of(place))
            then = () if place.moves else ("restart",)
        if then:
            getattr(self.screen, f"do_{then[0]}")(*then[1:])
        if greeting:
            shell.say(greeting)

    def update_address(self) -> None:
        screen, address = self.screen, self.screen.address
        if address != self._in_browser:
            self._shell.host.set_address(address, replace=self._replaces)
        self._in_browser, self._replaces = address, False
        # A section's own address always means its classic, so tabs need the last one in full.
        is_first = self.section == screen.PATH
        self._shell.remember(self.section, address if is_first else f"#/{screen.PATH}")
        if is_first:
            self._shell.remember(f"{self.section} puzzle", address)

    def forget_screens(self) -> None:
        """So that each reads the saves again."""
        self._screens = {kind: s for kind, s in self._screens.items() if s.PATH.startswith("lab")}

    def panel(self) -> Panel:
        modes = [
            Item(name, self._address_of(kind), current=kind is type(self.screen))
            for name, kind in MODES[self.section].items()
        ]
        links = {f"{section}_address": self._last(section, f"#/{section}") for section in MODES}
        return {f"in_{self.section}": True, "modes": modes, **links}

    def _address_of(self, kind: type[Screen]) -> str:
        plain = f"#/{kind.PATH}"
        return self._last(f"{kind.PATH} puzzle", plain) if kind.PATH in MODES else plain

    def _last(self, name: str, default: str) -> str:
        address = self._shell.remembered(name)
        return address if address.startswith(default) else default

    def _enter(self, address: str) -> None:
        section, _, rest = address.lower().strip("#/").partition("/")
        if section not in MODES:
            raise InputError(f"There is no page {quoted(address)}.")
        mode, _, argument = rest.partition("/")
        first, *others = MODES[section].values()
        kind = next((kind for kind in others if f"{section}/{mode}" == kind.PATH), first)
        if kind not in self._screens:
            self._screens[kind] = kind(self._shell)
        with located("That link did not open"):
            self._screens[kind].enter(rest if kind is first else argument)
        self.screen = self._screens[kind]
        self.screen.cursor, self._shell.dialog = None, ""
