"""A game's file formats. The page, the command, its help and the docs' tables follow from these."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, auto
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from engine.errors import InputError, located, quoted
from engine.formats import foreign
from engine.formats.reading import Reading, Source
from engine.messages import listed, msg, sentence

GameT = TypeVar("GameT")
FormatT = TypeVar("FormatT", bound="FileFormat[Any]")


class Likeness(IntEnum):
    """How much a file looks like a format, whether or not it can then be read without error."""

    NONE = 0
    FAINT = auto()
    CODE = auto()  # It holds a link or an ID, which any file's comments may quote.
    SHAPE = auto()
    SIGNATURE = auto()  # It has something that only this format has.


Detector: TypeAlias = Callable[[Source], Likeness]


class FileFormat(NamedTuple, Generic[GameT]):
    name: str  # its name on the command line
    label: str  # its name in a menu
    noun: str  # its name in a sentence, such as "a drawing", in the nominative
    likeness: Detector
    read: Callable[[Source], Reading[GameT]]  # It reads every version that the format has had.
    write: Callable[[GameT], str | bytes] | None
    file_name: str
    shape: str  # `shape` and `cannot_hold` fill the table in the docs.
    cannot_hold: str = ""

    def reading(self, source: Source, likeness: Likeness) -> Reading[GameT]:
        """Reads a source.

        A refusal names the format that was tried, unless the file itself leaves no doubt about its
        format.
        """
        if likeness in (Likeness.CODE, Likeness.SIGNATURE):
            return self.read(source)
        with located(msg("read as {format}", format=self.noun)):
            return self.read(source)


class Registry(NamedTuple, Generic[GameT]):
    subject: str  # such as "a maze"
    formats: tuple[FileFormat[GameT], ...]

    @property
    def writable(self) -> Mapping[str, FileFormat[GameT]]:
        return {form.name: form for form in self.formats if form.write}

    @property
    def summary(self) -> str:
        nouns = listed([form.noun for form in self.formats], "or")
        return sentence(msg("{subject} may be {formats}", subject=self.subject, formats=nouns))

    @property
    def table(self) -> str:
        """The table of formats in Markdown, for docs/reference/formats.md."""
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
        # Only the terminal can ask for another format, so this is not translated.
        refusal = f"{self.subject} can be written as {choices}, not {quoted(name)}"
        raise InputError(refusal)


def closest(formats: Iterable[FormatT], source: Source) -> tuple[Likeness, FormatT]:
    """Returns the format that the source is most like, and how like. The first wins a tie."""
    found = []
    for form in formats:
        found.append((form.likeness(source), form))
        if found[-1][0] is Likeness.SIGNATURE:
            break
    return max(found, key=lambda pair: pair[0])


def unknown(source: Source, subject: str) -> InputError:
    plainly = msg("it is not {subject} in any format that No Brakes reads", subject=subject)
    return InputError(foreign.description(source.text) or plainly)


def by_text(is_in: Callable[[str], object], likeness: Likeness = Likeness.SIGNATURE) -> Detector:
    return lambda source: likeness if is_in(source.text) else Likeness.NONE
