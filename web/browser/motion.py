"""Animation, and the moments at which sounds are due.

It only trails behind the game, so input during a slide is never lost or delayed.
"""

import math
from collections import deque
from itertools import pairwise
from typing import NamedTuple

from engine.grid import Direction
from engine.picture import Arrival, Picture, Point, Scene, Sprite, heading
from web.browser import confetti, sounds
from web.browser.sounds import Sound

SECONDS_TO_START = 0.06
SECONDS_TO_EASE_OFF = 0.05  # A slide takes this much longer to start.
SECONDS_A_SQUARE = 0.018
SECONDS_A_STOP = 0.04  # for each bend of a slide, or step of a walk
LONGEST_LAG = 0.45  # With more seconds than this queued, the pieces hurry.
JOLT_SECONDS = 0.28
HOP_SECONDS, HOPS = 0.3, 3
STEPS = (Point(0, -1), Point(1, 0), Point(0, 1), Point(-1, 0))  # one square in each direction
UNSTRETCHED = Point(1, 1)


class Pose(NamedTuple):
    at: Point
    stretch: Point = UNSTRETCHED  # Its width and its height are multiplied by these.


class _Jolt(NamedTuple):
    """A spring: the piece is pushed and flattened, swings back a little, and settles."""

    direction: Direction
    push: float  # in squares
    squash: float  # as a share of its size
    age: float = 0.0

    def applied(self, at: Point) -> Pose:
        share = self.age / JOLT_SECONDS
        swing = 1.5 * math.sin(share * math.tau) * (1 - share) ** 1.5
        step, push, squash = STEPS[self.direction], self.push * swing, self.squash * swing
        along, across = 1 - squash, 1 + squash / 2
        stretch = Point(along, across) if step.x else Point(across, along)
        return Pose(Point(at.x + step.x * push, at.y + step.y * push), stretch)


class _Glide(NamedTuple):
    ways: dict[str, tuple[Point, ...]]  # the stops of each sprite that moves
    seconds: float
    arrival: Arrival | None = None  # It has one if it is a move, and not an undo or a restart.
    sounds: tuple[Sound, ...] = ()  # These are due when it ends.

    def eased(self, share: float) -> float:
        """A slide gathers speed until it knocks, and a walk slows to its stop."""
        if self.arrival is None:
            return share
        return math.pow(share, 1.8) if self.arrival.knocks else 1 - math.pow(1 - share, 1.5)


