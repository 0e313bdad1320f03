"""The sets of mazes that programs are compared over."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from engine.formats.identity import fingerprint
from engine.maze.formats import link
from engine.maze.library import GRADED, by_title, maze_from, title_of_seed
from engine.seeded_random import SeededRandom

CONTEST_SIDE = 16
NEW_SEEDS = 900_000_000


class Course(NamedTuple):
    name: str
    maze: str | tuple[int, int]  # This is a share code, or a contest maze's side and seed.

    @property
    def key(self) -> str:
        """A short name for it in a list. The settings hold these, so it may never change."""
        return fingerprint(str(self.maze))

    @property
    def layout(self) -> object:
        """This is the same for one maze under two titles."""
        return link.identity(maze_from(self.maze)) if isinstance(self.maze, str) else self.maze


class MazeSet(StrEnum):
    GRADED = auto()
    OWN = auto()
    TWENTY = "20"  # This and the next are that many contest mazes, with seeds from 1.
    TWO_HUNDRED = "200"
    NEW = "10"  # These are ten contest mazes, with seeds that nobody could have tried.

    @classmethod
    def of(cls, courses: Sequence[Course]) -> "MazeSet":
        """Returns the set that some courses came from."""
        if [course.name for course in courses] == [graded.title for graded in GRADED]:
            return cls.GRADED
        if any(isinstance(course.maze, str) for course in courses):
            return cls.OWN
        return next((each for each in cls if each == str(len(courses))), cls.OWN)

    def size(self, own: Mapping[str, str]) -> int:
        """Returns how many mazes the set has. `own` has the user's mazes: titles by share code."""
        if self is MazeSet.OWN:
            return len(own)
        return len(GRADED) if self is MazeSet.GRADED else int(self)

    def courses(
        self, own: Mapping[str, str], resource: Callable[[str], bytes], random: SeededRandom
    ) -> tuple[Course, ...]:
        if self is MazeSet.OWN:
            return tuple(Course(title, code) for title, code in by_title(own))
        if self is MazeSet.GRADED:
            mazes = (graded.read(resource) for graded in GRADED)
            return tuple(Course(maze.title, link.PUZZLE_CODEC.write(maze)) for maze in mazes)
        seeds = _new_seeds(int(self), random) if self is MazeSet.NEW else range(1, int(self) + 1)
        return tuple(_contest_course(seed) for seed in seeds)


def _contest_course(seed: int) -> Course:
    return Course(title_of_seed(seed), (CONTEST_SIDE, seed))


def _new_seeds(count: int, random: SeededRandom) -> list[int]:
    """Each is drawn by itself, so that a maze that gets out does not lead to the others."""
    seeds: set[int] = set()
    while len(seeds) < count:
        seeds.add(1 + random.below(NEW_SEEDS))
    return sorted(seeds)
