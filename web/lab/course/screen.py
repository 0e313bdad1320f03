"""Which screen an address in the course leads to."""

from engine.addresses import Address
from engine.lab.course.contents import STEPS
from web.lab.course.contents import ContentsScreen
from web.lab.course.lesson import LessonScreen
from web.shell.context import Context
from web.shell.screen import Screen


class _Lessons(dict[str, LessonScreen]):
    """Each step that is opened keeps its screen for the visit, and with it its own results."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def __missing__(self, name: str) -> LessonScreen:
        self[name] = LessonScreen(self._context, STEPS[name])
        return self[name]


def open_screen(context: Context, address: Address) -> Screen:
    if address.argument not in STEPS:
        return ContentsScreen(context, address)
    lesson = context.kept(_Lessons)[address.argument]
    lesson.arrive()
    return lesson
