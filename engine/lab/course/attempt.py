"""How a program went on one case. A step's judges and its usual mistakes read this."""

from dataclasses import dataclass

from engine.lab.course.model import Case
from engine.lab.course.worlds import BoardWorld, CaseWorld, MazeWorld, MouseWorld
from engine.lab.programs.bundle import Bundle
from engine.lab.runs.model import End


@dataclass(frozen=True)
class Attempt:
    program: Bundle
    case: Case
    world: CaseWorld  # as the program left it
    end: End
    # This is what the case's call returned, as plain numbers, strings, tuples, lists, sets and
    # dictionaries. Anything else has become a string, such as "<generator>".
    value: object
    printed: str  # Only the end of a long output is kept.
    seconds: float  # the work that it took

    @property
    def mouse(self) -> MouseWorld:
        assert isinstance(self.world, MouseWorld)
        return self.world

    @property
    def search(self) -> MazeWorld:
        assert isinstance(self.world, MazeWorld)
        return self.world

    @property
    def board(self) -> BoardWorld:
        assert isinstance(self.world, BoardWorld)
        return self.world
