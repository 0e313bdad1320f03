"""Animation. It only trails behind the game, so input during a slide is never lost or delayed."""

import math
from collections import deque
from itertools import pairwise
from typing import NamedTuple

from engine.picture import Picture, Point, Scene, Shape, circle

SECONDS_TO_START = 0.06
SECONDS_A_SQUARE = 0.018
LONGEST_LAG = 0.45  # With more seconds than this queued, the pieces hurry.
CONFETTI_SECONDS = 1.6
CONFETTI_COLOURS = ("red", "green", "blue", "yellow")
CONFETTI_PIECES = 48
GOLDEN_ANGLE = 2.39996


class _Leg(NamedTuple):
    paths: dict[str, tuple[Point, Point]]  # each sprite's start and end
    seconds: float


class Motion:
    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._legs: deque[_Leg] = deque()
        self._elapsed = 0.0
        self._pace = 1.0
        self._confetti_age = CONFETTI_SECONDS

    @property
    def sliding(self) -> bool:
        return bool(self._legs)

    @property
    def busy(self) -> bool:
        return self.sliding or self._confetti_age < CONFETTI_SECONDS

    def follow(self, scene: Scene, *, animate: bool) -> None:
        before, self._scene = self._scene, scene
        if not (animate and scene.glides) or before is None or before.backdrop != scene.backdrop:
            self._legs.clear()
            self._elapsed, self._confetti_age = 0.0, CONFETTI_SECONDS
            return
        if scene.celebration != before.celebration:
            self._confetti_age = 0.0 if scene.celebration else CONFETTI_SECONDS
        self._legs += _legs_between(before, scene)
        self._pace = max(1.0, sum(leg.seconds for leg in self._legs) / LONGEST_LAG)

    def advance(self, seconds: float) -> None:
        if not self._legs:
            self._confetti_age += seconds
            return
        self._elapsed += seconds * self._pace
        while self._legs and self._elapsed >= self._legs[0].seconds:
            self._elapsed -= self._legs.popleft().seconds
        if not self._legs:
            self._elapsed = 0.0

    def places(self) -> dict[str, Point]:
        """Where each sprite is to be drawn now."""
        places = {sprite.key: sprite.at for sprite in self._scene.sprites} if self._scene else {}
        for leg in reversed(self._legs):
            places |= {key: start for key, (start, _) in leg.paths.items()}
        if self._legs:
            share = self._elapsed / self._legs[0].seconds
            for key, ((x, y), end) in self._legs[0].paths.items():
                places[key] = Point(x + (end.x - x) * share, y + (end.y - y) * share)
        return places

    def confetti(self) -> Picture:
        if self.sliding or not self.busy or not (self._scene and self._scene.celebration):
            return ()
        return _confetti(self._scene.celebration, self._scene.frame.width, self._confetti_age)


def _legs_between(before: Scene, after: Scene) -> list[_Leg]:
    old = {sprite.key: sprite.at for sprite in before.sprites}
    moved = [sprite for sprite in after.sprites if old.get(sprite.key, sprite.at) != sprite.at]
    if len(moved) == 1:
        (sprite,) = moved
        start = old[sprite.key]
        tracks = (track for track in sprite.tracks if track[0] == start)
        way = next(tracks, (start, *sprite.via, sprite.at))
        return [_leg({sprite.key: path}) for path in pairwise(way)]
    return [_leg({sprite.key: (old[sprite.key], sprite.at) for sprite in moved})] if moved else []


def _leg(paths: dict[str, tuple[Point, Point]]) -> _Leg:
    longest = max(math.dist(*path) for path in paths.values())
    return _Leg(paths, SECONDS_TO_START + SECONDS_A_SQUARE * longest)


def _confetti(origin: Point, span: float, age: float) -> Picture:
    progress = age / CONFETTI_SECONDS
    spread, fall = span * 0.4 * (1 - (1 - progress) ** 4), span * 0.15 * progress**2
    dots = []
    for piece in range(CONFETTI_PIECES):
        reach = spread * math.sqrt((piece + 1) / CONFETTI_PIECES)
        angle = piece * GOLDEN_ANGLE
        at = Point(origin.x + reach * math.cos(angle), origin.y + reach * math.sin(angle) + fall)
        dots.append(circle(at, span * (0.005 + 0.002 * (piece % 3))))
    return tuple(
        Shape("".join(dots[first :: len(CONFETTI_COLOURS)]), fill=colour, opacity=1 - progress**3)
        for first, colour in enumerate(CONFETTI_COLOURS)
    )
