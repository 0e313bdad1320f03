"""The one class that releases 1.x kept, as a comparison that names no assignment."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.lab.grading.assignment import Assignment
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grades import Cover


class ReleasedClass(NamedTuple):
    assignment: Assignment | None  # It is None unless just one has the class's terms.
    terms: Terms
    works: dict[str, Work]
    files: dict[str, dict[str, bytes]]  # by the submission's name. A large class kept none.


def converted(old: Comparison, assignments: Iterable[Assignment]) -> ReleasedClass:
    terms = Terms(old.title, old.courses, (), old.rules, old.seed, old.target, old.points)
    fitting = [each for each in assignments if _was_graded_under(old, each)]
    assignment = fitting[0] if len(fitting) == 1 else None
    keys = terms.run_keys
    if assignment:
        terms = Terms(hidden=old.courses[len(assignment.courses) :]).under(assignment)

    def cover(name: str) -> Cover:
        return old.covers.get(name, Cover(Student(name)))

    works = {name: Work("", "", cover(name), error, {}) for name, error in old.refused}
    for index, (code_id, name, bundle) in enumerate(old.programs):
        results = dict(zip(keys, old.results_of(index), strict=False))
        works[name] = Work(code_id, bundle.main, cover(name), "", results)
    files = {name: bundle.files for _, name, bundle in old.programs if bundle.files}
    return ReleasedClass(assignment, terms, works, files)


def _was_graded_under(old: Comparison, assignment: Assignment) -> bool:
    if old.title not in ("", assignment.title):
        return False
    if old.courses[: len(assignment.courses)] != assignment.courses:
        return False
    theirs = assignment.rules, assignment.seed, assignment.target, assignment.points
    return (old.rules, old.seed, old.target, old.points) == theirs
