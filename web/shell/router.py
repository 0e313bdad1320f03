"""Which screen is in view, and keeping the browser's address and history true to it."""

from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from importlib import import_module

from engine.addresses import Address
from engine.errors import InputError
from web.shell import settings
from web.shell.context import Context
from web.shell.modes import MODES, Mode, mode_at
from web.shell.screen import Screen

HOME = Address(MODES[0].route)

_read = lru_cache(maxsize=16)(Address.read)  # The links to the modes are made at every showing.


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
        self._is_entry_passing = False
        self._arrival: Arrival | None = Arrival.REVISIT
        self._places: dict[str, str] = {}  # this tab's last addresses, by their settings' keys

    @property
    def mode(self) -> Mode:
        return mode_at(self.screen.address)

    @property
    def is_blank(self) -> bool:
        return self.screen is self._blank

    def is_echo(self, address: str, arrival: Arrival) -> bool:
        """Whether the browser has only gone back, as `update_browser` asked it to."""
        return arrival is Arrival.REVISIT and address == self._in_browser

    def note_arrival(self, arrival: Arrival) -> None:
        self._arrival = arrival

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

    def last_in(self, wing: str) -> Address:
        last = self._last(f"last {wing}")
        return last if last and last.wing == wing else Address(wing)

    def last_at(self, mode: Mode) -> Address:
        last = self._last(mode.resumes) if mode.resumes else None
        return last if last and last.route == mode.route else Address(mode.route)

    def forget_places(self) -> None:
        """The tab then goes by the places that are saved."""
        self._places.clear()

    def update_browser(self) -> None:
        host, mode, screen = self._context.host, self.mode, self.screen
        if self.is_blank:
            return
        address = str(screen.address)
        is_cancelled = self._is_entry_passing and not self._arrival and address == str(self.beneath)
        if is_cancelled or (self._arrival is Arrival.NEW_ENTRY and address == self._in_browser):
            host.go_back()  # Otherwise Back would seem to do nothing.
        elif self._arrival or address != self._in_browser:
            is_new_entry = self._arrival is None and not self._is_entry_passing
            host.set_address(address, replace=not is_new_entry)
        self._in_browser, self._arrival, self._is_entry_passing = address, None, screen.is_passing
        if mode.resumes:
            self._remember(f"last {mode.wing}", address)
            self._remember(mode.resumes, address)
        elif not screen.is_passing:
            self._remember(f"last {mode.wing}", str(Address(mode.route)))

    def _remember(self, key: str, address: str) -> None:
        """It is saved only when it changes, or two tabs would overwrite each other for ever."""
        if self._places.get(key) != address:
            self._places[key] = self._context.settings[settings.text(key)] = address

    def _last(self, key: str) -> Address | None:
        with suppress(InputError):
            address = _read(self._places.get(key) or self._context.settings[settings.text(key)])
            mode_at(address)  # A later release may have saved the address of a mode of its own.
            return address
        return None
