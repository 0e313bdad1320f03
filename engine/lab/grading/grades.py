"""How a program did over a set of mazes, what that is worth, and a class's sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.formats.text import counted, listed, listed_briefly
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grade_book import StudentMark
from engine.lab.grading.spreadsheets import as_cell, as_csv
from engine.lab.programs.main_file import NO_MAINS, Mains
from engine.lab.runs.results import PassMark, RunResult
from engine.lab.timing.contests import PLACES
from engine.maze.mouse import scoring

USUAL_POINTS = 100
MOST_POINTS = 100_000
MOST_MAINS_NAMED = 5


class Cover(NamedTuple):
    """What is known of a submission besides its code, as a cover sheet would have it."""

    student: Student
    left_out: tuple[str, ...] = ()
    mains: Mains = NO_MAINS

    @property
    def main(self) -> str:
        """The path of the file to run, or "" if there is nothing to run."""
        return next(iter(self.mains.paths), "")

    @property
    def question(self) -> str:
        if not self.mains.is_in_doubt:
            return ""
        names = listed(self.mains.paths[:MOST_MAINS_NAMED], "or")
        return f"it is not clear whether to run {names}, so it has no points until one is chosen"

    @property
    def choice(self) -> str:
        """A clause that says which file was run, if there was a choice and it is not in doubt."""
        if len(self.mains.paths) < 2 or self.mains.is_in_doubt:
            return ""
        main, *others = self.mains.paths[:MOST_MAINS_NAMED]
        return f"it runs {main}, not {listed(others, 'or')}"

    @property
    def omissions(self) -> str:
        return f"left out {listed_briefly(self.left_out)}" if self.left_out else ""


class Grade(NamedTuple):
    name: str
    results: Sequence[RunResult]  # one for each maze
    cover: Cover = Cover(Student(""))

    @property
    def scores(self) -> list[float]:
        return [result.graded_score for result in self.results]

    @property
    def mean_score(self) -> float:
        is_timed = any(result.timed for result in self.results)
        return scoring.mean(self.scores, PLACES) if is_timed else scoring.mean(self.scores)

    @property
    def reached(self) -> int:
        return sum(result.reached for result in self.results)

    @property
    def error(self) -> str:
        """The first thing that went wrong, or "" if nothing did."""
        faults = (self.cover.question, *(result.fault for result in self.results))
        return next(filter(None, faults), "")

    @property
    def limits_met(self) -> list[str]:
        """The limits that cut any run off, each named once."""
        return list(dict.fromkeys(result.cut for result in self.results if result.cut))

    @property
    def remarks(self) -> list[str]:
        """Everything that must be said beside this grade, as clauses."""
        cuts = sum(bool(result.cut) for result in self.results)
        remarks = [self.error]
        if cuts and len(self.results) > 1:
            remarks.append(f"the {listed(self.limits_met, 'or')} cut off {counted(cuts, 'run')}")
        elif cuts and self.cover.question:
            remarks.append(self.results[0].fault)
        return [remark for remark in (*remarks, self.cover.choice, self.cover.omissions) if remark]

    def passed(self, target: PassMark | None) -> int:
        return sum(result.passes(target) for result in self.results)

    def mark(self, target: PassMark | None) -> StudentMark:
        """Returns the share of the mazes that were passed, each being worth the same.

        There is no share while the file to run is a guess.
        """
        share = None if self.cover.mains.is_in_doubt else self.passed(target) / len(self.results)
        return StudentMark(self.name, self.cover.student, share)

    def points(self, target: PassMark | None, out_of: float) -> float | None:
        share = self.mark(target).share
        return None if share is None else round(share * out_of, 2)


def ranked(grades: Sequence[Grade]) -> list[tuple[int, Grade]]:
    """Pairs each grade with its rank, in the order given."""
    return list(zip(scoring.ranks([grade.mean_score for grade in grades]), grades, strict=True))


def grade_sheet(
    mazes: Sequence[str],
    grades: Sequence[Grade],
    target: PassMark | None,
    out_of: float,
    *,
    is_timed: bool = False,
) -> bytes:
    """Writes a CSV file with a row for each program, and a column for each maze."""
    means = ["rank", "mean-contest-score"] if is_timed else ["mean-score"]
    passed = [] if target is None else ["passed"]
    about = ["name", "id", "late", "points", "out-of", "cuts", "left-out", "main"]
    rows = [["program", *means, "reached", *passed, *map(as_cell, mazes), "error", *about]]
    for rank, grade in ranked(grades):
        figures = [rank, grade.mean_score] if is_timed else [grade.mean_score]
        figures += [grade.reached] if target is None else [grade.reached, grade.passed(target)]
        student, points = grade.cover.student, grade.points(target, out_of)
        cuts = (f"{maze}: {r.cut}" for maze, r in zip(mazes, grade.results, strict=True) if r.cut)
        rows.append(
            [
                as_cell(grade.name),
                *map(scoring.figure, figures + grade.scores),
                as_cell(grade.error),
                as_cell(student.name),
                as_cell(student.id),
                {True: "yes", False: "no", None: ""}[student.is_late],
                "" if points is None else scoring.figure(points),
                scoring.figure(out_of),
                as_cell("; ".join(cuts)),
                as_cell("; ".join(grade.cover.left_out)),
                as_cell(grade.cover.main),
            ]
        )
    return as_csv(rows)
