"""The page's addresses. docs/formats.md lists them."""

import re
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from engine.errors import InputError, quoted

_IN_TEXT = re.compile(r"#/(?:ricochet|maze|lab)\b(?:/[\w-]*){0,3}", re.IGNORECASE)

PROGRESS = "progress"  # the argument that makes Endless's address that of its progress page


class Mode(StrEnum):
    CLASSIC = "ricochet"
    LEARN = "ricochet/learn"
    DAILY = "ricochet/daily"
    ENDLESS = "ricochet/endless"
    FRIEND = "ricochet/friend"
    TABLE = "ricochet/table"
    REFEREE = "ricochet/referee"
    BOARD_EDITOR = "ricochet/build"
    MAZE = "maze"
    MAZE_EDITOR = "maze/build"
    LAB = "lab"
    COMPARE = "lab/compare"
    CONTEST = "lab/contest"
    ASSIGNMENT = "lab/assignment"
    CLASS = "lab/class"

    @cached_property
    def section(self) -> "Mode":
        """The first mode of its game."""
        return Mode(self.partition("/")[0])


class Flag(StrEnum):
    MINE = "mine"  # the player's own copy of a game that came with moves
    FOG = "fog"
    CLEAR = "clear"
    RECORDED = "recorded"  # the lab plays the recording that is served beside the page


class Address(NamedTuple):
    mode: Mode
    argument: str = ""  # a share code, a date, or a step of Learn or of setting up
    flags: frozenset[Flag] = frozenset()

    @classmethod
    def read(cls, text: str) -> Self:
        path = f"{text.lower().strip('#/') or Mode.CLASSIC}/"
        mode = max((mode for mode in Mode if path.startswith(f"{mode}/")), key=len, default=None)
        if mode is None:
            raise InputError(f"there is no page {quoted(text)}")
        parts = path[len(mode) :].strip("/").split("/")
        flags = frozenset(flag for flag in Flag if flag in parts)
        return cls(mode, "/".join(part for part in parts if part not in flags), flags)

    @classmethod
    def find(cls, text: str) -> Self | None:
        """The first one in a link, or in a message that holds a link."""
        found = _IN_TEXT.search(text)
        return cls.read(found[0]) if found else None

    def flagged(self, flag: Flag) -> Self:
        return self._replace(flags=self.flags | {flag})

    def __str__(self) -> str:
        return "/".join(filter(None, ("#", self.mode, self.argument, *sorted(self.flags))))
