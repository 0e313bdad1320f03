"""What every case's world can do, and the part that the searches and the games share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Protocol, TypeAlias

from engine.errors import InputError
from engine.grid import Grid, Square
from engine.lab.course import drawing
from engine.lab.course.model import Case
from engine.lab.runs.model import OverlayMark
from engine.lab.runs.world import World
from engine.maze.mouse.overlay import COLOUR, Overlay
from engine.maze.mouse.simulator import Ending
from engine.messages import msg
from engine.picture import Scene

REFUSED = "refused"  # A reply that begins so goes on to say why. The program gets a ValueError.

# A handler is given the words that follow the command's name.
Handler: TypeAlias = Callable[..., str | None]


class CaseWorld(World, Protocol):
    """It remembers every step, so it can be drawn as it stood after any of them."""

    grid: Grid

    def props(self) -> dict[str, object]:
        """What the program is told at the start. nobrakes/harness/props.py reads it."""

    def latest_marks(self) -> list[OverlayMark]:
        """What the world itself marks for the step that it has just made."""

    def square_at(self, step: int) -> Square:
        """Where the action is after this many steps."""

    def place_name(self, square: Square) -> str:
        """A square as the program knows it, such as "(3, 2)"."""

    def scene(self, step: int) -> Scene: ...


class CommandWorld:
    """It answers commands by name, and ends the run at the case's limit of steps."""

    def __init__(
        self,
        case: Case,
        grid: Grid,
        questions: Mapping[str, Handler],
        statements: Mapping[str, Handler],
    ) -> None:
        """The program reads a reply to each of the questions, and to none of the statements."""
        self.case, self.grid, self._questions = case, grid, questions
        self._handlers = {**questions, **statements}
        self.overlay = Overlay(grid)
        self.steps = 0
        self.ended: Ending | None = None
        self.problems: list[str] = []
        self.may_be_waiting = False
        self._seen: set[Square] = set()  # the squares that a search has expanded or been offered
        self._marks: list[OverlayMark] = []

    def reply(self, line: str) -> str | None:
        name, *words = line.split() or [""]
        if self.ended or name not in self._handlers:
            return None
        try:
            return self._handlers[name](*words)
        except InputError as error:
            reason = str(error)
        except (KeyError, TypeError, ValueError):  # Only a program that bypasses its props does so.
            reason = msg("the command is damaged")
        # A reply to a statement would be taken for the answer to the next question.
        return f"{REFUSED} {reason}" if name in self._questions else None

    def latest_marks(self) -> list[OverlayMark]:
        return self._marks

    def _count_step(self, marks: Iterable[OverlayMark] = ()) -> None:
        self.steps += 1
        self._marks = list(marks)
        if self.steps >= self.case.most_steps:
            self.ended = Ending.STEP_LIMIT

    def _count_expansion(self, square: Square, offered: Iterable[Square]) -> None:
        """The frontier is whatever has been offered to the search, but not yet expanded."""
        self._seen.add(square)
        new = [each for each in offered if each not in self._seen]
        self._seen.update(new)
        frontier = [(COLOUR, each, drawing.FRONTIER) for each in new]
        self._count_step([(COLOUR, square, drawing.EXPANDED), *frontier])
