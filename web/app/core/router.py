"""Which screen is in view, and keeping the browser's address and history true to it."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.saves.places import Place
from web.app.core.actions import Action, FollowUp, Go, Say
from web.app.core.context import Context
from web.app.core.view import Screen
from web.words import page as words

_LAST_MODE = {Mode.CLASSIC: Place.RICOCHET, Mode.MAZE: Place.MAZE, Mode.LAB: Place.LAB}
_LAST_PUZZLE = {
    Mode.CLASSIC: Place.RICOCHET_PUZZLE,
    Mode.MAZE: Place.MAZE_PUZZLE,
    Mode.LAB: Place.LAB_MAZE,
    Mode.CONTEST: Place.CONTEST,
    Mode.ASSIGNMENT: Place.ASSIGNMENT,
}
_read = lru_cache(maxsize=16)(Address.read)  # the links to the modes are made at every showing


class Arrival(Enum):
    """How the browser came to an address that the page did not give it."""

    NEW_ENTRY = auto()
    REVISIT = auto()


class Router:
    def __init__(self, context: Context, open_screen: Callable[[Address], Screen]) -> None:
        self._context, self._open = context, open_screen
        self.screen = open_screen(Address(Mode.CLASSIC))
        self._in_browser = ""
        self._arrival: Arrival | None = Arrival.REVISIT
        self._awaited: Go | None = None  # until the lab's code has come
        self._preview: Screen | None = None  # the latest, while it has the history's last entry
        self.beneath = self.screen.address  # what that preview covers

    @property
    def mode(self) -> Mode:
        return self.screen.address.mode

    def note_arrival(self, address: str, arrival: Arrival) -> bool:
        """False if the browser has only gone back, as `update_browser` asked it to."""
        is_settled = not (self._awaited or self._preview)
        if arrival is Arrival.REVISIT and address == self._in_browser and is_settled:
            return False
        self._arrival, self._awaited, self._preview = arrival, None, None
        return True

    def go(self, go: Go, act_later: Callable[[Action], object]) -> FollowUp:
        """If the address is refused, the screen stays."""

        def on_done(has_come: bool) -> None:
            if go is self._awaited:
                self._awaited = None
                act_later(go if has_come else Say(words.LAB_FAILED, is_complaint=True))

        host, self._awaited = self._context.host, None
        if go.address.mode.section is Mode.LAB and not host.has_lab():
            self._awaited = go
            host.fetch_lab(on_done)
            return Say(words.LAB_IS_COMING)
        self.screen = self._open(go.address)
        return go.then

    def preview(self, screen: Screen) -> None:
        """It takes one entry of the history, which the next screen takes over."""
        if self._preview is None:
            self.beneath, self._in_browser = self.screen.address, str(screen.address)
            self._context.host.set_address(self._in_browser, replace=False)
        self.screen = self._preview = screen
        self._awaited = None

    def last_in(self, section: Mode) -> Address:
        return self._last(_LAST_MODE[section], section)

    def last_at(self, mode: Mode) -> Address:
        return self._last(_LAST_PUZZLE[mode], mode) if mode in _LAST_PUZZLE else Address(mode)

    def update_browser(self) -> None:
        if self._awaited:
            return
        host, mode, address = self._context.host, self.mode, str(self.screen.address)
        is_previewing = self.screen is self._preview
        is_cancelled = self._preview and not is_previewing and address == str(self.beneath)
        if is_cancelled or (self._arrival is Arrival.NEW_ENTRY and address == self._in_browser):
            host.go_back()  # or Back would seem to do nothing
        elif self._arrival or address != self._in_browser:
            host.set_address(address, replace=bool(self._arrival or self._preview))
        self._in_browser, self._arrival = address, None
        if is_previewing:
            return
        self._preview = None
        # A section's bare address always means its classic, so its tabs need the last one in full.
        remember = self._context.settings.remember
        remember(_LAST_MODE[mode.section], address if mode in _LAST_PUZZLE else str(Address(mode)))
        if mode in _LAST_PUZZLE:
            remember(_LAST_PUZZLE[mode], address)

    def _last(self, place: Place, mode: Mode) -> Address:
        with suppress(InputError):
            address = _read(self._context.settings.last(place))
            if mode in (address.mode, address.mode.section):
                return address
        return Address(mode)
