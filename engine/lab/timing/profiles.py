"""A robot, as the figures that the model needs."""

import math
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from engine.errors import InputError, quoted
from engine.formats.text import as_title
from engine.maze.mouse.lattice import HEADINGS, Heading
from engine.maze.mouse.simulator import ROBOT_STAT
from engine.messages import listed, msg

LONGEST_NAME = 30
SHARPEST_CORNER = 3  # eighths of a turn


class Profile(NamedTuple):
    name: str
    cell_size: float
    search_speed: float
    top_speed: float
    diagonal_speed: float
    acceleration: float
    corner_45: float
    corner_90: float
    corner_135: float
    spin_start: float
    spin_full_turn: float

    def figures(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in FIGURES}

    def stats(self) -> dict[str, float]:
        """Returns the figures by the names that `getStat` knows them by."""
        return {ROBOT_STAT + name.replace("_", "-"): n for name, n in self.figures().items()}

    def half_step(self, heading: Heading) -> float:
        return self.cell_size / 2 * (math.sqrt(2) if heading % 2 else 1)

    def limit(self, heading: Heading) -> float:
        """Returns the speed limit on a heading, in a cell that the mouse knows."""
        return self.diagonal_speed if heading % 2 else self.top_speed

    def corner(self, eighths: int) -> float:
        """Returns the speed limit at a corner of this many eighths of a turn, either way."""
        return (math.inf, self.corner_45, self.corner_90, self.corner_135)[abs(eighths)]

    def spin(self, eighths: int) -> float:
        return self.spin_start + self.spin_full_turn * eighths / len(HEADINGS)


class Range(NamedTuple):
    least: float
    most: float
    unit: str


# Each range is wide enough for any real robot, yet a figure given in metres or milliseconds falls
# outside it.
_SPEED, _TIME = Range(20, 10_000, "mm/s"), Range(0.001, 20, "s")
FIGURES = MappingProxyType(
    {
        "cell_size": Range(40, 1000, "mm"),
        "search_speed": _SPEED,
        "top_speed": _SPEED,
        "diagonal_speed": _SPEED,
        "acceleration": Range(100, 100_000, "mm/s²"),
        "corner_45": _SPEED,
        "corner_90": _SPEED,
        "corner_135": _SPEED,
        "spin_start": _TIME,
        "spin_full_turn": _TIME,
    }
)

KIT = Profile("kit", 180, 400, 2500, 1500, 3000, 600, 500, 400, 0.1, 1)
EXPERT = Profile("expert", 180, 700, 4000, 3000, 6800, 1600, 1400, 1100, 0.05, 0.5)
HALF_SIZE = Profile("half-size", 90, 266, 1500, 1200, 4200, 410, 420, 350, 0.1, 1)
BUILT_IN = MappingProxyType({profile.name: profile for profile in (KIT, EXPERT, HALF_SIZE)})


def checked(
    name: str, figures: Mapping[str, object], called: Callable[[str], str] = str
) -> Profile:
    """Makes a profile, or raises InputError. A figure may be given as a number or as text.

    `called` gives the name by which a refusal refers to a figure. In a file, that is its key.
    """
    if unknown := [quoted(key) for key in figures if key not in FIGURES]:
        known = listed(map(called, FIGURES))
        raise InputError(
            msg("{key} is not a figure; they are {known}", key=unknown[0], known=known)
        )
    if missing := [called(key) for key in FIGURES if figures.get(key, "") == ""]:
        if len(missing) == 1:
            raise InputError(msg("{figure} is missing", figure=missing[0]))
        raise InputError(msg("{figures} are missing", figures=listed(missing)))
    numbers = {key: _number(str(figures[key]), called(key), FIGURES[key]) for key in FIGURES}
    for key in ("top_speed", "diagonal_speed"):
        if numbers["search_speed"] > numbers[key]:
            figure, limit = called("search_speed"), called(key)
            raise InputError(msg("{figure} must not be above {limit}", figure=figure, limit=limit))
    return Profile(as_title(name, LONGEST_NAME), **numbers)


def _number(text: str, figure: str, allowed: Range) -> float:
    try:
        number = float(text)
    except ValueError:
        refusal = msg(
            "{figure} must be a number like 2500 or 0.1, not {text}",
            figure=figure,
            text=quoted(text),
        )
        raise InputError(refusal) from None
    if not allowed.least <= number <= allowed.most:
        refusal = msg(
            "{figure} must be from {least} to {most} {unit}, not {text}",
            figure=figure,
            least=allowed.least,
            most=allowed.most,
            unit=allowed.unit,
            text=quoted(text),
        )
        raise InputError(refusal)
    return number
