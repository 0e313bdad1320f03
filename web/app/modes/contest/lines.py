"""The line to beat and its slower kinds, found a little at a time so that the page stays alive."""

from collections.abc import Callable
from functools import partial

from engine.lab.timing.contests import Contest
from engine.lab.timing.line import LineKind, RacingLine, search
from engine.lab.timing.profiles import Profile
from engine.lab.timing.standings import Competitor
from engine.maze.mouse.lattice import Lattice

SLICE_SECONDS = 0.03


class Lines:
    def __init__(self, lattice: Lattice, profile: Profile) -> None:
        self.lattice, self.profile = lattice, profile
        self._steps = (
            (kind, line) for kind in LineKind for line in search(lattice.maze, profile, kind)
        )
        self.found: dict[LineKind, RacingLine] = {}
        self.competitors: dict[LineKind, Competitor] = {}
        self.is_done = False

    def work(self, now: Callable[[], float]) -> None:
        until = now() + SLICE_SECONDS
        for kind, line in self._steps:
            if line:
                timeline = partial(line.spans, self.lattice, self.profile)
                self.found[kind] = line
                self.competitors[kind] = Competitor(self.lattice, timeline, Contest.PRACTICE)
            if now() > until:
                return
        self.is_done = True
