"""How a program did over a set of mazes or steps, what that is worth, and a class's sheet."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Self, TypeAlias

from engine.errors import at_place
from engine.formats.text import listed_briefly
from engine.lab.course.contents import STEPS
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grade_book import StudentMark
from engine.lab.grading.spreadsheets import as_cell, as_csv
from engine.lab.grading.step_results import StepResult
from engine.lab.programs.main_file import NO_MAINS, Mains
from engine.lab.runs.results import PassMark, RunResult
from engine.lab.timing.contests import PLACES
from engine.maze.mouse import scoring
from engine.messages import clauses, listed, msg, plural
from engine.retouched import without_full_stop

USUAL_POINTS = 100
MOST_POINTS = 100_000
MOST_MAINS_NAMED = 5
UNDECIDED = msg("it has no points until it is graded again, or counted as it stands")

Result: TypeAlias = RunResult | StepResult
# The fields of a cover that every stored version has
StoredCover: TypeAlias = tuple[Student, tuple[str, ...], Mains]


class Cover(NamedTuple):
    """What is known of a submission besides its code, as a cover sheet would have it."""

    student: Student
    left_out: tuple[str, ...] = ()
    mains: Mains = NO_MAINS  # the files that could be run, if it is all one program
    steps: Mapping[str, Mains] = MappingProxyType({})  # those that could be run for each step
    saw_answers: tuple[str, ...] = ()  # the steps whose model answer its student has seen

    @property
    def stored(self) -> StoredCover:
        return self.student, self.left_out, self.mains

    def on(self, steps: Sequence[str]) -> Self:
        """Returns the cover for just these steps. For a lone step, any name of a file will do."""
        if not (steps or self.steps):
            return self
        otherwise = self.mains if len(steps) == 1 else NO_MAINS
        return self._replace(
            steps={step: self.steps.get(step, otherwise) for step in steps},
            saw_answers=tuple(step for step in steps if step in self.saw_answers),
        )

    def settled_on(self, main: str, step: str = "") -> Self:
        """Settles which file is run: for one step, or else for the whole."""
        if not step:
            return self._replace(mains=self.mains.settled_on(main))
        settled = self.steps.get(step, self.mains).settled_on(main)
        return self._replace(steps={**self.steps, step: settled})

    @property
    def main(self) -> str:
        """The path of the file to run, or "" if there is nothing to run."""
        return next(iter(self.mains.paths), "")

    def main_for(self, step: str) -> str:
        return next(iter(self.steps[step].paths), "")

    @property
    def programs(self) -> list[Mains]:
        """The files that could be run for each program that is graded."""
        return list(self.steps.values()) or [self.mains]

    @property
    def doubt(self) -> Mains | None:
        """The first choice of a file that is only a guess."""
        return next((mains for mains in self.programs if mains.is_in_doubt), None)

    @property
    def question(self) -> str:
        if self.doubt is None:
            return ""
        names = listed(self.doubt.paths[:MOST_MAINS_NAMED], "or")
        return msg(
            "it is not clear whether to run {files}, so it has no points until one is chosen",
            files=names,
        )

    @property
    def choice(self) -> str:
        """Clauses that say which file was run, wherever there was a choice that is not in doubt."""
        choices = []
        for mains in self.programs:
            if len(mains.paths) > 1 and not mains.is_in_doubt:
                main, *others = mains.paths[:MOST_MAINS_NAMED]
                choices.append(
                    msg("it runs {main}, not {others}", main=main, others=listed(others, "or"))
                )
        return clauses(choices)

    @property
    def gaps(self) -> str:
        missing = [STEPS[step].any_file_name for step in self.steps if not self.main_for(step)]
        return msg("it lacks {files}", files=listed_briefly(missing)) if missing else ""

    @property
    def help(self) -> str:
        titles = [STEPS[step].title for step in self.saw_answers]
        return msg("saw the model answer to {steps}", steps=listed(titles)) if titles else ""

    @property
    def omissions(self) -> str:
        return msg("left out {files}", files=listed_briefly(self.left_out)) if self.left_out else ""


class Grade(NamedTuple):
    name: str
    results: Sequence[Result]  # one for each maze or step
    cover: Cover = Cover(Student(""))
    hindrance: str = ""  # why it could not be graded, in which case it has no results

    @classmethod
    def withheld(cls, name: str, cover: Cover, cause: str) -> Self:
        """That is for a cause which is no fault of the student's, so it is not a grade of 0."""
        hindrance = msg("it has not been graded: {cause}", cause=without_full_stop(cause))
        return cls(name, (), cover, hindrance)

    @property
    def is_undecided(self) -> bool:
        """Whether any of its results may be no fault of the program's."""
        return any(result.breakdown for result in self.results)

    @property
    def has_figures(self) -> bool:
        """Whether its mean and its counts of mazes or steps can be trusted."""
        return not (self.hindrance or self.is_undecided)

    @property
    def question(self) -> str:
        """What the teacher must settle before it has points."""
        return self.cover.question or (UNDECIDED if self.is_undecided else "")

    def as_it_stands(self) -> Self:
        return self._replace(results=[result.as_it_stands() for result in self.results])

    @property
    def runs(self) -> list[RunResult]:
        """The results on mazes. Only these have scores and limits."""
        return [result for result in self.results if isinstance(result, RunResult)]

    @property
    def scores(self) -> list[float]:
        return [run.graded_score for run in self.runs]

    @property
    def mean_score(self) -> float:
        is_timed = any(run.timed for run in self.runs)
        return scoring.mean(self.scores, PLACES) if is_timed else scoring.mean(self.scores)

    @property
    def reached(self) -> int:
        return sum(run.reached for run in self.runs)

    @property
    def error(self) -> str:
        """The first thing that went wrong, or "" if nothing did. Missing steps are always named."""
        cover = self.cover
        if self.hindrance:
            return self.hindrance
        if self.is_undecided and not cover.doubt:
            why = next(result.why_undecided for result in self.results if result.breakdown)
            return clauses((cover.gaps if cover.main else "", why, UNDECIDED))
        if not (cover.steps and cover.main):
            return next(filter(None, (cover.question, *(r.fault for r in self.results))), "")
        marked = (r for r in self.results if isinstance(r, StepResult) and cover.main_for(r.step))
        fault = next((at_place(r.title, without_full_stop(r.fault)) for r in marked if r.fault), "")
        return clauses((cover.gaps, cover.question or fault))

    @property
    def limits_met(self) -> list[str]:
        """The limits that cut any run off, each named once."""
        return list(dict.fromkeys(run.cut for run in self.runs if run.cut))

    @property
    def remarks(self) -> list[str]:
        """Everything that must be said beside this grade, as clauses."""
        cover, cuts = self.cover, sum(bool(run.cut) for run in self.runs)
        remarks = [cover.help, self.error]
        if cuts and len(self.results) > 1:
            remarks.append(
                plural(
                    "the {limits} cut off {count} run",
                    "the {limits} cut off {count} runs",
                    cuts,
                    limits=listed(self.limits_met, "or"),
                )
            )
        elif cuts and cover.question:
            remarks.append(self.results[0].fault)
        return [remark for remark in (*remarks, cover.choice, cover.omissions) if remark]

    def passed(self, target: PassMark | None) -> int:
        return sum(result.passes(target) for result in self.results)

    def mark(self, target: PassMark | None) -> StudentMark:
        """Returns the share of the points, of which each maze or step is worth the same.

        There is no share while a file to run is a guess, or a result is undecided.
        """
        earned = sum(result.share(target) for result in self.results)
        share = earned / len(self.results) if self.has_figures and not self.cover.doubt else None
        return StudentMark(self.name, self.cover.student, share)

    def points(self, target: PassMark | None, out_of: float) -> float | None:
        share = self.mark(target).share
        return None if share is None else round(share * out_of, 2)


