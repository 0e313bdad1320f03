"""Mazes as cards with pictures, as a student and a teacher both see them."""

from collections.abc import Sequence
from functools import lru_cache

from engine.lab.runs.courses import Course
from engine.lab.runs.model import RunRules
from engine.lab.runs.results import PassMark, RunResult
from engine.maze.drawing import thumbnail
from engine.maze.library import maze_from, shown_title
from engine.messages import phrases, recalled
from engine.picture import Scene
from web.lab import words
from web.shell.screen import Item

MOST_PICTURED = 24  # A class may have 500 hidden mazes, and each takes a while to draw.
UNDECIDED = Item("", tone="yellow", icon="circle-question-mark")


@lru_cache(maxsize=512)
def picture_of(course: Course) -> Scene:
    return thumbnail(maze_from(course.maze))


def cover_of(courses: Sequence[Course]) -> Scene:
    """Pictures a set by its middle maze, since many sets begin with the same easy one."""
    return picture_of(courses[len(courses) // 2])


def first_pictures(courses: Sequence[Course]) -> list[Scene | None]:
    """Returns a picture for each of the first courses, and None for each of the rest."""
    return [picture_of(c) if n < MOST_PICTURED else None for n, c in enumerate(courses)]


def outcome(result: RunResult, target: PassMark | None) -> Item:
    """Returns the colour of a result, and the icon that tells it apart without its colour."""
    if result.breakdown:
        return UNDECIDED
    if result.passes(target):
        return Item("", tone="green", icon="check")
    if result.reached:
        return Item("", tone="yellow", icon="arrow-up")
    return Item("", tone="red", icon="x")


def run_card(
    number: int, course: Course, result: RunResult | None, rules: RunRules, target: PassMark | None
) -> Item:
    """Returns one run, without its picture: the maze, the score and whether it passed."""
    if result is None:
        return Item(shown_title(course.name), number, cells=("–", words.NOT_RUN))
    cells = words.score(result.graded_score, rules), words.verdict(result, target)
    if result.breakdown:
        cells = "–", words.UNDECIDED
    card = outcome(result, target)
    fault = recalled(result.why_undecided or result.fault)
    return card._replace(text=shown_title(course.name), value=number, detail=fault, cells=cells)


def score_cell(result: RunResult | None, rules: RunRules, target: PassMark | None) -> Item:
    if result is None:
        return Item("·", label=words.NOT_RUN)
    if result.breakdown:
        return UNDECIDED._replace(text=" ", label=words.UNDECIDED)
    cell, verdict = outcome(result, target), words.verdict(result, target)
    if not result.reached:
        # An emptied cell would lose its text node, and the browser would search the whole page.
        return cell._replace(text=" ", label=verdict)
    score = words.score(result.graded_score, rules)
    return cell._replace(text=score, label=phrases([score, verdict]))
