"""`nobrakes solve --profile`: a maze's line to beat, as text or JSON."""

from collections.abc import Callable
from typing import NamedTuple

from engine.errors import InputError
from engine.lab.timing.contests import clock_face, rounded
from engine.lab.timing.line import LineKind, RacingLine, has_run_to_time, search
from engine.lab.timing.profiles import Profile
from engine.maze import Maze
from engine.maze.mouse.lattice import Lattice
from engine.maze.styles import as_walls
from engine.ricochet import Puzzle

# The quickest to find comes first, so that a search that is stopped has something to show.
_ORDER = LineKind.SHORTEST, LineKind.WITHOUT_DIAGONALS, LineKind.FASTEST


class LineTimes(NamedTuple):
    """The line to beat, and the slower kinds that it is compared with."""

    lattice: Lattice
    profile: Profile
    found: dict[LineKind, RacingLine]  # A search that was stopped lacks the line to beat.

    @classmethod
    def of(
        cls, puzzle: Puzzle | Maze, profile: Profile, should_stop: Callable[[], bool]
    ) -> "LineTimes | None":
        if not isinstance(puzzle, Maze):
            raise InputError("it is a Ricochet puzzle; --profile is for mazes")
        if not has_run_to_time(maze := as_walls(puzzle)):
            return None
        found = {}
        for kind, line in ((k, line) for k in _ORDER for line in search(maze, profile, k)):
            if line:
                found[kind] = line
            elif should_stop():
                break
        return cls(Lattice(maze), profile, found)

    def words(self) -> str:
        clauses = ["stopped at the time limit"]
        if best := self.found.get(LineKind.FASTEST):
            claim = "the optimum" if best.is_proved else "the fastest found"
            clauses = [f"{clock_face(best.seconds)} s, {claim}"]
        if square := self.found.get(LineKind.WITHOUT_DIAGONALS):
            clauses.append(f"{clock_face(square.seconds)} s without diagonals")
        if shortest := self.found.get(LineKind.SHORTEST):
            clauses.append(f"{clock_face(shortest.seconds)} s by the shortest route")
        return f"line to beat for {self.profile.name}: {'; '.join(clauses)}"

    def fields(self) -> dict[str, object]:
        seconds = {kind: rounded(line.seconds) for kind, line in self.found.items()}
        best = self.found.get(LineKind.FASTEST)
        spans = best.spans(self.lattice, self.profile) if best else ()
        return {
            "seconds": seconds.get(LineKind.FASTEST),
            "without_diagonals": seconds.get(LineKind.WITHOUT_DIAGONALS),
            "shortest": seconds.get(LineKind.SHORTEST),
            "optimal": best is not None and best.is_proved,
            "points": [self.lattice.point(span.spot) for span in spans],
            "stopped": best is None,
        }
