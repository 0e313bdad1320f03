"""Settings. Each is declared once, beside the code that uses it, and is read from the saves.

    FOG = switch("fog")
    context.settings[FOG] = not context.settings[FOG]

No tab holds a copy, so two tabs cannot disagree. A released key may never change.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, NamedTuple, TypeVar

from engine.saves.formats import Section
from web.shell.saves import Saves

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
    key: str
    default: T
    read: Callable[[str], T]  # If it raises ValueError, the setting has its default.
    write: Callable[[T], str] = str

    def value_in(self, entries: Mapping[str, str]) -> T:
        try:
            return self.read(entries[self.key])
        except (KeyError, ValueError):
            return self.default


class Settings:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def __getitem__(self, setting: Setting[T]) -> T:
        return setting.value_in(self._saves.entries(Section.SETTINGS))

    def values(self, settings: Iterable[Setting[T]]) -> dict[str, T]:
        """Returns several, by their keys."""
        entries = self._saves.entries(Section.SETTINGS)
        return {setting.key: setting.value_in(entries) for setting in settings}

    def __setitem__(self, setting: Setting[T], value: T) -> None:
        stored = "" if value is None else setting.write(value)
        self._saves.put(Section.SETTINGS, setting.key, stored)


def switch(key: str, *, default: bool = False) -> Setting[bool]:
    return Setting(key, default, lambda stored: stored == "on", lambda on: "on" if on else "off")


def text(key: str) -> Setting[str]:
    return Setting(key, "", str)


def number(key: str, allowed: range, default: T) -> Setting[int | T]:
    return Setting(key, default, lambda stored: allowed[allowed.index(int(stored))])


def one_of(key: str, choices: Iterable[T], default: T) -> Setting[T]:
    by_text = {str(choice): choice for choice in choices}
    return Setting(key, default, lambda stored: by_text.get(stored, default))


def set_of(key: str, default: Iterable[str] = (), separator: str = "\n") -> Setting[frozenset[str]]:
    return Setting(
        key,
        frozenset(default),
        lambda stored: frozenset(filter(None, stored.split(separator))),
        lambda members: separator.join(sorted(members)),
    )


NAME = text("last name")  # The player signs links to friends with it, and work that is handed in.

# The page's own HTML has a control for each of these.
SHOW_FEWEST = switch("show_fewest", default=True)
SHOW_LANDINGS = switch("show_landings", default=True)
WARN_OF_EXPIRY = switch("warn_of_expiry", default=True)
TEXT_VIEW, ALL_LETTERS = switch("text_view"), switch("all_letters")
MUTE = switch("mute")
BARRIERS, SILVER, TURN_RULE = switch("barriers"), switch("silver"), switch("turn_rule")
PAGE_SWITCHES = (
    *(SHOW_FEWEST, SHOW_LANDINGS, WARN_OF_EXPIRY, TEXT_VIEW, ALL_LETTERS, MUTE),
    *(BARRIERS, SILVER, TURN_RULE),
)
