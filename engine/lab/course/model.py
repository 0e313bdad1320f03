"""What a worker is asked to do for the course, and the marks that it sends back."""

from enum import StrEnum
from typing import NamedTuple

from engine.grid import Square, Wall
from engine.lab.programs.bundle import Bundle
from engine.lab.runs.model import BreakpointSearch, SourceLine, Watch

# No case may be given more work than this, in seconds.
MOST_SECONDS = 10


class Stage(StrEnum):
    """What a program is given to work on. Each has a class in `worlds`."""

    MOUSE = "mouse"  # It drives a mouse through API.py.
    MAZE = "maze"  # It is given `maze`, and each cell that it expands is counted.
    BOARD = "board"  # It is given `board`, and each position that it expands is counted.
    BARE_BOARD = "bare-board"  # Its `board` has only the walls, and nothing counts but its work.
    MAZE_GAME = "maze-game"  # It is a text game, with a maze.txt.
    RICOCHET_GAME = "ricochet-game"  # It is a text game, with a board.txt.


class Case(NamedTuple):
    stage: Stage
    layout: str  # a maze or a puzzle, as a share code or as any file of one would have it
    # This Python runs after the program. Its last line is an expression, whose value is judged.
    call: str = ""
    typed: tuple[str, ...] = ()  # the lines for `input`
    stops_at_goal: bool = False
    most_steps: int = 1000
    seconds: float = 1  # the limit on its work; a text game has it afresh for each line
    ends_input: bool = False  # A text game meets the end of its input after the lines typed.
    drawn: str = ""  # the maze that a text game draws, if that is not the layout


class Trial(NamedTuple):
    """A program on one case, for the debugger."""

    program: Bundle
    case: Case
    seed: int
    is_detailed: bool = True
    query: Watch | BreakpointSearch | None = None
    # Drawing a search is work too, so a trial is allowed this many times the case's limit.
    slowdown: float = 3

    @property
    def seconds(self) -> float:
        return self.case.seconds * self.slowdown

    @property
    def typed(self) -> tuple[str, ...]:
        return self.case.typed

    def with_line(self, line: str) -> "Trial":
        return self._replace(case=self.case._replace(typed=(*self.typed, line)))


class StepCheck(NamedTuple):
    """A program on every check of a step. The seed decides the fresh cases."""

    program: Bundle  # If it has no files, only a teacher's step's outline is sent back.
    step: str  # its name
    seed: int
    source: str = ""  # the text of the step's file, if it is a teacher's own

    @property
    def seconds(self) -> float:
        return MOST_SECONDS


class Outline(NamedTuple):
    """What is known of a step without running it. A worker sends this for a teacher's own step."""

    name: str
    title: str
    text: str
    starter: str
    checks: tuple[tuple[str, float], ...]  # the title and the points of each


class Expected(NamedTuple):
    """What a right answer would have been, to be drawn on the board."""

    route: tuple[Square, ...] = ()
    squares: tuple[Square, ...] = ()
    numbers: tuple[tuple[Square, int], ...] = ()
    walls: tuple[Wall, ...] = ()


class Screens(NamedTuple):
    """A text game's screen after the lines that were typed."""

    expected: str
    got: str


class Fault(NamedTuple):
    """What was wrong with a program on one case."""

    message: str  # whole sentences, with `code` between backticks
    expected: Expected = Expected()
    place: SourceLine | None = None
    screens: Screens | None = None


class CheckResult(NamedTuple):
    title: str
    points: float
    out_of: float
    fault: Fault | None = None
    case: Case | None = None  # the smallest case that failed, or else one that is worth a look
    advice: str = ""  # the words for the usual mistake that explains the fault, if one does
    note: str = ""  # It is worth saying even of a pass, such as how far up the ladder it got.

    @property
    def is_passed(self) -> bool:
        return self.fault is None


class Marking(NamedTuple):
    checks: tuple[CheckResult, ...]
    doubt: str = ""  # why the points that were lost may be no fault of the program's

    @property
    def points(self) -> float:
        return sum(check.points for check in self.checks)

    @property
    def out_of(self) -> float:
        return sum(check.out_of for check in self.checks)

    @property
    def first_failure(self) -> CheckResult | None:
        return next((check for check in self.checks if not check.is_passed), None)

    @property
    def is_passed(self) -> bool:
        return self.first_failure is None
