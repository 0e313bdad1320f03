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
    following = addresses[index + 1]
    onward, back = Item(words.FINISH if following == CONTENTS else words.NEXT, following), None
    if given := next((each for each in homework.all().values() if step.name in each.steps), None):
        back = Item(words.set_in(given.title), Address(assignments.ROUTE, given.key))
        later = given.steps[given.steps.index(step.name) + 1 :]
        onward = Item(words.HOMEWORK, back.value)
        if later:
            onward = Item(words.NEXT, address_of(STEPS[later[0]]))
    return LinksView(
        place=words.place(chapter.title, chapter.steps.index(step) + 1, len(chapter.steps)),
        previous=addresses[index - 1],
        next=following,
        onward=onward,
        homework=back,
    )
