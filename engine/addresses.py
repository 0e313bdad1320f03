"""The page's addresses, such as #/ricochet/daily. docs/reference/formats.md lists them."""

import re
from enum import StrEnum
from typing import NamedTuple, Self

from engine.errors import InputError, quoted
from engine.formats.typed import plain
from engine.messages import msg
from engine.wings import HOME, WINGS

_IN_TEXT = re.compile(rf"#/(?:{'|'.join(WINGS)})\b(?:/[\w-]*){{0,3}}", re.IGNORECASE | re.ASCII)


class Flag(StrEnum):
    MINE = "mine"  # the player's own copy of a game that came with moves
    FOG = "fog"
    CLEAR = "clear"
    RECORDED = "recorded"  # the lab plays the recording that is served beside the page
    HIDDEN = "hidden"  # the maze is one that a teacher keeps from a class


class Address(NamedTuple):
    route: str  # names a mode: its wing, and then a word unless it is the wing's first mode
    argument: str = ""  # a share code, a date, or a step of Learn or of setting up
    flags: frozenset[Flag] = frozenset()

    @classmethod
    def read(cls, text: str) -> Self:
        """Whether there is a mode with that route is for the page to say."""
        parts = (text.lower().strip("#/") or HOME).split("/")
        flags = frozenset(flag for flag in Flag if flag in parts)
        if parts[0] not in (*WINGS, HOME):
            raise no_such_page(text)
        route, *rest = (part for part in parts if part and part not in flags)
        if rest and rest[0].isalpha():  # A share code always has a digit in it.
            route = f"{route}/{rest.pop(0)}"
        return cls(route, "/".join(rest), flags)

    @classmethod
    def find(cls, text: str) -> Self | None:
        """Returns the first address in a link, or in a message that holds a link."""
        found = _IN_TEXT.search(plain(text))
        return cls.read(found[0]) if found else None

    @property
    def wing(self) -> str:
        return self.route.partition("/")[0]

    def flagged(self, flag: Flag) -> Self:
        return self._replace(flags=self.flags | {flag})

    def __str__(self) -> str:
        return "/".join(filter(None, ("#", self.route, self.argument, *sorted(self.flags))))


def no_such_page(text: str) -> InputError:
    return InputError(msg("there is no page {address}", address=quoted(text)))
