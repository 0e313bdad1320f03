"""One submission of a class, without its code, and its results so far."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, Self

from engine.lab.grading.classes.columns import GradingJob
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.grades import Cover, Grade, Result
from engine.lab.grading.submissions import Entrant
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.bundle_record import key_of
from engine.lab.programs.languages import is_c_or_header, is_compiled
from engine.messages import msg

# Releases that graded only Python stored these errors, and none of the code.
_WRITTEN_IN_C = re.compile(r"it is written in C(?:\+\+)?, and only Python is graded")
_NO_PYTHON = re.compile(r"(?s)it holds no Python file, only (?P<file>.*?)(?P<others> and others)?")

CODE_NOT_KEPT = msg(
    "an earlier release took only Python and kept none of its code, so add it again"
)


class Work(NamedTuple):
    code_id: str  # a fingerprint of what was handed in
    main: str  # the file to run
    cover: Cover  # It has every step that was found, since a correction may add one.
    error: str  # why there is nothing to run, if so
    results: Mapping[str, Result]  # by each column's `result_key`

    @classmethod
    def of(cls, entrant: Entrant) -> Self:
        code_id = "" if entrant.error else key_of(entrant.bundle, entrant.name)
        return cls(code_id, entrant.bundle.main, entrant.cover, entrant.error, {})

    @property
    def is_outdated(self) -> bool:
        """Whether an earlier release refused it, and it may be in C or C++. It has no grade."""
        if found := _NO_PYTHON.fullmatch(self.error):
            return bool(found["others"]) or is_c_or_header(found["file"])
        return _WRITTEN_IN_C.fullmatch(self.error) is not None

    def needs_compiler(self, terms: Terms) -> bool:
        programs = self.cover_on(terms).programs
        return any(is_compiled(main) for mains in programs for main in mains.paths[:1])

    def is_same_as(self, other: "Work") -> bool:
        if self.cover.saw_answers != other.cover.saw_answers:
            return False
        return (self.code_id, self.error) == (other.code_id, other.error)

    def cover_on(self, terms: Terms) -> Cover:
        return self.cover.on(terms.steps)

    def results_on(self, terms: Terms) -> list[Result | None]:
        """Returns one for each column, which is None until that run has been made."""
        if self.is_outdated:
            return [None] * len(terms.columns)
        if self.error:
            return [column.refused(self.error) for column in terms.columns]
        cover = self.cover_on(terms)
        return [column.result_in(self.results, cover) for column in terms.columns]

    def jobs_due(self, terms: Terms, code: Bundle) -> dict[str, GradingJob]:
        """Returns the runs that are still to be made, by the keys for their results."""
        cover, each = self.cover_on(terms), zip(terms.columns, self.results_on(terms), strict=True)
        return {c.result_key(cover): c.job(code, cover) for c, made in each if made is None}

    def grade(self, name: str, terms: Terms) -> Grade | None:
        """Returns None while any run is still to be made."""
        so_far = self.grade_so_far(name, terms)
        return so_far if len(so_far.results) == len(terms.columns) else None

    def grade_so_far(self, name: str, terms: Terms) -> Grade:
        if self.is_outdated:
            return Grade.withheld(name, self.cover_on(terms), CODE_NOT_KEPT)
        return Grade(name, [each for each in self.results_on(terms) if each], self.cover_on(terms))

    def with_result(self, key: str, result: Result) -> Self:
        return self._replace(results={**self.results, key: result})

    def without_undecided(self) -> Self:
        """Forgets each result that is no verdict, so that its run is due again."""
        return self._replace(results={k: r for k, r in self.results.items() if not r.breakdown})

    def as_it_stands(self) -> Self:
        return self._replace(results={k: r.as_it_stands() for k, r in self.results.items()})

    def running(self, main: str, step: str = "") -> Self:
        """Settles which file is run. If that is a change, the results on mazes no longer hold."""
        cover = self.cover.settled_on(main, step)
        if step:  # A step's result is filed under its file.
            return self._replace(cover=cover)
        results = self.results if main == self.main else {}
        return self._replace(main=main, cover=cover, results=results)


def earlier_names(here: Mapping[str, Work], given: Mapping[str, Work]) -> dict[str, str]:
    """For each submission whose student has handed in before, returns the name that work has.

    A course system may name the same student's work anew, as Canvas does when it is late.
    """
    names = {name: name for name in given if name in here}
    by_id = defaultdict(list)
    for name in here.keys() - given.keys():
        by_id[here[name].cover.student.id].append(name)
    for name in sorted(given.keys() - here.keys()):
        student_id = given[name].cover.student.id
        if student_id and len(by_id[student_id]) == 1:
            names[name] = by_id[student_id].pop()
    return names
