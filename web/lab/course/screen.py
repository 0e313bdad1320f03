"""Which screen an address in the course leads to."""

from engine.addresses import Address
from engine.lab.course.contents import STEPS
from engine.lab.course.step import CourseStep
from web.lab.course import words
from web.lab.course.contents import ContentsScreen
from web.lab.course.lesson import LessonScreen
from web.lab.stores.assignments import AssignmentStore
from web.lab.stores.progress import ProgressStore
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
    if not address.argument:
        return ContentsScreen(context)
    if (step := STEPS.get(address.argument)) is None:
        return ContentsScreen(context, words.no_such_step(address.argument))
    if homework := _homework_given_away(context, step):
        return ContentsScreen(context, words.held_back(step.title, homework.title))
    lesson = context.kept(_Lessons)[step.name]
    lesson.arrive()
    return lesson


def _homework_given_away(context: Context, step: CourseStep) -> CourseStep | None:
    """Finds a set step whose answer the starter would show, with no note for the teacher.

    A step that has been begun always opens, so that no work is shut away.
    """
    progress, to_do = context.kept(ProgressStore), context.kept(AssignmentStore).steps_to_do()
    if not progress.of(step.name).is_begun:
        for name in step.gives_away:
            if name in to_do and progress.of(name).is_answer_secret:
                return STEPS[name]
    return None
