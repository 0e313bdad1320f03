"""What `nobrakes check` prints: the steps, one step's text, and a marking as text or as data."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from engine.lab.course import prose, text_drawing
from engine.lab.course.contents import Chapter
from engine.lab.course.model import CheckResult, Fault, Marking, Outline

WIDTH = 80
INDENT = " " * 4


def plain_number(points: float) -> float:
    """A whole number loses its ".0"."""
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def contents(chapters: Sequence[Chapter]) -> list[str]:
    widest = max(len(step.name) for chapter in chapters for step in chapter.steps)
    lines = []
    for number, chapter in enumerate(chapters, 1):
        lines.append(f"{number}. {chapter.title}")
        lines += [f"{INDENT}{step.name:<{widest}}  {step.title}" for step in chapter.steps]
    return [*lines, "", "'nobrakes check STEP' shows a step. 'nobrakes check STEP FILE' marks it."]


def assignment(outline: Outline) -> list[str]:
    lines, previous = [outline.title], None
    for kind, text in prose.blocks(outline.text):
        if not kind is previous is prose.Kind.POINT:
            lines.append("")
        if kind is prose.Kind.CODE:
            lines += _indented(text.split("\n"))
        elif kind is prose.Kind.POINT:
            lines += _wrapped(text, "- ", "  ")
        else:
            lines += _wrapped(text, "", "")
        previous = kind
    return [*lines, "", "The starting code:", "", *outline.starter.expandtabs(4).splitlines()]


def as_data(outline: Outline, marking: Marking, seed: int) -> dict[str, object]:
    data: dict[str, object] = {
        "step": outline.name,
        "seed": seed,
        "points": plain_number(marking.points),
        "out_of": plain_number(marking.out_of),
        "checks": [_check_as_data(check) for check in marking.checks],
    }
    if marking.doubt:
        data |= {"points": None, "undecided": marking.doubt}
    return data


def _check_as_data(check: CheckResult) -> dict[str, object]:
    fault = check.fault
    data: dict[str, object] = {
        "name": check.title,
        "points": plain_number(check.points),
        "out_of": plain_number(check.out_of),
        "passed": check.is_passed,
        "message": " ".join(filter(None, (fault and fault.message, check.note))),
    }
    if check.advice:
        data["advice"] = check.advice
    if fault and fault.place:
        data["line"] = fault.place[1]
    if fault and check.case and (fault.screens or check.case.typed):
        data["moves"] = check.case.typed
    if fault and fault.screens:
        data["expected"], data["got"] = fault.screens
    if fault and check.case:
        data["layout"] = check.case.drawn or check.case.layout
    return data


def as_lines(outline: Outline, marking: Marking, main: str) -> list[str]:
    """The table of points comes last, where it stays in sight. `main` is the file that was run."""
    lines: list[str] = []
    said: list[list[str]] = []
    for check in marking.checks:
        if check.fault:
            details = [*_words(check, check.fault, main), *_evidence(check, check.fault)]
            # An error at the start of a program fails every check in the same way.
            if details not in said:
                lines += [f"{check.title}: {_score(check)}", *details, ""]
                said.append(details)
    widest = max(len(check.title) for check in marking.checks)
    for check in marking.checks:
        verdict = "pass" if check.is_passed else "FAIL"
        lines.append(f"{verdict}  {check.title:<{widest}}  {_score(check):>8}")
        lines += _wrapped(check.note, "      ", "      ")
    if marking.doubt:
        return [*lines, *_wrapped(f"{outline.title}: no mark; {marking.doubt}.", "", "")]
    return [*lines, f"{outline.title}: {_score(marking)}"]


def _score(marked: CheckResult | Marking) -> str:
    return f"{plain_number(marked.points)} of {plain_number(marked.out_of)}"


def _words(check: CheckResult, fault: Fault, main: str) -> Iterator[str]:
    yield from _wrapped(fault.message)
    if fault.place:
        file, line = fault.place
        yield f"{INDENT}See line {line}{'' if file == main else f' of {file}'}."
    if check.advice:
        yield from _wrapped(f"Advice: {check.advice}")


def _evidence(check: CheckResult, fault: Fault) -> Iterator[str]:
    if not (case := check.case):
        return
    if case.call:
        yield from ("", f"{INDENT}The check ran:", *_indented(case.call.split("\n"), 2))
    if case.typed:
        yield ""
        yield from _wrapped(f"Typed: {', '.join(line or '(Enter)' for line in case.typed)}")
    if drawing := text_drawing.lines(case, fault.expected):
        yield from ("", *_indented(drawing))
    if fault.screens:
        expected, got = fault.screens
        yield from ("", f"{INDENT}Expected, in any wording:", *_indented(expected.split("\n"), 2))
        yield from ("", f"{INDENT}Got:", *_indented((got or "(nothing)").split("\n"), 2))


def _wrapped(text: str, first: str = INDENT, later: str = INDENT) -> list[str]:
    return textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )


def _indented(lines: Iterable[str], depth: int = 1) -> list[str]:
    return [(INDENT * depth + line).rstrip() for line in lines]