class Motion:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._glides: deque[_Glide] = deque()
        self._elapsed = 0.0
        self._pace = 1.0
        self._jolts: dict[str, _Jolt] = {}
        self._win_age = confetti.SECONDS
        self._due: list[Sound] = []

    @property
    def sliding(self) -> bool:
        return bool(self._glides)

    @property
    def busy(self) -> bool:
        return self.sliding or bool(self._jolts) or self._win_age < confetti.SECONDS

    @property
    def has_sounds(self) -> bool:
        """Whether any is due now, or will be."""
        return bool(self._due) or any(glide.sounds for glide in self._glides)

    def follow(self, scene: Scene, *, animate: bool, is_heard: bool = True) -> None:
        before, self._scene = self._scene, scene
        is_same_board = before.backdrop == scene.backdrop
        glide = _glide_between(before, scene) if is_same_board and scene.glides else None
        bump = scene.bump if scene.bump != before.bump else None
        if bump and is_heard:
            self._due.append(sounds.BUMP)
        if scene.chime and scene.chime != before.chime and is_heard:
            self._due.append(sounds.TUNES[scene.chime.tune])
        if not (animate and is_same_board):
            self._stop()
            self._due += glide.sounds if glide and is_heard else ()
            return
        if scene.celebration != before.celebration:
            self._win_age = 0.0 if scene.celebration else confetti.SECONDS
        if bump:
            self._jolts[bump.key] = _Jolt(bump.direction, push=0.13, squash=0.1)
        if glide:
            self._glides.append(glide if is_heard else glide._replace(sounds=()))
        self._pace = max(1.0, sum(each.seconds for each in self._glides) / LONGEST_LAG)

    def advance(self, seconds: float) -> None:
        aged = {key: jolt._replace(age=jolt.age + seconds) for key, jolt in self._jolts.items()}
        self._jolts = {key: jolt for key, jolt in aged.items() if jolt.age < JOLT_SECONDS}
        if not self._glides:
            self._win_age += seconds
            return
        self._elapsed += seconds * self._pace
        while self._glides and self._elapsed >= self._glides[0].seconds:
            glide = self._glides.popleft()
            self._elapsed -= glide.seconds
            self._knock(glide)
            self._due += glide.sounds
        if not self._glides:
            self._elapsed = 0.0

    def take_sounds(self) -> list[Sound]:
        """Those that have come due. Moves that end in the same frame are heard as one."""
        due, self._due = self._due, []
        return list(dict.fromkeys(due))

    def poses(self) -> dict[str, Pose]:
        """How each sprite is to be drawn now."""
        places = {sprite.key: sprite.at for sprite in self._scene.sprites}
        for glide in reversed(self._glides):
            places |= {key: way[0] for key, way in glide.ways.items()}
        if self._glides:
            glide = self._glides[0]
            share = glide.eased(self._elapsed / glide.seconds)
            places |= {key: _along(way, share) for key, way in glide.ways.items()}
        return {key: self._pose(key, at) for key, at in places.items()}

    def confetti(self, span: float) -> Picture:
        """`span` is the width of what is in view, in squares."""
        origin = self._scene.celebration
        if origin is None or self.sliding or self._win_age >= confetti.SECONDS:
            return ()
        return confetti.burst(origin, span, self._win_age)

    def _pose(self, key: str, at: Point) -> Pose:
        if jolt := self._jolts.get(key):
            return jolt.applied(at)
        hops = (self._win_age - JOLT_SECONDS) / HOP_SECONDS
        if at == self._scene.celebration and 0 < hops < HOPS:
            height = abs(math.sin(hops * math.pi)) * (1 - hops / (HOPS + 1))
            return Pose(
                Point(at.x, at.y - 0.25 * height), Point(1 + 0.2 * height, 1 + 0.3 * height)
            )
        return Pose(at)

    def _knock(self, glide: _Glide) -> None:
        if glide.arrival and glide.arrival.knocks:
            ((key, way),) = glide.ways.items()
            direction = heading(way[-2], way[-1])
            self._jolts[key] = _Jolt(direction, push=0.15, squash=0.24)
            if glide.arrival.blocker:
                self._jolts[glide.arrival.blocker] = _Jolt(direction, push=0.14, squash=0.08)

    def _stop(self) -> None:
        self._glides.clear()
        self._jolts.clear()
        self._elapsed, self._win_age = 0.0, confetti.SECONDS


def moved_between(before: Scene, after: Scene) -> list[tuple[Point, Sprite]]:
    """Each sprite whose place has changed, with the place that it left."""
    old = {sprite.key: sprite.at for sprite in before.sprites}
    return [(old[s.key], s) for s in after.sprites if old.get(s.key, s.at) != s.at]


def _glide_between(before: Scene, after: Scene) -> _Glide | None:
    moved = moved_between(before, after)
    if len(moved) != 1:
        ways: dict[str, tuple[Point, ...]] = {s.key: (start, s.at) for start, s in moved}
        return _Glide(ways, max(map(_seconds, ways.values()))) if moved else None
    ((start, sprite),) = moved
    tracks = (track for track in sprite.tracks if track[0] == start)
    way, arrival = next(tracks, (start, *sprite.via, sprite.at)), sprite.arrival
    if arrival is None or arrival.start != start:
        return _Glide({sprite.key: way}, _seconds(way))
    seconds, sound = _seconds(way), sounds.STEP
    if arrival.knocks:
        seconds += SECONDS_TO_EASE_OFF
        sound = sounds.ROBOT_KNOCK if arrival.blocker else sounds.WALL_KNOCK
    wins = after.celebration is not None and before.celebration is None
    return _Glide({sprite.key: way}, seconds, arrival, (sound, sounds.WIN) if wins else (sound,))


def _seconds(way: tuple[Point, ...]) -> float:
    return SECONDS_TO_START + SECONDS_A_SQUARE * _length(way) + SECONDS_A_STOP * (len(way) - 2)


def _length(way: tuple[Point, ...]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(way))


def _along(way: tuple[Point, ...], share: float) -> Point:
    left = share * _length(way)
    for (x, y), end in pairwise(way):
        if left < (length := math.dist((x, y), end)):
            return Point(x + (end.x - x) * left / length, y + (end.y - y) * left / length)
        left -= length
    return way[-1]
