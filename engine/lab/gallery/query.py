"""Which of a collection's mazes to show, and in what order."""

import math
from collections.abc import Callable, Container
from enum import StrEnum, auto
from typing import NamedTuple

from engine.formats.typed import plain
from engine.lab.gallery.catalogue import Catalogue, Facts, Listed


class Order(StrEnum):
    NAME = auto()
    SMALLEST = auto()
    LARGEST = auto()
    SHORTEST = auto()
    LONGEST = auto()
    FASTEST = auto()
    SLOWEST = auto()

    @property
    def is_by_line(self) -> bool:
        return self in (Order.FASTEST, Order.SLOWEST)


class Group(StrEnum):
    ALL = auto()
    JUST_OPENED = auto()
    ORIGINALS = auto()
    DUPLICATES = auto()
    UNSOLVABLE = auto()


class Query(NamedTuple):
    search: str = ""
    group: Group = Group.ALL
    order: Order = Order.NAME

    def results(self, catalogue: Catalogue, just_opened: Container[str]) -> list[Listed]:
        """Unsolvable mazes come last, after any whose figure is not yet known."""
        is_member = _membership(self.group, catalogue, just_opened)
        found = [each for each in catalogue.listed if is_member(each.code)]
        for word in plain(self.search).casefold().split():
            if size := _size_in(word):
                sized = {code for code, facts in catalogue.facts.items() if _is_sized(facts, size)}
                found = [each for each in found if each.code in sized or word in each.searched]
            else:
                found = [each for each in found if word in each.searched]
        if self.order is not Order.NAME:
            found.sort(key=lambda each: self._rank(catalogue, each.code))
        return sorted(found, key=lambda each: catalogue.is_unsolvable(each.code))

    def _rank(self, catalogue: Catalogue, code: str) -> float:
        facts, line = catalogue.facts.get(code), catalogue.lines.get(code)
        figure: float | None
        if self.order.is_by_line:
            figure = line.seconds if line else None
        elif self.order in (Order.SHORTEST, Order.LONGEST):
            figure = facts.steps if facts else None
        else:
            figure = facts.width * facts.height if facts else None
        if figure is None:
            return math.inf
        return -figure if self.order in (Order.LARGEST, Order.LONGEST, Order.SLOWEST) else figure


def _membership(
    group: Group, catalogue: Catalogue, just_opened: Container[str]
) -> Callable[[str], bool]:
    match group:
        case Group.ALL:
            return lambda _: True
        case Group.JUST_OPENED:
            return lambda code: code in just_opened
        case Group.ORIGINALS:
            return lambda code: code not in catalogue.resemblances
        case Group.DUPLICATES:
            return lambda code: code in catalogue.resemblances
        case Group.UNSOLVABLE:
            return catalogue.is_unsolvable


def _size_in(word: str) -> tuple[str, str] | None:
    """Reads a word such as 32x32."""
    width, _, height = word.replace("×", "x").partition("x")
    return (width, height) if width.isdecimal() and height.isdecimal() else None


def _is_sized(facts: Facts | None, size: tuple[str, str]) -> bool:
    return facts is not None and (str(facts.width), str(facts.height)) == size
