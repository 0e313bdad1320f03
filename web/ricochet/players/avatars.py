"""A player is a coloured disc with a monogram, so that nobody needs to tell the colours apart."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, count, takewhile

from engine.picture import (
    ORIGIN,
    Label,
    Point,
    Scene,
    Shape,
    box_around,
    circle,
    portrait,
    rounded,
)
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.names import LONE_PLAYER
from web.ricochet.players.words import OWN_INITIAL

INK = "on-player"
_PINS = (
    "M-.08-.2v-.09M.08-.2v-.09M-.08.2v.09M.08.2v.09M-.2-.08h-.09M-.2.08h-.09M.2-.08h.09M.2.08h.09"
)


def colour_of(seat: int) -> str:
    return f"player-{seat + 1}"


@lru_cache(maxsize=64, typed=True)  # A message equals its English, but is drawn differently.
def of_person(seat: int, monogram: str) -> Scene:
    size = 0.54 if len(monogram) == 1 else 0.38
    return portrait((_disc(seat), Label(monogram, Point(0, 0.02), size, INK)))


def of_computer(seat: int) -> Scene:
    """The computer is drawn as a processor, since a face would pass for a robot's."""
    outline = rounded(box_around(ORIGIN, 0.38), 0.06) + _PINS
    core = rounded(box_around(ORIGIN, 0.15), 0.02)
    return portrait((_disc(seat), Shape(outline, stroke=INK, width=0.06), Shape(core, INK)))


@lru_cache(maxsize=4)
def of_table(names: tuple[str, ...], *, has_computer: bool) -> tuple[Scene, ...]:
    """Returns an avatar for each of the people named, and then one for any computer."""
    people = tuple(of_person(seat, each) for seat, each in enumerate(monograms(names)))
    return (*people, of_computer(len(names))) if has_computer else people


def of_game(game: TableGame) -> tuple[Scene, ...]:
    names = game.table.players[: len(game.humans)]
    return of_table(names, has_computer=game.computer is not None)


def monograms(names: Sequence[str]) -> list[str]:
    """Returns each name's initial. Those who share one get a second letter, where they differ."""
    spellings = [_letters(name) for name in names]
    chosen: list[str] = []
    for spelling in spellings:
        initial = spelling[0]
        others = (other for other in spellings if other != spelling)
        shared = max((_shared_start(spelling, other) for other in others), default=0)
        seconds = spelling[shared:] if shared else ""
        choices = chain(seconds, [""], map(str, count(2)))
        chosen.append(next(initial + each for each in choices if initial + each not in chosen))
    return [
        OWN_INITIAL if name == LONE_PLAYER and len(monogram) == 1 else monogram
        for name, monogram in zip(names, chosen, strict=True)
    ]


def _shared_start(first: str, second: str) -> int:
    """Returns how many letters two names share before they differ."""
    return len([*takewhile(bool, map(str.__eq__, first, second))])


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name)).capitalize() or name


def _disc(seat: int) -> Shape:
    return Shape(circle(ORIGIN, 0.5), colour_of(seat))
