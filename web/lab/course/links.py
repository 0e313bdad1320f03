"""The ways from a step to the rest of the course, and to the homework that sets it."""

from engine.addresses import Address
from engine.lab.course.contents import CHAPTERS, STEPS
from engine.lab.course.step import CourseStep
from web.lab.course import words
from web.lab.course.view import LinksView
from web.lab.stores import assignments
from web.shell.screen import Item

CONTENTS = Address("lab/course")


def address_of(step: CourseStep) -> Address:
    return CONTENTS._replace(argument=step.name)


def of(step: CourseStep, homework: assignments.AssignmentStore) -> LinksView:
    chapter = next(chapter for chapter in CHAPTERS if step in chapter.steps)
    # The contents stand before the first step, and after the last.
    addresses = [CONTENTS, *map(address_of, STEPS.values()), CONTENTS]
    index = addresses.index(address_of(step))
    setters = (
        Item(words.set_in(each.title), Address(assignments.ROUTE, each.key))
        for each in homework.all().values()
        if step.name in each.steps
    )
    return LinksView(
        place=words.place(chapter.title, chapter.steps.index(step) + 1, len(chapter.steps)),
        previous=addresses[index - 1],
        next=addresses[index + 1],
        onward=words.FINISH if addresses[index + 1] == CONTENTS else words.NEXT,
        homework=next(setters, None),
    )
