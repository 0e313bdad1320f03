"""What a format's reader is given, and what it gives back."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engine.errors import InputError, located
from engine.formats import foreign
from engine.formats.text import UNDECODED, as_title, check_length, clean
from engine.messages import clauses, listed, msg

GameT_co = TypeVar("GameT_co", covariant=True)
RowColumn: TypeAlias = tuple[int, int]  # The row and the column count from 0 at the top left.


class Choices(NamedTuple):
    """What the person has settled about a maze. It overrules the file."""

    start: RowColumn | None = None
    goals: tuple[RowColumn, ...] = ()
    open: tuple[str, ...] = ()  # the symbols that stand for open squares
    grid: int | None = None  # which of the file's grids is the maze, from 1


NO_CHOICES = Choices()


class Source:
    def __init__(self, data: str | bytes, choices: Choices = NO_CHOICES) -> None:
        check_length(data)
        foreign.refuse_by_signature(data)
        self.data, self.choices = data, choices

    @property
    def binary(self) -> bytes:
        """The file's bytes, which are empty if it was pasted as text."""
        return self.data if isinstance(self.data, bytes) else b""

    @cached_property
    def picture(self) -> str:
        """Clean text, in which a byte that did not decode is a character like any other."""
        return clean(self.data)

    @cached_property
    def text(self) -> str:
        """Clean text, in which a byte that did not decode is a blank."""
        return self.picture.replace(UNDECODED, " ")


class Guess(NamedTuple):
    """Something that a file left open.

    If another plausible reading would change the answer, it is a question, and the maze may not be
    used until someone has answered it. Otherwise it is only a remark on how the file was read.
    """

    text: str  # a clause: what was assumed, or why the question is asked
    flag: str = ""  # the command's flag that settles it, if one does
    is_question: bool = False


def question(why: str, flag: str) -> Guess:
    return Guess(why, flag, is_question=True)


START_FLAG, GOAL_FLAG, OPEN_FLAG = "--start ROW,COLUMN", "--goal ROW,COLUMN", "--open SYMBOL"
GRID_FLAG = "--grid N"
TASK_FLAGS, TARGET_FLAG = "--robot N --target L", "--target L"


class Floor(NamedTuple):
    """One way to read a block grid's symbols."""

    open: tuple[str, ...]  # as for `Choices.open`
    label: str
    is_shown: bool  # whether the reading's maze has this floor


@dataclass(frozen=True)
class Reading(Generic[GameT_co]):
    game: GameT_co  # While there is a question, this is only a picture to ask it with.
    guesses: tuple[Guess, ...] = ()
    grids: tuple[str, ...] = ()  # where each of the file's grids is, such as "lines 2 to 6"
    floors: tuple[Floor, ...] = ()

    @property
    def questions(self) -> list[Guess]:
        return [guess for guess in self.guesses if guess.is_question]

    @property
    def reasons(self) -> list[str]:
        """Why the questions are asked. One reason may raise several."""
        return list(dict.fromkeys(each.text for each in self.questions))

    def settled(self) -> GameT_co:
        """Returns the game, or refuses if there is a question."""
        if self.questions:
            flags = listed(list(dict.fromkeys(each.flag for each in self.questions)))
            raise InputError(
                msg("{reasons}; settle it with {flags}", reasons=clauses(self.reasons), flags=flags)
            )
        return self.game


def opening(file_name: str) -> AbstractContextManager[None]:
    """Names the file in any refusal that is raised inside. Pasted text has no name."""
    return located(not_opened(file_name))


def not_opened(file_name: str) -> str:
    name = as_title(file_name)
    return msg("{name} did not open", name=name) if name else msg("That text did not open")
