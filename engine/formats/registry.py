"""A game's file formats. The page, the command, its help and the docs' tables follow from these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, Generic, TypeAlias, TypeVar

from engine.errors import InputError, located, quoted
from engine.formats import foreign
from engine.formats.reading import Reading, Source
from engine.formats.text import listed

GameT = TypeVar("GameT")
FormatT = TypeVar("FormatT", bound="FileFormat[Any]")


class Likeness(IntEnum):
    """How much a file looks like a format, whether or not it is sound."""

    NONE = 0
    FAINT = auto()
    CODE = auto()  # it holds a link or an ID, which any file's comments may quote
    SHAPE = auto()
    SIGNATURE = auto()  # it has something that only this format has


Detector: TypeAlias = Callable[[Source], Likeness]


@dataclass(frozen=True)
class FileFormat(Generic[GameT]):
    name: str  # as the command spells it
    label: str  # as a menu does
    noun: str  # as a sentence does
    likeness: Detector
    read: Callable[[Source], Reading[GameT]]  # any version that the format has had
    write: Callable[[GameT], str | bytes] | None
    file_name: str
    shape: str  # this and the next are for the docs' table
    cannot_hold: str = ""

    def reading(self, source: Source, likeness: Likeness) -> Reading[GameT]:
        """A refusal says which format was tried, unless the file itself leaves no doubt."""
        if likeness in (Likeness.CODE, Likeness.SIGNATURE):
            return self.read(source)
        with located(f"read as {self.noun}"):
            return self.read(source)


@dataclass(frozen=True)
class Registry(Generic[GameT]):
    subject: str  # such as "a maze"
    formats: tuple[FileFormat[GameT], ...]

    @property
    def writable(self) -> Mapping[str, FileFormat[GameT]]:
        return {form.name: form for form in self.formats if form.write}

    @property
    def summary(self) -> str:
        nouns = listed([form.noun for form in self.formats], "or")
        return f"{self.subject[0].upper()}{self.subject[1:]} may be {nouns}."

    @property
    def table(self) -> str:
        """In Markdown, for docs/formats.md."""
        rows = [
            (
                f"`{form.name}`" if form.write else "Read only",
                form.label,
                form.shape,
                form.cannot_hold,
            )
            for form in self.formats
        ]
        head = "| Name | Format | Shape | Cannot hold |\n|---|---|---|---|\n"
        return head + "".join(f"| {' | '.join(row)} |\n" for row in rows)

    def read(self, source: Source) -> Reading[GameT]:
        likeness, form = closest(self.formats, source)
        if not likeness:
            raise unknown(source, self.subject)
        return form.reading(source, likeness)

    def write(self, game: GameT, name: str) -> str | bytes:
        if (form := self.writable.get(name)) and form.write:
            return form.write(game)
        choices = listed(list(self.writable), "or")
        raise InputError(f"{self.subject} can be written as {choices}, not {quoted(name)}")


def closest(formats: Iterable[FormatT], source: Source) -> tuple[Likeness, FormatT]:
    """Of equals, the first."""
    found = []
    for form in formats:
        found.append((form.likeness(source), form))
        if found[-1][0] is Likeness.SIGNATURE:
            break
    return max(found, key=lambda pair: pair[0])


def unknown(source: Source, subject: str) -> InputError:
    plainly = f"it is not {subject} in any format that No Brakes reads"
    return InputError(foreign.description(source.text) or plainly)


def by_text(is_in: Callable[[str], object], likeness: Likeness = Likeness.SIGNATURE) -> Detector:
    return lambda source: likeness if is_in(source.text) else Likeness.NONE
