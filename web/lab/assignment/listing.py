"""The assignments that are in this browser, as a student sees them."""

from typing import NamedTuple

from engine.addresses import Address
from web.lab.assignment import words
from web.lab.assignment.opening import Opening
from web.lab.maze_cards.steps import cover_of
from web.lab.stores.assignments import ROUTE
from web.lab.stores.classes import ClassStore
from web.shell.context import Context
from web.shell.screen import Display, Item, Status


class AssignmentsView(NamedTuple):
    assignments: list[Item]
    is_student: bool  # whether anything has been opened here as a student


class ListScreen(Opening):
    def __init__(self, context: Context, status: Status) -> None:
        super().__init__(context, Address(ROUTE))
        self._status = status

    def show(self) -> Display:
        cards = [
            Item(
                each.title,
                Address(ROUTE, key),
                words.summary(each),
                picture=cover_of(each.steps, each.courses),
            )
            for key, each in self.assignments.all().items()
        ]
        is_student = bool(self.context.kept(ClassStore).untaught())
        return Display(AssignmentsView(cards, is_student), self._status, words.HEADING)
