"""What the student is told of the last check: the list of checks, and the card with the verdict."""

from engine.lab.course.model import CheckResult
from engine.lab.course.step import CourseStep
from engine.locales import Locale
from engine.maze.mouse.simulator import Ending
from engine.messages import joined, sentences
from web.lab.course import prose, words
from web.lab.course.checker import Checker
from web.lab.course.view import OutcomeView
from web.lab.workbench.words import CODE_HAS_CHANGED
from web.shell.screen import Item


def checks(step: CourseStep, checker: Checker, *, has_points: bool) -> list[Item]:
    if checker.marking is None:
        return [Item(each.title, place, icon="circle") for place, each in enumerate(step.checks)]
    return [
        _check(result, has_points=has_points)._replace(value=place, current=place == checker.chosen)
        for place, result in enumerate(checker.marking.checks)
    ]


def _check(result: CheckResult, *, has_points: bool) -> Item:
    points = words.points(result.points, result.out_of) if has_points else ""
    state = words.PASSED if result.is_passed else words.FAILED
    item = Item(result.title, detail=points, label=words.with_state(result.title, state, points))
    if result.is_passed:
        return item._replace(tone="green", icon="circle-check")
    return item._replace(tone="red", icon="circle-x")


def of(
    checker: Checker, locale: Locale, *, is_stale: bool, was_passed: bool, has_points: bool
) -> OutcomeView:
    if (marking := checker.marking) is None:
        heading, message = _without_marks(checker, was_passed=was_passed)
        return OutcomeView(heading, "", prose.blocks(message, locale), [], [])
    tally = words.tally(sum(each.is_passed for each in marking.checks), len(marking.checks))
    if has_points:
        tally = words.points_in_all(marking.points, marking.out_of)
    notes = joined("\n\n", dict.fromkeys(each.note for each in marking.checks))
    view = OutcomeView(
        words.STEP_PASSED, tally, [], [], prose.blocks(notes, locale), is_stale=is_stale
    )
    result = checker.chosen_result or marking.first_failure
    if marking.is_passed or result is None:
        return view._replace(is_passed=not is_stale)
    if result.fault is None:
        return view._replace(
            heading=result.title, message=prose.blocks(words.THIS_CHECK_PASSED, locale)
        )
    return view._replace(
        heading=words.not_yet(result.title),
        message=prose.blocks(result.fault.message, locale),
        advice=prose.blocks(result.advice, locale),
        is_failed=True,
        has_screens=result.fault.screens is not None,
    )


def _without_marks(checker: Checker, *, was_passed: bool) -> tuple[str, str]:
    """Returns a heading and a message."""
    if checker.is_busy:
        return (words.COMPILING if checker.is_compiling else words.CHECKING), ""
    if not checker.has_run:
        return (words.PASSED_BEFORE if was_passed else words.NOT_CHECKED), words.PRESS_RUN
    record = checker.record
    if record and record.breakdown:
        return words.NOT_CHECKED, words.breakdown(record)
    if record and record.ended is Ending.TIME_LIMIT:
        return words.NOT_CHECKED, words.STUCK
    return words.NOT_CHECKED, words.STOPPED


def spoken(view: OutcomeView) -> str:
    parts = [words.with_stop(view.heading), words.with_stop(view.tally)]
    for block in (*view.message, *view.advice, *view.notes):
        spans = (*block.spans, *(span for point in block.points for span in point.spans))
        parts.append(block.code or "".join(span.words + span.code for span in spans))
    if view.is_stale:
        parts.append(CODE_HAS_CHANGED)
    return sentences(*parts)
