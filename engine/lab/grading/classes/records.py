"""A class's terms, work and code as text for the saves. See docs/reference/formats.md."""

from dataclasses import replace
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.text import as_title
from engine.formats.versions import DoesNotFitError, JsonFormat, Record, Version
from engine.lab.grading.assignment import check_steps
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.grading.grades import MOST_POINTS, Cover, StoredCover
from engine.lab.grading.step_results import StepResult
from engine.lab.programs import bundle_record
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.main_file import Mains
from engine.lab.runs import rules_record
from engine.lab.runs.courses import Course
from engine.lab.runs.model import SEEDS
from engine.lab.runs.results import RunResult, Timed
from engine.maze.formats import link
from engine.maze.mouse.scoring import STAT_NAMES
from engine.maze.mouse.simulator import Ending
from engine.messages import msg


class Code(NamedTuple):
    id: str  # the `code_id` of the work that it belongs to
    files: dict[str, bytes]


def _write_terms(terms: Terms) -> Record:
    if terms.steps:
        raise DoesNotFitError("steps need a later version")
    return {
        "title": terms.title,
        "mazes": terms.set_courses,
        "hidden": terms.hidden,
        "seed": terms.seed,
        "target": terms.target,
        "points": terms.points,
        "rules": rules_record.write(terms.rules.untimed),
    } | rules_record.write_timing(terms.rules)


def _read_terms(record: Record) -> Terms:
    fields = [record[name] for name in ("title", "mazes", "hidden", "seed", "target", "points")]
    title, set_courses, hidden, seed, target, points = shaped(
        tuple[str, tuple[Course, ...], tuple[Course, ...], int, float | None, float], fields
    )
    for course in (*set_courses, *hidden):
        if isinstance(course.maze, str):
            link.read_code(course.maze)
    if seed not in SEEDS or not 0 < points <= MOST_POINTS:
        raise InputError(msg("the class is damaged"))
    rules = rules_record.read_whole(record)
    return Terms(as_title(title), set_courses, hidden, rules, seed, target, points)


def _write_terms_2(terms: Terms) -> Record:
    if not terms.steps:
        raise DoesNotFitError("this version is for steps alone")
    added = {"steps": terms.steps, "hidden_seed": terms.hidden_seed}
    return _write_terms(replace(terms, steps=())) | added


def _read_terms_2(record: Record) -> Terms:
    fields = [record["steps"], record["hidden_seed"]]
    steps, hidden_seed = shaped(tuple[tuple[str, ...], int | None], fields)
    check_steps(steps)
    return replace(_read_terms(record), steps=steps, hidden_seed=hidden_seed)


def _write_terms_3(terms: Terms) -> Record:
    untimed = replace(terms, rules=terms.rules.untimed)
    return _write_terms(untimed) | rules_record.write_any_timing(terms.rules)


def _write_work(work: Work) -> Record:
    if work.cover.steps or work.cover.saw_answers or _marks_in(work):
        raise DoesNotFitError("steps need a later version")
    return _without_steps(work)


def _without_steps(work: Work) -> Record:
    results = {
        key: (r.ended, list(r.stats.values()), r.breakdown, r.error, r.timed)
        for key, r in work.results.items()
        if isinstance(r, RunResult)
    }
    fields = {"code": work.code_id, "main": work.main, "cover": work.cover.stored}
    return fields | {"error": work.error, "results": results}


def _marks_in(work: Work) -> dict[str, StepResult]:
    return {key: each for key, each in work.results.items() if isinstance(each, StepResult)}


def _read_work(record: Record) -> Work:
    fields = [record[name] for name in ("code", "main", "cover", "error")]
    code_id, main, cover, error = shaped(tuple[str, str, StoredCover, str], fields)
    stored = shaped(
        dict[str, tuple[Ending | None, list[float], str, str, Timed | None]], record["results"]
    )
    results = {
        key: RunResult(ended, dict(zip(STAT_NAMES, stats, strict=True)), None, broke, why, timed)
        for key, (ended, stats, broke, why, timed) in stored.items()
    }
    return Work(code_id, main, Cover(*cover), error, results)


def _write_work_2(work: Work) -> Record:
    added = {"steps": dict(work.cover.steps), "saw_answers": work.cover.saw_answers}
    return _without_steps(work) | added | {"marks": _marks_in(work)}


def _read_work_2(record: Record) -> Work:
    steps, saw_answers, marks = shaped(
        tuple[dict[str, Mains], tuple[str, ...], dict[str, StepResult]],
        [record[name] for name in ("steps", "saw_answers", "marks")],
    )
    work = _read_work(record)
    cover = work.cover._replace(steps=steps, saw_answers=saw_answers)
    return work._replace(cover=cover, results={**work.results, **marks})


def _write_code(code: Code) -> Record:
    texts, binary = bundle_record.write(Bundle("", code.files))
    return {"id": code.id, "files": texts, "binary": binary}


def _read_code(record: Record) -> Code:
    bundle = bundle_record.read("", record["files"], record["binary"])
    return Code(shaped(str, record["id"]), bundle.files)


TERMS = JsonFormat(
    msg("the class"),
    (
        Version(_read_terms, _write_terms),
        Version(_read_terms_2, _write_terms_2),
        Version(_read_terms, _write_terms_3),
    ),
)
WORK = JsonFormat(
    msg("the grade"), (Version(_read_work, _write_work), Version(_read_work_2, _write_work_2))
)
CODE = JsonFormat(msg("the submission"), (Version(_read_code, _write_code),))
