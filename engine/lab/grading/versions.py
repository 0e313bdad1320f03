"""The earlier versions of a program, which the last comparison still holds with their results."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from engine.lab.grading.comparison import Comparison, Made
from engine.lab.programs.bundle import NO_CODE, Program

# An earlier version's ID is its program's, this mark and its number. No name or ID has the mark.
MARK = "\t"


class Earlier(NamedTuple):
    program: Program  # It has an ID and a name of its own.
    version_of: str  # the ID of today's program
    is_latest: bool


def earlier_versions(last: Comparison, programs: Mapping[str, Program]) -> list[Earlier]:
    """Returns the code in a comparison that has changed since. `programs` has today's, by ID."""
    found, numbers = [], dict[str, int]()
    for key, _, bundle in last.programs:  # A program's versions stand before it, oldest first.
        own, _, digits = key.partition(MARK)
        numbers[own] = number = int(digits) if digits.isdecimal() else numbers.get(own, 0) + 1
        if own in programs and programs[own].bundle != bundle:
            found.append((own, number, bundle))
    latest = {own: number for own, number, _ in found}
    return [
        Earlier(
            Program(f"{own}{MARK}{number}", f"{programs[own].name} v{number}", bundle),
            own,
            is_latest=number == latest[own],
        )
        for own, number, bundle in found
    ]


def usual_pair(comparison: Comparison) -> tuple[int, int]:
    """Returns the old and the new: a program and its version before, or else the last two mice."""
    keys = [program.id for program in comparison.programs]
    for index in reversed(range(1, len(keys))):
        if keys[index - 1].startswith(keys[index] + MARK):
            return index - 1, index
    return len(keys) - 2, len(keys) - 1


def carried_over(new: Comparison, last: Comparison) -> Comparison:
    """Gives a new comparison the result of each run that the last one has made already."""
    made = {
        number: Made(last.results[before], last.tracks.get(before, ""))
        for number, before in _same_runs(new, last)
    }
    return new.with_made(made)


def loses_work(new: Comparison | None, last: Comparison) -> bool:
    """Whether a new comparison lacks a recording of the last one's, or a program's result."""
    if new is None:
        return bool(last.results or last.recorded)
    kept = {before for number, before in _same_runs(new, last) if number in new.results}
    has_lost_result = any(not (n in kept or last.is_recorded(n)) for n in last.results)
    return has_lost_result or bool(last.recorded.keys() - new.recorded.keys())


def versions_lost(
    new: Comparison | None, last: Comparison, programs: Mapping[str, Program]
) -> list[str]:
    """Names the earlier versions whose only copy is in the last comparison, and not in the new."""
    kept = [each.bundle for each in (*programs.values(), *(new.programs if new else ()))]
    earlier = (each.program for each in earlier_versions(last, programs))
    return [program.name for program in earlier if program.bundle not in kept]


def _same_runs(new: Comparison, last: Comparison) -> Iterator[tuple[int, int]]:
    """Yields a run's number in each. A run that broke down is left out, to be tried again."""
    if (new.rules, new.seed) != (last.rules, last.seed) or last.seeds_each_run:
        return
    places = {course.maze: place for place, course in enumerate(last.courses)}
    for column, program in enumerate(new.programs):
        if (before := _same_mouse(program, last)) is None:
            continue
        for place, course in enumerate(new.courses):
            if course.maze in places:
                number = last.number(before, places[course.maze])
                if number in last.results and last.results[number].ended:
                    yield new.number(column, place), number


def _same_mouse(program: Program, last: Comparison) -> int | None:
    for column, each in enumerate(last.programs):
        # Recordings have no code to tell them apart, but their IDs follow from their moves.
        if each.bundle == program.bundle and (each.bundle != NO_CODE or each.id == program.id):
            return column
    return None
