"""The line to beat and its slower kinds, found a little at a time so that the page stays alive."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from engine.lab.timing.contests import Contest
from engine.lab.timing.line import LineKind, RacingLine, search
from engine.lab.timing.profiles import Profile
from engine.lab.timing.standings import Competitor
from engine.maze.mouse.lattice import Lattice

SLICE_SECONDS = 0.03


@dataclass(frozen=True, eq=False)
class Lines:
    """What the search has found so far."""

    lattice: Lattice
    found: dict[LineKind, RacingLine] = field(default_factory=dict)
    competitors: dict[LineKind, Competitor] = field(default_factory=dict)
    is_done: bool = False


class LineSearch:
    def __init__(self, lattice: Lattice, profile: Profile) -> None:
        self.lines, self.profile = Lines(lattice), profile
        self._steps = ((k, line) for k in LineKind for line in search(lattice.maze, profile, k))

    def work(self, now: Callable[[], float]) -> None:
        until, lattice = now() + SLICE_SECONDS, self.lines.lattice
        for kind, line in self._steps:
            if line:
                timeline = partial(line.spans, lattice, self.profile)
                competitor = {kind: Competitor(lattice, timeline, Contest.PRACTICE)}
                self.lines = Lines(
                    lattice, self.lines.found | {kind: line}, self.lines.competitors | competitor
                )
            if now() > until:
                return
        if not self.lines.is_done:
            self.lines = replace(self.lines, is_done=True)
