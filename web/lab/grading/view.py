"""What the Class screen shows: a row for each submission, and one submission's runs."""

from collections import Counter
from typing import NamedTuple

from engine.lab.grading.comparison import Comparison
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grades import Grade, ranked
from web.lab import words as run_words
from web.lab.grading import words
from web.lab.runs.batch import BatchView, run_row
from web.shell.screen import Item


class StudentView(NamedTuple):
    name: str
    facts: str
    error: str
    question: str
    mains: list[Item]
    runs: list[Item]


class GradesView(NamedTuple):
    count_heading: str
    mean_heading: str
    points_heading: str
    score_heading: str
    rows: list[Item]
    is_whole: bool
    student: StudentView


class ClassView(NamedTuple):
    assignments: list[Item]
    has_assignment: bool
    maze_sets: list[Item]
    limits: str
    batch: BatchView
    grades: GradesView | None


def grades(saved: Comparison, chosen: str) -> GradesView:
    """`chosen` is the name of the submission whose runs are shown."""
    is_begun = bool(saved.results) or not saved.runs_left()
    graded = {grade.name: grade for grade in saved.grades()} if is_begun else {}
    labels = _labels(saved)
    names = sorted(labels, key=lambda name: labels[name].casefold())
    ranks = {g.name: rank for rank, g in ranked([*graded.values()]) if saved.is_timed}
    names.sort(key=lambda name: ranks.get(name, len(labels)))
    errors = dict(saved.refused)

    def row(name: str) -> Item:
        grade, cover = graded.get(name), saved.cover(name)
        remarks = (grade or Grade(name, (), cover)).remarks
        if not grade and name in errors:
            remarks.insert(0, errors[name])
        label = words.name(labels[name], ranks.get(name), cover.student)
        is_harmless = name not in errors and not (grade.error if grade else cover.question)
        tone = "silver" if is_harmless else ""
        return Item(label, name, "; ".join(remarks), tone, cells=words.cells(grade, saved))

    return GradesView(
        count_heading=words.count_heading(saved.pass_mark),
        mean_heading=run_words.mean_heading(saved.rules),
        points_heading=words.points_heading(saved),
        score_heading=run_words.score_heading(saved.rules),
        rows=[row(name) for name in names],
        is_whole=not saved.runs_left(),
        student=_student(saved, chosen, labels.get(chosen, "")),
    )


def _labels(saved: Comparison) -> dict[str, str]:
    """Labels each submission with its student's name, and whatever tells two namesakes apart."""
    names = [*(program.name for program in saved.programs), *dict(saved.refused)]
    students = {name: saved.cover(name).student for name in names}
    namesakes = Counter(student.name for student in students.values())
    ids = Counter(student.id for student in students.values())

    def label(name: str, student: Student) -> str:
        if student.name and namesakes[student.name] == 1:
            return student.name
        if student.name and student.id and ids[student.id] == 1:
            return f"{student.name} ({student.id})"
        return name

    return {name: label(name, student) for name, student in students.items()}


def _student(saved: Comparison, name: str, label: str) -> StudentView:
    cover, rows = saved.cover(name), map(saved.row, saved.runs_made_by(name))
    paths = cover.mains.paths if len(cover.mains.paths) > 1 else ()
    chosen = "" if cover.mains.is_in_doubt else cover.main
    return StudentView(
        name=label,
        facts=words.facts(cover),
        error=dict(saved.refused).get(name, ""),
        question=words.which_file(cover),
        mains=[Item(file, file, current=file == chosen) for file in sorted(paths)],
        runs=[run_row(r.number, r.course, r.result, saved.rules, saved.pass_mark) for r in rows],
    )
