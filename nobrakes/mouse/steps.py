"""`nobrakes mouse` for an assignment of the course's steps, which is graded as the page does it."""

import argparse
import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from engine.errors import InputError
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.classes.columns import GradingRecord, record_of, result_of
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.grading.grades import Grade
from engine.lab.grading.step_results import StepResult
from engine.lab.grading.submissions import Entrant
from engine.lab.runs.options import RUN_OPTIONS, Unit
from engine.maze.mouse.scoring import figure
from nobrakes import console
from nobrakes.mouse import classes, deno_machine, printing, sandboxed
from nobrakes.mouse.sheets import Sheets

# These flags are for mazes, as are all of a run's options but its seed. Each has its own name.
_FOR_MAZES = ("builtin", "run", "profile", "contest", "record", "watch", "worth", "log")
_FOR_READING_MAZES = ("grid", "start", "goal", "open")
_COLUMNS = "{:>7} {:>7}  {}"


def run(options: argparse.Namespace, assignment: Assignment, cores: int) -> int:
    """Returns the exit status, which is 0 only if every step was passed."""
    _check(options)
    sheets = Sheets(options, assignment)
    terms = replace(Terms().under(assignment), hidden_seed=options.seed, points=sheets.points)
    entrants = _entrants(options, assignment)
    jobs = [Work.of(each).jobs_due(terms, each.bundle) for each in entrants]
    runs = [job for due in jobs for job in due.values()]
    machine = deno_machine.DenoMachine(cores)
    if not options.json:
        console.result(
            _COLUMNS.format("passed", "points", "program" if options.submissions else "step")
        )
    grades = []
    with contextlib.closing(sandboxed.records(machine, runs, record_of)) as records:
        coming = _with_progress(records, len(runs), is_class=bool(options.submissions))
        for entrant, due in zip(entrants, jobs, strict=True):
            grades.append(_grade(entrant, terms, {key: next(coming) for key in due}))
            if options.count_undecided:
                grades[-1] = grades[-1].as_it_stands()
            if grades[-1].hindrance and not options.submissions:
                raise console.SetupError(grades[-1].hindrance)
            _print(options, grades[-1], terms)
    sheets.write(assignment.steps, grades, is_timed=False)
    has_passed = (g.passed(None) == len(terms.steps) and not g.cover.doubt for g in grades)
    return 0 if all(has_passed) else console.FAILED


def _grade(entrant: Entrant, terms: Terms, records: Mapping[str, GradingRecord]) -> Grade:
    """`records` are by the keys for their results."""
    work = Work.of(entrant)
    for key, record in records.items():
        if record.lacks_compiler:
            return Grade.withheld(entrant.name, work.cover_on(terms), record.breakdown)
        work = work.with_result(key, result_of(record))
    return work.grade_so_far(entrant.name, terms)


def _check(options: argparse.Namespace) -> None:
    flags = {name: f"--{name}" for name in (*_FOR_MAZES, *_FOR_READING_MAZES)}
    flags |= {each.name: each.flag for each in RUN_OPTIONS if each.unit is not Unit.SEED}
    for name, flag in flags.items():
        if getattr(options, name) not in (None, False):
            raise InputError(f"{flag} is for mazes, and this assignment is made of steps")
    if options.sandbox is False:
        raise InputError("--no-sandbox is for mazes; steps always run in the sandbox")
    if len(options.mazes) > 1:
        raise InputError("an assignment of steps takes no mazes; for new cases, give --seed")


def _entrants(options: argparse.Namespace, assignment: Assignment) -> list[Entrant]:
    strays = classes.Strays(options.other_assignment) if options.other_assignment else None
    if options.submissions:
        return classes.entrants(options.submissions, options.main or [], assignment, strays)
    return [classes.one_entrant(Path(options.program), options.main or [], assignment, strays)]


def _with_progress(
    records: Iterator[GradingRecord], total: int, *, is_class: bool
) -> Iterator[GradingRecord]:
    for done, record in enumerate(records, 1):
        if is_class:
            printing.class_progress(done, total)
        yield record


def _print(options: argparse.Namespace, grade: Grade, terms: Terms) -> None:
    results = [each for each in grade.results if isinstance(each, StepResult)]
    points = grade.points(None, terms.points)
    shown = "?" if points is None else figure(points)
    if options.json and grade.hindrance:
        for step in terms.steps:
            line = {"step": step, **dict.fromkeys(("passed", "share", "checks"))}
            console.result(json.dumps(line | printing.about(grade, None, None, terms.points)))
    elif options.json:
        for result in results:
            console.result(json.dumps(_fields(grade, result, terms)))
    elif options.submissions:
        passed = f"{grade.passed(None)}/{len(results)}" if grade.has_figures else "?"
        console.result(_COLUMNS.format(passed, shown, grade.name))
    else:
        _print_steps(results, terms)
        console.result(f"{shown} of {figure(terms.points)} points")
    printing.tell_remarks(grade)


def _print_steps(results: Sequence[StepResult], terms: Terms) -> None:
    for result in results:
        points = figure(round(result.share() * terms.points / len(results), 2))
        cells = ("?", "?") if result.breakdown else ("yes" if result.passes() else "no", points)
        console.result(_COLUMNS.format(*cells, result.step))
        for check in result.checks:
            if not check.is_passed:
                console.result(_COLUMNS.format("", "", f"  {check.title}: {check.message}"))


def _fields(grade: Grade, result: StepResult, terms: Terms) -> dict[str, object]:
    checks = [
        {
            "name": check.title,
            "passed": check.is_passed,
            "points": check.points,
            "out_of": check.out_of,
            "message": check.message,
        }
        for check in result.checks
    ]
    fields = {"step": result.step, "passed": result.passes(), "share": result.share()}
    if result.breakdown:
        fields |= {"passed": None, "share": None}
    fields |= {"checks": checks, "seed": terms.seed_in_use}
    fields |= printing.about(grade, result, grade.points(None, terms.points), terms.points)
    saw_answer = result.step in grade.cover.saw_answers
    return fields | {"main": grade.cover.main_for(result.step), "saw_answer": saw_answer}
