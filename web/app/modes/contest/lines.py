"""The line to beat and its slower kinds, found a little at a time so that the page stays alive."""

from collections.abc import Callable
from functools import partial

from engine.maze.mouse.lattice import Lattice
from engine.maze.mouse.timing.contests import Contest
from engine.maze.mouse.timing.line import Kind, Line, search
from engine.maze.mouse.timing.profiles import Profile
from engine.maze.mouse.timing.standings import Competitor

SLICE_SECONDS = 0.03


class Lines:
    def __init__(self, lattice: Lattice, profile: Profile) -> None:
        self.lattice, self.profile = lattice, profile
        self._steps = (
            (kind, line) for kind in Kind for line in search(lattice.maze, profile, kind)
        )
        self.found: dict[Kind, Line] = {}
        self.competitors: dict[Kind, Competitor] = {}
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
