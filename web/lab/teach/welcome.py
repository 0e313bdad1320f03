"""What Teach shows until there is an assignment or a class."""

from typing import NamedTuple

from engine.addresses import Address
from engine.lab.runs.courses import MazeSet
from engine.maze.library import shown_title
from web.lab.maze_cards import picture_of
from web.lab.teach import words
from web.lab.teach.common import TeachScreen, last_class
from web.lab.teach.grades.screen import ClassScreen
from web.shell.actions import Action, FollowUp
from web.shell.context import Context
from web.shell.screen import Display, Item, Status

PICTURED = slice(2, 5)  # These mazes of the graded set decorate the page.


class WelcomeView(NamedTuple):
    mazes: list[Item]


class WelcomeScreen(TeachScreen):
    """If an import or another tab brings a class, this stands aside for that class's screen."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "")
        courses = MazeSet.GRADED.courses({}, context.host.resource, context.random)[PICTURED]
        mazes = [Item(shown_title(each.name), picture=picture_of(each)) for each in courses]
        self._view = WelcomeView(mazes)
        self._successor: ClassScreen | None = None

    @property
    def address(self) -> Address:
        return self._successor.address if self._successor else self._address

    def act(self, action: Action) -> FollowUp:
        return self._successor.act(action) if self._successor else super().act(action)

    def tick(self, now: float) -> None:
        self.classes.take_in_released()
        if not (self._successor or self.classes.is_empty):
            self._successor = ClassScreen(self.context, last_class(self.context))
        if self._successor:
            self._successor.tick(now)

    def show(self) -> Display:
        if self._successor:
            return self._successor.show()
        return Display(self._view, Status(""), words.HEADING)
