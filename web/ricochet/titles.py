"""The titles of Learn's puzzles and the dailies, which links and saves hold only in English."""

import re
from collections.abc import Iterator
from datetime import date

from engine.messages import msg
from engine.ricochet.daily.levels import puzzles_of
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles.library import LESSON_TITLES, rung_title
from web.ricochet.daily_words import LEVELS, puzzle_name
from web.ricochet.idea_words import NAMES


def step_title(step: Step, count: int) -> str:
    return msg(
        "{idea}, {number} of {total}", idea=NAMES[step.idea], number=step.number, total=count
    )


def shown_title(title: str) -> str:
    """Makes a title that Learn or Daily gave a message again. Any other stays as it is."""
    ours = list(LESSON_TITLES.values())
    match list(map(int, re.findall("[0-9]+", title))):
        case [number]:
            ours.append(rung_title(number))
        case [number, count]:
            ours += [step_title(Step(idea, number), count) for idea in Idea]
            ours += _daily_titles(day_of_month=number, year=count)
        case [year, month, day]:  # The command line gives a daily this title.
            when = f"{year:04}-{month:02}-{day:02}"
            ours += [msg("{level}, {day}", level=level, day=when) for level in LEVELS.values()]
    return next((each for each in ours if each == title), title)


def _daily_titles(day_of_month: int, year: int) -> Iterator[str]:
    for month in range(1, 13):
        try:
            day = date(year, month, day_of_month)
        except (ValueError, OverflowError):
            continue
        yield from map(puzzle_name, puzzles_of(day))
