"""What Teach's screens share: the list of classes beside them, and where opened files go."""

from collections.abc import Sequence

from engine.addresses import Address
from engine.lab.grading.assignment import Assignment
from engine.lab.opened import OpenedAssignments, OpenedClass, OpenedGradeBook
from engine.maze import Maze
from web.lab.maze_cards.steps import cover_of
from web.lab.screen import LabScreen
from web.lab.stores.classes import LAST_CLASS, NEW, NO_ASSIGNMENT, ROUTE, ClassStore
from web.lab.teach import words
from web.lab.teach.grader import Grader
from web.shell.actions import Action, FollowUp, Go
from web.shell.asking import Asking
from web.shell.context import Context
from web.shell.screen import Item


def last_class(context: Context) -> str:
    """Returns the key of the class that was shown last, or else that of the newest."""
    key, titles = context.settings[LAST_CLASS], context.kept(ClassStore).titles()
    return key if key in titles else next(iter(titles))


class TeachScreen(LabScreen):
    def __init__(self, context: Context, argument: str) -> None:
        super().__init__(context, Address(ROUTE, argument))
        self.classes, self.grader = context.kept(ClassStore), context.kept(Grader)

    def do_find_assignment(self) -> FollowUp:
        """A teacher on a new computer may already have followed their own link."""
        if not (titles := self._untaught_titles()):
            return Action("show_open")
        answers: dict[str, FollowUp] = {words.FROM_FILE: Action("show_open")}
        for key, title in words.told_apart(titles).items():
            answers[words.i_teach(title)] = Go(Address(ROUTE, key))
        return Asking(words.WHICH_TO_TEACH, [words.ALREADY_HERE], answers)

    def do_open_class(self, opened: OpenedClass) -> FollowUp:
        """Work is for the assignment that came with it. Otherwise the teacher is asked."""
        add = Action("add_work", opened)
        if opened.assignments:
            return Go(self._adopt(opened.assignments), add)
        titles = self._untaught_titles() | self.classes.titles()
        if len(titles) == 1:
            return Go(Address(ROUTE, NO_ASSIGNMENT), add)
        answers = words.told_apart(titles)
        places = {text: Go(Address(ROUTE, key), add) for key, text in answers.items()}
        return Asking(words.WHICH_CLASS, [], places)

    def do_open_assignments(self, opened: OpenedAssignments) -> Go:
        then = Action("open_mazes", opened.mazes, "") if opened.mazes else None
        return Go(self._adopt(opened.assignments), then)

    def do_open_mazes(self, mazes: Sequence[Maze], remarks: str) -> FollowUp:
        """With no class in view, they are for a new assignment."""
        return Go(Address(ROUTE, NEW), Action("open_mazes", mazes, remarks))

    def do_open_grade_book(self, opened: OpenedGradeBook) -> FollowUp:
        fill = Action("fill_grade_book", [opened.file])
        return Go(Address(ROUTE, last_class(self.context)), fill)

    def class_links(self, current: str | None) -> list[Item]:
        links = []
        for key, title in self.classes.titles().items():
            is_running = key != current and self.grader.is_grading(key)
            detail = words.class_size(self.classes.size(key), is_running=is_running)
            link = Item(title, Address(ROUTE, key), detail, current=key == current)
            terms = self.classes.terms(key)
            cover = cover_of(terms.steps, terms.set_courses or terms.hidden)
            links.append(link._replace(picture=cover))
        return links

    def _untaught_titles(self) -> dict[str, str]:
        return {key: each.title for key, each in self.classes.untaught().items()}

    def _adopt(self, given: Sequence[Assignment]) -> Address:
        """Keeps them all, and returns the address of the last one's class."""
        address = self.classes.adopt(self.assignments.latest(given[-1]))
        for each in given:
            self.assignments.teach(each)
        return address
