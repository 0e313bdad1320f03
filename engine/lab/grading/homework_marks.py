"""The marks that a student's own check gave each step of an assignment, as text for the saves."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from engine.formats.shapes import shaped
from engine.formats.versions import JsonFormat, Record, Version
from engine.lab.course.model import StepCheck
from engine.lab.grading.step_results import StepResult
from engine.lab.programs.bundle_record import key_of
from engine.messages import msg


class Marked(NamedTuple):
    check_key: str  # The result holds only while the step's check has this key.
    result: StepResult


HomeworkMarks: TypeAlias = Mapping[str, Marked]  # by the step's name


def check_key(check: StepCheck) -> str:
    return f"{check.seed} {key_of(check.program)}"


def _write_1(marks: HomeworkMarks) -> Record:
    return {"marks": dict(marks)}


def _read_1(record: Record) -> HomeworkMarks:
    return shaped(dict[str, Marked], record["marks"])


FORMAT = JsonFormat(msg("the homework's marks"), (Version(_read_1, _write_1),))
