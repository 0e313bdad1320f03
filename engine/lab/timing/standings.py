"""A race under one robot and one contest's rules: who stands where, and their ghosts."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.lab.timing.contests import Contest, TimeSheet, judged
from engine.lab.timing.ghosts import Ghost
from engine.lab.timing.model import Span
from engine.maze.mouse import scoring
from engine.maze.mouse.lattice import Lattice


class Competitor:
    """A mouse, or a line that mice are measured against."""

    def __init__(
        self, lattice: Lattice, timeline: Callable[[], Iterator[Span]], contest: Contest
    ) -> None:
        self._lattice, self._timeline = lattice, timeline
        self.sheet = judged(lattice, timeline(), contest)

    @cached_property
    def best_run(self) -> Ghost | None:
        best = self.sheet.best
        if best is None:
            return None
        return Ghost(self._lattice, self._timeline(), best.began, best.ended)

    @cached_property
    def whole_contest(self) -> Ghost:
        return Ghost(self._lattice, self._timeline(), 0, self.sheet.maze_time)


class Standing(NamedTuple):
    rank: int | None  # None until it has a score
    number: int  # its index among the competitors
    sheet: TimeSheet


def standings(competitors: Sequence[Competitor], clocks: Sequence[float]) -> list[Standing]:
    """Ranks the competitors, the leader first, with each at its own time in `clocks`."""
    sheets = [each.sheet.at(clock) for each, clock in zip(competitors, clocks, strict=True)]
    scores = [math.inf if sheet.score is None else sheet.score for sheet in sheets]
    ranked = sorted(zip(scoring.ranks(scores), range(len(sheets)), strict=True))
    return [Standing(rank if sheets[n].runs else None, n, sheets[n]) for rank, n in ranked]
