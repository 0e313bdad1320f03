"""The titles of Learn's puzzles, which links and saves hold only in English."""

import re

from engine.messages import msg
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles.library import LESSON_TITLES, rung_title
from web.ricochet.idea_words import NAMES


def step_title(step: Step, count: int) -> str:
    return msg(
        "{idea}, {number} of {total}", idea=NAMES[step.idea], number=step.number, total=count
    )


def shown_title(title: str) -> str:
    """Makes a title that Learn gave a message again. Any other stays as it is."""
    ours = list(LESSON_TITLES.values())
    match list(map(int, re.findall("[0-9]+", title))):
        case [number]:
            ours.append(rung_title(number))
        case [number, count]:
            ours += [step_title(Step(idea, number), count) for idea in Idea]
    return next((each for each in ours if each == title), title)
