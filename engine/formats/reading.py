"""What a format's reader is given, and what it gives back."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from engine.errors import InputError, located
from engine.formats import foreign
from engine.formats.text import UNDECODED, as_title, check_length, clean

GameT_co = TypeVar("GameT_co", covariant=True)
RowColumn: TypeAlias = tuple[int, int]  # The row and the column count from 0 at the top left.


class Choices(NamedTuple):
    """What the person has settled about a maze. It overrules the file."""

    start: RowColumn | None = None
    goals: tuple[RowColumn, ...] = ()
    open: tuple[str, ...] = ()  # the symbols that stand for open squares
    is_swapped: bool = False  # Walls and floor are the other way round from our guess.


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
    """Something that a file left open, and how it was read."""

    text: str  # a clause, such as "the start is row 1, column 1"
    flag: str = ""  # the command's flag that settles it, if one does
    doubt: str = ""  # why the guess is too weak to use unless someone has looked at it


START_FLAG, GOAL_FLAG, OPEN_FLAG = "--start ROW,COLUMN", "--goal ROW,COLUMN", "--open SYMBOL"
TASK_FLAGS = "--robot N --target L"


@dataclass(frozen=True)
class Reading(Generic[GameT_co]):
    game: GameT_co
    guesses: tuple[Guess, ...] = ()

    @property
    def doubts(self) -> list[str]:
        return list(dict.fromkeys(guess.doubt for guess in self.guesses if guess.doubt))

    def settled(self) -> GameT_co:
        """The game, unless a guess is in doubt."""
        if self.doubts:
            flags = dict.fromkeys(guess.flag for guess in self.guesses if guess.doubt)
            raise InputError(f"{'; '.join(self.doubts)}; settle it with {' and '.join(flags)}")
        return self.game


def opening(file_name: str) -> AbstractContextManager[None]:
    """Names the file in any refusal that is raised inside. Pasted text has no name."""
    return located(f"{as_title(file_name) or 'That text'} did not open")
