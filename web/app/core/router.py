"""Which screen is in view, and keeping the browser's address and history true to it."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from engine.addresses import Address, Mode
from engine.errors import InputError
from web.app.core.actions import FollowUp, Go
from web.app.core.context import Context
from web.app.core.settings import Place
from web.app.core.view import Screen

_LAST_MODE = {Mode.CLASSIC: Place.RICOCHET, Mode.MAZE: Place.MAZE, Mode.LAB: Place.LAB}
_LAST_PUZZLE = {
    Mode.CLASSIC: Place.RICOCHET_PUZZLE,
    Mode.MAZE: Place.MAZE_PUZZLE,
    Mode.LAB: Place.LAB_MAZE,
}


class Arrival(Enum):
    """How the browser came to an address that the page did not give it."""

    NEW_ENTRY = auto()
    REVISIT = auto()


class Router:
    def __init__(self, context: Context, open_screen: Callable[[Address], Screen]) -> None:
        self._context, self._open = context, open_screen
        self.screen = open_screen(Address(Mode.CLASSIC))
        self.in_browser = ""
        self.arrival: Arrival | None = Arrival.REVISIT
        self.awaited: Go | None = None  # until its code has come

    @property
    def mode(self) -> Mode:
        return self.screen.address.mode

    def go(self, go: Go) -> FollowUp:
        """If the address is refused, nothing has changed."""
        self.screen = self._open(go.address)
        return go.then

    def last_in(self, section: Mode) -> Address:
        return self._last(_LAST_MODE[section], section)

    def last_at(self, mode: Mode) -> Address:
        return self._last(_LAST_PUZZLE[mode], mode) if mode in _LAST_PUZZLE else Address(mode)

    def update_browser(self) -> None:
        if self.awaited:
            return
        host, mode, address = self._context.host, self.mode, str(self.screen.address)
        if self.arrival is Arrival.NEW_ENTRY and address == self.in_browser:
            host.go_back()  # or Back would seem to do nothing
        elif self.arrival or address != self.in_browser:
            host.set_address(address, replace=self.arrival is not None)
        self.in_browser, self.arrival = address, None
        # A section's bare address always means its classic, so its tabs need the last one in full.
        remember = self._context.settings.remember
        remember(_LAST_MODE[mode.section], address if mode in _LAST_PUZZLE else str(Address(mode)))
        if mode in _LAST_PUZZLE:
            remember(_LAST_PUZZLE[mode], address)

    def _last(self, place: Place, mode: Mode) -> Address:
        with suppress(InputError):
            if (address := Address.read(self._context.settings.last(place))).mode.section is mode:
                return address
        return Address(mode)
