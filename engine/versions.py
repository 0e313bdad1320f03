"""Formats with numbered versions: links, the puzzle file, the table's record and the saves.

A released version never changes. Its reader gives today's content, and so is also its migration.
Writing takes the oldest version that can hold the content, which older releases can then open.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.errors import InputError

Content = TypeVar("Content")
Stored = TypeVar("Stored")


class NewerVersionError(InputError):
    """What a later release wrote. It is not damaged, so it must not be replaced."""


class DoesNotFitError(InputError):
    """Content that a version has no place for."""


@dataclass(frozen=True)
class Version(Generic[Content, Stored]):
    read: Callable[[Stored], Content]
    write: Callable[[Content], Stored]  # raises DoesNotFitError rather than leave anything out


@dataclass(frozen=True)
class Format(Generic[Content, Stored]):
    name: str  # as a message begins, such as "the link"
    versions: tuple[Version[Content, Stored], ...]  # version 1 first

    def version(self, number: object) -> Version[Content, Stored]:
        """`number` is whatever a file gives as its version."""
        if type(number) is not int or number < 1:
            raise InputError(f"{self.name} is damaged: it names no known version")
        if number > len(self.versions):
            raise NewerVersionError(f"{self.name} is version {number}, made by a newer No Brakes")
        return self.versions[number - 1]

    def write(self, content: Content) -> tuple[int, Stored]:
        """The number of the oldest version that can hold the content, and what it writes."""
        for number, version in enumerate(self.versions[:-1], 1):
            try:
                return number, version.write(content)
            except DoesNotFitError:
                continue
        return len(self.versions), self.versions[-1].write(content)
