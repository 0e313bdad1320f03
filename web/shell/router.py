"""Which screen is in view, and keeping the browser's address and history true to it."""

from enum import Enum, auto
from importlib import import_module

from engine.addresses import Address, Flag
from web.shell.context import Context
from web.shell.modes import MODES, Mode, mode_at
from web.shell.places import Places
from web.shell.screen import Screen

HOME = Address(MODES[0].route)


class Arrival(Enum):
    """How the browser came to an address that the page did not give it."""

    NEW_ENTRY = auto()
    REVISIT = auto()


class Router:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.screen = self._blank = Screen(context, HOME)
        self.beneath: Address | None = None  # the address that a passing screen covers
        self._in_browser = ""
        self._is_entry_passing = self._is_going_back = False
        self._arrival: Arrival | None = Arrival.REVISIT

    @property
    def mode(self) -> Mode:
        return mode_at(self.screen.address)

    @property
    def is_blank(self) -> bool:
        return self.screen is self._blank

    def note_arrival(self, address: str, arrival: Arrival, *, was_waiting: bool) -> bool:
        """Returns False if the browser has only gone back, as `update_browser` asked it to."""
        self._is_going_back = False
        if arrival is Arrival.REVISIT and address == self._in_browser and not was_waiting:
            return False
        self._arrival = arrival
        return True

    def open(self, address: Address) -> None:
        """The mode may answer with another address to open. If it refuses, the screen stays."""
        mode = mode_at(address)
        module = import_module(f"web.{mode.wing}.{mode.folder}.screen")
        opened: Screen | Address = module.open_screen(self._context, address)
        if isinstance(opened, Address):
            self.open(opened)
            return
        if not (self.screen.is_passing or self.is_blank):
            self.beneath = self.screen.address
        self.screen = opened

    def update_browser(self) -> None:
        mode, screen = self.mode, self.screen
        if self.is_blank:
            return
        address = str(screen.address)
        if not self._is_going_back:
            self._update_history(address)
        if Flag.HIDDEN not in screen.address.flags:  # A class may be watching the next visit.
            self._context.kept(Places).remember(mode, address)

    def _update_history(self, address: str) -> None:
        host, arrival, previous = self._context.host, self._arrival, ""
        if arrival is Arrival.NEW_ENTRY:
            previous = self._in_browser
        elif self._is_entry_passing and not arrival and self.beneath:
            previous = str(self.beneath)
        if self._belongs_at(previous):
            host.go_back()  # Otherwise Back would seem to do nothing.
            # If that entry has another step's address, it is corrected once the browser is there.
            self._is_going_back, address = address != previous, previous
        elif arrival or address != self._in_browser:
            stays = bool(arrival) or self._is_entry_passing or self._belongs_at(self._in_browser)
            host.set_address(address, replace=stays)
        self._in_browser, self._arrival = address, None
        self._is_entry_passing = self.screen.is_passing

    def _belongs_at(self, entry: str) -> bool:
        """Whether an entry of the browser's history stands for the screen that is in view."""
        if entry == str(self.screen.address):
            return True
        return bool(entry) and self.screen.stands_for(Address.read(entry))
