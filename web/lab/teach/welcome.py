"""What Teach shows until there is an assignment or a class."""

from typing import NamedTuple

from engine.lab.runs.courses import MazeSet
from web.lab.maze_cards import picture_of
from web.lab.teach import words
from web.lab.teach.common import TeachScreen
from web.shell.context import Context
from web.shell.screen import Display, Item, Status

PICTURED = slice(2, 5)  # These mazes of the graded set decorate the page.


class WelcomeView(NamedTuple):
    mazes: list[Item]


class WelcomeScreen(TeachScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "")
        courses = MazeSet.GRADED.courses({}, context.host.resource, context.random)[PICTURED]
        self._view = WelcomeView([Item(each.name, picture=picture_of(each)) for each in courses])

    def show(self) -> Display:
        return Display(self._view, Status(""), words.HEADING)
