"""What a step of the course is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Case, Fault, Outline, Stage
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.languages import SUFFIXES, Language, language_of_text
from engine.messages import msg, sentences
from engine.seeded_random import SeededRandom

ONLY_PYTHON = msg("this step takes only Python; the two text games take C and C++ too")


class Examiner(Protocol):
    """What a check works with."""

    seed: int  # Checks that must agree on their fresh cases make them from this.
    random: SeededRandom  # It follows from the seed and from the check's place in its step.
    wants_smallest: bool  # Only a step's first failure is worth the search for a smaller case.

    def attempt(self, case: Case) -> Attempt:
        """Runs the program on a case, in the sandbox. No case is run twice."""


class Verdict(NamedTuple):
    fault: Fault | None = None
    attempt: Attempt | None = None  # the one that shows the fault, or else one worth a look
    note: str = ""
    share: float = 0  # the share of the check's points that it gets despite its fault

    def with_remark(self, remark: str) -> "Verdict":
        assert self.fault
        message = sentences(self.fault.message, remark)
        return self._replace(fault=self.fault._replace(message=message))


class Check(NamedTuple):
    """`checks.shown` and `checks.fresh` make the usual kinds."""

    title: str
    examine: Callable[[Examiner], Verdict]
    points: float = 1
    # The starting code passes a guard, so that earns its points only once another check is passed.
    is_guard: bool = False


class Mistake(NamedTuple):
    message: str
    is_made: Callable[[Attempt], bool]  # It is asked of an attempt that failed.
    # Each pair is a piece of the model answer and what to put in its place to make this mistake.
    example: Sequence[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class CourseStep:
    name: str  # It is in addresses, saves and assignments, so it never changes.
    title: str
    text: str  # `prose` says how it is marked up.
    example: Case  # It is on the board when the step opens.
    starter: str
    gives_away: Sequence[str] = ()  # the earlier steps whose answers are in its starter
    checks: Sequence[Check]
    hints: Sequence[str]
    answer: str
    mistakes: Sequence[Mistake]

    @property
    def file_name(self) -> str:
        return self.name.replace("-", "_") + ".py"

    @property
    def any_file_name(self) -> str:
        """What to call the file when it is missing. A game may be in any language."""
        if self.is_game:
            return msg("{name} (.py, .c or .cpp)", name=self.file_name.removesuffix(".py"))
        return self.file_name

    @property
    def is_game(self) -> bool:
        """A game is marked by its input and output alone, so it may be in C or C++ too."""
        return self.example.stage in (Stage.MAZE_GAME, Stage.RICOCHET_GAME)

    @property
    def out_of(self) -> float:
        return sum(check.points for check in self.checks)

    @property
    def outline(self) -> Outline:
        checks = tuple((check.title, check.points) for check in self.checks)
        return Outline(self.name, self.title, self.text, self.starter, checks)

    def program(self, code: str) -> Bundle:
        """Only the code is saved, so a game's file is named for the language that it looks like."""
        language = (self.is_game and language_of_text(code)) or Language.PYTHON
        name = self.file_name.removesuffix(".py") + SUFFIXES[language][0]
        return Bundle(name, {name: code.encode()})
