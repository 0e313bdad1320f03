"""The statistics and the score of mms."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

UNSOLVED_SCORE = 2000
TOTAL_SHARE = 0.1
RESET_PENALTY = 15
UNSET = -1


def effective(distance: float) -> float:
    """Returns what a move costs.

    A long straight is cheaper than its parts, since a mouse gathers speed.
    """
    return distance if distance <= 2 else distance / 2 + 1


def figure(number: float) -> str:
    """Writes a score or a statistic, with the same digits wherever it is shown."""
    return f"{number:.15g}"


def mean(scores: Sequence[float], places: int = 2) -> float:
    return round(math.fsum(scores) / len(scores), places)


def ranks(scores: Sequence[float]) -> list[int]:
    """Returns each score's rank. The lowest is first, and equal scores share a rank."""
    ordered = sorted(scores)
    return [bisect_left(ordered, score) + 1 for score in scores]


def has_reached(stats: Mapping[str, float]) -> bool:
    return stats["best-run-turns"] != UNSET


def run_cost(stats: Mapping[str, float], run: str) -> float:
    """Returns `Tally.cost` from the statistics of 'total', 'best-run' or 'current-run'."""
    return stats[f"{run}-turns"] + stats[f"{run}-effective-distance"]


@dataclass
class Tally:
    distance: float = 0
    turns: int = 0
    effective_distance: float = 0

    @property
    def cost(self) -> float:
        return self.turns + self.effective_distance


class Scorecard:
    def __init__(self) -> None:
        self.total, self.current = Tally(), Tally()
        self.best: Tally | None = None
        # These are the statistics as they stood when the best run ended.
        self.stats_at_best: dict[str, float] | None = None
        self.finished_runs = 0
        self._is_running = False
        self._penalty = 0

    @property
    def score(self) -> float:
        if self.best is None:
            return UNSOLVED_SCORE
        return round(self.best.cost + TOTAL_SHARE * self.total.cost, 3)

    def stats(self) -> dict[str, float]:
        """Every figure, by its name in the protocol."""
        stats = {"score": self.score}
        tallies = {"total": self.total, "best-run": self.best, "current-run": self.current}
        for name, tally in tallies.items():
            stats[f"{name}-distance"] = tally.distance if tally else UNSET
            stats[f"{name}-turns"] = tally.turns if tally else UNSET
            stats[f"{name}-effective-distance"] = tally.effective_distance if tally else UNSET
        return {name: int(value) if value % 1 == 0 else value for name, value in stats.items()}

    def add_move(self, distance: float) -> None:
        for tally in self._counting():
            tally.distance += distance
            tally.effective_distance += effective(distance)

    def add_turn(self) -> None:
        for tally in self._counting():
            tally.turns += 1

    def start_run(self) -> None:
        self.current = Tally(effective_distance=self._penalty)
        self.total.effective_distance += self._penalty
        self._is_running, self._penalty = True, 0

    def finish_run(self) -> None:
        # Moving about inside the goal does not finish another run.
        if self._is_running or self.best is None:
            self.finished_runs += 1
        self._is_running = False
        if self.best is None or self.current.cost < self.best.cost:
            self.best = replace(self.current)
            self.stats_at_best = self.stats()

    def abandon_run(self) -> None:
        self._is_running = False

    def reset(self) -> None:
        """Abandons the run. As in mms, the penalty falls due when the next run starts."""
        self._is_running, self._penalty = False, RESET_PENALTY

    def _counting(self) -> tuple[Tally, ...]:
        return (self.total, self.current) if self._is_running else (self.total,)


STAT_NAMES = tuple(Scorecard().stats())
