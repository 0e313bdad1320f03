"""Steps of the course on the same cards, and in the same cells, as mazes."""

from collections.abc import Sequence
from functools import cache

from engine.lab.course.contents import STEPS
from engine.lab.course.worlds import world_for
from engine.lab.grading.step_results import StepResult
from engine.lab.runs.courses import Course
from engine.messages import phrases
from engine.picture import Scene
from web.lab import maze_cards, words
from web.shell.screen import Item


@cache
def picture_of(step: str) -> Scene:
    return world_for(STEPS[step].example).scene(0)


def cover_of(steps: Sequence[str], courses: Sequence[Course]) -> Scene:
    """Pictures an assignment of either kind."""
    return picture_of(steps[len(steps) // 2]) if steps else maze_cards.cover_of(courses)


def outcome(result: StepResult) -> Item:
    """Returns the colour of a result, and the icon that tells it apart without its colour."""
    if result.breakdown:
        return maze_cards.UNDECIDED
    if result.passes():
        return Item("", tone="green", icon="check")
    if result.share():
        return Item("", tone="yellow", icon="chart-pie")
    return Item("", tone="red", icon="x")


def share_cell(result: StepResult | None) -> Item:
    if result is None:
        return Item("·", label=words.NOT_RUN)
    if result.breakdown:
        return outcome(result)._replace(text=" ", label=words.UNDECIDED)
    share = words.percentage(result.share())
    label = phrases([share, words.checks_passed(result)])
    return outcome(result)._replace(text=share, label=label)
