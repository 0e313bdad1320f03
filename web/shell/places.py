"""Where this tab last was in each mode whose link leads back there."""

from contextlib import suppress
from functools import lru_cache

from engine.addresses import Address
from engine.errors import InputError
from web.shell import settings
from web.shell.context import Context
from web.shell.modes import Mode, SiteSection, listed_in

_read = lru_cache(maxsize=16)(Address.read)  # The links to the modes are made at every showing.


class Places:
    """Get it by `context.kept(Places)`. A new tab starts from the places that are saved."""

    def __init__(self, context: Context) -> None:
        self._settings = context.settings
        self._addresses: dict[Mode, str] = {}

    def last_at(self, mode: Mode) -> Address:
        if mode.resumes:
            text = self._addresses.get(mode) or self._settings[settings.text(mode.resumes)]
            with suppress(InputError):
                if (last := _read(text)).route == mode.route:
                    return last
        return Address(mode.route)

    def tab_for(self, mode: Mode) -> Address:
        return Address(mode.route, mode.tab_argument) if mode.tab_argument else self.last_at(mode)

    def linked_in(self, section: SiteSection) -> list[Mode]:
        """Returns the section's modes that have a link for this player."""
        return [
            mode
            for mode in listed_in(section)
            if not mode.is_listed_once_used or self._settings[settings.text(mode.resumes)]
        ]

    def remember(self, mode: Mode, address: str) -> None:
        """It is saved only when it changes, or two tabs would overwrite each other for ever."""
        if mode.resumes and self._addresses.get(mode) != address:
            self._addresses[mode] = self._settings[settings.text(mode.resumes)] = address

    def forget(self) -> None:
        self._addresses.clear()
