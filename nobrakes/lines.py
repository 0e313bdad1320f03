"""`nobrakes solve --profile`: a maze's line to beat, as text or JSON."""

from typing import NamedTuple

from engine.errors import InputError
from engine.lab.timing.contests import clock_face, rounded
from engine.lab.timing.line import LineKind, line_to_beat
from engine.lab.timing.profiles import Profile
from engine.maze import Maze
from engine.maze.mouse.lattice import Lattice
from engine.maze.styles import as_walls
from engine.ricochet import Puzzle


class LineTimes(NamedTuple):
    """The line to beat, and the slower kinds that it is compared with."""

    robot: str
    seconds: float
    without_diagonals: float
    shortest: float
    is_proved: bool
    points: list[tuple[int, int]]

    @classmethod
    def of(cls, puzzle: Puzzle | Maze, profile: Profile) -> "LineTimes | None":
        if not isinstance(puzzle, Maze):
            raise InputError("it is a Ricochet puzzle; --profile is for mazes")
        maze = as_walls(puzzle)
        best, square, shortest = (line_to_beat(maze, profile, kind) for kind in LineKind)
        if not (best and square and shortest):
            return None
        lattice, times = Lattice(maze), (best.seconds, square.seconds, shortest.seconds)
        points = [lattice.point(span.spot) for span in best.spans(lattice, profile)]
        return cls(profile.name, *times, best.is_proved, points)

    def words(self) -> str:
        claim = "the optimum" if self.is_proved else "the fastest found"
        return (
            f"line to beat for {self.robot}: {clock_face(self.seconds)} s, {claim};"
            f" {clock_face(self.without_diagonals)} s without diagonals;"
            f" {clock_face(self.shortest)} s by the shortest route"
        )

    def fields(self) -> dict[str, object]:
        return {
            "seconds": rounded(self.seconds),
            "without_diagonals": rounded(self.without_diagonals),
            "shortest": rounded(self.shortest),
            "optimal": self.is_proved,
            "points": self.points,
        }
