"""Formats with numbered versions: links, the puzzle file, the saves and the records in them.

A released version never changes. Its reader gives today's content, and so is also its migration.
Writing takes the oldest version that can hold the content, which older releases can then open.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from engine.errors import InputError
from engine.messages import msg

Content = TypeVar("Content")
Stored = TypeVar("Stored")
Record: TypeAlias = dict[str, Any]


class NewerVersionError(InputError):
    """A later release wrote the data. It is not damaged, so it must not be replaced."""


class DoesNotFitError(InputError):
    """The version that was asked to write some content has no place for part of it."""


class Version(NamedTuple, Generic[Content, Stored]):
    read: Callable[[Stored], Content]
    write: Callable[[Content], Stored]  # raises DoesNotFitError rather than leave anything out


@dataclass(frozen=True)
class Format(Generic[Content, Stored]):
    name: str  # It begins a message, as "the link" does.
    versions: tuple[Version[Content, Stored], ...]  # version 1 first

    def version(self, number: object) -> Version[Content, Stored]:
        """Returns the version with this number, which comes from a file and so may be anything."""
        if type(number) is not int or number < 1:
            raise InputError(msg("{name} is damaged: it names no known version", name=self.name))
        if number > len(self.versions):
            raise NewerVersionError(
                msg(
                    "{name} is version {number}, made by a newer No Brakes",
                    name=self.name,
                    number=number,
                )
            )
        return self.versions[number - 1]

    def write(self, content: Content) -> tuple[int, Stored]:
        """The number of the oldest version that can hold the content, and what it writes."""
        for number, version in enumerate(self.versions[:-1], 1):
            try:
                return number, version.write(content)
            except DoesNotFitError:
                continue
        return len(self.versions), self.versions[-1].write(content)


class Codec(NamedTuple, Generic[Content]):
    """Turns a value into text and back. `read` raises ValueError for text that is no such value."""

    read: Callable[[str], Content]
    write: Callable[[Content], str]


class JsonFormat(Format[Content, Record]):
    """A JSON object whose `version` field is its number, or 1 if there is none."""

    @property
    def codec(self) -> Codec[Content]:
        return Codec(self.from_text, self.as_text)

    def as_text(self, content: Content, *, ensure_ascii: bool = True) -> str:
        version, record = self.write(content)
        return json.dumps({"version": version} | record, ensure_ascii=ensure_ascii)

    def from_text(self, text: str) -> Content:
        try:
            record = json.loads(text)
            return self.version(record.get("version", 1)).read(record)
        except InputError:
            raise
        except (
            ArithmeticError,
            AttributeError,
            LookupError,
            RecursionError,
            TypeError,
            ValueError,
        ):
            raise InputError(msg("{name} is damaged", name=self.name)) from None
