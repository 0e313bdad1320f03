"""One submission of a class, without its code, and its results so far."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple, Self

from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.grades import Cover, Grade
from engine.lab.grading.submissions import Entrant
from engine.lab.programs.bundle_record import key_of
from engine.lab.runs.results import RunResult


class Work(NamedTuple):
    code_id: str  # a fingerprint of what was handed in
    main: str  # the file to run
    cover: Cover
    error: str  # why there is nothing to run, if so
    results: Mapping[str, RunResult]  # by `Terms.run_keys`

    @classmethod
    def of(cls, entrant: Entrant) -> Self:
        code_id = "" if entrant.error else key_of(entrant.bundle, entrant.name)
        return cls(code_id, entrant.bundle.main, entrant.cover, entrant.error, {})

    def is_same_as(self, other: "Work") -> bool:
        return (self.code_id, self.error) == (other.code_id, other.error)

    def results_on(self, terms: Terms) -> list[RunResult | None]:
        """Returns one for each course, which is None until that run has been made."""
        if self.error:
            return [RunResult.refused(self.error)] * len(terms.courses)
        return [self.results.get(key) for key in terms.run_keys]

    def grade(self, name: str, terms: Terms) -> Grade | None:
        """Returns None while any run is still to be made."""
        made = [result for result in self.results_on(terms) if result]
        return Grade(name, made, self.cover) if len(made) == len(terms.courses) else None

    def with_result(self, run_key: str, result: RunResult) -> Self:
        return self._replace(results={**self.results, run_key: result})

    def running(self, main: str) -> Self:
        """Settles which file is run. If that is a change, the results no longer hold."""
        cover = self.cover._replace(mains=self.cover.mains.settled_on(main))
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