def ranked(grades: Sequence[Grade]) -> list[tuple[int, Grade]]:
    """Pairs each grade with its rank, in the order given. Any with no figures is left out."""
    grades = [grade for grade in grades if grade.has_figures]
    return list(zip(scoring.ranks([grade.mean_score for grade in grades]), grades, strict=True))


def grade_sheet(
    columns: Sequence[str],
    grades: Sequence[Grade],
    target: PassMark | None,
    out_of: float,
    *,
    is_timed: bool = False,
) -> bytes:
    """Writes a CSV file with a row for each program, and a column for each maze or step."""
    ranks = iter([rank for rank, _ in ranked(grades)] if is_timed else ())
    headings = _figure_headings(columns, grades[0].cover, target, is_timed=is_timed)
    rows = []
    for grade in grades:
        if grade.has_figures:
            cells = list(map(scoring.figure, _sums(grade, next(ranks, None), target)))
        else:
            cells = [""] * (len(headings) - len(grade.results))
        cells += [_cell(result, target, out_of / len(grade.results)) for result in grade.results]
        details = _details(columns, grade, target, out_of)
        rows.append([as_cell(grade.name), *cells, *details.values()])
    return as_csv([list(map(as_cell, ("program", *headings, *details))), *rows])


def _figure_headings(
    columns: Sequence[str], cover: Cover, target: PassMark | None, *, is_timed: bool
) -> list[str]:
    if cover.steps:
        return ["passed", *columns]
    means = ["rank", "mean-contest-score"] if is_timed else ["mean-score"]
    return [*means, "reached", *([] if target is None else ["passed"]), *columns]


def _sums(grade: Grade, rank: int | None, target: PassMark | None) -> list[float]:
    """Returns a number for each of `_figure_headings` that comes before the mazes or steps."""
    if grade.cover.steps:
        return [grade.passed(target)]
    means = [grade.mean_score] if rank is None else [rank, grade.mean_score]
    passes = [] if target is None else [grade.passed(target)]
    return [*means, grade.reached, *passes]


def _cell(result: Result, target: PassMark | None, worth: float) -> str:
    if result.breakdown:
        return ""
    if isinstance(result, StepResult):
        return scoring.figure(round(result.share(target) * worth, 2))
    return scoring.figure(result.graded_score)


def _details(
    columns: Sequence[str], grade: Grade, target: PassMark | None, out_of: float
) -> dict[str, str]:
    """Returns the cells that come after the figures, by their headings."""
    cover, student, points = grade.cover, grade.cover.student, grade.points(target, out_of)
    if cover.steps:
        detail = "saw-answer", "; ".join(cover.saw_answers)
    else:
        cuts = (f"{maze}: {r.cut}" for maze, r in zip(columns, grade.runs, strict=False) if r.cut)
        detail = "cuts", "; ".join(cuts)
    return {
        "error": as_cell(grade.error),
        "name": as_cell(student.name),
        "id": as_cell(student.id),
        "late": {True: "yes", False: "no", None: ""}[student.is_late],
        "points": "" if points is None else scoring.figure(points),
        "out-of": scoring.figure(out_of),
        detail[0]: as_cell(detail[1]),
        "left-out": as_cell("; ".join(cover.left_out)),
        "main": as_cell("; ".join(mains.paths[0] for mains in cover.programs if mains.paths)),
    }
